/** What a run means to do to each instance. A plan is plain data, and its values are not redacted. */
import type { Address } from '../evaluate/address.js';
import type { TestResult } from '../resources/resource.js';
import type { Taint } from '../secrets/sensitive.js';
import { get, type Value, type ValueObject } from '../value/value.js';
import type { InstanceCall } from './backends/instance-call.js';
import { differencesOf } from './differences.js';
import type { Difference } from './instance-result.js';

/** `undecided` is for an instance that could not be tested, or whose test an earlier change may outdate. */
export type PlanAction = 'none' | 'set' | 'delete' | 'undecided';

export interface PlanEntry {
  address: Address;
  action: PlanAction;
  /** The properties that the action changes. It is empty when the resource's own test does not name them. */
  changes: Pick<Difference, 'property' | 'desired' | 'actual'>[];
  /** Absent when the instance never got as far as its resource. */
  resource?: { type: string; version?: string };
}

/** An entry with all that a plan file needs to know of its instance. */
export interface PlannedInstance extends PlanEntry {
  /** The instance's index in its scope, after those of the groups around it. */
  position: number[];
  location: { file: string; pointer: string };
  /** What the test found: `nothing` if the instance was blocked, failed or not reached. */
  found: 'drift' | 'compliance' | 'false-condition' | 'nothing';
  /** It was previewed before a change that it depends on, so it may need more by its turn. */
  followsChange: boolean;
  /** The evaluated properties, the metadata and the adapter's properties. They may hold unknown values. */
  desired: ValueObject;
  /** The properties as the document has them, expressions included. */
  written?: Value;
  taints?: ReadonlyMap<string, Taint>;
  /** The parameters, variables and environment variables that a property names, by call, less secret and unknown ones. */
  inputsOf(property: string): Map<string, Value>;
}

export interface Plan {
  /** In document order. A group, include or adapter whose members are run one by one has only their entries. */
  entries: PlannedInstance[];
}

/** Decides an instance's entry from its test. A member of an assertion is never changed. */
export function decide(call: InstanceCall, tested: TestResult, isAsserted: boolean): PlanEntry {
  const { address, input } = call;
  const resource = { type: call.resource.type, version: call.resource.version };
  if (isAsserted || tested.verdict === 'compliant') return { address, action: 'none', changes: [], resource };
  const properties = [...tested.differing, ...(tested.overwritten ?? [])];
  return {
    address,
    action: actionOf(input.properties),
    changes: differencesOf(properties, input.properties, tested.respelt ?? tested.actual),
    resource,
  };
}

/** The action for an instance that does not comply. */
export function actionOf(desired: ValueObject | undefined): 'set' | 'delete' {
  return get(desired, '_exist') === false ? 'delete' : 'set';
}

export function changesMachine({ action }: PlanEntry): boolean {
  return action === 'set' || action === 'delete';
}

/**
 * Every change to the machine passes through this function. `set` is one call to the back end that carries out all of
 * the entries: one instance, or a whole document. It is not made, and the result is undefined, if no entry needs it.
 */
export async function applyEntries<T>(entries: readonly PlanEntry[], set: () => Promise<T>): Promise<T | undefined> {
  return entries.some(changesMachine) ? set() : undefined;
}
