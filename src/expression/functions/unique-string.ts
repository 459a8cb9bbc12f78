/** The hash behind `uniqueString()`: MurmurHash64A with seed 0, in lower-case base32. */

const MULTIPLIER = 0xc6a4a7935bd1e995n;
const SHIFT = 47n;
const BASE32 = 'abcdefghijklmnopqrstuvwxyz234567';

function multiply(value: bigint): bigint {
  return BigInt.asUintN(64, value * MULTIPLIER);
}

function fold(value: bigint): bigint {
  return value ^ (value >> SHIFT);
}

function murmur(bytes: Buffer): bigint {
  const whole = bytes.length - (bytes.length % 8);
  let hash = multiply(BigInt(bytes.length));
  for (let at = 0; at < whole; at += 8) hash = multiply(hash ^ multiply(fold(multiply(bytes.readBigUInt64LE(at)))));
  if (whole < bytes.length) hash = multiply(hash ^ Buffer.concat([bytes.subarray(whole)], 8).readBigUInt64LE());
  return fold(multiply(fold(hash)));
}

export function uniqueString(text: string): string {
  const bytes = Buffer.alloc(8);
  bytes.writeBigUInt64LE(murmur(Buffer.from(text)));
  // Thirteen digits of five bits hold the 64 bits and one of padding.
  const digits = (bytes.readBigUInt64BE() << 1n).toString(32).padStart(13, '0');
  return Array.from(digits, (digit) => BASE32[parseInt(digit, 32)]).join('');
}
