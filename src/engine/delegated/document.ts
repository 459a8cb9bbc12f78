/** Previews or applies a document that the back end runs as a whole. */
import { addressKey } from '../../evaluate/address.js';
import type { TestResult } from '../../resources/resource.js';
import { isKnown } from '../../value/value.js';
import type {
  BackendFailure,
  DocumentBackend,
  ReportedTest,
  ReportListener,
  ScopeReport,
} from '../backends/backend.js';
import { applyEntries, type PlanEntry } from '../plan.js';
import { journalledDocumentSet } from '../recovery/sets.js';
import { reportStart } from '../scheduler/progress.js';
import { instancesUnder, nodesUnder, type InstanceRun, type ScopeRun } from '../scheduler/state.js';
import { visit } from '../scheduler/visit.js';
import { prescan, prescanPass, runUnreported } from './prescan.js';
import { recordApply, recordPreview } from './record.js';
import { blockUntested, Replay, type Recorder } from './replay.js';

interface DocumentTest {
  report: ScopeReport;
  /** By the key of each instance's address. */
  results: Map<string, ReportedTest>;
  entries: PlanEntry[];
  instances: InstanceRun[];
}

export class DelegatedRun {
  #prescanned: Promise<ScopeRun> | undefined;

  constructor(
    private readonly backend: DocumentBackend,
    private readonly root: ScopeRun,
  ) {}

  async preview(): Promise<void> {
    await this.#run(this.root, 'test', (reported) => recordPreview(this.backend, reported));
  }

  /** A test of the whole document decides the plan. If that has no change, the back end is not asked to set at all. */
  async apply(): Promise<void> {
    const { run } = this.root.documentRun;
    const { setCount } = run;
    const before = await this.#test();
    if (before.report.failure?.cause === 'interrupt') return;
    let after: Promise<DocumentTest> | undefined;
    const record: Recorder = async (reported) => {
      const { instance, call } = reported;
      const key = addressKey(call.address);
      const tested = before.results.get(key);
      await recordApply(this.backend, reported, tested);
      if (instance.scopeRun.isAsserted || instance.outcome.set === 'unknown') return;
      // One test of the document shows whether all of its instances converged, as far as it gets.
      const test = async (): Promise<TestResult> => {
        const { results } = await (after ??= this.#test());
        return results.get(key) ?? run.backend.test(call);
      };
      // Drift that the back end does not see remains, and must be found again even if nothing was set.
      const validAt = tested?.isDriftUndetected === true ? undefined : setCount;
      instance.retest = { test, resource: call.resource, validAt };
    };
    const set = await applyEntries(before.entries, () =>
      journalledDocumentSet(this.root, before.instances, () => this.#run(this.root, 'set', record)),
    );
    if (set === undefined) await this.#run(this.root, 'test', record, before.report);
  }

  /** Tests a copy of the document, which is not reported. */
  async #test(): Promise<DocumentTest> {
    const results = new Map<string, ReportedTest>();
    const record: Recorder = async (reported) => {
      results.set(addressKey(reported.call.address), await recordPreview(this.backend, reported));
    };
    let report: ScopeReport = { instances: [] };
    const copy = await runUnreported(this.root.documentRun, async (root) => {
      report = await this.#run(root, 'test', record);
    });
    const instances = instancesUnder(copy);
    return { report, results, instances, entries: instances.flatMap(({ planEntry }) => planEntry ?? []) };
  }

  /** Records each instance as the back end reports on it. With an `earlier` report, the back end is not run again. */
  async #run(root: ScopeRun, verb: 'test' | 'set', record: Recorder, earlier?: ScopeReport): Promise<ScopeReport> {
    const prescanned = await (this.#prescanned ??= prescan(this.root.documentRun));
    const counterpartOf = ({ expanded }: InstanceRun): InstanceRun | undefined => prescanned.instances[expanded.index];
    const replay = new Replay(this.backend, verb, record);
    const expected = replay.expect(root, (instance) => nodesUnder(counterpartOf(instance) ?? instance).length);
    return this.backend.uninterrupted(async () => {
      let recorded = Promise.resolve();
      const enqueue = (task: () => void | Promise<void>): void => {
        recorded = recorded.then(task);
        // A rejection is rethrown below, once the back end has ended.
        recorded.catch(() => undefined);
      };
      const listener: ReportListener = {
        start(report) {
          const instance = replay.instanceOf(report);
          if (instance !== undefined) enqueue(() => reportStart(root.documentRun.run, instance, verb));
        },
        finish: (report) => enqueue(() => replay.take(root, report)),
      };
      for (const report of earlier?.instances ?? []) listener.finish(report);
      const scopeReport = earlier ?? (await this.backend.run(verb, expected, listener));
      await recorded;
      const { failure } = scopeReport;
      const isExplained = await replay.finish(root, failure);
      if (failure !== undefined && !isExplained) await failDocument(root, failure, counterpartOf);
      return scopeReport;
    });
  }
}

/** Records a failure outside any instance's turn. The prescan may have found its cause, such as a missing type. */
async function failDocument(
  root: ScopeRun,
  { message }: BackendFailure,
  prescannedOf: (instance: InstanceRun) => InstanceRun | undefined,
): Promise<void> {
  const candidates = root.instances.filter(
    (instance) =>
      !instance.isSettled && prescannedOf(instance)?.findings.some(({ rule }) => rule !== 'blocked-instance'),
  );
  for (const instance of candidates) {
    await visit(instance, prescanPass());
    if (!isKnown(instance.details.desiredState ?? null)) instance.details.desiredState = undefined;
  }
  if (candidates.every(({ findings }) => findings.length === 0)) {
    root.documentRun.findings.push({ rule: 'resource-failed', file: root.scope.file.path, pointer: '', message });
  }
  blockUntested(root);
  // A blocker keeps apply from going on to the next document.
  for (const instance of root.instances) instance.blocker ??= instance;
}
