/** The values of documents and resource states: JSON, with the distinctions that dsc draws and JavaScript does not. */

export type ValueType = 'null' | 'bool' | 'int' | 'float' | 'string' | 'array' | 'object';

/** A float with nothing after the point, such as `1.0`, which dsc never takes for the integer 1. */
export class WholeFloat {
  constructor(readonly value: number) {}
}

/** Stands in for what only a run can know. Its type may be known all the same. */
export class Unknown {
  constructor(readonly type?: ValueType) {}
}

/** An integer is a `number` while that is exact, else a `bigint`. Make numbers with `int` and `float`. */
export type Value = null | boolean | number | bigint | string | WholeFloat | Unknown | Value[] | ValueObject;

/** Read with `get` and `keysOf` and write with `set` wherever a key comes from a user. */
export interface ValueObject {
  [key: string]: Value;
}

export function int(value: bigint): number | bigint {
  return Number.isSafeInteger(Number(value)) ? Number(value) : value;
}

export function float(value: number): number | WholeFloat {
  return Number.isInteger(value) ? new WholeFloat(value) : value;
}

export function isInt(value: Value | undefined): value is number | bigint {
  return typeof value === 'bigint' || Number.isInteger(value);
}

export function isObject(value: Value | undefined): value is ValueObject {
  return (
    typeof value === 'object' &&
    value !== null &&
    !Array.isArray(value) &&
    !(value instanceof Unknown) &&
    !(value instanceof WholeFloat)
  );
}

/** Undefined only for an unknown value of unknown type. */
export function typeOf(value: Value): ValueType | undefined {
  if (typeof value === 'string') return 'string';
  if (typeof value === 'boolean') return 'bool';
  if (value === null) return 'null';
  if (value instanceof Unknown) return value.type;
  if (Array.isArray(value)) return 'array';
  if (isObject(value)) return 'object';
  return isInt(value) ? 'int' : 'float';
}

/** How messages name each type. */
export const TYPE_NAMES: Record<ValueType, string> = {
  null: 'null',
  bool: 'a boolean',
  int: 'an integer',
  float: 'a decimal number',
  string: 'a string',
  array: 'an array',
  object: 'an object',
};

/** JavaScript lists integer-like keys first, whereas dsc keeps the written order. This holds the order of each object that has such a key. */
let writtenOrder: WeakMap<ValueObject, string[]> | undefined;

export function keysOf(object: ValueObject): string[] {
  return writtenOrder?.get(object)?.slice() ?? Object.keys(object);
}

export function entriesOf(object: ValueObject): [string, Value][] {
  return keysOf(object).map((key) => [key, object[key] as Value]);
}

/** An own member of an object; undefined for any other value. */
export function get(object: Value | undefined, key: string): Value | undefined {
  return isObject(object) && Object.hasOwn(object, key) ? object[key] : undefined;
}

export function set(object: ValueObject, key: string, value: Value): void {
  let order = writtenOrder?.get(object);
  const first = key.charCodeAt(0);
  if (order === undefined && first >= 0x30 && first <= 0x39)
    (writtenOrder ??= new WeakMap()).set(object, (order = Object.keys(object)));
  if (order !== undefined && !Object.hasOwn(object, key)) order.push(key);
  if (key !== '__proto__') object[key] = value;
  else Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
}

export function objectOf(entries: Iterable<readonly [string, Value]>): ValueObject {
  const object: ValueObject = {};
  for (const [key, value] of entries) set(object, key, value);
  return object;
}

/** Whether no part of the value is unknown. */
export function isKnown(value: Value): boolean {
  if (typeof value !== 'object') return true;
  if (Array.isArray(value)) return value.every(isKnown);
  return isObject(value) ? Object.values(value).every(isKnown) : !(value instanceof Unknown);
}

/** Deep equality as expressions see it: array order matters, key order does not, and 1 is not 1.0. */
export function equal(a: Value | undefined, b: Value | undefined): boolean {
  if (a === b) return true;
  if (a instanceof WholeFloat) return b instanceof WholeFloat && a.value === b.value;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((item, i) => equal(item, b[i]));
  if (!isObject(a) || !isObject(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => equal(a[key], get(b, key)));
}

/** Whether the value is dsc's wrapper around a secret: an object whose only key is secureString or secureObject. */
export function isSecure(value: Value | undefined): boolean {
  if (!isObject(value) || (value.secureString === undefined && value.secureObject === undefined)) return false;
  return Object.keys(value).length === 1;
}

/** Replaces each value that is neither array nor object. Whatever holds no change is returned as it is, not copied. */
export function mapLeaves(value: Value, replace: (leaf: Value) => Value): Value {
  if (Array.isArray(value)) {
    let items: Value[] | undefined;
    for (let index = 0; index < value.length; index++) {
      const replaced = mapLeaves(value[index] as Value, replace);
      if (replaced !== value[index]) (items ??= value.slice())[index] = replaced;
    }
    return items ?? value;
  }
  if (!isObject(value)) return replace(value);
  let copy: ValueObject | undefined;
  for (const key in value) {
    const member = value[key] as Value;
    const replaced = mapLeaves(member, replace);
    if (replaced !== member) set((copy ??= objectOf(entriesOf(value))), key, replaced);
  }
  return copy ?? value;
}

function plainNumber(leaf: Value): Value {
  if (typeof leaf === 'bigint') return Number(leaf);
  return leaf instanceof WholeFloat ? leaf.value : leaf;
}

function isPlain(value: Value): boolean {
  if (typeof value !== 'object') return typeof value !== 'bigint';
  if (Array.isArray(value)) return value.every(isPlain);
  for (const key in value) {
    const member = (value as ValueObject)[key] as Value;
    if (typeof member !== 'string' && !isPlain(member)) return false;
  }
  return !(value instanceof WholeFloat);
}

/** The value with ordinary numbers only, as a JSON Schema validator needs it. */
export function toPlain(value: Value): Value {
  return isPlain(value) ? value : mapLeaves(value, plainNumber);
}
