/** Reads dsc's results: the verdict on one instance, and the members of a group, include, assertion or adapter. */
import type { SensitiveValues } from '../../../secrets/sensitive.js';
import { get, isObject, isSecure, mapLeaves, type Value } from '../../../value/value.js';
import { compare } from '../../../resources/compare/compare.js';
import { ignoredAtRisk } from '../../../resources/protocol/ignored.js';
import { memberResult, secretsOf, hasState } from '../../../resources/protocol/test-result.js';
import type { ReportedTest } from '../backend.js';
import type { InstanceCall } from '../instance-call.js';
import type { TranscriptEntry } from './transcript.js';

export interface Verdict extends ReportedTest {
  /** Why `dsc config set` sets an instance that has no drift. */
  setAnyway?: string;
}

/**
 * dsc's own verdict, less the drift that is ignored, that lies in a secret which the resource hides, or that dsc makes
 * itself by comparing the metadata it adds. dsc skips secure values, so those that the resource returns are compared here.
 */
export async function verdictOn(
  { type, result = null }: TranscriptEntry,
  { resource, input }: Pick<InstanceCall, 'resource' | 'input'>,
  sensitive: SensitiveValues,
): Promise<Verdict> {
  const desired = input.properties ?? {};
  const reported = memberResult(type, result, desired);
  const secretProperties = await resource.secretProperties(input);
  const secure = secretsOf(input, secretProperties);
  const isComparable = !resource.hasTest && reported.members === undefined;
  const own = isComparable
    ? compare(desired, reported.actual, { secure, sensitive, ignored: input.ignored })
    : undefined;
  const uncompared =
    own?.uncompared.filter((key) => key !== '_purge') ?? Object.keys(desired).filter((key) => isSecure(desired[key]));
  const isNoise = (key: string): boolean =>
    input.ignored.has(key) || (key === '_metadata' && !(key in desired)) || (isComparable && uncompared.includes(key));
  const undetected =
    own?.differing.filter((key) => input.secureProperties.has(key) && !reported.differing.includes(key)) ?? [];
  const differing = [...reported.differing.filter((key) => !isNoise(key)), ...undetected];
  const overwritten = reported.members === undefined ? ignoredAtRisk(input, reported.actual) : [];
  const tested: Verdict = {
    ...reported,
    differing,
    uncompared,
    secretOnly: own?.secretOnly,
    overwritten,
    secretProperties,
  };
  if (undetected.length > 0)
    return { ...tested, verdict: 'drifted', ...(reported.verdict === 'compliant' && { isDriftUndetected: true }) };
  if (reported.verdict !== 'drifted' || reported.differing.length === 0 || differing.length > 0) return tested;
  const names = reported.differing.map((key) => `'${key}'`).join(', ');
  return {
    ...tested,
    verdict: 'always-runs',
    setAnyway: `dsc counts ${names} as drift, so it sets this on every apply.`,
  };
}

export function isSetResult(result: Value | undefined): boolean {
  return get(result, 'afterState') !== undefined;
}

/** The state that an entry gives to `reference()`. */
export function stateIn(result: Value): Value {
  if (Array.isArray(result)) return result.map((entry) => get(entry, 'result') ?? null);
  return get(result, 'afterState') ?? get(result, 'actualState') ?? null;
}

function listIn(state: Value | undefined): Value[] {
  const list = Array.isArray(state) ? state : (get(state, 'result') ?? get(state, 'resources'));
  return Array.isArray(list) ? list : [];
}

/** The members that a group, include or assertion ran. An assertion that holds gives only their states. */
export function nestedEntries(result: Value): TranscriptEntry[] {
  return listIn(Array.isArray(result) ? result : stateIn(result)).flatMap((item) => {
    const [name, type] = [get(item, 'name'), get(item, 'type')];
    if (typeof name !== 'string' || typeof type !== 'string') return [];
    const held = { actualState: get(item, 'properties') ?? [], inDesiredState: true };
    return { name, type, result: get(item, 'result') ?? held, messages: [] };
  });
}

/** dsc has one verdict for all the members of an adapter, with names that mean nothing. This gives each its own. */
export function adapterEntries(
  result: Value,
  members: readonly Pick<TranscriptEntry, 'name' | 'type'>[],
): TranscriptEntry[] {
  const statesIn = (key: string): Value[] => {
    const list = listIn(get(result, key));
    const named = new Map(list.map((item) => [get(item, 'name'), item]));
    return members.map(({ name }, i) => get(named.get(name) ?? list[i], 'properties') ?? {});
  };
  const entriesOf = (results: Value[], setWithOthers?: boolean): TranscriptEntry[] =>
    members.map(({ name, type }, i) => ({ name, type, result: results[i], messages: [], setWithOthers }));
  if (isSetResult(result)) {
    const before = statesIn('beforeState');
    const changedProperties = get(result, 'changedProperties') === null ? null : [];
    const after = statesIn('afterState');
    return entriesOf(after.map((afterState, i) => ({ beforeState: before[i] ?? {}, afterState, changedProperties })));
  }
  const complies = get(result, 'inDesiredState') === true;
  const desired = statesIn('desiredState');
  const results = statesIn('actualState').map((actualState, i) => {
    const own = get(actualState, 'InDesiredState') ?? get(actualState, '_inDesiredState');
    const wanted = mapLeaves(desired[i] ?? {}, (leaf) => (leaf === '<secureValue>' ? { secureString: '' } : leaf));
    const differingProperties = isObject(wanted) && hasState(actualState) ? compare(wanted, actualState).differing : [];
    const inDesiredState = typeof own === 'boolean' ? own : complies || differingProperties.length === 0;
    return { actualState, differingProperties, inDesiredState };
  });
  // When no member accounts for the adapter's "no", it stands for all of them.
  const isUnexplained = !complies && results.every(({ inDesiredState }) => inDesiredState);
  return entriesOf(isUnexplained ? results.map((item) => ({ ...item, inDesiredState: false })) : results, !complies);
}
