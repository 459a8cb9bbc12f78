/** Differences that are no drift in the resources that DSC ships for Windows features. */
import { compare } from '../../resources/compare/compare.js';
import type { TestResult } from '../../resources/resource.js';
import { entriesOf, get, isObject, objectOf, type Value } from '../../value/value.js';
import type { InstanceCall } from '../backends/instance-call.js';

interface FeatureList {
  /** The property that holds the features, and the key that names one. */
  list: string;
  name: string;
  /** Keys of a feature that say how to install it, and that the resource never returns. */
  inputs?: readonly string[];
}

const FEATURE_LISTS = new Map<string, FeatureList>([
  [
    'microsoft.windows/windowsfeaturelist',
    { list: 'features', name: 'featureName', inputs: ['enableAll', 'sourcePaths', 'limitAccess', '_metadata'] },
  ],
  ['microsoft.windows/optionalfeaturelist', { list: 'features', name: 'featureName' }],
  ['microsoft.windows/featureondemandlist', { list: 'capabilities', name: 'identity' }],
]);

/** The state that a feature has between its set and the restart, by its desired state. */
const PENDING = new Map<Value | undefined, string>([
  ['Installed', 'InstallPending'],
  ['NotPresent', 'UninstallPending'],
  ['Removed', 'UninstallPending'],
]);

/** Whether the resource's state shows what waits for a restart, so that any other difference is drift. */
export function showsPendingRestart(type: string): boolean {
  return FEATURE_LISTS.has(type.toLowerCase());
}

/** The result of a test, less the features that only wait for a restart and the inputs that are never returned. */
export function withoutFalseDrift<T extends TestResult>({ resource, input }: InstanceCall, tested: T): T {
  const shape = FEATURE_LISTS.get(resource.type.toLowerCase());
  if (shape === undefined || !tested.differing.includes(shape.list)) return tested;
  const [desired, actual] = [get(input.properties, shape.list), get(tested.actual, shape.list)];
  if (!Array.isArray(desired) || !Array.isArray(actual) || !desired.every(isObject)) return tested;

  const states = new Map(actual.map((feature) => [get(feature, shape.name), get(feature, 'state')]));
  const pendingOf = (feature: Value): string | undefined => {
    const pending = PENDING.get(get(feature, 'state'));
    return states.get(get(feature, shape.name)) === pending ? pending : undefined;
  };
  const expected = desired.map((feature) =>
    objectOf(
      entriesOf(feature)
        .filter(([key]) => shape.inputs?.includes(key) !== true)
        .map(([key, value]) => [key, key === 'state' ? (pendingOf(feature) ?? value) : value]),
    ),
  );
  if (compare({ [shape.list]: expected }, tested.actual).differing.length > 0) return tested;
  const differing = tested.differing.filter((key) => key !== shape.list);
  const verdict = differing.length > 0 ? 'drifted' : 'compliant';
  return { ...tested, differing, verdict, ...(desired.some(pendingOf) && { restartPending: true }) };
}
