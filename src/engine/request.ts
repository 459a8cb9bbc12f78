/** What the engine is given, and what it gives back. */
import type { Mode } from '../config/options.js';
import type { Scope, Supplied } from '../document/document.js';
import type { Address } from '../evaluate/address.js';
import type { Finding } from '../findings/finding.js';
import type { ResourceSetup } from '../resources/setup.js';
import type { ValueObject } from '../value/value.js';
import type { InstanceResult, OutputResult, Status } from './instance-result.js';
import type { Plan } from './plan.js';

/** A document that passed validation. */
export interface RunDocument {
  scope: Scope;
  /** The values supplied for parameters that the document declares. */
  parameters: ReadonlyMap<string, Supplied>;
  /** The top-level properties of an instance whose drift the settings ignore. */
  ignoredDrift(type: string, name: string): ReadonlySet<string>;
}

export type Progress =
  | { event: 'plan'; mode: Mode; documents: string[] }
  | { event: 'start'; action: 'test' | 'set' | 'export'; address: Address; name: string; type: string }
  | { event: 'finish'; address: Address; status: Status };

export interface RunRequest extends ResourceSetup {
  mode: Exclude<Mode, 'validate'>;
  documents: readonly RunDocument[];
  progress(progress: Progress): void;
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
