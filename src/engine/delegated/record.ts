/** Records a back end's report on one instance of a whole document, in a preview and in `apply`. */
import { compare } from '../../resources/compare/compare.js';
import { hasState } from '../../resources/protocol/test-result.js';
import { ResourceError, type SetResult } from '../../resources/resource.js';
import { isObject } from '../../value/value.js';
import type { DocumentBackend, InstanceReport, ReportedSet, ReportedTest } from '../backends/backend.js';
import type { InstanceCall } from '../backends/instance-call.js';
import { differencesOf } from '../differences.js';
import type { Difference } from '../instance-result.js';
import { decide } from '../plan.js';
import { recordOverwritten, recordRefusal, recordSet, recordTest } from '../scheduler/record.js';
import { nodesUnder, type InstanceRun } from '../scheduler/state.js';
import { registerStates } from '../scheduler/taints.js';

/** An evaluated instance with the back end's report on it, which has a result. */
export interface ReportedInstance {
  instance: InstanceRun;
  call: InstanceCall;
  report: InstanceReport;
}

export async function recordPreview(
  backend: DocumentBackend,
  { instance, call, report }: ReportedInstance,
): Promise<ReportedTest> {
  const { isAsserted, documentRun } = instance.scopeRun;
  const tested = await backend.readTest(report, call, isAsserted);
  recordTest(instance, call, tested);
  if (tested.reason !== undefined) instance.details.reason = tested.reason;
  const ofChange = tested.verdict === 'compliant' ? undefined : call.resource.whyNotSettable(call.input);
  const refusal = isAsserted ? undefined : (backend.whyNotSettable(call) ?? ofChange);
  if (refusal !== undefined && documentRun.run.request.mode === 'what-if') recordRefusal(instance, refusal);
  return tested;
}

/** `before` is the instance's result in the test that came before the set, if that test got this far. */
export async function recordApply(
  backend: DocumentBackend,
  reported: ReportedInstance,
  before: ReportedTest | undefined,
): Promise<void> {
  const { instance, call, report } = reported;
  const set = await backend.readSet(report, call);
  if (set === undefined) inferSet(instance, await recordPreview(backend, reported), before);
  instance.planEntry = before && decide(call, before, instance.scopeRun.isAsserted);
  if (set !== undefined) recordReportedSet(reported, set, before);
}

function recordReportedSet({ instance, call }: ReportedInstance, set: ReportedSet, before?: ReportedTest): void {
  const { details } = instance;
  const { environment, run } = instance.scopeRun.documentRun;
  const { change } = set;
  registerStates(instance, environment.sensitive, [change.before, change.after], set.secretProperties);
  if (before?.members !== undefined) recordTest(instance, call, before);
  else details.actualState = change.after;
  if (before?.uncompared.length) details.uncompared = before.uncompared;
  if (!set.wasSet) {
    for (const { outcome } of nodesUnder(instance)) outcome.set = 'not-needed';
    if (before?.isDriftUndetected === true) details.reason = before.reason;
    return;
  }
  run.setCount++;
  recordSet(instance, change);
  if (instance.members !== undefined) return;
  details.differences = fixedDrift(call, change, before);
  if (before !== undefined) recordOverwritten(instance, before);
  if (set.error !== undefined) throw new ResourceError(set.error);
}

function fixedDrift({ input }: InstanceCall, change: SetResult, before: ReportedTest | undefined): Difference[] {
  const desired = input.properties ?? {};
  if (before?.verdict === 'drifted') return differencesOf(before.differing, desired, before.actual);
  if (!isObject(change.before) || !hasState(change.before) || change.changed.length === 0) return [];
  // The instance complied in the test before the set, so an earlier change made it drift.
  const { differing } = compare(desired, change.before, { ignored: input.ignored });
  const fixed = differing.filter((key) => change.changed.includes(key) || key === '_exist');
  return differencesOf(fixed, desired, change.before);
}

/** For an instance of which `apply` has only a test: it needed no change, or it is a member of a group that failed. */
function inferSet({ scopeRun, outcome, details }: InstanceRun, now: ReportedTest, before?: ReportedTest): void {
  if (scopeRun.isAsserted) return;
  if (now.verdict !== 'drifted' && before?.verdict === 'drifted') {
    outcome.set = 'done';
    details.beforeState = before.actual;
    details.differences = differencesOf(before.differing, details.desiredState, before.actual);
    details.reason = undefined;
  } else if (now.verdict !== 'compliant') {
    outcome.set = 'unknown';
    details.reason = 'dsc does not say how far it got in a group that fails, so it may have been set.';
  }
}
