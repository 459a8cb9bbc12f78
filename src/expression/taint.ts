/** Records, for the redactor, the values that functions derive from sensitive ones. */
import type { Taint } from '../secrets/sensitive.js';
import { isObject, type Value } from '../value/value.js';
import type { Invocation } from './invocation.js';
import type { Node } from './syntax.js';

/** The taint of a secure wrapper that a document writes by hand, or that a resource returns. */
export const WRAPPED: Taint = { secret: true, source: 'secure value' };

/** Words that are never recorded as sensitive, since hiding them would garble a report and protect nothing. */
const COMMON_WORDS: readonly Value[] = ['secureString', 'secureObject', 'true', 'false', 'null'];

/** The functions that put their arguments side by side. */
const JOINS = ['createObject', 'createArray', 'concat', 'format'];

/** The work charged for recording a sensitive text, which takes memory and slows the redactor. */
const RECORD_COST = 128;

function collectLiterals(node: Node, literals: Set<Value>): Set<Value> {
  if (node.kind === 'literal') return literals.add(node.value);
  for (const arg of node.args) collectLiterals(arg, literals);
  return literals;
}

function addLeaves(value: Value, leaves: Set<Value>): void {
  if (isObject(value)) for (const key in value) leaves.add(key);
  if (Array.isArray(value) || isObject(value)) for (const member of Object.values(value)) addLeaves(member, leaves);
  else leaves.add(value);
}

/**
 * Records what a call has made from tainted arguments. An argument that comes out unchanged is left alone: either it is
 * on record already, or it is the document's own text and was only chosen by something tainted.
 */
export function recordDerived(made: Value, taint: Taint, call: Invocation): void {
  if (!taint.secret && JOINS.includes(call.node.name)) {
    for (const arg of call.args)
      if (arg.taint === undefined) addLeaves(arg.value, call.environment.sensitive.untainted);
  }
  if (made === null || typeof made === 'boolean' || call.args.some((arg) => arg.value === made)) return;
  const { frame } = call;
  const literals = (frame.literals ??= collectLiterals(frame.root, new Set()));
  const inputs = call.args.flatMap((arg) => (arg.taint && typeof arg.value === 'string' ? arg.value : []));
  const record = (value: Value): void => {
    if (Array.isArray(value) || isObject(value)) Object.values(value).forEach(record);
    else if (!literals.has(value) && !COMMON_WORDS.includes(value)) {
      call.spend(RECORD_COST);
      const reshaped = !taint.secret && typeof value === 'string' && inputs.some((input) => !value.includes(input));
      call.environment.sensitive.add(value, reshaped ? { ...taint, reshaped } : taint);
    }
  };
  record(made);
}

/** Hides tainted arguments in a message. Lookups quote the name that they were given, and cannot know its taint. */
export function withoutTainted(message: string, call: Invocation): string {
  let clean = message;
  for (const { value, taint } of call.args) {
    if (taint !== undefined && typeof value === 'string')
      clean = clean.replaceAll(`'${value}'`, () => `<${taint.source}>`);
  }
  return clean;
}
