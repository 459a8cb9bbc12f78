/** Whether a failure holds for the real value. ajv sees an unknown value as an object, and rounds 64-bit integers. */
import type { ErrorObject } from 'ajv';
import { segmentsOf, type Pointer } from '../value/pointer.js';
import { equal, get, isKnown, isObject, Unknown, type Value } from '../value/value.js';
import type { SchemaFailure } from './error-tree.js';

/** The value at a pointer, or the unknown value that the pointer leads into. */
export function valueAt(root: Value, pointer: Pointer): Value | undefined {
  let value: Value | undefined = root;
  for (const segment of segmentsOf(pointer)) {
    if (value instanceof Unknown) return new Unknown();
    value = Array.isArray(value) ? value[Number(segment)] : get(value, segment);
  }
  return value;
}

/** Keywords that depend on a value together with all that it holds. */
const WHOLE_VALUE = new Set(['enum', 'const', 'not', 'contains', 'unevaluatedProperties', 'unevaluatedItems']);

export function isCertain({ error, causes }: SchemaFailure, root: Value): boolean {
  const value = valueAt(root, error.instancePath) ?? null;
  if (value instanceof Unknown) return false;
  if (typeof value === 'bigint') return holdsExactly(error, value);
  if (error.keyword === 'uniqueItems' && Array.isArray(value)) {
    const [a = null, b = null] = [value[error.params.i as number], value[error.params.j as number]];
    return isKnown(a) && equal(a, b);
  }
  if (error.keyword === 'not' || error.keyword === 'if') return isDecided(error.schema, value);
  if (error.keyword === 'oneOf') {
    if (error.params.passingSchemas !== null) return (error.schema as unknown[]).every((s) => isDecided(s, value));
  }
  if (error.keyword === 'oneOf' || error.keyword === 'anyOf') return causes.every((cause) => holds(cause, root));
  return !WHOLE_VALUE.has(error.keyword) || isKnown(value);
}

function holds(failure: SchemaFailure, root: Value): boolean {
  if (!isCertain(failure, root)) return false;
  return failure.error.keyword !== 'if' || failure.causes.some((cause) => holds(cause, root));
}

/** Whether the schema gives the same answer whatever the unknown parts of the value turn out to be. */
function isDecided(schema: unknown, value: Value | undefined): boolean {
  if (value === undefined || isKnown(value) || typeof schema !== 'object' || schema === null) return true;
  if (!isObject(value)) return false;
  return Object.entries(schema).every(([keyword, argument]) => {
    if (keyword !== 'properties') return /^(required|type|title|description|x-.*)$/.test(keyword);
    return Object.entries(argument as object).every(([key, member]) => isDecided(member, get(value, key)));
  });
}

function holdsExactly({ keyword, schema }: ErrorObject, value: bigint): boolean {
  if (keyword === 'multipleOf') return Number.isSafeInteger(schema) && value % BigInt(schema as number) !== 0n;
  return !keyword.startsWith('exclusive') || Number(value) !== schema;
}
