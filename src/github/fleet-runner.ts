/** `mode: report` in the action: the log, the outputs, annotations, the summary and the drift issue. */
import { randomUUID } from 'node:crypto';
import { appendFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as core from '@actions/core';
import { listOf } from '../base/list.js';
import { joinReports, writeOverview } from '../commands/fleet.js';
import type { Options } from '../config/options.js';
import { OVERVIEW_LIMIT, renderOverviewMarkdown } from '../report/fleet/markdown.js';
import type { Overview } from '../report/fleet/overview.js';
import { renderOverviewText } from '../report/fleet/text.js';
import { keepDriftIssue } from './drift-issue.js';
import type { GithubContext } from './runtime-context.js';

/** The runner keeps ten annotations of each level, and the machines and the API need some of them. */
const MOST_FINDINGS = 8;

/** Gives the exit code. */
export async function reportFleet(options: Options, github: GithubContext): Promise<number> {
  const { job, host, guard, log } = github;
  const overview = await joinReports(options, host);
  log(renderOverviewText(overview));
  annotateFleet(overview, github);
  const { GITHUB_STEP_SUMMARY: summary, RUNNER_TEMP: temp = tmpdir() } = job.env;
  if (summary)
    appendFileSync(summary, renderOverviewMarkdown(overview, { limit: OVERVIEW_LIMIT, label: options.label }));

  const reportFile = options.reportFile ?? join(temp, `dsc-gate-${randomUUID()}.json`);
  await writeOverview(overview, reportFile, options);
  setFleetOutputs(overview, reportFile);
  if (options.driftIssue) {
    const { number, warning } = await keepDriftIssue(overview, options, job);
    if (number !== undefined) log(`The drift issue is #${number}.`);
    if (warning !== undefined) core.warning(guard(warning, 'text'), { title: 'dsc-gate' });
  }
  return overview.verdict === 'passed' ? 0 : 1;
}

function annotateFleet({ verdict, machines, findings }: Overview, { guard }: GithubContext): void {
  for (const status of ['failed', 'drifted']) {
    const names = machines.filter((machine) => machine.status === status).map(({ name }) => name);
    if (names.length === 0) continue;
    const message = guard(`${listOf(names, 'and')} ${status}.`, 'text');
    core[verdict === 'failed' ? 'error' : 'warning'](message, { title: `Machines that ${status}` });
  }
  for (const level of ['error', 'warning'] as const) {
    const some = findings.filter((finding) => finding.level === level).slice(0, MOST_FINDINGS);
    for (const { rule, message } of some) core[level](guard(message, 'text'), { title: rule });
  }
}

function setFleetOutputs({ verdict, summary, machines, findings }: Overview, reportFile: string): void {
  const { drifted = 0, changed = 0 } = summary.instances;
  const outputs = {
    verdict,
    valid: !findings.some(({ rule }) => rule === 'unreadable-report'),
    'has-drift': drifted > 0,
    errors: summary.errors,
    warnings: summary.warnings,
    drifted,
    changed,
    'restart-required': machines.some(({ restarts }) => restarts.length > 0),
    'report-file': reportFile,
  };
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value);
}
