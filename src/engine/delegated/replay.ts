/**
 * The pass that records a back end's reports on a whole document. The verdicts and states are the back end's. Each
 * instance is evaluated here only to find where it is written, what it depends on and which values are sensitive.
 */
import { addressKey } from '../../evaluate/address.js';
import { evaluateInstance, hasNameExpression } from '../../evaluate/expanded-instance.js';
import type { Results } from '../../expression/context.js';
import type { Finding } from '../../findings/finding.js';
import { ResourceError } from '../../resources/resource.js';
import type {
  BackendFailure,
  DocumentBackend,
  ExpectedInstance,
  InstanceReport,
  ScopeReport,
} from '../backends/backend.js';
import type { InstanceCall } from '../backends/instance-call.js';
import { failure as failureOf, InstanceError, interruptedSet, stopInstance } from '../scheduler/instance-error.js';
import { roleOf } from '../scheduler/members.js';
import { resultsOf } from '../scheduler/references.js';
import { checkResourceSecurityContext } from '../scheduler/security-context.js';
import {
  locationOf,
  loggerOf,
  type InstanceRun,
  type Pass,
  type ResultNode,
  type ScopeRun,
} from '../scheduler/state.js';
import { setState } from '../scheduler/taints.js';
import { visit } from '../scheduler/visit.js';
import { retryWhenReady } from '../scheduler/waiting.js';
import { statusOf } from '../status.js';
import type { ReportedInstance } from './record.js';

export type Recorder = (reported: ReportedInstance) => Promise<unknown>;

const NO_RESULT = 'dsc gave no result for it.';

export class Replay implements Pass {
  readonly isPreflight = false;
  /** By the key of each instance's address. */
  readonly #instances = new Map<string, InstanceRun>();
  readonly #reports = new Map<InstanceRun, InstanceReport>();
  readonly #failures = new Map<InstanceRun, BackendFailure>();
  /** The blockers of instances that failed here although the back end went on. They are put back at a scope's end. */
  readonly #deferredBlockers = new Map<InstanceRun, ResultNode>();

  constructor(
    private readonly backend: DocumentBackend,
    private readonly verb: 'test' | 'set',
    private readonly record: Recorder,
  ) {}

  /** dsc evaluates the members of an adapter in the scope around it. */
  results(instance: InstanceRun): Results {
    const { role, owner = instance } = instance.scopeRun;
    const reader = role === 'adapter' ? owner : instance;
    return resultsOf(reader.scopeRun, reader);
  }

