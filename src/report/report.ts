/** The report that every renderer reads: located, sorted and redacted. schemas/report.schema.json describes it. */
import type { Mode } from '../config/options.js';
import type { Difference, InstanceResult, Status } from '../engine/instance-result.js';
import type { Level } from '../findings/finding.js';
import type { RuleId } from '../findings/rule-ids.js';
import type { Message } from '../resources/resource.js';
import type { Position } from '../syntax/locate.js';
import type { Value } from '../value/value.js';
import type { Change, Comparison } from './change.js';
import type { FileOutcome, Outcome, Provenance } from './outcome.js';

export interface ReportFix {
  /** Whether `--fix` applies it. */
  safe: boolean;
  /** Replacements in the finding's file. Absent when their text may hold a secret. */
  edits?: (Position & { text: string })[];
}

/** A finding about the run as a whole has neither file nor position. */
export interface ReportFinding extends Partial<Position> {
  rule: RuleId;
  level: Level;
  message: string;
  file?: string;
  /** The path to the value, with instances by name, so that it stays the same when lines move. */
  anchor?: string;
  /** The environments in which validation found it. The message names them too. */
  environments?: string[];
  fix?: ReportFix;
  /** For drift: the id of the instance. */
  instance?: number;
}

export interface ReportInstance {
  id: number;
  parent?: number;
  /** The ids of the instances that this one directly depends on or refers to. */
  dependsOn: number[];
  /** The selected document that holds or includes the instance. */
  document: string;
  file: string;
  line: number;
  /** The names of the groups around the instance, outermost first. */
  scope: string[];
  name: string;
  type: string;
  manifest?: string;
  status: Status;
  failedAssertion?: true;
  mayChange?: true;
  reason?: string;
  preview?: 'native' | 'inferred';
  differences: Difference[];
  otherChanges?: InstanceResult['otherChanges'];
  uncompared?: string[];
  actualState?: Value;
  beforeState?: Value;
  restartPending?: true;
  restarts?: string[];
  messages: Message[];
}

export interface Summary {
  errors: number;
  warnings: number;
  notices: number;
  silenced: number;
  /** How many findings have a safe fix. Absent when none has. */
  fixable?: number;
  /** How many instances have each status. A group counts only where no member accounts for its status. */
  instances: Record<Status, number>;
  /** How many of the drifted instances are failed assertions. Absent when none is. */
  failedAssertions?: number;
  /** How many instances of each status may change. Absent when none may. */
  mayChange?: Partial<Record<Status, number>>;
}

export interface Report extends Provenance {
  version: 1;
  mode: Mode;
  verdict: 'passed' | 'failed';
  /** Whether validation found no error. */
  valid: boolean;
  /** The option `only` limited the run to some instances. */
  partial?: true;
  dscVersion: string;
  machine?: Outcome['machine'];
  summary: Summary;
  files: FileOutcome[];
  findings: ReportFinding[];
  instances: ReportInstance[];
  comparison?: Comparison;
  /** How the desired state differs from the base's. Absent when nothing was compared. */
  changes?: Change[];
  outputs: { document: string; name: string; value: Value }[];
  /** What needs a restart, each once. */
  restarts: string[];
  uncheckedTypes: Outcome['uncheckedTypes'];
  notes: string[];
}
