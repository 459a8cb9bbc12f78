/** What either engine is given, and what it gives back. */
import type { Environment } from '../expression/context.js';
import type { Finding } from '../findings/finding.js';
import type { Host } from '../base/host.js';
import type { Scope, Supplied } from '../document/document.js';
import type { Manifest } from '../manifest/manifest.js';
import type { Mode, Options } from '../config/options.js';
import type { InstanceOutcome, OutputOutcome } from '../report/outcome.js';
import type { SensitiveValues } from '../secrets/sensitive.js';
import type { Sources } from '../syntax/source-file.js';
import type { ValueObject } from '../value/value.js';

/** What it takes to find and call resources. */
export interface EngineSetup {
  /** Its environment is already free of what resources may not see. */
  host: Host;
  options: Pick<Options, 'dscVersion' | 'resourcePath' | 'concurrency' | 'timeout' | 'applyTimeout'>;
  sources: Sources;
  /** The repository's manifests that have no error and are not excluded. */
  manifests: readonly Manifest[];
  /** Whether the settings exclude a file, which is then not found on any path either. */
  isExcluded?(absolute: string): boolean;
  /** The folder of the release that `install-dsc` fetched. It is searched before PATH. */
  installed?: string;
  sensitive: SensitiveValues;
  /** On abort, children are ended and the engine returns what it has. */
  signal: AbortSignal;
}

/** What every call of a resource or an extension must know. */
export type RunContext = Pick<Environment, 'version' | 'sensitive'>;

/** A document that passed validation. */
export interface RunDocument {
  scope: Scope;
  /** Only names that it declares. */
  parameters: ReadonlyMap<string, Supplied>;
  /** The top-level properties of an instance whose drift the settings ignore. */
  ignoredDrift(type: string, name: string): ReadonlySet<string>;
}

export type Progress =
  | { event: 'plan'; mode: Mode; documents: string[] }
  | { event: 'start'; action: 'test' | 'set' | 'export'; id: number; name: string; type: string }
  | { event: 'finish'; instance: InstanceOutcome };

export interface RunRequest extends EngineSetup {
  mode: Exclude<Mode, 'validate'>;
  documents: readonly RunDocument[];
  progress(progress: Progress): void;
}

export interface RunResult {
  /** Failures, missing types and blocked instances. Findings of drift are made from `instances`, by the gate. */
  findings: Finding[];
  /** In document order, each group followed by its members, whatever the timing. */
  instances: InstanceOutcome[];
  outputs: OutputOutcome[];
  exported?: ValueObject;
}
