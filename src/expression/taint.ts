/** Teaches the redactor the values that functions derive from sensitive ones. */
import type { Taint } from '../sensitive.js';
import { isObject, type Value } from '../source/value.js';
import type { Invocation } from './invocation.js';
import type { Node } from './syntax.js';

/** For a wrapper that a document writes by hand, or that a resource returns. */
export const WRAPPED: Taint = { secret: true, source: 'secure value' };

/** Hiding these would garble a report and protect nothing. */
const COMMON_WORDS = ['secureString', 'secureObject', 'true', 'false', 'null'];

const literalsByTree = new WeakMap<Node, Set<Value>>();

function collectLiterals(node: Node, literals: Set<Value>): Set<Value> {
  if (node.kind === 'literal') return literals.add(node.value);
  for (const arg of node.args) collectLiterals(arg, literals);
  return literals;
}

/**
 * Records what a call has made from tainted arguments. An argument that comes out unchanged is left alone: either it is
 * on record already, or it is the document's own text and was only chosen by something tainted.
 */
export function recordDerived(made: Value, taint: Taint, call: Invocation): void {
  if (call.args.some((arg) => arg.value === made)) return;
  const { root } = call.frame;
  const literals = literalsByTree.get(root) ?? collectLiterals(root, new Set(COMMON_WORDS));
  literalsByTree.set(root, literals);
  const record = (value: Value): void => {
    if (Array.isArray(value) || isObject(value)) Object.values(value).forEach(record);
    else if (!literals.has(value)) {
      call.spend(RECORD_COST);
      call.environment.sensitive.add(value, taint);
    }
  };
  record(made);
}

/** Each text on record takes memory, and time from the redactor. */
const RECORD_COST = 128;

/** Lookups quote the name that they were given, and cannot know that it was tainted. */
export function withoutTainted(message: string, call: Invocation): string {
  let clean = message;
  for (const { value, taint } of call.args) {
    if (taint !== undefined && typeof value === 'string')
      clean = clean.replaceAll(`'${value}'`, () => `<${taint.source}>`);
  }
  return clean;
}
