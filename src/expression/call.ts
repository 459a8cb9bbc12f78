/** Calls a built-in function: checks the arguments, charges the work budget, and records what is derived. */
import { Unknown, type Value } from '../value/value.js';
import { didYouMean } from '../base/suggest.js';
import { within } from '../dsc/versions.js';
import type { Bound } from './context.js';
import { report, spanOf } from './frame.js';
import type { Builtin } from './functions/builtin.js';
import { BUILTINS } from './functions/index.js';
import { isLambdaCall } from './functions/lambdas.js';
import { CallError, type Invocation } from './invocation.js';
import { literalAdvice } from './plain-text.js';
import { accepts, checkAlike, checkCount, describe, wrongType } from './signature.js';
import { recordDerived } from './taint.js';
import { isWhollyKnown, sizeOf } from './work.js';

/** Functions that people know from ARM templates. */
const ARM_ONLY = /^(split|replace|padLeft|guid|newGuid|float|flatten|reduce|sort|toObject|dateTime\w+)$/;

export function callBuiltin(call: Invocation): Value {
  const builtin = find(call);
  const { effort = 1, needs, returns } = builtin;
  checkCount(builtin, call);
  const values = call.args.map(valueOf);
  let wrong: number[] | undefined;
  let known = true;
  for (let index = 0; index < values.length; index++) {
    const value = values[index] as Value;
    if (!accepts(typesAt(builtin, index), value, call)) (wrong ??= []).push(index);
    if (effort > 0) call.spend(effort * sizeOf(value));
    if (typeof value === 'object' && needs !== 'nothing') {
      known &&= needs === 'surface' ? !(value instanceof Unknown) : isWhollyKnown(value);
    }
  }
  if (wrong !== undefined) {
    reportTypes(builtin, wrong, values, call);
    return new Unknown();
  }
  if (builtin.alike) checkAlike(values, call);
  builtin.check?.(values, call);
  call.typeVaries = typeof returns === 'function' ? call.args.some(variesInType) : returns === undefined;
  if (!known) return new Unknown(typeof returns === 'function' ? returns(values) : returns);
  const result = builtin.run(values, call);
  if (effort > 0) call.spend(sizeOf(result));
  if (call.taint !== undefined) recordDerived(builtin.makes ? builtin.makes(result, values) : result, call.taint, call);
  return result;
}

function valueOf(bound: Bound): Value {
  return bound.value;
}

function variesInType(bound: Bound): boolean {
  return bound.typeVaries === true;
}

function find(call: Invocation): Builtin {
  const { frame, node, version } = call;
  const builtin = BUILTINS.get(node.name) ?? (isLambdaCall(node) ? BUILTINS.get('lambda') : undefined);
  if (builtin !== undefined && within(version, builtin.since)) return builtin;
  const span = spanOf(frame, { start: node.start, end: node.start + node.name.length });
  if (builtin !== undefined) {
    const message = `${call.label} needs DSC ${builtin.since}, and the target is ${version.release}. Raise dsc-version, or do without it.`;
    throw new CallError('unsupported-feature', message, span);
  }
  let advice = ARM_ONLY.test(node.name) ? ' It exists only in ARM templates.' : didYouMean(node.name, BUILTINS.keys());
  if (advice === '' && node === frame.root) advice = ` ${literalAdvice(frame.text)}`;
  throw new CallError('unknown-function', `DSC has no function '${node.name}'.${advice}`, span);
}

function typesAt({ takes, rest = 0 }: Builtin, index: number): number {
  return takes[index] ?? rest;
}

/**
 * Reports arguments of the wrong type without throwing, so that every mistake is found. Arguments that are wrong in
 * the same way are one.
 */
function reportTypes(builtin: Builtin, wrong: readonly number[], values: readonly Value[], call: Invocation): void {
  const alike = new Map<string, number[]>();
  for (const index of wrong) {
    const { typeVaries, defaultOf = '' } = call.args[index] as Bound;
    const way = `${typesAt(builtin, index)} ${describe(values[index] as Value)} ${typeVaries === true ? defaultOf : ''}`;
    if (alike.get(way)?.push(index) === undefined) alike.set(way, [index]);
  }
  for (const [first = 0, ...others] of alike.values()) {
    const sentence = wrongType(typesAt(builtin, first), first, values[first] as Value, call, others);
    const { rule, message, span, defaultOf } = call.badType(first, sentence);
    report(call.frame, { rule, message, span, defaultOf });
  }
}
