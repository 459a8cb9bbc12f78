/** The work budget, which keeps the time and memory of a document's expressions bounded. */
import { LIMITS } from '../base/limits.js';
import { isObject, Unknown, type Value } from '../value/value.js';
import type { Environment } from './context.js';

/** The work charged for a call, a value and a problem, where a character costs 1. */
export const COST = { call: 24, value: 16, problem: 400 } as const;

/** Ends the whole expression, where any other failure ends only one call. */
export class LimitError extends Error {}

export function spend(environment: Environment, work: number): void {
  if ((environment.budget.left -= work) < 0) throw new LimitError(OUT_OF_WORK);
}

export const OUT_OF_WORK =
  'The expressions of this document build or visit more data than the limit allows. Use shorter loops and smaller values, or split the document.';

interface Measure {
  size: number;
  depth: number;
  known: boolean;
}

/**
 * A value may hold another many times over, and so be far larger written out than in memory. Remembering the large
 * ones keeps measuring linear in the memory.
 */
const measures = new WeakMap<object, Measure>();
const WORTH_REMEMBERING = 32 * COST.value;

function measure(value: Value): Measure {
  if (!Array.isArray(value) && !isObject(value)) {
    return { size: sizeOf(value), depth: 0, known: !(value instanceof Unknown) };
  }
  const remembered = measures.get(value);
  if (remembered !== undefined) return remembered;
  const total = { size: 2 * COST.value, depth: 1, known: true };
  for (const member of Array.isArray(value) ? value : Object.values(value)) {
    const { size, depth, known } = measure(member);
    total.size += COST.value + size;
    total.depth = Math.max(total.depth, depth + 1);
    total.known &&= known;
  }
  if (!Array.isArray(value)) for (const key in value) total.size += COST.value + key.length;
  if (total.depth > LIMITS.expressionDepth) {
    throw new LimitError(`This value is nested more than ${LIMITS.expressionDepth} levels deep. Make it flatter.`);
  }
  if (total.size >= WORTH_REMEMBERING) measures.set(value, total);
  return total;
}

/** The work of visiting the value as if it were written out. */
export function sizeOf(value: Value): number {
  if (typeof value === 'string') return value.length;
  return Array.isArray(value) || isObject(value) ? measure(value).size : 0;
}

/** Like `isKnown`, but quick for a large value that has been seen before. */
export function isWhollyKnown(value: Value): boolean {
  return typeof value !== 'object' || measure(value).known;
}
