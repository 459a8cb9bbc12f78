/** `test` and `what-if`, and the members of an assertion in any mode. Nothing here can change the machine. */
import { get } from '../value/value.js';
import type { SetResult, TestResult } from '../resources/resource.js';
import { recordChange } from './changes.js';
import { checkResourceSecurityContext } from './prepare.js';
import { noteRestarts, resultsOf } from './results.js';
import { placeOf, type ResourceCall, type ResultNode, type Pass, type InstanceRun, type Run } from './run-state.js';
import { projectedState, setResult, testResult } from './shapes.js';
import { differencesOf, recordTest } from './status.js';
import { registerSecrets, setState } from './taints.js';
import { overlap } from './visit.js';

export const PREVIEW: Pass = {
  early: false,
  results: (row) => resultsOf(row.frame, row),
  walk: (frame) => overlap(frame, PREVIEW),
  async act(row, leaf) {
    const { job, asserted } = row.frame;
    checkResourceSecurityContext(job, row, leaf, 'test');
    await job.run.limit(async () => {
      const tested = await test(row, leaf);
      if (job.run.request.mode === 'what-if' && !asserted) return project(row, leaf, tested);
      setState(row, tested.actual);
      row.result = testResult(row, leaf.call.properties ?? null, tested.actual);
    });
  },
};

export function announce({ request }: Run, { outcome }: ResultNode, action: 'test' | 'set' | 'export'): void {
  const { id, name, type } = outcome;
  if (!request.signal.aborted) request.progress({ event: 'start', action, id, name, type });
}

export async function test(row: InstanceRun, { resource, call }: ResourceCall): Promise<TestResult> {
  announce(row.frame.job.run, row, 'test');
  const tested = await resource.test(call);
  recordTest(row, tested);
  return tested;
}

/** Works out what `apply` would do, and lets later instances see the state that it would leave. */
async function project(row: InstanceRun, leaf: ResourceCall, tested: TestResult): Promise<void> {
  const { outcome } = row;
  const desired = leaf.call.properties ?? {};
  const native = tested.verdict === 'compliant' ? undefined : await nativePreview(row, leaf, tested);
  const isInferred = tested.verdict !== 'compliant' && tested.members === undefined;
  const after = native?.after ?? (isInferred ? projectedState(tested.input ?? desired, tested.actual) : tested.actual);
  if (native !== undefined) {
    registerSecrets(row, row.frame.job.environment.sensitive, [native.before, native.after]);
    noteRestarts(row, native.restarts);
    outcome.preview = 'native';
    if (tested.verdict === 'drifted' && outcome.differences.length === 0 && tested.members === undefined) {
      const named = native.changed.filter((key) => get(desired, key) !== undefined && !leaf.call.ignored.has(key));
      outcome.differences = differencesOf(named, desired, native.before);
    }
    if (tested.members === undefined) recordChange(outcome, native.before, native.after);
  }
  setState(row, after);
  row.result = setResult({ before: tested.actual, after, changed: native?.changed ?? tested.differing });
}

/** Undefined where the change has to be inferred. It also says what would keep `apply` from making it. */
async function nativePreview(
  row: InstanceRun,
  { resource, call }: ResourceCall,
  tested: TestResult,
): Promise<SetResult | undefined> {
  const { lookups } = row.frame.job.run;
  const objection = resource.whyNotSettable(call);
  if (objection !== undefined) {
    row.outcome.reason = objection;
    const message = `apply would refuse '${row.outcome.name}'. ${objection}`;
    row.findings.push({ rule: 'cannot-enforce', ...placeOf(row), message });
    return undefined;
  }
  const unmet = lookups.unmet(resource.requiredSecurityContext('enforce', call));
  if (unmet !== undefined) call.log({ level: 'warning', message: `To enforce it, '${resource.type}' ${unmet}` });
  const mayPreview = lookups.unmet(resource.requiredSecurityContext('preview', call)) === undefined;
  // Where the comparison cannot tell, the resource's what-if may still show a change.
  const mayChange = tested.verdict === 'drifted' || tested.uncompared.length > 0 || tested.inexact !== undefined;
  return mayChange && mayPreview ? resource.whatIf(call, tested) : undefined;
}
