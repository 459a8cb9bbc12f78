/**
 * `apply` for the members of a `full` adapter. Those that are ready are tested in one call, and the drifted ones are set
 * in one call. Each still takes its own turn, in order, which pauses at its set until the others have reached theirs.
 */
import { addressKey } from '../evaluate/address.js';
import { BatchFailure } from '../resources/protocol/batch.js';
import { restartsOf } from '../resources/protocol/output.js';
import { ResourceError, type Message, type SetResult, type TestResult } from '../resources/resource.js';
import { stringifyJson } from '../value/json.js';
import type { InstanceCall } from './backends/instance-call.js';
import { recoveryOf } from './recovery/recovery.js';
import { NotReached } from './scheduler/instance-error.js';
import { prepare } from './scheduler/prepare.js';
import { checkResourceSecurityContext } from './scheduler/security-context.js';
import type { DocumentRun, InstanceRun, Pass, Run, ScopeRun } from './scheduler/state.js';
import { visit } from './scheduler/visit.js';

/** A test that was made before the member's turn. */
interface EarlyTest {
  call: InstanceCall;
  messages: Message[];
  result: Promise<TestResult>;
  /** Absent if the test failed. */
  verdict?: TestResult['verdict'];
}

/** Undefined for a member that cannot be tested yet. Its own turn will say why, if that is an error. */
type EarlyResult = EarlyTest | 'skipped' | undefined;

/** A member whose turn has reached its set. */
interface PendingSet {
  instance: InstanceRun;
  call: InstanceCall;
  tested: TestResult;
  resolve(result: SetResult | Promise<SetResult>): void;
}

/** Has either a change or an error. */
interface SetOutcome {
  member: PendingSet;
  change?: SetResult;
  error?: unknown;
}

/** Runs the members in order, up to the first that fails. */
export async function walkInBatches(scopeRun: ScopeRun, pass: Pass): Promise<void> {
  const { run } = scopeRun.documentRun;
  const { order } = scopeRun;
  const tests = new Map<InstanceRun, EarlyResult>();
  let again: InstanceRun[] = [];
  for (let next = 0; (again.length > 0 || next < order.length) && !run.request.signal.aborted;) {
    const ready = again;
    while (next < order.length && isReady(order[next] as InstanceRun)) ready.push(order[next++] as InstanceRun);
    await Promise.all(ready.map(async (member) => tests.set(member, await testEarly(member, pass))));
    await takeTurns(scopeRun.documentRun, ready, tests, pass);
    if (ready.some(({ blocker }) => blocker !== undefined)) return;
    again = ready.filter(({ isSettled }) => !isSettled);
  }
}

function isReady({ dependencies }: InstanceRun): boolean {
  return dependencies.every(({ isSettled }) => isSettled);
}

async function testEarly(member: InstanceRun, pass: Pass): Promise<EarlyResult> {
  const { run } = member.scopeRun.documentRun;
  if (run.leftOut?.has(addressKey(member.address)) === true) return 'skipped';
  let call;
  try {
    call = await prepare(member, pass);
    if (call === 'skipped') return call;
    if (typeof call === 'string' || 'scope' in call || !isReady(member)) return undefined;
    checkResourceSecurityContext(run, member, call, 'test');
  } catch {
    return undefined;
  }
  const messages: Message[] = [];
  const result = run.backend.test({ ...call, input: { ...call.input, log: (message) => messages.push(message) } });
  const [settled] = await Promise.allSettled([result]);
  return { call, messages, result, verdict: settled.status === 'fulfilled' ? settled.value.verdict : undefined };
}

/**
 * Gives the members their turns, as far as their early tests hold. Once a set is pending, a member that complied is left
 * to be tested again, since that set may undo it, and one that failed or always runs ends the batch.
 */
