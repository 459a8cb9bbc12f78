/** What the scheduler asks of a back end. A back end returns plain results and never sees the scheduler's state. */
import type { DscVersion } from '../../dsc/versions.js';
import type { Address } from '../../evaluate/address.js';
import type { Message, Resources, SetResult, TestResult } from '../../resources/resource.js';
import type { Value } from '../../value/value.js';
import type { RunDocument } from '../request.js';
import type { InstanceCall } from './instance-call.js';

export interface Backend extends InstanceBackend {
  /** Finds the resources, secrets and imports that this back end would use. */
  resources: Resources;
  /** The release whose behaviour the run follows. */
  dscVersion: DscVersion;
  /** Aborts when the scheduler must stop starting instances and recording their results. */
  signal: AbortSignal;
  /** Gives a way to test and set the document as a whole, or undefined if it is run one instance at a time. */
  forDocument(document: RunDocument): DocumentBackend | undefined;
}

/** Runs one instance at a time. Each method rejects with a ResourceError when the resource fails. */
export interface InstanceBackend {
  test(call: InstanceCall): Promise<TestResult>;
  /** Gives undefined if the resource has no what-if that is safe to call. */
  whatIf(call: InstanceCall, tested: TestResult): Promise<SetResult | undefined>;
  /** Changes the machine, so it is called only through `applyEntries`. */
  set(call: InstanceCall, tested: TestResult): Promise<SetResult>;
  export(call: InstanceCall): Promise<Value[]>;
}

/** Runs one whole document in its own order, and reports on the instances by address. */
export interface DocumentBackend {
  /** `set` changes the machine, so it is run only through `applyEntries`. */
  run(verb: 'test' | 'set', expected: readonly ExpectedInstance[], listener: ReportListener): Promise<ScopeReport>;
  /** Keeps the back end's signal from aborting until `work` has recorded what was done before an interrupt. */
  uninterrupted<T>(work: () => Promise<T>): Promise<T>;
  /** The reports of the members of a group, assertion or include that has a result. */
  groupMembers(result: Value, expected: readonly ExpectedInstance[]): InstanceReport[];
  /** The reports of the members of an adapter that has a result. `addresses` are in document order. */
  adapterMembers(result: Value, addresses: readonly Address[]): InstanceReport[];
  /** Tests a group or include alone, to find which of its members made it fail. */
  testGroup(group: GroupInput, expected: readonly ExpectedInstance[]): Promise<ScopeReport>;
  /** Reads a report as the result of a test. */
  readTest(report: InstanceReport, call: InstanceCall, isAsserted: boolean): Promise<ReportedTest>;
  /** Reads a report as the result of a set. Gives undefined if it holds only a test. */
  readSet(report: InstanceReport, call: InstanceCall): Promise<ReportedSet | undefined>;
  /** Why setting the document would fail on this instance, even if it complies. */
  whyNotSettable(call: InstanceCall): string | undefined;
}

/** An instance that the back end should report on. A list of these is in the order of running. */
export interface ExpectedInstance {
  address: Address;
  /** Its name rests on another instance's result, so the address holds the expression. */
  isNameUnknown: boolean;
  /** How many instances it stands for, its members included. Each of them gets the time limit. */
  size: number;
}

export interface GroupInput {
  properties: Value;
  configRoot: string;
  isInclude: boolean;
}

export interface InstanceReport {
  /** Absent if the back end ran something that matches no expected instance. */
  address?: Address;
  name: string;
  type: string;
  messages: Message[];
  /** The instance's entry in the state of its group. Absent if it was skipped, or is the one that failed. */
  result?: Value;
  /** What `reference()` gives for it. Present with `result`. */
  state?: Value;
  /** It is a member of an adapter that is given all its members to set, because another one drifts. */
  setWithOthers?: boolean;
}

export interface ScopeReport {
  /** The instances that were finished or skipped, in the order of running. The others were not run. */
  instances: InstanceReport[];
  failure?: BackendFailure;
}

export interface BackendFailure {
  /** A sentence, with the back end's own words in it. */
  message: string;
  /** The instance whose turn it was. Absent for a failure before the first, between two or after the last. */
  at?: InstanceReport;
  /** `error` is reported by the back end itself. `aborted` is a crash, or a limit on time or output. */
  cause: 'error' | 'aborted' | 'interrupt';
}

export interface ReportListener {
  start(report: InstanceReport): void;
  finish(report: InstanceReport): void;
}

export interface ReportedTest extends TestResult {
  /** Why the back end sets an instance that has no drift, or leaves one that has. */
  reason?: string;
  /** Only secure values have drifted, which the back end does not see. */
  isDriftUndetected?: true;
}

export interface ReportedSet {
  /** False if the back end's own test found nothing to change. */
  wasSet: boolean;
  change: SetResult;
  /** Top-level properties that the resource's schema marks as secret. */
  secretProperties: string[];
  /** Why the set counts as failed, although the back end went on. */
  error?: string;
}
