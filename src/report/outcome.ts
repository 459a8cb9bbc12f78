/** Everything that a run found, with pointers for positions and nothing redacted. Only `report/` may turn it into output. */
import type { Host } from '../base/host.js';
import type { Mode } from '../config/options.js';
import type { Settings } from '../config/settings.js';
import type { Dialect } from '../dsc/dialect.js';
import type { Difference, InstanceResult, OutputResult } from '../engine/instance-result.js';
import type { RunResult } from '../engine/request.js';
import type { LeveledFinding } from '../findings/finding.js';
import type { SensitiveValues } from '../secrets/sensitive.js';
import type { SourceFile } from '../syntax/source-file.js';
import type { ValueObject } from '../value/value.js';
import type { OutcomeComparison } from './change.js';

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

/** A finding with its final level. */
export interface OutcomeFinding extends LeveledFinding {
  /** For drift. The values are added to the message once it is known who will read them. */
  drift?: { instance: InstanceResult; difference?: Difference };
}

/** When a run ended, as an ISO 8601 time in UTC, and what it was of. */
export interface Provenance {
  time?: string;
  commit?: string;
  label?: string;
  environment?: string;
}

export interface Outcome {
  provenance?: Provenance;
  mode: Mode;
  verdict: 'passed' | 'failed';
  /** Whether validation found no error. */
  valid: boolean;
  dscVersion: string;
  /** The machine that was tested. Absent when nothing was run. */
  machine?: { name: string; os: string; engine: 'embedded' | 'dsc'; hosted: boolean };
  files: FileOutcome[];
  findings: OutcomeFinding[];
  /** How many findings the settings or ignore comments silenced. */
  silenced: number;
  instances: InstanceResult[];
  /** How the desired state differs from the base's, if that was asked for. */
  comparison?: OutcomeComparison;
  outputs: OutputResult[];
  /** The restarts that the journal says are still due. */
  restarts?: string[];
  plan?: RunResult['plan'];
  /** The option `only` limited the run to some instances. */
  partial?: true;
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
  /** For `render`: the texts that the documents mark as secret by their keys. */
  secrets?: string[];
  /** For `--fix --dry-run`: the fixes as a unified diff. */
  patch?: string;
  /** The environment that resources saw. */
  env?: Host['env'];
  settings?: Settings;
  source(path: string): SourceFile | undefined;
  /** To be called once the report has reached its readers. */
  onDelivered?: () => Promise<void>;
}
