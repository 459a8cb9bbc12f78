/** Hands one whole document to `dsc config`, and turns what dsc says into results by address. */
import type { Address } from '../../../evaluate/address.js';
import { registerSecrets } from '../../../resources/protocol/schemas.js';
import { ResourceError } from '../../../resources/resource.js';
import type { SensitiveValues } from '../../../secrets/sensitive.js';
import { get, type Value } from '../../../value/value.js';
import { withoutFalseDrift } from '../../recovery/shipped.js';
import type { RunDocument } from '../../request.js';
import type {
  DocumentBackend,
  ExpectedInstance,
  GroupInput,
  InstanceReport,
  ReportedSet,
  ReportedTest,
  ReportListener,
  ScopeReport,
} from '../backend.js';
import type { InstanceCall } from '../instance-call.js';
import { instanceMatcher } from './addresses.js';
import type { Dsc, DscInput } from './executable.js';
import { changeIn, checkedChange } from './resources.js';
import { adapterEntries, isSetResult, nestedEntries, stateIn, verdictOn } from './results.js';
import type { TranscriptEntry } from './transcript.js';

const SECRET_NOT_SET =
  'dsc does not set an instance for a changed secure value alone. Apply it with the embedded engine.';

export class DscDocumentBackend implements DocumentBackend {
  constructor(
    private readonly dsc: Dsc,
    private readonly document: RunDocument,
    private readonly sensitive: SensitiveValues,
  ) {}

  run(verb: 'test' | 'set', expected: readonly ExpectedInstance[], listener: ReportListener): Promise<ScopeReport> {
    return this.#config(verb, this.document, expected, listener);
  }

  uninterrupted<T>(work: () => Promise<T>): Promise<T> {
    return this.dsc.uninterrupted(work);
  }

  groupMembers(result: Value, expected: readonly ExpectedInstance[]): InstanceReport[] {
    const match = instanceMatcher(expected);
    return nestedEntries(result).map((entry) => reportOf(entry, match(entry)?.address));
  }

  adapterMembers(result: Value, addresses: readonly Address[]): InstanceReport[] {
    return adapterEntries(result, addresses).map((entry, index) => reportOf(entry, addresses[index]));
  }

  testGroup(group: GroupInput, expected: readonly ExpectedInstance[]): Promise<ScopeReport> {
    const input = { inline: group.properties, configRoot: group.configRoot, asInclude: group.isInclude };
    return this.#config('test', input, expected);
  }

  async readTest(report: InstanceReport, call: InstanceCall, isAsserted: boolean): Promise<ReportedTest> {
    const found = await verdictOn(report, call, this.sensitive);
    const tested = withoutFalseDrift(call, found);
    if (tested.verdict !== found.verdict) tested.setAnyway = 'dsc sees drift in it, so it runs on every apply.';
    const isRefused = !isAsserted && this.whyNotSettable(call) !== undefined;
    if (tested.verdict !== 'drifted' && tested.members === undefined && !isRefused) {
      tested.setAnyway ??= whySetAnyway(call, report);
      if (tested.setAnyway !== undefined) tested.verdict = 'always-runs';
    }
    this.#registerSecrets([tested.actual], tested.secretProperties);
    if (isAsserted) return tested;
    const isLeftUnset = tested.isDriftUndetected === true && !call.resource.setsUntested(call.input);
    return { ...tested, reason: isLeftUnset ? SECRET_NOT_SET : tested.setAnyway };
  }

  async readSet(report: InstanceReport, { resource, input }: InstanceCall): Promise<ReportedSet | undefined> {
    if (!isSetResult(report.result)) return undefined;
    const change = changeIn(report);
    const wasSet = get(report.result, 'changedProperties') !== null || resource.setsUntested(input);
    const secretProperties = await resource.secretProperties(input);
    this.#registerSecrets([change.before, change.after], secretProperties);
    try {
      checkedChange(report, input);
      return { wasSet, change, secretProperties };
    } catch (error) {
      if (!(error instanceof ResourceError)) throw error;
      return { wasSet, change, secretProperties, error: error.message };
    }
  }

  whyNotSettable({ resource, input }: InstanceCall): string | undefined {
    // A missing script file matters only to an instance that needs a change, so it is left out here.
    const reason = resource.whyNotSettable({ ...input, mayBePrepared: true });
    return reason && `${reason} dsc fails on such an instance even when it complies.`;
  }

  async #config(
    verb: 'test' | 'set',
    input: DscInput,
    expected: readonly ExpectedInstance[],
    listener?: ReportListener,
  ): Promise<ScopeReport> {
    const match = instanceMatcher(expected);
    const instances: InstanceReport[] = [];
    let current: ExpectedInstance | undefined;
    const { failure } = await this.dsc.config(verb, input, {
      start(entry) {
        current = match(entry);
        listener?.start(reportOf(entry, current?.address));
      },
      size: () => current?.size ?? 1,
      finish(entry) {
        const report = reportOf(entry, current?.address);
        instances.push(report);
        listener?.finish(report);
      },
    });
    if (failure === undefined) return { instances };
    return { instances, failure: { ...failure, at: failure.at && reportOf(failure.at, current?.address) } };
  }

  #registerSecrets(states: readonly Value[], secret: string[]): void {
    for (const state of states) registerSecrets(state, { secret, writeOnly: [] }, this.sensitive);
  }
}

function reportOf(entry: TranscriptEntry, address: Address | undefined): InstanceReport {
  return { ...entry, address, state: entry.result === undefined ? undefined : stateIn(entry.result) };
}

function whySetAnyway({ resource, input }: InstanceCall, { setWithOthers }: InstanceReport): string | undefined {
  if (resource.setsUntested(input)) return 'dsc does not test it before a change, so it runs on every apply.';
  return setWithOthers === true ? 'dsc sets all the members of an adapter when one of them drifts.' : undefined;
}
