/** Filters exported states for a resource whose manifest says that it cannot filter them. */
import { entriesOf, equal, get, isObject, objectOf, type Value, type ValueObject } from '../../value/value.js';

/** Whether a text matches a pattern in which `*` stands for any text. Letter case is ignored. */
function fitsPattern(text: string, pattern: string): boolean {
  const [first = '', ...parts] = pattern.toLowerCase().split('*');
  const [lower, last] = [text.toLowerCase(), parts.pop()];
  if (last === undefined) return lower === first;
  let at = first.length;
  for (const part of parts) {
    const found = lower.indexOf(part, at);
    if (found < 0) return false;
    at = found + part.length;
  }
  return lower.startsWith(first) && lower.slice(at).endsWith(last);
}

/** Whether a filter is a list of objects, which selects items from a state's list and never rejects the state. */
function picksItems(filter: Value | undefined): filter is ValueObject[] {
  return Array.isArray(filter) && filter.length > 0 && filter.every(isObject);
}

function fits(actual: Value | undefined, filter: Value): boolean {
  if (typeof actual === 'string' && typeof filter === 'string') return fitsPattern(actual, filter);
  if (isObject(actual) && isObject(filter))
    return entriesOf(filter).every(([key, part]) => fits(get(actual, key), part));
  if (!Array.isArray(actual) || !Array.isArray(filter)) return equal(actual, filter);
  return picksItems(filter) || filter.every((part) => actual.some((item) => fits(item, part)));
}

export function filterExported(states: Value[], filter: ValueObject): Value[] {
  const narrowed = ([key, value]: [string, Value]): [string, Value] => {
    const picks = get(filter, key);
    if (!Array.isArray(value) || !picksItems(picks)) return [key, value];
    return [key, value.filter((item) => picks.some((pick) => fits(item, pick)))];
  };
  return states
    .filter(isObject)
    .filter((state) => fits(state, filter))
    .map((state) => objectOf(entriesOf(state).map(narrowed)));
}
