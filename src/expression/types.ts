import { typeOf, type Value, type ValueType } from '../value/value.js';
import type { ParameterType } from './context.js';

export const MAX_INT = 2n ** 63n - 1n;

/** The type of the bare value, without the wrapper that a secure one may get. */
export const VALUE_TYPES: Record<ParameterType, ValueType> = {
  string: 'string',
  secureString: 'string',
  int: 'int',
  bool: 'bool',
  object: 'object',
  secureObject: 'object',
  array: 'array',
};

/** Files and json() can hold unsigned 64-bit integers, which neither parameters nor arithmetic take. */
export function isTooLarge(value: Value): boolean {
  return typeof value === 'bigint' && value > MAX_INT;
}

/** An unknown value fits unless its type is known to differ. */
export function fitsType(value: Value, type: ParameterType): boolean {
  const actual = typeOf(value);
  return actual === undefined || (actual === VALUE_TYPES[type] && !isTooLarge(value));
}
