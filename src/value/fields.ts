/** Typed reads of an object's members. One of the wrong type counts as absent, since the schema check reports it. */
import { nearest } from '../base/suggest.js';
import { get, isInt, isObject, type Value, type ValueObject } from './value.js';

export function textAt(object: Value | undefined, key: string): string | undefined {
  const value = get(object, key);
  return typeof value === 'string' ? value : undefined;
}

export function intAt(object: Value | undefined, key: string): number | bigint | undefined {
  const value = get(object, key);
  return isInt(value) ? value : undefined;
}

export function objectAt(object: Value | undefined, key: string): ValueObject | undefined {
  const value = get(object, key);
  return isObject(value) ? value : undefined;
}

export function arrayAt(object: Value | undefined, key: string): Value[] | undefined {
  const value = get(object, key);
  return Array.isArray(value) ? value : undefined;
}

/** A scalar as text, so that `name: 7` can still be depended on. */
export function scalarText(value: Value | undefined): string | undefined {
  return value === undefined || typeof value === 'object' ? undefined : String(value);
}

/** Whether an absent key may be there in another spelling or behind a `<<`, which has a finding of its own. */
export function hasMisspelt(object: ValueObject, key: string): boolean {
  return Object.keys(object).some((written) => written === '<<' || nearest(written, [key]) !== undefined);
}