  async act(instance: InstanceRun, call: InstanceCall): Promise<void> {
    const report = this.#reports.get(instance);
    if (report?.result !== undefined) {
      await this.record({ instance, call, report });
      return;
    }
    checkResourceSecurityContext(instance.scopeRun.documentRun.run, instance, call, 'test');
    throw new ResourceError(this.#failures.get(instance)?.message ?? NO_RESULT);
  }

  /** Records the members of a group, assertion, include or adapter. */
  async walk(scopeRun: ScopeRun): Promise<void> {
    const owner = scopeRun.owner as InstanceRun;
    const members = await this.#reportOnMembers(owner, scopeRun);
    if (members === undefined) {
      scopeRun.isStarted = false;
      throw new ResourceError(this.#failures.get(owner)?.message ?? NO_RESULT);
    }
    for (const report of members.instances) await this.take(scopeRun, report);
    // After a failed set, the set's own failure is the one to report, and not that a member cannot be tested.
    if (members.failure === undefined || this.verb === 'test') await this.finish(scopeRun, members.failure);
  }

  /** Lists a scope's instances for the back end, and remembers them by address. */
  expect(scopeRun: ScopeRun, sizeOf: (instance: InstanceRun) => number = () => 1): ExpectedInstance[] {
    return scopeRun.order.map((instance) => {
      const { address, expanded } = instance;
      this.#instances.set(addressKey(address), instance);
      const isAsWritten = expanded.name === expanded.instance.name;
      const isNameUnknown = isAsWritten && hasNameExpression(expanded.instance, expanded.context);
      return { address, isNameUnknown, size: sizeOf(instance) };
    });
  }

  instanceOf(report: InstanceReport | undefined): InstanceRun | undefined {
    return report?.address && this.#instances.get(addressKey(report.address));
  }

  /** Records an instance that the back end finished or skipped. */
  async take(scopeRun: ScopeRun, report: InstanceReport): Promise<void> {
    const instance = this.instanceOf(report);
    if (instance !== undefined) return this.#visit(instance, report);
    const message = `dsc ran '${report.name}' of the type '${report.type}', which matches no instance here, so its result is not shown.`;
    const location = scopeRun.owner ? locationOf(scopeRun.owner) : { file: scopeRun.scope.file.path, pointer: '' };
    scopeRun.documentRun.findings.push({ rule: 'resource-failed', ...location, message });
  }

  /** Records the instances that have no report. Gives false if there was a failure that no instance explains. */
  async finish(scopeRun: ScopeRun, failure: BackendFailure | undefined): Promise<boolean> {
    const failed = this.instanceOf(failure?.at);
    if (failure === undefined) {
      for (const instance of scopeRun.order) if (!instance.isSettled) await visit(instance, this);
    } else if (failure.cause === 'interrupt') {
      if (failed !== undefined && this.verb === 'set') stopInstance(failed, interruptedSet(failed));
    } else if (failed !== undefined && failure.at !== undefined) {
      this.#failures.set(failed, failure);
      await this.#visit(failed, failure.at);
      ensureFailed(failed, failure);
    }
    for (const [instance, blocker] of this.#deferredBlockers) {
      if (instance.scopeRun === scopeRun) instance.blocker = blocker;
    }
    if (failure === undefined || failure.cause === 'interrupt') return true;
    if (failed?.blocker === undefined) return false;
    blockUntested(scopeRun, failed);
    return true;
  }

  async #visit(instance: InstanceRun, report: InstanceReport): Promise<void> {
    this.#reports.set(instance, report);
    report.messages.forEach(loggerOf(instance));
    await visit(instance, this);
    if (report.result === undefined) return;
    if (instance.inner === undefined) setState(instance, report.state ?? null);
    else instance.state = report.state;
    instance.result = report.result;
    if (instance.blocker !== undefined) this.#deferredBlockers.set(instance, instance.blocker);
    instance.blocker = undefined;
  }

  async #reportOnMembers(owner: InstanceRun, scopeRun: ScopeRun): Promise<ScopeReport | undefined> {
    const expected = this.expect(scopeRun);
    const result = this.#reports.get(owner)?.result;
    if (result !== undefined) {
      if (scopeRun.role !== 'adapter') return { instances: this.backend.groupMembers(result, expected) };
      const addresses = scopeRun.instances.map(({ address }) => address);
      return { instances: this.backend.adapterMembers(result, addresses) };
    }
    // dsc says nothing of the members of a group that failed, so the group is tested again, as a document.
    const role = roleOf(owner);
    if (this.#failures.get(owner)?.cause !== 'error' || role === undefined || scopeRun.scope.sharesNames)
      return undefined;
    const { properties = null } = await retryWhenReady(() => evaluateInstance(owner.expanded, this.results(owner)));
    const group = { properties, configRoot: scopeRun.documentRun.configRoot, isInclude: role === 'include' };
    const report = await this.backend.testGroup(group, expected);
    return report.failure !== undefined && report.failure.at === undefined ? undefined : report;
  }
}

/** Fails a group that the back end failed on, even if none of its members shows a failure. */
function ensureFailed(instance: InstanceRun, failure: BackendFailure): void {
  const { blocker, scopeRun } = instance;
  if (statusOf(instance) === 'skipped') return;
  if (blocker === undefined) stopInstance(instance, failureOf(instance, 'resource-failed', failure.message));
  else if (statusOf(blocker) === 'drifted' && scopeRun.documentRun.run.request.mode === 'apply') {
    stopInstance(instance, failureOf(instance, 'assertion-failed', failure.message));
  }
}

/** In a preview, blocks the instances that were not reached: dsc stops at its first failure, whatever depends on it. */
export function blockUntested(scopeRun: ScopeRun, failed?: InstanceRun): void {
  if (scopeRun.documentRun.run.request.mode === 'apply') return;
  const reason = `dsc stopped ${failed ? `at '${failed.details.name}'` : 'early'}, so it was not tested.`;
  // A failed assertion is only drift, and has no finding that would tell of the rest.
  const isDrift = failed?.blocker !== undefined && statusOf(failed.blocker) === 'drifted';
  for (const instance of scopeRun.instances) {
    if (statusOf(instance) !== 'not-reached') continue;
    const finding: Finding = { rule: 'blocked-instance', ...locationOf(instance), message: reason, cause: reason };
    stopInstance(instance, new InstanceError('blocked', reason, isDrift ? [finding] : [], failed?.blocker));
  }
}
