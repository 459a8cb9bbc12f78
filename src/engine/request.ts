/** What the engine is given, and what it gives back. */
import type { Mode } from '../config/options.js';
import type { Scope, Supplied } from '../document/document.js';
import type { Address } from '../evaluate/address.js';
import type { Finding } from '../findings/finding.js';
import type { ResourceSetup } from '../resources/setup.js';
import type { ValueObject } from '../value/value.js';
import type { InstanceResult, OutputResult, Status } from './instance-result.js';
import type { Plan, PlannedInstance } from './plan.js';
import type { Journal } from './recovery/journal.js';

/** A document that passed validation. */
export interface RunDocument {
  scope: Scope;
  /** The values supplied for parameters that the document declares. */
  parameters: ReadonlyMap<string, Supplied>;
  /** The top-level properties of an instance whose drift the settings ignore. */
  ignoredDrift(type: string, name: string): ReadonlySet<string>;
}

export type Progress =
  | { event: 'wait'; holder: string; seconds: number }
  | { event: 'plan'; mode: Mode; documents: string[] }
  | { event: 'start'; action: 'test' | 'set' | 'export'; address: Address; name: string; type: string }
  | { event: 'finish'; address: Address; status: Status };

/** `opening` is the test of everything before the first change, and `turn` is the test just before an instance's set. */
export type PlanMoment = 'opening' | 'turn';

/** A reviewed plan, which `apply` must not exceed. */
export interface PlanGuard {
  /** Why the plan allows nothing on this machine. */
  refusal?: string;
  /** Each way in which the instance exceeds the plan, as the rest of a sentence that starts with its name. */
  check(instance: PlannedInstance, moment: PlanMoment): Promise<string[]>;
}

export interface RunRequest extends ResourceSetup {
  mode: Exclude<Mode, 'validate'>;
  documents: readonly RunDocument[];
  /** The names of the instances to run, with all that they depend on. Without it, all are run. */
  only?: readonly string[];
  /** The run writes or follows a plan file. */
  hasPlanFile?: boolean;
  guard?: PlanGuard;
  /** Waits for the checks that run beside the preflight. If it gives true, `apply` changes nothing. */
  isRefused?: () => Promise<boolean>;
  progress(progress: Progress): void;
  /** What earlier runs left undone, and where `apply` records what it leaves. */
  recovery?: Journal;
}

export interface RunResult {
  /** Failures, missing types and blocked instances. Findings of drift are made from `instances`, by the gate. */
  findings: Finding[];
  /** In document order, each group followed by its members, whatever the timing. */
  instances: InstanceResult[];
  outputs: OutputResult[];
  /** What `what-if` expects `apply` to do, or what `apply` decided to do. */
  plan?: Plan;
  /** The document that `export` made. */
  exported?: ValueObject;
}
