/** The synthetic test: which of the desired properties an actual state fails to meet. */
import { get, isObject, isSecure, keysOf, WholeFloat, type Value, type ValueObject } from '../source/value.js';

export interface CompareOptions {
  /** Top-level properties that the resource takes but never reports. */
  writeOnly?: readonly string[];
  /** Top-level properties that hold a secret, in a wrapper or bare. */
  secure?: ReadonlySet<string>;
  /** Tells the bare secrets inside such a property from its other parts. */
  isSecret?(text: string): boolean;
  ignored?: ReadonlySet<string>;
}

export interface Comparison {
  differing: string[];
  uncompared: string[];
}

/** `unsure` is a match but for parts that cannot be compared. */
type Match = 'same' | 'unsure' | 'different';
type IsSecret = (value: Value) => boolean;

/** Objects match on the desired keys alone, arrays as multisets, and numbers by exact value. */
export function compare(desired: ValueObject, actual: Value, options: CompareOptions = {}): Comparison {
  const comparison: Comparison = { differing: [], uncompared: [] };
  for (const key of comparedKeys(desired)) {
    if (options.ignored?.has(key) === true) continue;
    const isSecret = options.secure?.has(key) === true ? secretParts(get(desired, key) ?? null, options) : isSecure;
    const writeOnly = !isReserved(key) && options.writeOnly?.includes(key) === true;
    const result = writeOnly ? 'unsure' : matchMember(desired, actual, key, isSecret);
    if (result !== 'same') comparison[result === 'unsure' ? 'uncompared' : 'differing'].push(key);
  }
  return comparison;
}

/** Keys that begin with `_` or `$` speak to the engine or the resource, and are not state. */
export function isReserved(key: string): boolean {
  return key.startsWith('_') || key.startsWith('$');
}

function comparedKeys(desired: ValueObject): string[] {
  // What is meant to be absent has no other state: its remaining keys only identify it.
  if (desired._exist === false) return ['_exist'];
  const keys = keysOf(desired).filter((key) => !isReserved(key) || key === '_exist' || key === '_purge');
  return Object.hasOwn(desired, '_exist') ? keys : [...keys, '_exist'];
}

function matchMember(desired: ValueObject, actual: Value, key: string, isSecret: IsSecret): Match {
  const wanted = get(desired, key);
  if (key === '_purge') return wanted === true ? 'unsure' : 'same';
  if (key !== '_exist') return match(wanted ?? null, get(actual, key), isSecret);
  return isObject(actual) ? match(wanted ?? true, get(actual, key) ?? true, isSecure) : 'different';
}

function match(desired: Value, actual: Value | undefined, isSecret: IsSecret): Match {
  if (isSecret(desired)) return match(bare(desired), bare(actual), () => false) === 'same' ? 'same' : 'unsure';
  if (Array.isArray(desired)) return Array.isArray(actual) ? matchArrays(desired, actual, isSecret) : 'different';
  if (!isObject(desired))
    return actual !== undefined && scalarKey(desired) === scalarKey(actual) ? 'same' : 'different';
  if (!isObject(actual)) return 'different';
  let result: Match = 'same';
  for (const key of comparedKeys(desired)) {
    const member = matchMember(desired, actual, key, isSecret);
    if (member === 'different') return member;
    if (member === 'unsure') result = member;
  }
  return result;
}

function bare<T extends Value | undefined>(value: T): T | Value {
  return isSecure(value) ? (get(value, 'secureString') ?? get(value, 'secureObject') ?? null) : value;
}

function leavesOf(value: Value): Value[] {
  const isBranch = Array.isArray(value) || (isObject(value) && !isSecure(value));
  return isBranch ? Object.values(value).flatMap(leavesOf) : [value];
}

/** The parts of a secure property that hold nothing but secrets; or all of it, when they cannot be told apart. */
function secretParts(property: Value, options: CompareOptions): IsSecret {
  const isSecretLeaf = (leaf: Value): boolean =>
    isSecure(leaf) ||
    ((typeof leaf === 'string' || typeof leaf === 'number') && options.isSecret?.(String(leaf)) === true);
  if (!leavesOf(property).some(isSecretLeaf)) return () => true;
  return (part) => {
    // Booleans and nulls are never recorded as secrets, even inside a secure object.
    const leaves = leavesOf(part).filter((leaf) => leaf !== null && typeof leaf !== 'boolean');
    return leaves.length > 0 && leaves.every(isSecretLeaf);
  };
}

