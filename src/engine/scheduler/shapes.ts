/** What `reference()` gives for an instance. For groups these are dsc's shapes, less the timings. */
import { DOCUMENT_SCHEMA } from '../../dsc/preview-forms.js';
import { entriesOf, get, isObject, objectOf, type Value, type ValueObject } from '../../value/value.js';
import type { SetResult } from '../../resources/resource.js';
import type { ScopeRun, InstanceRun } from './state.js';
import { statusOf } from '../status.js';

/** The state that a change would leave, where the resource has no what-if to say so. */
export function projectedState(desired: ValueObject, actual: Value): Value {
  if (desired._exist === false || !isObject(actual)) return desired;
  const state = objectOf([...entriesOf(actual), ...entriesOf(desired)]);
  if (get(state, '_exist') === false) state._exist = true;
  if (get(state, '_inDesiredState') === false) state._inDesiredState = true;
  return state;
}

/** An instance's entry in the state of its group, after a test. */
export function testEntry(instance: InstanceRun, desiredState: Value, actualState: Value): ValueObject {
  const differingProperties = instance.details.differences.map(({ property }) => property);
  return { desiredState, actualState, inDesiredState: statusOf(instance) !== 'drifted', differingProperties };
}

/** An instance's entry in the state of its group, after a set or a what-if. */
export function setEntry({ before, after, changed }: Omit<SetResult, 'restarts'>): ValueObject {
  return { beforeState: before, afterState: after, changedProperties: changed.length > 0 ? changed : null };
}

/** Gives a group, assertion, importer or adapter its state, once its members have theirs. */
export function setGroupState(instance: InstanceRun, scopeRun: ScopeRun): void {
  const { mode } = scopeRun.documentRun.run.request;
  const members = scopeRun.order.filter((member) => member.result !== undefined);
  const listOf = (fields: (member: InstanceRun) => ValueObject): Value[] =>
    members.map((member) => ({ name: member.details.name, type: member.details.type, ...fields(member) }));
  const entries = listOf((member) => ({ result: member.result ?? null }));
  const states = listOf((member) => ({ properties: member.state ?? null }));
  const onlyTested = mode === 'test' || instance.scopeRun.isAsserted;

  if (scopeRun.role === 'adapter') instance.state = { result: states };
  else if (scopeRun.role === 'assertion' && onlyTested) {
    instance.state = { $schema: DOCUMENT_SCHEMA, contentVersion: '1.0.0', resources: states };
  } else if (scopeRun.role === 'importer' && onlyTested)
    instance.state = members.map((member) => member.result ?? null);
  else instance.state = entries;

  if (onlyTested) {
    instance.result =
      scopeRun.role === 'importer'
        ? entries
        : testEntry(instance, instance.expanded.instance.properties ?? null, instance.state);
  } else {
    const stateBefore = ({ result }: InstanceRun): Value =>
      get(result, 'beforeState') ?? get(result, 'actualState') ?? null;
    const beforeState = listOf((member) => ({
      result: member.members === undefined ? { actualState: stateBefore(member) } : stateBefore(member),
    }));
    instance.result = { beforeState, afterState: instance.state, changedProperties: [] };
  }
}
