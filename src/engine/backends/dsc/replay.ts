/**
 * Lays what dsc did over a document's rows. The statuses and states are dsc's. The document is evaluated here only to
 * learn where each instance is written, what it depends on and which of its values are sensitive.
 */
import { evaluateInstance, hasNameExpression } from '../../../evaluate/expanded-instance.js';
import { keyOf, ResourceError } from '../../../resources/resource.js';
import { failure as failureOf, halt, InstanceError, interruptedSet } from '../../instance-error.js';
import { builtinRole } from '../../members.js';
import { checkResourceSecurityContext } from '../../prepare.js';
import { resultsOf } from '../../results.js';
import { loggerOf, placeOf, type ScopeRun, type ResourceCall, type Pass, type InstanceRun } from '../../run-state.js';
import { setState } from '../../taints.js';
import { visit } from '../../visit.js';
import { retryWhenReady } from '../../waiting.js';
import type { Dsc, DscFailure, DscSession } from './executable.js';
import type { TranscriptEntry } from './transcript.js';
import { adapterEntries, nestedEntries, stateIn } from './results.js';

/** Gives a row its status from its entry, which has a result. */
export type Recorder = (row: InstanceRun, leaf: ResourceCall, entry: TranscriptEntry) => Promise<unknown>;

export class Replay implements Pass {
  readonly early = false;
  readonly #entries = new Map<InstanceRun, TranscriptEntry>();
  readonly #failures = new Map<InstanceRun, DscFailure>();
  /** By frame and key: the rows that have no entry yet. */
  readonly #waiting = new Map<ScopeRun, Map<string, InstanceRun[]>>();
  /** Rows that failed here although dsc went on. */
  readonly #passedOver = new Map<InstanceRun, InstanceRun['obstacle']>();

  constructor(
    private readonly dsc: Dsc,
    private readonly verb: 'test' | 'set',
    private readonly record: Recorder,
  ) {}

  /** dsc evaluates the members of an adapter in the scope around it. */
  results(row: InstanceRun): ReturnType<Pass['results']> {
    const asking = row.frame.role === 'adapter' ? (row.frame.owner ?? row) : row;
    return resultsOf(asking.frame, asking);
  }

