/** `apply`: one instance at a time, each tested before it is changed, and then a test that the changes held. */
import { isObject, type Value } from '../value/value.js';
import { secretsOf } from '../resources/protocol/test-result.js';
import { keyOf, ResourceError, type SetResult, type TestResult } from '../resources/resource.js';
import { reportFailedAssertions } from './assertions.js';
import { recordChange } from './changes.js';
import { haltOf, interruptedSet, markHalted } from './instance-error.js';
import { cannotEnforce } from './preflight.js';
import { checkResourceSecurityContext } from './prepare.js';
import { announce, PREVIEW, test } from './preview.js';
import { noteRestarts, resultsOf } from './results.js';
import {
  placeOf,
  rowsUnder,
  type ScopeRun,
  type DocumentRun,
  type ResourceCall,
  type ResultNode,
  type Pass,
  type InstanceRun,
} from './run-state.js';
import { setResult } from './shapes.js';
import { differencesOf, inProperties, nodesUnder, summarise } from './status.js';
import { registerSecrets, setState } from './taints.js';
import { inOrder, runJob } from './visit.js';

const APPLY: Pass = {
  early: false,
  results: (row) => resultsOf(row.frame, row),
  walk: (frame) => (frame.asserted ? assert(frame) : inOrder(frame, APPLY)),
  async act(row, leaf) {
    const { job } = row.frame;
    checkResourceSecurityContext(job, row, leaf, 'test');
    const tested = await test(row, leaf);
    const unchanged = { before: tested.actual, after: tested.actual, changed: [] };
    const changed = tested.verdict === 'compliant' ? unchanged : await enforce(row, leaf, tested);
    // What a change returns is the resource's claim, so only a test that led to no change is up to date.
    row.retest = { leaf, changes: job.run.changes - Number(changed !== unchanged) };
    setState(row, changed.after);
    row.result = setResult(changed);
  },
};

async function assert(frame: ScopeRun): Promise<void> {
  await PREVIEW.walk(frame);
  reportFailedAssertions(frame.rows, 'apply stopped here');
}

async function enforce(row: InstanceRun, leaf: ResourceCall, tested: TestResult): Promise<SetResult> {
  const { resource, call } = leaf;
  const { job } = row.frame;
  const { run } = job;
  const objection = resource.whyNotSettable(call);
  if (objection !== undefined) throw cannotEnforce(row, objection);
  checkResourceSecurityContext(job, row, leaf, 'enforce');

  const hasBegun = !run.request.signal.aborted;
  announce(run, row, 'set');
  run.changes++;
  const changed = await resource.set(call, tested).catch((error: unknown) => {
    if (hasBegun && run.request.signal.aborted) markHalted(row, interruptedSet(row));
    throw error;
  });
  registerSecrets(row, job.environment.sensitive, [changed.before, changed.after]);
  noteRestarts(row, changed.restarts);
  for (const { outcome } of nodesUnder(row)) {
    if (outcome.status !== 'compliant') Object.assign(outcome, { status: 'changed', beforeState: outcome.actualState });
  }
  if (row.members !== undefined) return changed;
  Object.assign(row.outcome, { beforeState: changed.before, actualState: changed.after });
  row.applied = { change: changed, changes: run.changes };
  // Only a test straight after the set tells a secret that comes back in another form from one that is overwritten later.
  if (secretsOf(call, tested.secretProperties).size > 0) {
    row.applied.tested = await resource.test(call).catch((error: unknown) => {
      if (error instanceof ResourceError) return undefined;
      throw error;
    });
  }
  return changed;
}

/** Gives the jobs that ran to their end. */
export async function apply(jobs: readonly DocumentRun[]): Promise<DocumentRun[]> {
  const finished: DocumentRun[] = [];
  for (const job of jobs) {
    if (!(await runJob(job, APPLY)) || job.frame?.rows.some((row) => row.obstacle !== undefined) === true) break;
    finished.push(job);
  }
  const rows = jobs.flatMap((job) => rowsUnder(job.frame));
  await Promise.all(rows.map(confirm));
  for (const row of rows.reverse()) if (row.inner !== undefined && row.result !== undefined) summarise(row);
  return finished;
}

