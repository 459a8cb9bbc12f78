/** What one `apply` leaves for the next: the restarts that are due, and the changes that a reload has yet to follow. */
import { createHash } from 'node:crypto';
import { renameSync, rmSync } from 'node:fs';
import type { Host } from '../../base/host.js';
import { redactText } from '../../secrets/redact.js';
import type { SensitiveValues } from '../../secrets/sensitive.js';
import { replaceFile, statOf, writeFailure } from '../../workspace/write.js';
import { currentMoment, hasRestartedSince, type Moment } from './boot.js';
import {
  emptyJournal,
  journalPath,
  readJournal,
  type JournalData,
  type JournalId,
  type JournalRestart,
} from './journal-file.js';
import { hasSpare, prepareSpare, sparePath } from './spare-journal.js';

export const SYSTEM = 'system';

const CAUSES = {
  interrupted: 'A set was interrupted before its resource could say whether it needs a restart',
  damaged: 'The journal of an earlier apply could not be read',
};

export function sharesDigest(a: JournalId, b: JournalId): boolean {
  return a.some((digest) => b.includes(digest));
}

export class Journal {
  readonly data: JournalData;
  readonly #file: string;
  readonly #spare: string;
  readonly #problems = new Set<string>();
  /** The file that could not be read, which is moved aside and not overwritten. */
  #unread: string | undefined;
  #saved: string;

  constructor(
    readonly host: Host,
    private readonly sensitive: SensitiveValues,
    /** The run's environment. Each has reloads of its own, even where it shares a machine and a document. */
    readonly environment?: string,
  ) {
    this.#file = journalPath(host);
    this.#spare = sparePath(this.#file);
    const source = hasSpare(this.#spare) ? this.#spare : this.#file;
    const read = readJournal(source);
    this.data = typeof read === 'string' ? emptyJournal() : read;
    this.#saved = JSON.stringify(this.data);
    if (typeof read === 'string') this.#replaceUnread(source, read);
    const now = this.now();
    this.data.restarts = this.data.restarts.filter(
      ({ restart, at }) => restart !== SYSTEM || !hasRestartedSince(at, now),
    );
    if (this.data.setting !== undefined && hasRestartedSince(this.data.setting, now)) this.data.setting = undefined;
  }

  now(): Moment {
    return currentMoment(this.host.platform);
  }

  digest(text: string): string {
    return createHash('sha256').update(`${this.data.salt}${text}`).digest('hex').slice(0, 24);
  }

  addRestart(restart: string, askedBy: JournalId, cause?: JournalRestart['cause']): void {
    const key = this.digest(restart);
    const earlier = this.data.restarts.find((entry) => entry.key === key);
    const [kind = '', ...name] = restart.split(' ');
    const entry: JournalRestart = {
      restart: name.length === 0 ? kind : `${kind} ${redactText(name.join(' '), this.sensitive, 'published')}`,
      key,
      askedBy: [...new Set([...(earlier?.askedBy ?? []), ...askedBy])],
      cause: earlier === undefined || earlier.cause !== undefined ? cause : undefined,
      at: this.now(),
    };
    this.data.restarts = [...this.data.restarts.filter((other) => other !== earlier), entry];
  }

  /** Counts a set that began and did not end as one that needs a restart of the machine. */
  closeInterruptedSet(): void {
    if (this.data.setting !== undefined) this.addRestart(SYSTEM, [], 'interrupted');
    this.data.setting = undefined;
  }

  /** The restart in full, where its name is a value that this run was given too. */
  nameOf({ restart, key }: JournalRestart): string {
    if (this.digest(restart) === key) return restart;
    const candidates = [...this.sensitive.all.keys()].map((name) => `${restart.split(' ')[0]} ${name}`);
    return candidates.find((candidate) => this.digest(candidate) === key) ?? restart;
  }

  /** Sentences for the report: what went wrong with the file, and why a restart is due that no resource asked for. */
  get notes(): string[] {
    const causes = this.data.restarts.flatMap(({ cause }) => (cause === undefined ? [] : CAUSES[cause]));
    return [
      ...this.#problems,
      ...causes.map((cause) => `${cause}, so a restart counts as required until the machine has restarted.`),
    ];
  }

  /** Only the holder of the lock may save. A failure becomes a note, and the run goes on. */
  async save(): Promise<void> {
    const text = JSON.stringify(this.data);
    if (text === this.#saved && this.#unread === undefined) return;
    try {
      await this.#write(this.#file, text);
      if (hasSpare(this.#spare)) rmSync(this.#spare);
    } catch (error) {
      const { message } = writeFailure(`The journal '${this.#file}'`, error);
      const consequence = await this.#writeSpare(text);
      this.#problems.add(`${message} ${consequence} Set DSC_GATE_STATE_DIR to a folder that can be written.`);
    }
  }

  async #write(file: string, text: string): Promise<void> {
    if (file === this.#unread) renameSync(file, `${file}.unread`);
    await replaceFile(file, `${text}\n`, 0o600);
    this.#unread = undefined;
    this.#saved = text;
  }

  /** Gives a sentence that says what became of the journal. */
  async #writeSpare(text: string): Promise<string> {
    try {
      prepareSpare(this.#spare);
      await this.#write(this.#spare, text);
      return `It is kept as '${this.#spare}', which the system may remove.`;
    } catch {
      return "A later run will not know of this run's restarts and reloads, so act on this report.";
    }
  }

  #replaceUnread(file: string, problem: string): void {
    const stats = statOf(file);
    // Without a file to be seen, it is the folder that is closed to us, which saving reports.
    if (stats === undefined) return;
    this.#unread = file;
    this.#problems.add(
      `The journal '${file}' ${problem}, so apply moves it aside and starts a new one. If the last apply failed, run its reloads by hand.`,
    );
    const { time, uptime } = this.now();
    if (Number(stats.mtimeMs) / 1000 >= time - uptime) this.addRestart(SYSTEM, [], 'damaged');
  }
}
