/** Expressions that stand where nothing evaluates them. */
import { isCall } from '../value/search.js';
import type { Value } from '../value/value.js';

export const QUOTE_IT =
  'YAML reads an expression without quotes as a list. Put double quotes around it, and double any backslash in it.';

/** Arguments of programs may look like calls too, so one of dsc's own lookups must be among them. */
const LOOKUP = /\b(parameters|variables|envvar|secret|resourceId)\('|\b(copyIndex|systemRoot|true|false)\(\)/;

/** Whether a value is an expression that reads a name, and so is hardly meant as text. */
export function isLookup(value: Value): boolean {
  return isCall(value) && LOOKUP.test(value as string);
}

/** Whether a value is what YAML makes of an expression without quotes: a list of its pieces between commas. */
export function isUnquotedCall(value: Value): boolean {
  if (!Array.isArray(value)) return false;
  const first = value[0];
  if (typeof first !== 'string' || !first.includes('(') || !/^[a-z]\w*(\.\w+)?\(/.test(first)) return false;
  return value.some((item) => typeof item === 'string' && LOOKUP.test(item));
}
