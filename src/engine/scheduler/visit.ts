/** Runs one document, or gives one instance its turn. The pass says what is done with each instance. */
import type { Finding } from '../../findings/finding.js';
import { statusOf } from '../status.js';
import { markFailedAssertions, reportFailedAssertions } from './assertions.js';
import {
  asInstanceError,
  blockedBy,
  evaluationError,
  InstanceError,
  NotReached,
  stopInstance,
} from './instance-error.js';
import { openMemberScope, openRootScope, type ScopeToOpen } from './open-scope.js';
import { prepare } from './prepare.js';
import { reportFinish } from './progress.js';
import { unappliedOf } from './references.js';
import { checkScopeSecurityContext } from './security-context.js';
import { setGroupState } from './shapes.js';
import { isLeftOut, locationOf, type DocumentRun, type InstanceRun, type Pass, type ScopeRun } from './state.js';
import { strongest } from './taints.js';

/** Opens a selected document and walks its scope. Gives false if an error kept the document from starting. */
export async function runDocument(documentRun: DocumentRun, walk: (root: ScopeRun) => Promise<void>): Promise<boolean> {
  const { scopeRun, errors } = await openRootScope(documentRun, documentRun.environment);
  try {
    startScope(scopeRun, errors);
  } catch (error) {
    if (!(error instanceof InstanceError)) throw error;
    if (documentRun.run.request.signal.aborted) return false;
    documentRun.findings = error.findings;
    for (const { outcome } of scopeRun.instances) outcome.error = { kind: 'blocked', reason: error.message };
    return false;
  }
  await walk(scopeRun);
  return true;
}

export async function visit(instance: InstanceRun, pass: Pass): Promise<void> {
  const { run } = instance.scopeRun.documentRun;
  const isInterrupted = (): boolean => run.request.signal.aborted;
  try {
    if (isInterrupted()) return;
    await takeTurn(instance, pass);
  } catch (thrown) {
    if (thrown instanceof NotReached) {
      instance.outcome = {};
      instance.details.differences = [];
      return;
    }
    const error = asInstanceError(instance, thrown);
    if (!isInterrupted()) stopInstance(instance, error);
  } finally {
    instance.isSettled = true;
  }
  if (pass.isPreflight) return;
  instance.statusAfterTurn = statusOf(instance);
  reportFinish(run, instance);
}

async function takeTurn(instance: InstanceRun, pass: Pass): Promise<void> {
  const { documentRun, owner } = instance.scopeRun;
  if (documentRun.isOverLimit) throw new InstanceError('blocked', 'The document has passed a limit.');
  if (isLeftOut(instance)) {
    instance.outcome.isSkipped = true;
    instance.details.reason = "The option 'only' leaves it out.";
    return;
  }
  instance.unapplied = owner?.unapplied;
  for (const dependency of pass.isPreflight ? [] : instance.dependencies) {
    if (dependency.blocker !== undefined) throw blockedBy(dependency.blocker);
    instance.unapplied ??= unappliedOf(dependency);
  }
  const prepared = await prepare(instance, pass);
  if (prepared === 'skipped') {
    instance.outcome.isSkipped = true;
    instance.details.reason = 'Its condition is false.';
  } else if (prepared === 'unknown') {
    // After the preflight, only a finding below the level of an error leaves something unknown.
    if (!pass.isPreflight) throw notEvaluated(instance);
  } else if ('scope' in prepared) await runMembers(instance, prepared, pass);
  else await pass.act(instance, prepared);
  warnIfApplyMayChange(instance);
}

/** A preview must not promise that `apply` leaves an instance alone when that rests on a change yet to be made. */
function warnIfApplyMayChange(instance: InstanceRun): void {
  const { details, inferredFrom, unapplied, scopeRun, members } = instance;
  if (inferredFrom === undefined && unapplied === undefined) return;
  const status = statusOf(instance);
  if (inferredFrom !== undefined && (status === 'compliant' || status === 'skipped')) {
    const message = `It reads the state of '${inferredFrom.details.name}', which is not known until that is applied, so apply may change it too.`;
    details.messages.push({ level: 'warning', message });
    return;
  }
  const isPreviewed = scopeRun.documentRun.run.request.mode === 'what-if' && !scopeRun.isAsserted && !members;
  if (!isPreviewed || unapplied === undefined || status !== 'compliant') return;
  const message = `It was tested before the change to '${unapplied.details.name}', which it depends on, so apply may change it too.`;
  details.messages.push({ level: 'warning', message });
}

function notEvaluated(instance: InstanceRun): InstanceError {
  const message = `'${instance.details.name}' could not be evaluated. Fix the warnings that validation gives for it.`;
  return new InstanceError('failed', message, [{ rule: 'resource-failed', ...locationOf(instance), message }]);
}

async function runMembers(owner: InstanceRun, toOpen: ScopeToOpen, pass: Pass): Promise<void> {
  const { environment, run } = owner.scopeRun.documentRun;
  const { scopeRun, errors } = await openMemberScope(owner, toOpen, environment, owner.expanded.context);
  const members = scopeRun.instances;
  startScope(scopeRun, errors);
  await pass.walk(scopeRun);
  owner.outcome.ranMembers = true;
  owner.blocker = members.find((member) => member.blocker !== undefined)?.blocker;
  if (pass.isPreflight) return;
  if (scopeRun.role === 'assertion') {
    markFailedAssertions(owner);
    if (run.request.mode !== 'apply') reportFailedAssertions(members, 'apply would stop here');
  }
  owner.taint = strongest(members.map((member) => member.taint));
  setGroupState(owner, scopeRun);
}

/** Throws an InstanceError unless the scope may be run. */
function startScope(scopeRun: ScopeRun, errors: readonly Finding[]): void {
  if (errors.length > 0) throw evaluationError(errors, scopeRun.shownAt);
  checkScopeSecurityContext(scopeRun);
  scopeRun.isStarted = true;
}
