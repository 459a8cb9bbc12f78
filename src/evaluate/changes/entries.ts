/** The instances of a desired state in the form in which they are shown and compared. */
import { resultOfCall } from '../../expression/unknown.js';
import { entriesOf, objectOf, Unknown, type Value, type ValueObject } from '../../value/value.js';
import type { DesiredInstance, DesiredState } from '../desired-state.js';

export interface StateEntry {
  desired: DesiredInstance;
  /** The group, include or adapter that holds the instance. */
  owner: StateEntry | undefined;
  members: StateEntry[];
  /** Whether the instance runs, with the conditions of its owners taken in. Unknown where only a run can tell. */
  condition: Value;
  /** The requirement on dsc's own version that the nearest document around the instance has. */
  dscVersion: string | undefined;
  /** It is in an assertion, so it is only tested. */
  isAsserted: boolean;
  /** Empty for an instance that does not run, and without what only lists or leads to the members. */
  properties: ValueObject;
}

/** The instances in document order. A loop that makes no copies is left out. */
export function entriesOfState({ instances }: DesiredState): StateEntry[] {
  const entries: StateEntry[] = [];
  /** The latest instance at each depth, or undefined if that is left out. */
  const latest: (StateEntry | undefined)[] = [];
  for (const desired of instances) {
    const depth = desired.address.scope.length;
    const owner = latest[depth - 1];
    latest[depth] = undefined;
    if (desired.isEmptyLoop || (depth > 0 && owner === undefined)) continue;
    const entry = {
      desired,
      owner,
      members: [],
      condition: conditionOf(desired, owner),
      dscVersion: desired.instance.scope.engineVersion ?? owner?.dscVersion,
      isAsserted: owner !== undefined && (owner.isAsserted || owner.desired.role === 'assertion'),
      properties: ownOf(desired),
    };
    latest[depth] = entry;
    entries.push(entry);
    owner?.members.push(entry);
    // An include whose document was followed is described by its members.
    if (owner?.desired.role === 'include') owner.properties = {};
  }
  return entries;
}

function conditionOf({ skipped, condition }: DesiredInstance, owner: StateEntry | undefined): Value {
  if (skipped) return false;
  const [outer, own] = [owner?.condition ?? true, condition?.value ?? true];
  if (outer === true || own === true) return outer === true ? own : outer;
  return resultOfCall(new Unknown('bool'), 'and', [{ value: outer }, { value: own }]);
}

function ownOf({ skipped, role, properties = {} }: DesiredInstance): ValueObject {
  if (skipped || role === 'group' || role === 'assertion') return {};
  return role === 'adapter' ? objectOf(entriesOf(properties).filter(([key]) => key !== 'resources')) : properties;
}

/** The keys of an instance, other than its properties and dependencies, that decide how it runs. */
export function directivesOf({ desired, condition, dscVersion }: StateEntry): Record<string, Value | undefined> {
  const { requireVersion, securityContext, unknownCount, instance } = desired;
  return {
    condition,
    count: unknownCount?.value,
    requireVersion,
    dscVersion,
    requireAdapter: instance.requireAdapter,
    securityContext: securityContext === 'current' ? undefined : securityContext,
    metadata: Object.keys(instance.metadata ?? {}).length === 0 ? undefined : instance.metadata,
  };
}
