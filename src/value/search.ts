import { child, type Pointer } from './pointer.js';
import { isObject, type Value } from './value.js';

export interface Hit {
  /** Relative to the value that was searched. */
  pointer: Pointer;
  value: Value;
  depth: number;
}

const NO_HITS: readonly Hit[] = [];

/** The parts of a value that pass a test. Nearly every search is in vain, and then it allocates nothing. */
export function search(value: Value | undefined, test: (value: Value) => boolean): readonly Hit[] {
  if (value === undefined || !holds(value, test)) return NO_HITS;
  const hits: Hit[] = [];
  const visit = (part: Value, pointer: Pointer, depth: number): void => {
    if (test(part)) hits.push({ pointer, value: part, depth });
    if (!Array.isArray(part) && !isObject(part)) return;
    for (const [key, member] of Object.entries(part)) visit(member, child(pointer, key), depth + 1);
  };
  visit(value, '', 0);
  return hits;
}

function holds(value: Value, test: (value: Value) => boolean): boolean {
  if (test(value)) return true;
  if (typeof value !== 'object') return false;
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length; index++) if (holds(value[index] as Value, test)) return true;
  } else if (isObject(value)) for (const key in value) if (holds(value[key] as Value, test)) return true;
  return false;
}

/** Whether a value is text that is plainly meant as an expression. */
export function isCall(value: Value): boolean {
  return typeof value === 'string' && /^\[\s*[a-z]\w*(\.\w+)?\(/.test(value) && value.trimEnd().endsWith(']');
}