async function takeTurns(
  documentRun: DocumentRun,
  members: readonly InstanceRun[],
  tests: ReadonlyMap<InstanceRun, EarlyResult>,
  pass: Pass,
): Promise<void> {
  const pending: PendingSet[] = [];
  const turns: Promise<void>[] = [];
  for (const member of members) {
    const found = tests.get(member);
    const early = found === 'skipped' ? undefined : found;
    if (pending.length > 0 && (found === 'skipped' || early?.verdict === 'compliant')) continue;
    if (pending.length > 0 && early?.verdict !== 'drifted') break;
    await new Promise<void>((goOn, fail) => {
      member.batch = {
        test: (call) => resultOf(documentRun.run, early, call),
        set: (call, tested) =>
          new Promise((resolve) => {
            pending.push({ instance: member, call, tested, resolve });
            goOn();
          }),
      };
      const turn = visit(member, pass);
      turns.push(turn);
      turn.then(goOn, fail);
    });
    if (member.blocker !== undefined || pending.at(-1)?.tested.verdict === 'always-runs') break;
  }
  await setTogether(documentRun, pending);
  await Promise.all(turns);
}

/** The early test's result, if that was made with the same properties. */
function resultOf(run: Run, early: EarlyTest | undefined, call: InstanceCall): Promise<TestResult> {
  const jsonOf = ({ input }: InstanceCall): string => stringifyJson(input.properties ?? null);
  if (early === undefined || jsonOf(early.call) !== jsonOf(call)) return run.backend.test(call);
  for (const message of early.messages) call.input.log(message);
  return early.result;
}

/** Makes the pending sets, as one entry of the journal, and lets their members' turns go on. */
async function setTogether(documentRun: DocumentRun, pending: readonly PendingSet[]): Promise<void> {
  if (pending.length === 0) return;
  const { backend, request } = documentRun.run;
  const recovery = request.signal.aborted ? undefined : recoveryOf(request);
  await recovery?.beginSet(
    documentRun,
    pending.map(({ instance }) => instance),
  );
  let outcomes = await Promise.all(pending.map((member) => outcomeOf(member, backend.set(member.call, member.tested))));
  const wasCutShort = outcomes.some(
    ({ error }) =>
      error !== undefined && (request.signal.aborted || !(error instanceof ResourceError) || error.wasCutShort),
  );
  const failed = outcomes.filter(({ error }) => error instanceof BatchFailure);
  if (failed.length > 0 && !request.signal.aborted) {
    outcomes = [
      ...outcomes.filter(({ error }) => !(error instanceof BatchFailure)),
      ...(await pinFailure(documentRun.run, failed)),
    ];
  }
  const made = outcomes.filter(({ error }) => !(error instanceof NotReached));
  await recovery?.endSet(
    made.map(({ member, change }) => ({ instance: member.instance, restarts: change?.restarts ?? [] })),
    wasCutShort,
  );
  for (const { member, change, error } of outcomes) member.resolve(change ?? Promise.reject(error as Error));
}

function outcomeOf(member: PendingSet, set: Promise<SetResult>): Promise<SetOutcome> {
  return set.then(
    (change) => ({ member, change }),
    (error: unknown) => ({ member, error }),
  );
}

/** Tests the members of a failed set. Those that comply were set, and the first that does not is the one that failed. */
async function pinFailure(run: Run, failed: readonly SetOutcome[]): Promise<SetOutcome[]> {
  const tests = await Promise.allSettled(failed.map(({ member }) => run.backend.test(member.call)));
  const states = tests.map((test) =>
    test.status === 'fulfilled' && test.value.verdict !== 'drifted' ? test.value.actual : undefined,
  );
  const first = states.indexOf(undefined);
  const how =
    first >= 0
      ? `${failed.length} members were set in one call, and it is the first that still drifts.`
      : `${failed.length} members were set in one call. All comply now, so any of them may be the cause.`;
  return failed.map(({ member, error }, index): SetOutcome => {
    const { actual: before, differing: changed } = member.tested;
    const after = states[index];
    if (index === (first >= 0 ? first : failed.length - 1))
      return { member, error: new ResourceError(`${how} ${(error as BatchFailure).message}`) };
    if (after === undefined) return { member, error: new NotReached() };
    return { member, change: { before, after, changed, restarts: restartsOf(after) ?? [] } };
  });
}
