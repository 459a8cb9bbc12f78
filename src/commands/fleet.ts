/** `report`: joins the reports of many machines, reading one at a time. It starts no process. */
import type { Host } from '../base/host.js';
import { realPath, reportedPath } from '../base/paths.js';
import { UsageError } from '../base/usage-error.js';
import type { Options } from '../config/options.js';
import { MACHINE_STATUSES, type FleetFinding, type FleetMachine, type Overview } from '../report/fleet/overview.js';
import { jsonText } from '../report/json.js';
import type { Report, Summary } from '../report/report.js';
import { writeNamedFile } from '../workspace/write.js';
import { addReport } from './fleet/add-report.js';
import { findReports } from './fleet/find-reports.js';
import { expectedNames, Machines, newMachine } from './fleet/machines.js';
import { readReport } from './fleet/read-report.js';
import { Tally } from './fleet/tally.js';
import { checkOutputs, outputsOf } from './gate/outputs.js';

export async function joinReports(options: Options, { platform }: Host): Promise<Overview> {
  if (options.sarifFile !== undefined || options.format === 'sarif') {
    throw new UsageError("report writes no SARIF. Ask for it in each machine's own run.");
  }
  const expected = expectedNames(options.expect ?? '');
  if (options.expect !== undefined && expected.length === 0)
    throw new UsageError('The option expect names no machine. Is a variable not set?');
  const base = realPath(options.workingDirectory);
  const { files, unmatched } = await findReports(options.paths, base, platform);

  const machines = new Machines();
  const tally = new Tally();
  const findings = unmatched.map((written) => error('missing-report', `'${written}' names no report.`));
  const inputs: string[] = [];
  let hasFailedApply = false;
  for (const path of files) {
    const report = readReport(path);
    if (report === 'overview') continue;
    inputs.push(path);
    const file = reportedPath(base, path);
    if ('version' in report) {
      const untested = whyUntested(report, file);
      if (untested !== undefined) findings.push(untested);
      else addReport(machines.of(report, file), report, file, tally);
      hasFailedApply ||= report.mode === 'apply' && report.verdict === 'failed';
    } else findings.push({ ...error('unreadable-report', `'${file}' ${report.problem}.`), file });
  }
  checkOutputs(base, outputsOf(options), inputs, platform);

  const all = machines.withDistinctNames();
  if (all.length === 0) findings.push(error('nothing-checked', 'No report shows that a machine was tested.'));
  for (const name of expected.filter((one) => !machines.hasReported(one))) {
    all.push(newMachine(name, 'missing'));
    findings.push(error('missing-report', `'${name}' is expected, but no report shows that it was tested.`));
  }
  const overview = overviewOf(all, tally, findings);
  return hasFailedApply || hasFleetFailed(overview, options) ? { ...overview, verdict: 'failed' } : overview;
}

export async function writeOverview(overview: Overview, path: string, { workingDirectory }: Options): Promise<void> {
  await writeNamedFile(realPath(workingDirectory), { option: 'report-file', path }, jsonText(overview));
}

function error(rule: FleetFinding['rule'], message: string): FleetFinding {
  return { rule, level: 'error', message };
}

/** The finding for a report that passed without testing a machine. One that failed always counts. */
function whyUntested({ mode, verdict, machine, summary }: Report, file: string): FleetFinding | undefined {
  if (verdict === 'failed' || summary.errors > 0) return undefined;
  const finding = { rule: 'untested-report', file } as const;
  if (mode === 'validate' || mode === 'export') {
    const message = `'${file}' is a report of ${mode}, which does not show that a machine complies. Use the mode test.`;
    return { ...finding, level: 'warning', message };
  }
  if (machine !== undefined) return undefined;
  return { ...finding, level: 'notice', message: `'${file}' is of a run that had no document to test.` };
}

function overviewOf(machines: FleetMachine[], tally: Tally, findings: FleetFinding[]): Overview {
  const byStatus = MACHINE_STATUSES.map((status) => [status, machines.filter((one) => one.status === status)] as const);
  const instances: Partial<Record<string, number>> & Partial<Summary['instances']> = {};
  for (const [status, number] of machines.flatMap((machine) => Object.entries(machine.instances))) {
    instances[status] = (instances[status] ?? 0) + number;
  }
  const commits = new Set(machines.flatMap((machine) => machine.commits)).size;
  const [differences, failures] = [tally.differences(), tally.failures()];
  const atLevel = (level: string): number => findings.filter((finding) => finding.level === level).length;
  return {
    version: 1,
    mode: 'report',
    verdict: 'passed',
    compliant: machines.every(({ status }) => status === 'compliant') && atLevel('error') + atLevel('warning') === 0,
    summary: {
      reports: machines.reduce((sum, { reports }) => sum + reports.length, 0),
      errors: atLevel('error') + failures.length,
      warnings: atLevel('warning'),
      machines: Object.fromEntries(
        byStatus.map(([status, { length }]) => [status, length]),
      ) as Overview['summary']['machines'],
      instances,
    },
    machines: byStatus.flatMap(([, some]) => some.sort((a, b) => (a.name < b.name ? -1 : 1))),
    differences,
    failures,
    findings,
    notes: commits > 1 ? [`The reports come from ${commits} different commits.`] : [],
  };
}

/** A report that is missing or unreadable fails the gate whatever the options say, since the gate has not done its job. */
function hasFleetFailed({ findings, summary, differences }: Overview, { failOn, failOnDrift }: Options): boolean {
  return (
    findings.some(({ level }) => level === 'error') ||
    (summary.warnings > 0 && failOn === 'warning') ||
    (summary.machines.failed > 0 && failOn !== 'never') ||
    (differences.length > 0 && (failOnDrift ?? failOn !== 'never'))
  );
}
