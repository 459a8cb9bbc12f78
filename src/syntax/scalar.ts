/** What an unquoted YAML scalar means to dsc, which follows neither YAML 1.1 nor 1.2 exactly. */
import { MAX_UNSIGNED, MIN_INT } from '../value/json.js';
import { float, int, type Value } from '../value/value.js';

const WORDS = new Map<string, Value>([
  ...['', '~', 'null', 'Null', 'NULL'].map((word) => [word, null] as const),
  ...['true', 'True', 'TRUE'].map((word) => [word, true] as const),
  ...['false', 'False', 'FALSE'].map((word) => [word, false] as const),
]);
const INTEGER = /^([-+]?)(0x[\da-fA-F]{1,32}|0o[0-7]{1,43}|0b[01]{1,128}|0|[1-9]\d{0,38})$/;
const LEADING_ZERO = /^[-+]?0\d+$/;
const FLOAT = /^[-+]?(\d+(\.\d*)?|\.\d+)([eE][-+]?\d+)?$/;
const NOT_FINITE = /^([-+]?\.(inf|Inf|INF)|\.(nan|NaN|NAN))$/;

/** The value of an unquoted scalar. Undefined for an integer that does not fit in 64 bits. */
export function resolvePlain(text: string): Value | undefined {
  if (text.charCodeAt(0) > 0x39 || text === '') {
    const word = text.length <= 5 ? WORDS.get(text) : undefined;
    return word === undefined ? text : word;
  }
  if (/^[1-9]\d{0,14}$/.test(text)) return Number(text);
  const integer = INTEGER.exec(text);
  if (integer !== null) {
    const value = BigInt(integer[2] ?? 0) * (integer[1] === '-' ? -1n : 1n);
    if (value >= MIN_INT && value <= MAX_UNSIGNED) return int(value);
    if (value >= -(2n ** 127n) && value < 2n ** 128n) return undefined;
  }
  if (NOT_FINITE.test(text)) return null;
  return FLOAT.test(text) && !LEADING_ZERO.test(text) && Number.isFinite(Number(text)) ? float(Number(text)) : text;
}
