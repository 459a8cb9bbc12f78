/** What `reference()` gives for an instance. For groups these are dsc's shapes, less the timings. */
import { DOCUMENT_SCHEMA } from '../dsc/preview-forms.js';
import { entriesOf, get, isObject, objectOf, type Value, type ValueObject } from '../value/value.js';
import type { SetResult } from '../resources/resource.js';
import type { ScopeRun, InstanceRun } from './run-state.js';

/** The state that a change would leave, where the resource has no what-if to say so. */
export function projectedState(desired: ValueObject, actual: Value): Value {
  if (desired._exist === false || !isObject(actual)) return desired;
  const state = objectOf([...entriesOf(actual), ...entriesOf(desired)]);
  if (get(state, '_exist') === false) state._exist = true;
  if (get(state, '_inDesiredState') === false) state._inDesiredState = true;
  return state;
}

export function testResult({ outcome }: InstanceRun, desiredState: Value, actualState: Value): ValueObject {
  const differingProperties = outcome.differences.map(({ property }) => property);
  return { desiredState, actualState, inDesiredState: outcome.status !== 'drifted', differingProperties };
}

export function setResult({ before, after, changed }: Omit<SetResult, 'restarts'>): ValueObject {
  return { beforeState: before, afterState: after, changedProperties: changed.length > 0 ? changed : null };
}

/** Gives a group, assertion, importer or adapter its state, once its members have theirs. */
export function shapeGroup(row: InstanceRun, frame: ScopeRun): void {
  const { mode } = frame.job.run.request;
  const members = frame.order.filter((member) => member.result !== undefined);
  const listOf = (fields: (member: InstanceRun) => ValueObject): Value[] =>
    members.map((member) => ({ name: member.outcome.name, type: member.outcome.type, ...fields(member) }));
  const entries = listOf((member) => ({ result: member.result ?? null }));
  const states = listOf((member) => ({ properties: member.state ?? null }));
  const onlyTested = mode === 'test' || row.frame.asserted;

  if (frame.role === 'adapter') row.state = { result: states };
  else if (frame.role === 'assertion' && onlyTested) {
    row.state = { $schema: DOCUMENT_SCHEMA, contentVersion: '1.0.0', resources: states };
  } else if (frame.role === 'importer' && onlyTested) row.state = members.map((member) => member.result ?? null);
  else row.state = entries;

  if (onlyTested) {
    row.result = frame.role === 'importer' ? entries : testResult(row, row.step.instance.properties ?? null, row.state);
  } else {
    const stateBefore = ({ result }: InstanceRun): Value =>
      get(result, 'beforeState') ?? get(result, 'actualState') ?? null;
    const beforeState = listOf((member) => ({
      result: member.members === undefined ? { actualState: stateBefore(member) } : stateBefore(member),
    }));
    row.result = { beforeState, afterState: row.state, changedProperties: [] };
  }
}
