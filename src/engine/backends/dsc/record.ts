/** From one of dsc's results to the status of its row, in a preview and in `apply`. */
import { get, isObject, type Value } from '../../../value/value.js';
import { compare } from '../../../resources/compare/compare.js';
import { keyOf } from '../../../resources/resource.js';
import { noteRestarts } from '../../results.js';
import { placeOf, type ResourceCall, type InstanceRun } from '../../run-state.js';
import { differencesOf, nodesUnder, recordOverwritten, recordTest, summarise } from '../../status.js';
import { registerSecrets } from '../../taints.js';
import { learnSecrets } from '../../../resources/protocol/schemas.js';
import { tellsState } from '../../../resources/protocol/test-result.js';
import { changeIn, checkedChange } from './resources.js';
import type { TranscriptEntry } from './transcript.js';
import { isSetResult, verdictOn, type Verdict } from './results.js';

/** Names a row alike in each pass over its document. */
export function pathOf(row: InstanceRun): string {
  return `${row.frame.owner === undefined ? '' : pathOf(row.frame.owner)}\n${row.step.index} ${keyOf(row.outcome)}`;
}

function learnStates(row: InstanceRun, states: Value[], secret: string[]): void {
  const { sensitive } = row.frame.job.environment;
  for (const state of states) learnSecrets(state, { secret, writeOnly: [] }, sensitive);
  registerSecrets(row, sensitive, states, secret);
}

function whySetAnyway({ resource, call }: ResourceCall, { setWithOthers }: TranscriptEntry): string | undefined {
  if (resource.setsUntested(call)) return 'dsc does not test it before a change, so it runs on every apply.';
  return setWithOthers === true ? 'dsc sets all the members of an adapter when one of them drifts.' : undefined;
}

const SECRET_NOT_SET =
  'dsc does not set an instance for a changed secure value alone. Apply it with the embedded engine.';

function isLeftUnset({ resource, call }: ResourceCall, { unseen }: Verdict): boolean {
  return unseen === true && !resource.setsUntested(call);
}

/** Why `dsc config set` would fail on the instance, which it does even when there is nothing to change. */
export function whyNotSettable(row: InstanceRun, { resource, call }: ResourceCall): string | undefined {
  const objection = row.frame.asserted ? undefined : resource.whyNotSettable(call);
  return objection && `${objection} dsc fails on such an instance even when it complies.`;
}

export async function recordPreview(row: InstanceRun, leaf: ResourceCall, entry: TranscriptEntry): Promise<Verdict> {
  const tested = await verdictOn(entry, leaf, row.frame.job.environment.sensitive);
  const objection = whyNotSettable(row, leaf);
  if (tested.verdict !== 'drifted' && tested.members === undefined && objection === undefined) {
    tested.setAnyway ??= whySetAnyway(leaf, entry);
    if (tested.setAnyway !== undefined) tested.verdict = 'always-runs';
  }
  learnStates(row, [tested.actual], tested.secretProperties);
  recordTest(row, tested);
  if (row.outcome.status === 'always-runs') row.outcome.reason = tested.setAnyway ?? row.outcome.reason;
  if (isLeftUnset(leaf, tested) && !row.frame.asserted) row.outcome.reason = SECRET_NOT_SET;
  if (objection !== undefined && row.frame.job.run.request.mode === 'what-if') {
    const message = `apply would refuse '${row.outcome.name}'. ${objection}`;
    row.findings.push({ rule: 'cannot-enforce', ...placeOf(row), message });
  }
  return tested;
}

/** `before` is the verdict of the test that came before the set, if that test got this far. */
export async function recordApplied(
  row: InstanceRun,
  leaf: ResourceCall,
  entry: TranscriptEntry,
  before: Verdict | undefined,
): Promise<void> {
  const { outcome } = row;
  if (!isSetResult(entry.result)) {
    recordUnreported(row, await recordPreview(row, leaf, entry), before);
    return;
  }
  const { resource, call } = leaf;
  const change = changeIn(entry);
  const wasSet = get(entry.result, 'changedProperties') !== null || resource.setsUntested(call);
  learnStates(row, [change.before, change.after], await resource.secretProperties(call));
  if (before?.members !== undefined) recordTest(row, before);
  else outcome.actualState = change.after;
  if (before?.uncompared.length) outcome.uncompared = before.uncompared;
  outcome.status = wasSet ? 'changed' : 'compliant';
  if (!wasSet) {
    if (before?.unseen === true) outcome.reason = SECRET_NOT_SET;
    return;
  }

  row.frame.job.run.changes++;
  noteRestarts(row, change.restarts);
  for (const member of nodesUnder(row)) if (member.outcome.status !== 'compliant') member.outcome.status = 'changed';
  if (row.members !== undefined) {
    summarise(row);
    return;
  }
  outcome.beforeState = change.before;
  const desired = call.properties ?? {};
  if (before?.verdict === 'drifted') outcome.differences = differencesOf(before.differing, desired, before.actual);
  else if (isObject(change.before) && tellsState(change.before) && change.changed.length > 0) {
    // An earlier change made it drift.
    const { differing } = compare(desired, change.before, { ignored: call.ignored });
    outcome.differences = differencesOf(
      differing.filter((key) => change.changed.includes(key) || key === '_exist'),
      desired,
      change.before,
    );
  }
  if (before !== undefined) recordOverwritten(row, before);
  row.applied = { change, changes: row.frame.job.run.changes };
  checkedChange(entry, call);
}

/** An instance of which `apply` has only a test: it needed no change, or it is a member of a group that failed. */
function recordUnreported(row: InstanceRun, now: Verdict, before: Verdict | undefined): void {
  const { outcome } = row;
  if (row.frame.asserted) return;
  if (now.verdict !== 'drifted' && before?.verdict === 'drifted') {
    const differences = differencesOf(before.differing, outcome.desiredState, before.actual);
    Object.assign(outcome, { status: 'changed', beforeState: before.actual, differences, reason: undefined });
  } else if (now.verdict !== 'compliant') {
    const reason = 'dsc does not say how far it got in a group that fails, so it may have been set.';
    Object.assign(outcome, { status: 'not-reached', reason });
  }
}
