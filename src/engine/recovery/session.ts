/** The lock and the journal around one run. Only `apply` takes the lock and writes; a preview reads the journal. */
import type { Host } from '../../base/host.js';
import type { Options } from '../../config/options.js';
import type { SensitiveValues } from '../../secrets/sensitive.js';
import type { Progress, RunResult } from '../request.js';
import { Journal, SYSTEM } from './journal.js';
import { tryLock, waitForLock, type MachineLock } from './lock.js';

export interface RecoveryContext {
  host: Host;
  sensitive: SensitiveValues;
  signal: AbortSignal;
  progress: (progress: Progress) => void;
}

export class RecoverySession {
  #journal: Journal | undefined;
  readonly #notes: string[] = [];

  constructor(
    private readonly options: Options,
    private readonly context: RecoveryContext,
  ) {}

  /** Runs the documents, in `apply` once no other one runs on the machine. */
  async run(work: (journal: Journal) => Promise<RunResult>): Promise<RunResult> {
    if (this.options.mode !== 'apply') return work(await this.#read());
    const lock = await this.#lock();
    if (typeof lock === 'string') return this.#gaveUp(lock);
    try {
      const journal = (this.#journal = this.#open());
      journal.closeInterruptedSet();
      await journal.save();
      return await work(journal);
    } finally {
      lock?.release();
    }
  }

  /** The restarts that are due, and what the report should say of the journal and the lock. */
  async summary(): Promise<{ restarts: string[]; notes: string[] }> {
    const journal = await this.#read();
    const restarts = journal.data.restarts.map((entry) => journal.nameOf(entry));
    return { restarts, notes: [...this.#notes, ...journal.notes] };
  }

  /** Forgets the restarts of services and processes, once an `apply` that passed has delivered its report. */
  async forgetReported(): Promise<void> {
    const reported = (this.#journal?.data.restarts ?? []).filter(({ restart }) => restart !== SYSTEM);
    if (reported.length === 0) return;
    const lock = await tryLock(this.context.host).catch(() => ({ release: () => undefined }));
    // The apply that has begun since reports them again.
    if (lock === undefined) return;
    const journal = this.#open();
    const forgotten = new Set(reported.map(({ key, at }) => `${key} ${at.time}`));
    journal.data.restarts = journal.data.restarts.filter(({ key, at }) => !forgotten.has(`${key} ${at.time}`));
    await journal.save();
    lock.release();
  }

  #open(): Journal {
    return new Journal(this.context.host, this.context.sensitive, this.options.environment);
  }

  /** Without the lock, a set that has not ended was interrupted only if no `apply` is running. */
  async #read(): Promise<Journal> {
    if (this.#journal !== undefined) return this.#journal;
    let journal = this.#open();
    const lock = journal.data.setting && (await tryLock(this.context.host).catch(() => undefined));
    if (lock !== undefined) {
      journal = this.#open();
      journal.closeInterruptedSet();
      lock.release();
    }
    return (this.#journal = journal);
  }

  async #lock(): Promise<MachineLock | string | undefined> {
    const { host, signal, progress } = this.context;
    const seconds = this.options.lockTimeout;
    try {
      return await waitForLock(host, {
        seconds,
        signal,
        onHolder: (holder) => progress({ event: 'wait', holder, seconds }),
      });
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === undefined) throw error;
      this.#notes.push(
        `The system refused the lock (${code}), so nothing kept another apply from running at the same time.`,
      );
      return undefined;
    }
  }

  #gaveUp(holder: string): RunResult {
    const isInterrupted = this.context.signal.aborted;
    const message = isInterrupted
      ? `The run was interrupted while it waited for another apply on this machine: ${holder}. Nothing was changed.`
      : `Another apply was still running on this machine after ${this.options.lockTimeout} s: ${holder}. Nothing was changed. Try again when it has ended, or raise 'lock-timeout'.`;
    const rule = isInterrupted ? 'interrupted' : 'run-refused';
    return { findings: [{ rule, pointer: '', message }], instances: [], outputs: [] };
  }
}
