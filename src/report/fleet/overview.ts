/** The joined reports of many machines, which `dsc-gate report` prints. docs/fleets.md describes it. */
import type { Difference } from '../../engine/instance-result.js';
import type { Level } from '../../findings/finding.js';
import type { REPORT_RULE_IDS } from '../../findings/rule-ids.js';
import type { ReportInstance, Summary } from '../report.js';

/** From worst to best. A machine has the worst status that any of its reports gives it. */
export const MACHINE_STATUSES = ['failed', 'missing', 'drifted', 'restart-pending', 'partial', 'compliant'] as const;
export type MachineStatus = (typeof MACHINE_STATUSES)[number];

export interface FleetMachine {
  /** No other machine of the overview has this name. */
  name: string;
  status: MachineStatus;
  /** The name that the machine gave itself. Absent for a hosted runner, and where nothing was run. */
  host?: string;
  label?: string;
  /** The time of its oldest report. */
  time?: string;
  modes: string[];
  environments: string[];
  commits: string[];
  /** How many instances have each status, over all its reports. A status that none has is absent. */
  instances: Partial<Summary['instances']>;
  restarts: string[];
  /** The paths of its reports. */
  reports: string[];
}

export type InstanceName = Pick<ReportInstance, 'file' | 'line' | 'scope' | 'name' | 'type'>;

/** One drifted property of one instance. */
export interface FleetDifference extends InstanceName {
  /** Absent where the resource's own test names no property. */
  property?: string;
  machines: string[];
  /** The first few pairs of values that were seen, each with the machines that have it. */
  values: (Omit<Difference, 'property'> & { machines: string[] })[];
  /** Set when machines have further values. */
  moreValues?: true;
}

/** An error other than drift, or an instance that failed or was blocked. */
export interface FleetFailure {
  message: string;
  file?: string;
  line?: number;
  machines: string[];
}

/** Something wrong with the set of reports. No setting changes its level. */
export interface FleetFinding {
  rule: (typeof REPORT_RULE_IDS)[number] | 'nothing-checked';
  level: Level;
  message: string;
  file?: string;
}

export interface Overview {
  version: 1;
  mode: 'report';
  verdict: 'passed' | 'failed';
  /** Whether every machine complies, and no report is missing or in doubt. Unlike the verdict, no option changes it. */
  compliant: boolean;
  summary: {
    reports: number;
    errors: number;
    warnings: number;
    machines: Record<MachineStatus, number>;
    instances: Partial<Summary['instances']>;
  };
  /** The worst come first. */
  machines: FleetMachine[];
  /** Those on the most machines come first, here and in `failures`. */
  differences: FleetDifference[];
  failures: FleetFailure[];
  findings: FleetFinding[];
  notes: string[];
}
