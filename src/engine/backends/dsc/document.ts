/** Hands one whole document to `dsc config`. */
import { isKnown } from '../../../value/value.js';
import { keyOf } from '../../../resources/resource.js';
import { announce } from '../../preview.js';
import { rowsUnder, type ScopeRun, type InstanceRun } from '../../run-state.js';
import { nodesUnder } from '../../status.js';
import { visit } from '../../visit.js';
import type { Dsc, DscFailure, DscSession } from './executable.js';
import { pathOf, recordApplied, recordPreview } from './record.js';
import { blockRest, Replay, type Recorder } from './replay.js';
import { runUnreported, prescanPass } from './prescan.js';
import type { TranscriptEntry } from './transcript.js';
import type { Verdict } from './results.js';

interface DocumentTest {
  session: DscSession;
  /** By the path of each row. */
  verdicts: Map<string, Verdict>;
  needsSet: boolean;
}

export class DscDocumentRun {
  #surveyed: Promise<ScopeRun> | undefined;

  constructor(
    private readonly dsc: Dsc,
    private readonly frame: ScopeRun,
  ) {}

  async preview(): Promise<void> {
    await this.#play(this.frame, 'test', recordPreview);
  }

  /** A document that a test finds nothing to do in is not given to `dsc config set` at all. */
  async apply(): Promise<void> {
    const { run } = this.frame.job;
    const { changes } = run;
    const before = await this.#test();
    if (before.session.failure?.cause === 'interrupt') return;
    let after: Promise<DocumentTest> | undefined;
    const record: Recorder = async (row, leaf, entry) => {
      await recordApplied(row, leaf, entry, before.verdicts.get(pathOf(row)));
      if (row.frame.asserted || row.outcome.status === 'not-reached') return;
      // One test of the document shows whether all of its instances converged, as far as it gets.
      const test = async (): Promise<Verdict> =>
        (await (after ??= this.#test())).verdicts.get(pathOf(row)) ?? leaf.resource.test(leaf.call);
      // Drift that dsc does not see remains, and must be found again even if nothing was set.
      const isUnseen = before.verdicts.get(pathOf(row))?.unseen === true;
      row.retest = { leaf: { ...leaf, resource: { ...leaf.resource, test } }, changes: changes - Number(isUnseen) };
    };
    if (before.needsSet) await this.#play(this.frame, 'set', record);
    else await this.#play(this.frame, 'test', record, before.session);
  }

  async #test(): Promise<DocumentTest> {
    const verdicts = new Map<string, Verdict>();
    let session: DscSession | undefined;
    const record: Recorder = async (row, leaf, entry) => {
      verdicts.set(pathOf(row), await recordPreview(row, leaf, entry));
    };
    const walk = async (frame: ScopeRun): Promise<void> => void (session = await this.#play(frame, 'test', record));
    const frame = await runUnreported(this.frame.job, { ...prescanPass(), walk });
    const needsSet = rowsUnder(frame).some(
      ({ frame: { asserted }, inner, outcome: { status } }) =>
        !asserted && inner === undefined && (status === 'drifted' || status === 'always-runs'),
    );
    return { session: session ?? { entries: [], stdout: '' }, verdicts, needsSet };
  }

  /** Fills the rows as dsc goes, or from a session that has already been held. */
  async #play(frame: ScopeRun, verb: 'test' | 'set', record: Recorder, held?: DscSession): Promise<DscSession> {
    const surveyed = await (this.#surveyed ??= runUnreported(this.frame.job, prescanPass()));
    const sizes = new Map(surveyed.rows.map((row) => [keyOf(row.outcome), nodesUnder(row).length]));
    const replay = new Replay(this.dsc, verb, record);
    return this.dsc.uninterrupted(async () => {
      let row: InstanceRun | undefined;
      let replayed = Promise.resolve();
      const inTurn = (step: () => void | Promise<void>): void => {
        replayed = replayed.then(step);
        // A fault of ours surfaces below, once dsc has ended.
        replayed.catch(() => undefined);
      };
      const start = (entry: TranscriptEntry): void => {
        const own = (row = replay.rowOf(frame, entry));
        if (own !== undefined && held === undefined) inTurn(() => announce(frame.job.run, own, verb));
      };
      const finish = (entry: TranscriptEntry): void => {
        const own = row;
        inTurn(() => replay.take(frame, entry, own));
      };
      for (const entry of held?.entries ?? []) {
        start(entry);
        finish(entry);
      }
      if (held?.failure?.at !== undefined) start(held.failure.at);
      const size = (entry: TranscriptEntry): number => sizes.get(keyOf(entry)) ?? 1;
      const session = held ?? (await this.dsc.config(verb, frame.job.document, { start, finish, size }));
      await replayed;
      const { failure } = session;
      const isPlaced = await replay.finish(frame, failure, failure?.at && row);
      if (failure !== undefined && !isPlaced) await failAsWhole(frame, surveyed, failure);
      return session;
    });
  }
}

/** dsc failed outside any instance's turn. The survey may know which one is to blame, as it does of a missing type. */
async function failAsWhole(frame: ScopeRun, surveyed: ScopeRun, { message }: DscFailure): Promise<void> {
  const suspects = frame.rows.filter(
    (row) => !row.settled && surveyed.rows[row.step.index]?.findings.some(({ rule }) => rule !== 'blocked-instance'),
  );
  for (const row of suspects) {
    await visit(row, prescanPass());
    if (!isKnown(row.outcome.desiredState ?? null)) row.outcome.desiredState = undefined;
  }
  if (suspects.every(({ findings }) => findings.length === 0)) {
    frame.job.findings.push({ rule: 'resource-failed', file: frame.scope.file.path, pointer: '', message });
  }
  blockRest(frame);
  // This keeps apply from going on to the next document.
  for (const row of frame.rows) row.obstacle ??= row;
}
