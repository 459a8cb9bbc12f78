/** Keeps the journal during a run, and tells expressions what an earlier run left undone. */
import { once } from '../../base/once.js';
import { addressKey } from '../../evaluate/address.js';
import type { Backend } from '../backends/backend.js';
import type { RunDocument, RunRequest } from '../request.js';
import type { DocumentRun, InstanceRun } from '../scheduler/state.js';
import { statusOf } from '../status.js';
import type { JournalChange, JournalId } from './journal-file.js';
import { sharesDigest, SYSTEM, type Journal } from './journal.js';

const READS_CHANGES = /stateChanged|restartRequired/i;
const HANDLED = new Set(['changed', 'compliant', 'skipped']);

/** An instance that was set, or whose set failed after it may have changed something. */
interface MadeChange {
  instance: InstanceRun;
  restarts: readonly string[];
}

const recoveries = new WeakMap<Journal, Recovery>();

/** The one `Recovery` of a run, which its copies for a preview share. Undefined if the run has no journal. */
export function recoveryOf({ recovery: journal, only = [] }: RunRequest): Recovery | undefined {
  if (journal === undefined) return undefined;
  if (!recoveries.has(journal)) recoveries.set(journal, new Recovery(journal, only.length > 0));
  return recoveries.get(journal);
}

class Recovery {
  /** The changes that earlier runs left, by each digest of their instance. */
  readonly #carried: ReadonlyMap<string, JournalChange>;
  readonly #readsChanges = new Map<string, boolean>();
  /** The runs of documents that change the machine, as opposed to the copies that are only tested. */
  readonly #applied = new Set<DocumentRun>();
  #reads: { reader: InstanceRun; target: InstanceRun }[] = [];
  /** During a set: the changes as they were before it. */
  #before: JournalChange[] = [];

  /** `isPartial` says that the run leaves instances out, so that it may not reach a reload. */
  constructor(
    private readonly journal: Journal,
    private readonly isPartial: boolean,
  ) {
    const changes = structuredClone(journal.data.changes);
    this.#carried = new Map(changes.flatMap((change) => change.instance.map((digest) => [digest, change])));
  }

