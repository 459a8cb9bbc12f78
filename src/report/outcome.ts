/** All that a run found, with pointers for positions and nothing redacted. Only `report/` may turn it into output. */
import type { Finding, Level } from '../findings/finding.js';
import type { Host } from '../base/host.js';
import type { Dialect } from '../document/document.js';
import type { Mode } from '../config/options.js';
import type { SensitiveValues, Taint } from '../secrets/sensitive.js';
import type { Settings } from '../config/settings.js';
import type { Pointer } from '../value/pointer.js';
import type { SourceFile } from '../syntax/source-file.js';
import type { Value, ValueObject } from '../value/value.js';

export type Status =
  'compliant' | 'drifted' | 'always-runs' | 'changed' | 'failed' | 'blocked' | 'skipped' | 'not-reached';

export interface Message {
  level: 'error' | 'warning' | 'info';
  message: string;
}

export interface Difference {
  /** A top-level property. */
  property: string;
  /** Undefined where that side lacks the property. */
  desired?: Value;
  actual?: Value;
  /**
   * The property's whole value after the resource's what-if or set, where that is not just `desired` laid over
   * `actual`. A diff then goes from `actual` to `value`, removals included. `value` is undefined if the property is gone.
   */
  after?: { value?: Value };
}

/** It has no values, since state that the document does not name is never published. */
export interface OtherChange {
  property: string;
  change: 'added' | 'altered' | 'removed';
}

export interface InstanceOutcome {
  /** Unique in the run. */
  id: number;
  /** The id of its group, adapter or importer, which comes before it in the list. */
  parent?: number;
  /** The ids of the adjacent instances that it depends on or refers to. */
  dependsOn: number[];
  /** The selected document that it ran through. */
  document: string;
  /** Where it is written: for a member that an importer resolved, where the importer is. */
  file: string;
  pointer: Pointer;
  name: string;
  type: string;
  /** The manifest that served it: relative if in the repository, else absolute, or `built-in`. */
  manifest?: string;
  status: Status;
  /** Why it is failed, blocked, skipped or always runs; or that it is a failed assertion. */
  reason?: string;
  /** Set on a drifted member of an assertion, and on the groups that hold it up to the assertion. Nothing sets them. */
  failedAssertion?: true;
  preview?: 'native' | 'inferred';
  /** The drift. For a changed instance, the drift that was mended. */
  differences: Difference[];
  /** Top-level keys that the document does not name, and that the what-if or the set added, altered or removed. */
  otherChanges?: OtherChange[];
  /** Properties that could not be compared. */
  uncompared?: string[];
  /** The evaluated properties. */
  desiredState?: ValueObject;
  /** The state last seen: after the change, where there was one. */
  actualState?: Value;
  /** The state before a change. */
  beforeState?: Value;
  /** By top-level property: where its value came from, or that the resource's schema calls it secret. */
  taints?: ReadonlyMap<string, Taint>;
  restarts?: string[];
  messages: Message[];
}

export interface OutputOutcome {
  document: string;
  name: string;
  value: Value;
  taint?: Taint;
}

export interface FileOutcome {
  path: string;
  kind: 'document' | 'manifest' | 'parameters' | 'settings' | 'snapshot';
  dialect?: Dialect | 'winget-0.2';
  checked: boolean;
  /** In a run: whether the document was run, itself or through one that includes it. */
  run?: boolean;
  /** Why it was not checked or not run. */
  reason?: string;
}

export interface JudgedFinding extends Finding {
  level: Level;
  /** For drift. The values are added to the message once it is known who will read them. */
  drift?: { instance: InstanceOutcome; difference: Difference };
}

export interface Outcome {
  mode: Mode;
  verdict: 'passed' | 'failed';
  /** Whether validation found no error. */
  valid: boolean;
  dscVersion: string;
  /** The machine that was tested. Absent when nothing was run. */
  machine?: { name: string; os: string; engine: 'embedded' | 'dsc'; hosted: boolean };
  files: FileOutcome[];
  findings: JudgedFinding[];
  /** How many findings the settings or ignore comments silenced. */
  silenced: number;
  instances: InstanceOutcome[];
  outputs: OutputOutcome[];
  /** Types whose properties were not checked for want of a schema, and how many instances each has. */
  uncheckedTypes: { type: string; instances: number }[];
  /** Sentences about the run as a whole, such as why the selection is empty. */
  notes: string[];
  /** The configuration document that `export` made. */
  exported?: ValueObject;
}

/** An outcome, with what it takes to locate and redact it. */
export interface GateResult {
  outcome: Outcome;
  /** The repository's folder. */
  root: string;
  sensitive: SensitiveValues;
  /** The environment that resources saw. */
  env?: Host['env'];
  settings?: Settings;
  source(path: string): SourceFile | undefined;
}
