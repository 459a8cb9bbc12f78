/** What a built-in function takes, and the check of a call against that. */
import { count } from '../base/count.js';
import { listOf } from '../base/list.js';
import { functionIntroducedIn, releaseNote, within } from '../dsc/versions.js';
import { isSecure, TYPE_NAMES, typeOf, type Value, type ValueType } from '../value/value.js';
import type { Invocation } from './invocation.js';
import { isTooLarge } from './types.js';

/** Sets of types, as bits. */
export const STRING = 1;
/** A signed 64-bit integer. */
export const INT = 2;
export const BOOL = 4;
export const ARRAY = 8;
export const OBJECT = 16;
export const NULL = 32;
export const LAMBDA = 64;
const OTHER_NUMBER = 128;
const NUMBER = INT | OTHER_NUMBER;
/** What most functions that take "any" value take: neither a boolean nor null. */
export const DATA = STRING | NUMBER | ARRAY | OBJECT;
export const ANY = DATA | BOOL | NULL;

const BITS: Record<ValueType, number> = {
  string: STRING,
  int: INT,
  float: OTHER_NUMBER,
  bool: BOOL,
  array: ARRAY,
  object: OBJECT,
  null: NULL,
};

/** dsc represents a lambda as a string with this prefix. */
export const LAMBDA_PREFIX = '__lambda_';

export interface Signature {
  takes: readonly number[];
  /** How many arguments the function needs, if not as many as `takes` lists. */
  least?: number;
  /** The types of any further arguments, after those that `takes` lists. */
  rest?: number;
  /** All the function's arguments must be of one type. */
  alike?: boolean;
}

export function countOf(number: number): string {
  return number === 0 ? 'no arguments' : count(number, 'argument');
}

export function checkCount(signature: Signature, call: Invocation): void {
  const given = call.args.length;
  const least = signature.least ?? signature.takes.length;
  const most = signature.rest === undefined ? signature.takes.length : Infinity;
  if (given >= least && given <= most) return;
  let wanted = countOf(least);
  if (most === Infinity) wanted = `at least ${wanted}`;
  else if (most > least) wanted = least === 0 ? `at most ${countOf(most)}` : `${least} or ${countOf(most)}`;
  throw call.misuse('invalid-argument-count', `${call.label} takes ${wanted}, but is given ${given}.`);
}

/** Whether the argument may be of one of the types. */
export function accepts(types: number, value: Value, call: Invocation): boolean {
  if (typeof value === 'string') return (types & (isLambda(value, call) ? LAMBDA : STRING)) !== 0;
  const type = typeOf(value);
  if (type === undefined || (type === 'string' && (types & LAMBDA) !== 0)) return true;
  return (types & (isTooLarge(value) ? OTHER_NUMBER : BITS[type])) !== 0;
}

function isLambda(value: Value, call: Invocation): boolean {
  return (
    typeof value === 'string' && value[0] === '_' && value.startsWith(LAMBDA_PREFIX) && hasFunction('lambda', call)
  );
}

function hasFunction(name: string, call: Invocation): boolean {
  return within(call.version, functionIntroducedIn(name));
}

/** `others` are further arguments that are wrong in the same way. */
export function wrongType(
  types: number,
  index: number,
  value: Value,
  call: Invocation,
  others: readonly number[] = [],
): string {
  const names = (Object.keys(BITS) as ValueType[])
    .filter((type) => (types & BITS[type]) !== 0 && type !== 'float')
    .map((type) => (type === 'int' && (types & OTHER_NUMBER) !== 0 ? 'a number' : TYPE_NAMES[type]));
  const last = names.pop() ?? 'a lambda()';
  const wanted = names.length === 0 ? last : `${names.join(', ')} or ${last}`;
  const found = isLambda(value, call) ? `a lambda, or text that starts with '${LAMBDA_PREFIX}'` : describe(value);
  const numbers = listOf(
    others.map((other) => String(other + 1)),
    'and',
  );
  const likewise =
    others.length === 0 ? '' : ` So ${others.length === 1 ? 'is argument' : 'are arguments'} ${numbers}.`;
  return `Argument ${index + 1} of ${call.label} must be ${wanted}, but is ${found}.${likewise}${conversion(types, value, call)}`;
}

/** The type of a value, for a message. */
export function describe(value: Value): string {
  if (isSecure(value)) return 'a secure value, which dsc wraps in an object';
  if (isTooLarge(value)) return 'an integer too large for 64 bits with a sign';
  const type = typeOf(value);
  return type === undefined ? 'unknown' : TYPE_NAMES[type];
}

function conversion(types: number, value: Value, call: Invocation): string {
  const type = typeOf(value);
  if (isSecure(value))
    return ` Pass it whole to the resource, or unwrap a secure string with tryGet(…, 'secureString').${releaseNote(call.version, 'tryGet')}`;
  if (type === 'bool' && call.node.name === 'equals')
    return ` Use the boolean itself or not(), or compare the string() of each.${releaseNote(call.version, 'not', 'string')}`;
  if (type === 'bool' && call.node.name === 'if')
    return ` Use and(), or() and not() to choose between booleans.${releaseNote(call.version, 'and', 'or', 'not')}`;
  if (type === 'bool' && call.node.name === 'createArray')
    return ` Write an array of booleans as json('[true, false]').${releaseNote(call.version, 'json')}`;
  if (type === 'string' && (types & INT) !== 0) return ' Convert it with int().';
  if ((type !== 'int' && type !== 'bool') || (types & STRING) === 0) return '';
  return hasFunction('string', call) ? ' Convert it with string().' : '';
}

/** Integers and other numbers count as one type here. */
export function checkAlike(values: readonly Value[], call: Invocation): void {
  let first = -1;
  let expected: ValueType | undefined;
  for (let index = 0; index < values.length; index++) {
    const value = values[index] as Value;
    const actual = typeOf(value);
    const type = actual === 'float' ? 'int' : actual;
    if (expected === undefined) {
      first = index;
      expected = type;
    } else if (type !== undefined && type !== expected) {
      const clash = `argument ${first + 1} is ${describe(values[first] as Value)} and argument ${index + 1} is ${describe(value)}`;
      throw call.badType(index, `The arguments of ${call.label} must all be of one type, but ${clash}.`, first);
    }
  }
}