/** Tests an instance again if anything has changed since its test, for a later instance may undo an earlier one. */
async function confirm(row: InstanceRun): Promise<void> {
  const { run } = row.frame.job;
  if (row.retest === undefined || row.retest.changes === run.changes) return;
  const { resource, call } = row.retest.leaf;
  const isLastChange = row.applied?.changes === run.changes;
  let tested = isLastChange ? row.applied?.tested : undefined;
  try {
    tested ??= await run.limit(() => resource.test(call));
    registerSecrets(row, row.frame.job.environment.sensitive, [tested.actual, tested.respelt], tested.secretProperties);
    recordRetest(row, row, tested);
  } catch (error) {
    const why = haltOf(row, error);
    if (run.request.signal.aborted) return;
    // The row keeps saying that it was changed, and the finding fails the run.
    const message = `'${row.outcome.name}' could not be tested after apply. ${why.message}`;
    row.outcome.reason = message;
    row.findings.push({ rule: 'resource-failed', ...placeOf(row), message });
  } finally {
    if (row.applied !== undefined && row.outcome.status === 'changed') {
      const { before, after } = row.applied.change;
      recordChange(row.outcome, before, stateLeft(after, resource.hasTest ? undefined : tested?.actual, isLastChange));
    }
  }
}

/** A set may return only part of the state. A later `get` gives the rest, and all of it if nothing changed between. */
function stateLeft(returned: Value, got: Value | undefined, isLastChange: boolean): Value {
  if (!isObject(got) || !isObject(returned)) return returned;
  return isLastChange ? got : { ...got, ...returned };
}

/** Whether all that differs after a set is secrets that already differed straight after it. */
function differsInSecretsAlone({ applied, outcome }: InstanceRun, { differing, secretOnly = [] }: TestResult): boolean {
  const atOnce = applied?.tested === undefined ? secretOnly : applied.tested.differing;
  const isUnconfirmed = (key: string): boolean => secretOnly.includes(key) && atOnce.includes(key);
  return outcome.status === 'changed' && differing.length > 0 && differing.every(isUnconfirmed);
}

function recordRetest(row: InstanceRun, node: ResultNode, tested: TestResult): void {
  const { outcome } = node;
  if (node.members !== undefined && tested.members !== undefined) {
    const results = new Map(tested.members.map((member) => [keyOf(member), member.tested]));
    for (const member of node.members) {
      const result = results.get(keyOf(member.outcome));
      if (result !== undefined) recordRetest(row, member, result);
    }
    summarise(node);
    return;
  }
  // A member of a third-party group has no state of its own from the change.
  if (node !== row) outcome.actualState = tested.actual;
  if (tested.verdict !== 'drifted') return;
  const differences = differencesOf(tested.differing, outcome.desiredState, tested.respelt ?? tested.actual);
  if (differsInSecretsAlone(row, tested)) {
    const message = `'${outcome.name}' was set, but its resource still returns another secret${inProperties(differences)}. It may return the secret in another form, which each test reports as drift.`;
    node.findings.push({ rule: 'secret-unconfirmed', ...placeOf(node), message });
    return;
  }
  const restarts = row.outcome.restarts?.join(', ');
  let hint = 'Its resource may report the value in another form, or a later instance may have undone it.';
  if (outcome.status !== 'changed')
    hint = outcome.reason ?? 'It complied at its turn, so a later instance may have undone it.';
  else if (restarts !== undefined) hint = `It may need the restart that it asked for: ${restarts}.`;
  Object.assign(outcome, { status: 'drifted', differences, actualState: tested.actual, reason: hint });
  const message = `'${outcome.name}' still drifts${inProperties(differences)} after apply. ${hint}`;
  node.findings.push({ rule: 'not-converged', ...placeOf(node), message });
}
