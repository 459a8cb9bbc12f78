import { typeOf, type Value, type ValueType } from '../../value/value.js';
import { CallError, type Invocation } from '../invocation.js';
import { describe, type Signature } from '../signature.js';

export type Int = number | bigint;

/** A built-in function. Its arguments have been counted, and their types checked, before any of this is called. */
export interface Builtin extends Signature {
  /** The type of the result, which is used when the arguments are unknown. Absent where that depends on their values. */
  returns?: ValueType | ((args: Value[]) => ValueType | undefined);
  /**
   * What `run` needs to know: by default all of every argument. With 'surface' arrays and objects may hold unknown
   * values, and with 'nothing' the arguments themselves may be unknown.
   */
  needs?: 'surface' | 'nothing';
  /**
   * The work for each unit of its arguments' size; 1 by default. With 0 the function visits nothing, or charges the
   * budget itself.
   */
  effort?: number;
  /** The part of the result that is new, and so is sensitive if an argument is. By default all of it. */
  makes?: (result: Value, args: Value[]) => Value;
  /** Throws for mistakes that show even when some arguments are unknown. */
  check?(args: Value[], call: Invocation): void;
  run(args: Value[], call: Invocation): Value;
}

export type Family = Record<string, Builtin>;

/** For `makes`: the function only picks or rearranges values that exist. */
export function nothing(): Value {
  return null;
}

/** For `makes`: the function cuts or joins strings, but only rearranges arrays. */
export function newText(result: Value, [first]: Value[]): Value {
  return typeof first === 'string' ? result : null;
}

/** For `returns`: the type that the arguments share, which any one of them tells. */
export function sharedType(args: Value[]): ValueType | undefined {
  return args.map(typeOf).find((type) => type !== undefined);
}

/** The type of a result that is one of these values. */
export function commonType(values: Value[]): ValueType | undefined {
  const types = new Set(values.map(typeOf));
  return types.size === 1 ? [...types][0] : undefined;
}

/** Throws unless every item of an array argument may be of one of the types. */
export function checkItems(call: Invocation, index: number, types: readonly ValueType[], wanted: string): void {
  const items = call.args[index]?.value;
  if (!Array.isArray(items)) return;
  const wrong = items.find((item) => !types.includes(typeOf(item) ?? (types[0] as ValueType)));
  if (wrong === undefined) return;
  const message = `${call.label} takes an array of ${wanted} only, but this one holds ${describe(wrong)}.`;
  throw new CallError('invalid-argument-type', message, call.span(index), call.args[index]?.defaultOf);
}
