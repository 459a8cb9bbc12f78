/** One instance's turn, and the two ways to give a scope's instances theirs. */
import type { Finding } from '../findings/finding.js';
import { ResourceError } from '../resources/resource.js';
import { markFailedAssertions, reportFailedAssertions } from './assertions.js';
import { blockedBy, faulted, halt, haltOf, InstanceError, unmetSecurityContext } from './instance-error.js';
import { openFrame, type Opening } from './open-scope.js';
import { prepare } from './prepare.js';
import { unappliedOf } from './results.js';
import { placeOf, type DocumentRun, type InstanceRun, type Pass, type ScopeRun } from './run-state.js';
import { shapeGroup } from './shapes.js';
import { summarise } from './status.js';
import { strongest } from './taints.js';

/** An importer that resolves to itself twice would double its calls at each level before any reached the limit. */
const OVERLAPPED_RESOLVES = 1;

/** A row that waits for its resource holds memory, so a long scope is taken in stretches of this many. */
const STRETCH = 500;

/** Starts each row as soon as those that it depends on have ended. */
export async function overlap(frame: ScopeRun, pass: Pass): Promise<void> {
  let turn: Promise<unknown> = Promise.resolve();
  for (const row of frame.order) {
    const ready = frame.resolvedDepth > OVERLAPPED_RESOLVES ? turn : Promise.all(row.dependencies.map(endOf));
    row.turn = turn;
    row.done = ready.then(() => visit(row, pass));
    turn = Promise.all([turn, row.done]);
    if ((row.rank + 1) % STRETCH === 0) await turn;
  }
  await turn;
}

async function endOf(row: InstanceRun): Promise<void> {
  await row.done;
}

/** Runs the rows one by one, up to the first that fails. */
export async function inOrder(frame: ScopeRun, pass: Pass): Promise<void> {
  for (const row of frame.order) {
    await visit(row, pass);
    if (row.obstacle !== undefined) return;
  }
}

export async function visit(row: InstanceRun, pass: Pass): Promise<void> {
  const { frame, outcome } = row;
  const { request } = frame.job.run;
  const isInterrupted = (): boolean => request.signal.aborted;
  try {
    if (isInterrupted()) return;
    if (frame.job.overLimit) throw new InstanceError('blocked', 'The document has passed a limit.');
    row.unapplied = frame.owner?.unapplied;
    for (const dependency of pass.early ? [] : row.dependencies) {
      if (dependency.obstacle !== undefined) throw blockedBy(dependency.obstacle);
      row.unapplied ??= unappliedOf(dependency);
    }
    const prepared = await prepare(row, pass);
    if (prepared === 'skipped') Object.assign(outcome, { status: 'skipped', reason: 'Its condition is false.' });
    else if (prepared === 'unknown') {
      // In a run only a fault that is below the level of an error leaves something unknown.
      if (!pass.early) throw unusable(row);
    } else if ('scope' in prepared) await runMembers(row, prepared, pass);
    else await pass.act(row, prepared);
    warnOfGuess(row);
  } catch (error) {
    const why = haltOf(row, error);
    if (!isInterrupted()) halt(row, why);
  } finally {
    row.settled = true;
  }
  if (!pass.early && outcome.status !== 'not-reached') request.progress({ event: 'finish', instance: outcome });
}

/** A preview must not promise that `apply` leaves an instance alone when that rests on a change yet to be made. */
function warnOfGuess({ outcome, guessed, unapplied, frame, members }: InstanceRun): void {
  if (guessed !== undefined && (outcome.status === 'compliant' || outcome.status === 'skipped')) {
    const message = `It reads the state of '${guessed.outcome.name}', which is not known until that is applied, so apply may change it too.`;
    outcome.messages.push({ level: 'warning', message });
    return;
  }
  const isPreviewed = frame.job.run.request.mode === 'what-if' && !frame.asserted && members === undefined;
  if (!isPreviewed || unapplied === undefined || outcome.status !== 'compliant') return;
  const message = `It was tested before the change to '${unapplied.outcome.name}', which it depends on, so apply may change it too.`;
  outcome.messages.push({ level: 'warning', message });
}

function unusable(row: InstanceRun): InstanceError {
  const message = `'${row.outcome.name}' could not be evaluated. Fix the warnings that validation gives for it.`;
  return new InstanceError('failed', message, [{ rule: 'resource-failed', ...placeOf(row), message }]);
}

async function runMembers(row: InstanceRun, opening: Opening, pass: Pass): Promise<void> {
  const { job } = row.frame;
  const { frame, faults } = await openFrame(job, opening, job.environment, { row, context: row.step.context });
  row.inner = frame;
  row.members = frame.rows;
  admit(frame, faults);
  await pass.walk(frame);
  summarise(row);
  row.obstacle = frame.rows.find((member) => member.obstacle !== undefined)?.obstacle;
  if (pass.early) return;
  if (frame.role === 'assertion') {
    markFailedAssertions(row);
    if (job.run.request.mode !== 'apply') reportFailedAssertions(frame.rows, 'apply would stop here');
  }
  if (frame.role === 'assertion' && row.outcome.status === 'drifted') {
    row.obstacle = row;
    row.outcome.reason = 'The assertion fails, which stops apply here.';
  }
  row.taint = strongest(frame.rows.map((member) => member.taint));
  shapeGroup(row, frame);
}

/** Throws a Halt unless the scope may be run. */
function admit(frame: ScopeRun, faults: Finding[]): void {
  const { job, scope, anchor, role } = frame;
  if (faults.length > 0) throw faulted(faults, anchor);
  const key = scope.source.directives === undefined ? 'metadata' : 'directives';
  const place = anchor ?? { file: scope.file.path, pointer: `${scope.pointer}/${key}` };
  let unmet: string | undefined;
  try {
    unmet = job.run.lookups.unmet(scope.securityContext);
  } catch (error) {
    if (!(error instanceof ResourceError)) throw error;
    throw new InstanceError('failed', error.message, [{ rule: 'resource-failed', ...place, message: error.message }]);
  }
  frame.admitted = unmet === undefined;
  if (unmet === undefined) return;
  throw unmetSecurityContext(
    job,
    place,
    role === 'group' || role === 'assertion' ? 'The group' : 'The document',
    unmet,
  );
}

/** Opens a selected document and, if nothing stands against it, runs it. False if something did. */
export async function runJob(job: DocumentRun, pass: Pass): Promise<boolean> {
  const { scope, parameters } = job.document;
  const { frame, faults } = await openFrame(job, { scope, parameters, role: 'document' }, job.environment);
  job.frame = frame;
  try {
    admit(frame, faults);
  } catch (error) {
    if (!(error instanceof InstanceError)) throw error;
    if (job.run.request.signal.aborted) return false;
    job.findings = error.findings;
    for (const { outcome } of frame.rows) Object.assign(outcome, { status: 'blocked', reason: error.message });
    return false;
  }
  await (job.run.engine?.passOf(job, pass) ?? pass).walk(frame);
  return true;
}