  async act(row: InstanceRun, leaf: ResourceCall): Promise<void> {
    const entry = this.#entries.get(row);
    if (entry?.result !== undefined) {
      await this.record(row, leaf, entry);
      return;
    }
    checkResourceSecurityContext(row.frame.job, row, leaf, 'test');
    throw new ResourceError(this.#failures.get(row)?.message ?? 'dsc gave no result for it.');
  }

  /** The members of a group, assertion, include or adapter. */
  async walk(frame: ScopeRun): Promise<void> {
    const owner = frame.owner as InstanceRun;
    const [result, failure] = [this.#entries.get(owner)?.result, this.#failures.get(owner)];
    if (result !== undefined && frame.role === 'adapter') {
      const entries = adapterEntries(
        result,
        frame.rows.map(({ outcome }) => outcome),
      );
      for (const row of frame.rows) await this.#visit(row, entries[row.step.index] as TranscriptEntry);
      return;
    }
    const session = result === undefined ? await this.#testAlone(frame, failure) : { entries: nestedEntries(result) };
    if (session === undefined) {
      frame.admitted = false;
      throw new ResourceError(failure?.message ?? 'dsc gave no result for it.');
    }
    for (const entry of session.entries) await this.take(frame, entry, this.rowOf(frame, entry));
    const at = session.failure?.at;
    // After a failed set, a member that cannot be tested is no news: the set's own failure is the one to report.
    if (session.failure === undefined) await this.finish(frame);
    else if (this.verb === 'test') await this.finish(frame, session.failure, at && this.rowOf(frame, at));
  }

  rowOf(frame: ScopeRun, entry: TranscriptEntry): InstanceRun | undefined {
    let waiting = this.#waiting.get(frame);
    if (waiting === undefined) {
      this.#waiting.set(frame, (waiting = new Map<string, InstanceRun[]>()));
      for (const row of frame.order.toReversed()) {
        // A name that rests on another instance's result is still as it is written.
        const { instance, name, context } = row.step;
        const isPending = name === instance.name && hasNameExpression(instance, context);
        const key = isPending ? instance.type.toLowerCase() : keyOf(row.outcome);
        if (waiting.get(key)?.push(row) === undefined) waiting.set(key, [row]);
      }
    }
    return waiting.get(keyOf(entry))?.pop() ?? waiting.get(entry.type.toLowerCase())?.pop();
  }

  /** An entry that dsc finished or skipped. */
  async take(frame: ScopeRun, entry: TranscriptEntry, row: InstanceRun | undefined): Promise<void> {
    if (row !== undefined) return this.#visit(row, entry);
    const message = `dsc ran '${entry.name}' of the type '${entry.type}', which matches no instance here, so its result is not shown.`;
    const place = frame.owner ? placeOf(frame.owner) : { file: frame.scope.file.path, pointer: '' };
    frame.job.findings.push({ rule: 'resource-failed', ...place, message });
  }

  /** Accounts for the rows that have no entry. Gives false if there was a failure and no row is to blame. */
  async finish(frame: ScopeRun, failure?: DscFailure, row?: InstanceRun): Promise<boolean> {
    if (failure === undefined) {
      for (const left of frame.order) if (!left.settled) await visit(left, this);
    } else if (failure.cause === 'interrupt') {
      if (row !== undefined && this.verb === 'set') halt(row, interruptedSet(row));
    } else if (row !== undefined && failure.at !== undefined) {
      this.#failures.set(row, failure);
      await this.#visit(row, failure.at);
      this.#blame(row, failure);
    }
    for (const [passed, obstacle] of this.#passedOver) if (passed.frame === frame) passed.obstacle = obstacle;
    if (failure === undefined || failure.cause === 'interrupt') return true;
    if (row?.obstacle !== undefined) blockRest(frame, row);
    return row?.obstacle !== undefined;
  }

  async #visit(row: InstanceRun, entry: TranscriptEntry): Promise<void> {
    this.#entries.set(row, entry);
    entry.messages.forEach(loggerOf(row));
    await visit(row, this);
    if (entry.result === undefined) return;
    if (row.inner === undefined) setState(row, stateIn(entry.result));
    else row.state = stateIn(entry.result);
    row.result = entry.result;
    if (row.obstacle !== undefined) this.#passedOver.set(row, row.obstacle);
    row.obstacle = undefined;
  }

  /** A group that failed must not look well because each of its members does. */
  #blame(row: InstanceRun, failure: DscFailure): void {
    const isExplained = row.obstacle !== undefined && row.obstacle.outcome.status !== 'drifted';
    const isPreviewedAssertion = row.obstacle !== undefined && row.frame.job.run.request.mode !== 'apply';
    if (row.outcome.status === 'skipped' || isExplained || isPreviewedAssertion) return;
    // Without a result, its status is never again taken from its members.
    row.result = undefined;
    halt(row, failureOf(row, row.obstacle === undefined ? 'resource-failed' : 'assertion-failed', failure.message));
  }

  /** dsc says nothing of the members of a group that failed, so the group is tested again, as a document. */
  async #testAlone(
    frame: ScopeRun,
    failure?: DscFailure,
  ): Promise<Pick<DscSession, 'entries' | 'failure'> | undefined> {
    const owner = frame.owner as InstanceRun;
    const role = builtinRole(owner);
    if (failure?.cause !== 'error' || role === undefined || frame.scope.sharesNames) return undefined;
    const { properties = null } = await retryWhenReady(() => evaluateInstance(owner.step, this.results(owner)));
    const input = { inline: properties, configRoot: frame.job.configRoot, asInclude: role === 'include' };
    const session = await this.dsc.config('test', input);
    return session.failure !== undefined && session.failure.at === undefined ? undefined : session;
  }
}

/** dsc stops at its first failure, whatever depends on it. */
export function blockRest(frame: ScopeRun, culprit?: InstanceRun): void {
  if (frame.job.run.request.mode === 'apply') return;
  const reason = `dsc stopped ${culprit ? `at '${culprit.outcome.name}'` : 'early'}, so it was not tested.`;
  const left = frame.rows.filter(({ outcome }) => outcome.status === 'not-reached');
  // A failed assertion is only drift, and has no finding that would tell of the rest.
  const isDrift = culprit?.obstacle?.outcome.status === 'drifted';
  for (const row of left) {
    const finding = { rule: 'blocked-instance' as const, ...placeOf(row), message: reason, cause: reason };
    halt(row, new InstanceError('blocked', reason, isDrift ? [finding] : [], culprit?.obstacle));
  }
}
