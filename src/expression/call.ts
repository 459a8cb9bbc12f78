/** Calls a built-in function: checks the arguments, pays for the work, and records what is derived. */
import { Unknown, type Value } from '../source/value.js';
import { didYouMean } from '../suggest.js';
import { functionIntroducedIn, within } from '../versions.js';
import { report, spanOf } from './frame.js';
import type { Builtin } from './functions/builtin.js';
import { BUILTINS } from './functions/index.js';
import { isLambdaCall } from './functions/lambdas.js';
import { CallError, type Invocation } from './invocation.js';
import { literalAdvice } from './plain-text.js';
import { accepts, checkAlike, checkCount, wrongType } from './signature.js';
import { recordDerived } from './taint.js';
import { isWhollyKnown, sizeOf } from './work.js';

/** Functions that people know from ARM templates. */
const ARM_ONLY = /^(split|replace|padLeft|guid|newGuid|float|flatten|reduce|sort|toObject|dateTime\w+)$/;

export function callBuiltin(call: Invocation): Value {
  const builtin = find(call);
  checkCount(builtin, call);
  const values = checkedValues(builtin, call);
  if (values === undefined) return new Unknown();
  const effort = builtin.effort ?? 1;
  let known = true;
  for (const value of values) {
    if (effort > 0) call.spend(effort * sizeOf(value));
    if (typeof value === 'object' && builtin.needs !== 'nothing') {
      known &&= builtin.needs === 'surface' ? !(value instanceof Unknown) : isWhollyKnown(value);
    }
  }
  if (builtin.alike) checkAlike(values, call);
  builtin.check?.(values, call);
  const { returns } = builtin;
  if (returns === undefined) call.typeVaries = true;
  else if (typeof returns === 'function') call.typeVaries = call.args.some((arg) => arg.typeVaries === true);
  if (!known) return new Unknown(typeof returns === 'function' ? returns(values) : returns);
  const result = builtin.run(values, call);
  if (effort > 0) call.spend(sizeOf(result));
  if (call.taint !== undefined) recordDerived(builtin.makes ? builtin.makes(result, values) : result, call.taint, call);
  return result;
}

function find(call: Invocation): Builtin {
  const { frame, node, version } = call;
  const builtin = BUILTINS.get(isLambdaCall(node) ? 'lambda' : node.name);
  const release = functionIntroducedIn(node.name);
  if (builtin !== undefined && within(version, release)) return builtin;
  const span = spanOf(frame, { start: node.start, end: node.start + node.name.length });
  if (builtin !== undefined) {
    const message = `${call.label} needs DSC ${release}, and the target is ${version.release}. Raise dsc-version, or do without it.`;
    throw new CallError('unsupported-feature', message, span);
  }
  let advice = ARM_ONLY.test(node.name) ? ' It exists only in ARM templates.' : didYouMean(node.name, BUILTINS.keys());
  if (advice === '' && node === frame.root) advice = ` ${literalAdvice(frame.text)}`;
  throw new CallError('unknown-function', `DSC has no function '${node.name}'.${advice}`, span);
}

/** Reports every argument of a wrong type, and then gives undefined. */
function checkedValues(builtin: Builtin, call: Invocation): Value[] | undefined {
  const values: Value[] = [];
  let sound = true;
  for (const { value } of call.args) {
    const index = values.push(value) - 1;
    const types = (index < builtin.takes.length ? builtin.takes[index] : builtin.rest) ?? 0;
    if (accepts(types, value, call)) continue;
    const { rule, message, span, defaultOf } = call.badType(index, wrongType(types, index, value, call));
    report(call.frame, { rule, message, span, defaultOf });
    sound = false;
  }
  return sound ? values : undefined;
}
