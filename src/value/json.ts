/** Strict JSON to and from values, keeping 64-bit integers, `1.0` and the order of keys. */
import { LIMITS } from '../base/limits.js';
import { entriesOf, float, int, isObject, set, Unknown, WholeFloat, type Value, type ValueObject } from './value.js';

export const MIN_INT = -(2n ** 63n);
export const MAX_UNSIGNED = 2n ** 64n - 1n;

/** Throws a SyntaxError, whose message never quotes the text, since that may hold a secret. */
export function parseJson(text: string): Value {
  try {
    JSON.parse(text);
  } catch {
    throw new SyntaxError('it is not valid JSON');
  }
  return buildFromValidJson(text);
}

function buildFromValidJson(text: string): Value {
  const root: Value[] = [];
  const open: (Value[] | ValueObject)[] = [root];
  let key: string | undefined;
  const add = (value: Value): void => {
    const parent = open[open.length - 1] ?? root;
    if (Array.isArray(parent)) parent.push(value);
    else if (key === undefined) key = value as string;
    else {
      set(parent, key, value);
      key = undefined;
    }
  };
  const tokens = /["[\]{}]|[^\s,:[\]{}]+/g;
  for (let match = tokens.exec(text); match !== null; match = tokens.exec(text)) {
    const token = match[0];
    if (token === '"') {
      tokens.lastIndex = endOfString(text, match.index);
      add(JSON.parse(text.slice(match.index, tokens.lastIndex)) as string);
    } else if (token === '[' || token === '{') {
      if (open.length > LIMITS.depth) throw new SyntaxError(`it is nested more than ${LIMITS.depth} levels deep`);
      const collection = token === '[' ? [] : {};
      add(collection);
      open.push(collection);
    } else if (token === ']' || token === '}') open.pop();
    else add(/^[tfn]/.test(token) ? (JSON.parse(token) as Value) : parseNumber(token));
  }
  return root[0] ?? null;
}

function endOfString(text: string, start: number): number {
  let at = start + 1;
  while (text[at] !== '"') at += text[at] === '\\' ? 2 : 1;
  return at + 1;
}

function parseNumber(token: string): Value {
  if (/^-?\d{1,20}$/.test(token) && token !== '-0') {
    const whole = BigInt(token);
    if (whole >= MIN_INT && whole <= MAX_UNSIGNED) return int(whole);
  }
  if (!Number.isFinite(Number(token))) throw new SyntaxError('it holds a number that is out of range');
  return float(Number(token));
}

/** A float as dsc prints it: always with a point or an exponent. */
export function formatFloat(value: number): string {
  if (value === 0) return Object.is(value, -0) ? '-0.0' : '0.0';
  if (Math.abs(value) >= 1e16 || Math.abs(value) < 1e-5) return value.toExponential();
  return Number.isInteger(value) ? `${value}.0` : String(value);
}

/** Compact unless `indent` is given. Members that are undefined are left out, so typed records can be written too. */
export function stringifyJson(value: Value | object, indent = ''): string {
  return write(value, indent, indent && '\n');
}

/** A string as it is, and any other value as JSON. */
export function asText(value: Value): string {
  return typeof value === 'string' ? value : stringifyJson(value);
}

function write(value: Value, indent: string, margin: string): string {
  if (typeof value === 'bigint') return String(value);
  if (typeof value === 'number') return Number.isInteger(value) ? String(value) : formatFloat(value);
  if (value instanceof WholeFloat) return formatFloat(value.value);
  if (value instanceof Unknown) return '"<unknown>"';
  const inner = margin + indent;
  const enclose = (open: string, parts: string[], close: string): string =>
    parts.length === 0 ? open + close : open + inner + parts.join(`,${inner}`) + margin + close;
  if (Array.isArray(value)) {
    const items = value.map((item) => write(item, indent, inner));
    return enclose('[', items, ']');
  }
  if (!isObject(value)) return JSON.stringify(value);
  const members = entriesOf(value)
    .filter(([, member]) => (member as Value | undefined) !== undefined)
    .map(([key, member]) => `${JSON.stringify(key)}:${indent && ' '}${write(member, indent, inner)}`);
  return enclose('{', members, '}');
}