  /** dsc cannot be told of an earlier change, so a document with one goes to it one instance at a time. */
  adapt(backend: Backend): Backend {
    if (this.#carried.size === 0) return backend;
    const hasCarried = (document: RunDocument): boolean => {
      const id = this.#idOf(document, '');
      return [...this.#carried.values()].some((change) => sharesDigest(change.document, id));
    };
    return {
      ...backend,
      forDocument: (document) => (hasCarried(document) ? undefined : backend.forDocument(document)),
    };
  }

  /** Notes that the reader reads the target's change. Gives whether an earlier run left one that it has yet to handle. */
  readChange(target: InstanceRun, reader: InstanceRun | undefined): boolean {
    return this.#read(target, reader) !== undefined;
  }

  /** Like `readChange`, for a restart that is still due and that one of the targets asked for. */
  readRestart(restart: string, targets: readonly InstanceRun[], reader: InstanceRun | undefined): boolean {
    const key = this.journal.digest(restart);
    if (!this.journal.data.restarts.some((entry) => entry.key === key)) return false;
    return targets.filter((target) => this.#read(target, reader)?.restarts.includes(key)).length > 0;
  }

  /** The restarts that are due and that the instance asked for, in this run or an earlier one. */
  restartsOf(instance: InstanceRun): string[] {
    const id = this.#instanceId(instance);
    const asked = this.journal.data.restarts.filter(({ askedBy }) => sharesDigest(askedBy, id));
    return asked.map((entry) => this.journal.nameOf(entry));
  }

  /** Records that these instances of the document are about to be set. Until `endSet`, the set counts as interrupted. */
  async beginSet(documentRun: DocumentRun, instances: readonly InstanceRun[]): Promise<void> {
    this.#applied.add(documentRun);
    this.#markHandled();
    this.journal.data.setting = this.journal.now();
    this.#before = this.journal.data.changes;
    for (const instance of instances) this.#recordChange(instance, [SYSTEM]);
    await this.journal.save();
  }

  /** Ends what `beginSet` began. A set that was cut short stays recorded as a change that may need a restart. */
  async endSet(made: readonly MadeChange[], wasCutShort: boolean): Promise<void> {
    if (wasCutShort) this.journal.closeInterruptedSet();
    else this.journal.data.changes = this.#before;
    this.journal.data.setting = undefined;
    for (const { instance, restarts } of made) {
      for (const restart of restarts) this.journal.addRestart(restart, this.#instanceId(instance));
      this.#recordChange(instance, restarts);
    }
    await this.journal.save();
  }

  /** Once a whole document has run to its end, every reload in it has been reached. */
  async endDocument(documentRun: DocumentRun, isFinished: boolean): Promise<void> {
    const { data } = this.journal;
    this.#applied.add(documentRun);
    this.#markHandled();
    const id = this.#idOf(documentRun.document, '');
    const isWhole = isFinished && !this.isPartial && !documentRun.run.request.signal.aborted;
    if (isWhole) data.changes = data.changes.filter(({ document }) => !sharesDigest(document, id));
    await this.journal.save();
  }

  #read(target: InstanceRun, reader: InstanceRun | undefined): JournalChange | undefined {
    if (reader !== undefined) this.#reads.push({ reader, target });
    if (this.#carried.size === 0) return undefined;
    const change = this.#instanceId(target)
      .map((digest) => this.#carried.get(digest))
      .find(Boolean);
    const isHandled = reader !== undefined && sharesDigest(change?.handledBy ?? [], this.#instanceId(reader));
    return isHandled ? undefined : change;
  }

  #markHandled(): void {
    const reads = this.#reads.filter(({ reader }) => this.#applied.has(reader.scopeRun.documentRun));
    this.#reads = reads.filter(({ reader }) => !reader.isSettled);
    for (const { reader, target } of reads) {
      const change = reader.isSettled && HANDLED.has(statusOf(reader)) ? this.#changeOf(target) : undefined;
      if (change !== undefined) change.handledBy = [...new Set([...change.handledBy, ...this.#instanceId(reader)])];
    }
  }

  /** A change to an instance is also one to each group around it. Only a change that an expression can read is kept. */
  #recordChange(changed: InstanceRun, restarts: readonly string[]): void {
    const { data } = this.journal;
    const keys = restarts.map((restart) => this.journal.digest(restart));
    for (let instance: InstanceRun | undefined = changed; instance !== undefined; instance = instance.scopeRun.owner) {
      const { scope, documentRun } = instance.scopeRun;
      if (!once(this.#readsChanges, scope.file.text, () => READS_CHANGES.test(scope.file.text))) continue;
      const earlier = this.#changeOf(instance);
      const change: JournalChange = {
        document: this.#idOf(documentRun.document, ''),
        instance: this.#instanceId(instance),
        restarts: [...new Set([...(earlier?.restarts ?? []), ...keys])],
        handledBy: [],
      };
      data.changes = [...data.changes.filter((other) => other !== earlier), change];
    }
  }

  #changeOf(instance: InstanceRun): JournalChange | undefined {
    const id = this.#instanceId(instance);
    return this.journal.data.changes.find((change) => sharesDigest(change.instance, id));
  }

  #instanceId({ address, scopeRun }: InstanceRun): JournalId {
    return this.#idOf(scopeRun.documentRun.document, addressKey({ ...address, document: '' }));
  }

  /** A document is known by its file, and in a workflow also by its repository, which a retry may check out elsewhere. */
  #idOf({ scope: { file } }: RunDocument, within: string): JournalId {
    const { host, environment } = this.journal;
    const { env, platform } = host;
    const suffix = environment === undefined ? within : `${within}\n${environment}`;
    const places = [file.absolute, ...(env.GITHUB_REPOSITORY ? [`${env.GITHUB_REPOSITORY}:${file.path}`] : [])];
    return places.map((place) =>
      this.journal.digest(`${platform === 'win32' ? place.toLowerCase() : place}\n${suffix}`),
    );
  }
}
