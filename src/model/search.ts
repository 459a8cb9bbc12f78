import { child, type Pointer } from '../source/pointer.js';
import { isObject, type Value } from '../source/value.js';

export interface Hit {
  /** Relative to the value that was searched. */
  pointer: Pointer;
  value: Value;
  depth: number;
}

const NO_HITS: readonly Hit[] = [];

/** The parts of a value that pass a test. Pointers are built only for those, so that a search in vain costs little. */
export function search(value: Value | undefined, test: (value: Value) => boolean): readonly Hit[] {
  if (value === undefined) return NO_HITS;
  let hits: Hit[] | undefined = test(value) ? [{ pointer: '', value, depth: 0 }] : undefined;
  if (!Array.isArray(value) && !isObject(value)) return hits ?? NO_HITS;
  const members = value as Record<string, Value>;
  for (const key in members) {
    for (const hit of search(members[key], test)) {
      (hits ??= []).push({ pointer: child('', key) + hit.pointer, value: hit.value, depth: hit.depth + 1 });
    }
  }
  return hits ?? NO_HITS;
}

/** Whether a value is text that is plainly meant as an expression. */
export function isCall(value: Value): boolean {
  return typeof value === 'string' && /^\[\s*[a-z]\w*(\.\w+)?\(/.test(value) && value.trimEnd().endsWith(']');
}
