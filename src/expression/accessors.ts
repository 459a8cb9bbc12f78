/** `.name` and `[index]` after a call. */
import { mergeTaints } from '../secrets/sensitive.js';
import { get, isObject, isSecure, keysOf, typeOf, Unknown, type Value } from '../value/value.js';
import { didYouMean } from '../base/suggest.js';
import { releaseNote, supports } from '../dsc/versions.js';
import type { Bound, ExpressionProblem } from './context.js';
import { report, spanOf, type Frame } from './frame.js';
import { unwrapSecure, wrapSecure } from './secure.js';
import { describe } from './signature.js';
import type { Accessor, Call } from './syntax.js';
import { lacksExpression, resultOfAccess, UnknownObject } from './unknown.js';
import { COST, sizeOf, spend } from './work.js';

export function applyAccessors(result: Bound, node: Call, frame: Frame): Bound {
  const { environment } = frame.context;
  const secure = isSecure(result.value) && supports(environment.version, 'secureWrappers');
  let bound = secure ? { ...result, value: unwrapSecure(result.value) } : result;
  let defect: ExpressionProblem | undefined;
  let failed = false;
  let position = 0;
  for (const accessor of node.accessors) {
    spend(environment, COST.value);
    const key = frame.visit(accessor.key, frame);
    const isOnState = node.name === 'reference' && accessor === node.accessors[0];
    if (isOnState && meansWholeState(bound.value, key.value, accessor, frame)) continue;
    if (secure && position > 0 && namesWrapper(bound.value, key.value)) continue;
    const value = access(bound, key, accessor, frame);
    failed ||= value === undefined;
    if (secure) defect ??= secureDefect(position, key.value, value, accessor, frame);
    const taint = bound.parts && typeof key.value === 'string' && !secure ? bound.parts.get(key.value) : bound.taint;
    const found = value === undefined ? new Unknown() : value;
    bound = {
      value: lacksExpression(found) ? resultOfAccess(found, bound, key) : found,
      taint: mergeTaints(taint, key.taint),
      defaultOf: bound.defaultOf ?? key.defaultOf,
      typeVaries: true,
    };
    if (key.value !== null) position++;
  }
  // A null index is skipped, and leaves a secure value unwrapped.
  if (!secure || position === 0) return bound;
  if (defect !== undefined && !failed) report(frame, defect);
  if (Array.isArray(bound.value)) spend(environment, sizeOf(bound.value));
  return { ...bound, value: wrapSecure(bound.value) };
}

/** The member or item of the container. Undefined after a failure, which is reported. */
function access(container: Bound, key: Bound, accessor: Accessor, frame: Frame): Value | undefined {
  const value = container.value instanceof UnknownObject ? container.value.members : container.value;
  const fail = (message: string, defaultOf: string | undefined): Value | undefined => {
    report(frame, { rule: 'invalid-accessor', message, span: spanOf(frame, accessor), defaultOf });
    return undefined;
  };
  const keyType = typeOf(key.value);
  if (keyType === 'null') return value;
  if (keyType === undefined) return new Unknown();
  const typeDefault = [container, key].find((bound) => bound.typeVaries === true)?.defaultOf;
  if (keyType !== 'string' && keyType !== 'int') {
    return fail(`An index must be an integer or a string, but this is ${describe(key.value)}.`, typeDefault);
  }
  const wanted = keyType === 'string' ? 'object' : 'array';
  if ((typeOf(value) ?? wanted) !== wanted) {
    const has = wanted === 'object' ? 'Only an object has members' : 'Only an array has numbered items';
    return fail(`${has}, but this is ${describe(value)}.`, typeDefault);
  }
  if (key.value instanceof Unknown) return new Unknown();
  if (typeof key.value !== 'string' && Number(key.value) < 0) {
    return fail(
      `An index cannot be negative. Count from the end with tryIndexFromEnd().${releaseNote(frame.context.environment.version, 'tryIndexFromEnd')}`,
      key.defaultOf,
    );
  }
  if (value instanceof Unknown) return new Unknown();
  const found = Array.isArray(value) ? value[Number(key.value)] : get(value, key.value as string);
  return found !== undefined
    ? found
    : fail(absence({ ...container, value }, key, frame), container.defaultOf ?? key.defaultOf);
}

function absence({ value, taint }: Bound, key: Bound, frame: Frame): string {
  if (!isObject(value)) {
    const length = Array.isArray(value) && taint === undefined ? `, whose length is ${value.length}` : '';
    return `This index is past the end of the array${length}. Indexes count from 0.`;
  }
  if (key.taint !== undefined) return `The object has no member of the name that comes from ${key.taint.source}.`;
  const name = key.value as string;
  const keys = taint === undefined ? keysOf(value) : [];
  spend(frame.context.environment, keys.length * COST.value);
  return `The object has no member '${name}'.${didYouMean(name, keys)}`;
}

/** Older documentation reads `reference(…).actualState`, a level that dsc no longer has. */
function meansWholeState(state: Value, key: Value, accessor: Accessor, frame: Frame): boolean {
  if (key !== 'actualState' || get(state, key) !== undefined) return false;
  const message = "dsc fails here, because reference() already gives the state itself. Remove '.actualState'.";
  report(frame, { rule: 'reference-actual-state', message, span: spanOf(frame, accessor), dscOnly: 'documented' });
  return true;
}

/** dsc wraps the value after each step, so a further step that names the wrapper's key stays where it is. */
function namesWrapper(value: Value, key: Value): boolean {
  if (key !== 'secureString' && key !== 'secureObject') return false;
  return (typeOf(value) ?? key) === key || typeOf(value) === (key === 'secureString' ? 'string' : 'object');
}

/** What dsc gets wrong at this step into a secure object, since it wraps after each step and not once at the end. */
function secureDefect(
  position: number,
  key: Value,
  found: Value | undefined,
  accessor: Accessor,
  frame: Frame,
): ExpressionProblem | undefined {
  const isMember = typeOf(key) === 'string';
  const isWrapped = typeof found === 'string' || isObject(found);
  let message: string;
  if (isMember && !accessor.dotted && accessor.key.kind === 'literal') {
    message = "dsc fails on a quoted index into a secure object. Write the key after a dot, or as [string('key')].";
  } else if (isMember && position > 0) {
    message = 'dsc fails on a second step into a secure object. Take one step in each call, as in coalesce(….a).b.';
  } else if (position > 0 && isWrapped && !supports(frame.context.environment.version, 'secureItemsWrappedOnce')) {
    message = 'dsc wraps an item of a secure array twice. Take the item with tryGet(….list, 0).';
  } else return undefined;
  return { rule: 'secure-accessor', message, span: spanOf(frame, accessor), dscOnly: 'defect' };
}
