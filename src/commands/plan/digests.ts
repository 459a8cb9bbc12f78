/** Slow, salted digests, which let `apply` recognise a withheld value that the plan must not hold. */
import { randomBytes, scrypt } from 'node:crypto';

export interface DigestSettings {
  algorithm: 'scrypt';
  cost: number;
  salt: string;
}

const LOWEST_COST = 2 ** 12;
const HIGHEST_COST = 2 ** 15;
/** The cost of all the digests of a plan together, which is about six seconds of one core. */
const BUDGET = 2 ** 21;

/** A new salt, and the highest cost at which this many digests stay within the budget. */
export function newDigestSettings(count: number): DigestSettings {
  let cost = HIGHEST_COST;
  while (cost > LOWEST_COST && cost * count > BUDGET) cost /= 2;
  return { algorithm: 'scrypt', cost, salt: randomBytes(16).toString('hex') };
}

/** Gives a function that computes the digest of each distinct text once, on Node's thread pool. */
export function digester({ cost, salt }: DigestSettings): (text: string) => Promise<string> {
  const known = new Map<string, Promise<string>>();
  const compute = (text: string): Promise<string> =>
    new Promise((resolve, reject) => {
      const options = { cost, maxmem: 2048 * cost };
      scrypt(text, Buffer.from(salt, 'hex'), 32, options, (error, key) =>
        error ? reject(error) : resolve(key.toString('hex')),
      );
    });
  return (text) => {
    const digest = known.get(text) ?? compute(text);
    known.set(text, digest);
    return digest;
  };
}
