/** What one report says about its machine. Every report counts, so a later one never hides an earlier failure. */
import type { Status } from '../../engine/instance-result.js';
import { DRIFT_RULES } from '../../findings/run-levels.js';
import { MACHINE_STATUSES, type FleetMachine, type MachineStatus } from '../../report/fleet/overview.js';
import type { Report, ReportFinding } from '../../report/report.js';
import { ownStatus } from '../../report/summary.js';
import { fullName } from '../../report/wording.js';
import type { Tally } from './tally.js';

const MACHINE_STATUS_OF: Record<Status, MachineStatus> = {
  failed: 'failed',
  blocked: 'failed',
  'not-reached': 'failed',
  drifted: 'drifted',
  changed: 'compliant',
  'always-runs': 'compliant',
  skipped: 'compliant',
  compliant: 'compliant',
};

export function addReport(machine: FleetMachine, report: Report, file: string, tally: Tally): void {
  addFacts(machine, report, file);
  const seen = new Set<MachineStatus>();
  const statuses = new Set<Status>();
  const reasons = new Set<string | undefined>();
  for (const instance of ownStatus(report.instances)) {
    const { status, reason } = instance;
    machine.instances[status] = (machine.instances[status] ?? 0) + 1;
    statuses.add(status);
    if (status === 'drifted') tally.addDrift(machine, instance);
    else if (status === 'failed' || status === 'blocked') {
      const message = `'${fullName(instance)}' ${status === 'failed' ? status : 'is blocked'}${reason ? `: ${reason}` : '.'}`;
      tally.addFailure(machine, { file: instance.file, line: instance.line, message });
      reasons.add(reason);
    }
  }
  for (const status of statuses) seen.add(MACHINE_STATUS_OF[status]);

  for (const finding of report.findings) {
    if (finding.level !== 'error' || reasons.has(finding.message) || repeatsInstance(finding, statuses, report))
      continue;
    tally.addFailure(machine, finding);
    seen.add('failed');
  }
  if (report.verdict === 'failed' && !seen.has('failed') && !seen.has('drifted')) {
    tally.addFailure(machine, { message: 'The run failed its own gate. Its report has the findings.' });
    seen.add('failed');
  }
  if (report.mode === 'apply' && report.verdict === 'failed') seen.add('failed');
  if (report.restarts.length > 0) seen.add('restart-pending');
  if (report.partial) seen.add('partial');
  machine.status = worstOf(seen.add(machine.status));
}

function worstOf(statuses: ReadonlySet<MachineStatus>): MachineStatus {
  return MACHINE_STATUSES.find((status) => statuses.has(status)) ?? 'compliant';
}

/** Whether an error only says what the status of an instance already does. */
function repeatsInstance({ rule }: ReportFinding, statuses: ReadonlySet<Status>, { mode }: Report): boolean {
  if (DRIFT_RULES.has(rule) || (rule === 'assertion-failed' && mode !== 'apply')) return statuses.has('drifted');
  return (
    (rule === 'resource-failed' && statuses.has('failed')) || (rule === 'blocked-instance' && statuses.has('blocked'))
  );
}

function addFacts(machine: FleetMachine, { mode, environment, commit, time, restarts }: Report, file: string): void {
  const add = (list: string[], text: string | undefined): void => {
    if (text !== undefined && !list.includes(text)) list.push(text);
  };
  machine.reports.push(file);
  add(machine.modes, mode);
  add(machine.environments, environment);
  add(machine.commits, commit);
  machine.restarts = [...new Set([...machine.restarts, ...restarts])];
  if (time !== undefined && (machine.time === undefined || time < machine.time)) machine.time = time;
}