/** Equal for equal scalars, whichever way a number is held. Undefined for an array or object. */
function scalarKey(value: Value | undefined): string | undefined {
  if (typeof value === 'string') return `"${value}`;
  const plain = value instanceof WholeFloat ? value.value : value;
  if (plain === undefined || (typeof plain === 'object' && plain !== null)) return undefined;
  return String(typeof plain === 'number' && Number.isInteger(plain) ? BigInt(plain) : plain);
}

function matchArrays(desired: Value[], actual: Value[], isSecret: IsSecret): Match {
  if (desired.length !== actual.length) return 'different';
  // Scalars cancel out by counting, which leaves only objects, arrays and secrets to be paired.
  const owed = new Map<string | undefined, number>();
  const wanted = desired.filter((item) => {
    const key = isSecret(item) ? undefined : scalarKey(item);
    if (key !== undefined) owed.set(key, (owed.get(key) ?? 0) + 1);
    return key === undefined;
  });
  const left = actual.filter((item) => {
    const count = owed.get(scalarKey(item)) ?? 0;
    if (count > 0) owed.set(scalarKey(item), count - 1);
    return count === 0;
  });
  if (wanted.length !== left.length) return 'different';

  // Items mostly come back in the order given, and then each is compared just once, however deep the nesting.
  const inPlace = wanted.map((item, i) => match(item, left[i], isSecret));
  if (inPlace.every((result) => result === 'same')) return 'same';
  const between = (i: number, j: number): Match | undefined =>
    i === j ? inPlace[i] : match(wanted[i] ?? null, left[j], isSecret);
  const candidates = candidatesAmong(wanted, left, isSecret);
  if (pairsUp(candidates, (i, j) => between(i, j) === 'same')) return 'same';
  return wanted.some((item) => mayBeUnsure(item, isSecret)) &&
    pairsUp(candidates, (i, j) => between(i, j) !== 'different')
    ? 'unsure'
    : 'different';
}

function mayBeUnsure(value: Value, isSecret: IsSecret): boolean {
  if (isSecret(value) || get(value, '_purge') === true) return true;
  return (Array.isArray(value) || isObject(value)) && Object.values(value).some((part) => mayBeUnsure(part, isSecret));
}

/** For each desired item, the actual items that share its rarest scalar member, so that long lists pair up quickly. */
function candidatesAmong(desired: Value[], actual: Value[], isSecret: IsSecret): number[][] {
  const labels = (item: Value, keys: string[]): string[] =>
    keys.flatMap((key) => {
      const scalar = isReserved(key) ? undefined : scalarKey(get(item, key));
      return scalar === undefined ? [] : [`${key}=${scalar}`];
    });
  const holders = new Map<string, number[]>();
  actual.forEach((item, index) => {
    for (const label of labels(item, isObject(item) ? Object.keys(item) : [])) {
      if (holders.get(label)?.push(index) === undefined) holders.set(label, [index]);
    }
  });
  const all = [...actual.keys()];
  return desired.map((item) => {
    if (!isObject(item) || isSecret(item)) return all;
    const keys = comparedKeys(item).filter((key) => !isSecret(get(item, key) ?? null));
    const lists = labels(item, keys).map((label) => holders.get(label) ?? []);
    return lists.reduce((shortest, list) => (list.length < shortest.length ? list : shortest), all);
  });
}

/**
 * Whether each desired item can have an actual item of its own. Taking the first that fits is not enough, since an
 * object matches by subset and may take the only partner of another: earlier items are then moved along.
 */
function pairsUp(candidates: number[][], fits: (desired: number, actual: number) => boolean): boolean {
  const ownerOf = new Map<number, number>();
  const partnerOf = new Map<number, number>();
  const freePartner = (item: number): number | undefined =>
    candidates[item]?.find((actual) => !ownerOf.has(actual) && fits(item, actual));
  return candidates.every((_, first) => {
    const wantedBy = new Map<number, number>();
    const queue = [first];
    for (const item of queue) {
      let taken = freePartner(item);
      if (taken !== undefined) {
        for (let mover: number | undefined = item; mover !== undefined && taken !== undefined;) {
          const vacated = partnerOf.get(mover);
          ownerOf.set(taken, mover);
          partnerOf.set(mover, taken);
          [taken, mover] = [vacated, vacated === undefined ? undefined : wantedBy.get(vacated)];
        }
        return true;
      }
      for (const actual of candidates[item] ?? []) {
        const owner = ownerOf.get(actual);
        if (owner === undefined || owner === item || wantedBy.has(actual) || !fits(item, actual)) continue;
        wantedBy.set(actual, item);
        queue.push(owner);
      }
    }
    return false;
  });
}
