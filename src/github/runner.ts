/** Hands a finished run to the runner: outputs, files, the comment, annotations and the summary. */
import { randomUUID } from 'node:crypto';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeReportFiles } from '../commands/gate/write-outputs.js';
import type { Options } from '../config/options.js';
import type { GateResult } from '../report/outcome.js';
import type { Report } from '../report/report.js';
import type { Annotation } from './annotation.js';
import { annotate } from './annotations.js';
import { offerFixes } from './suggest.js';
import { columnsOf } from './head-lines.js';
import { apiWarning, publicationOf, updateComment, writeSummary, type Publication } from './publish.js';
import type { GithubContext } from './runtime-context.js';
import * as core from '@actions/core';

/** Reports a run. An interruption ends every wait for the API, so this ends within the runner's seven seconds. */
export async function reportToRunner(run: GateResult, options: Options, github: GithubContext): Promise<void> {
  const { job, guard } = github;
  const publication = publicationOf(run, options, job);
  const stem = join(job.env.RUNNER_TEMP ?? tmpdir(), `dsc-gate-${randomUUID()}`);
  const reportFile = options.reportFile ?? `${stem}.json`;
  const exportFile = run.outcome.exported && (options.exportFile ?? `${stem}.dsc.yaml`);
  try {
    await writeReportFiles(run, { ...options, reportFile, exportFile }, guard);
    setOutputs(publication, options, reportFile, exportFile);
  } finally {
    // A file that cannot be written must not cost the record of what an apply did.
    if (options.comment) await updateComment(publication);
    const patch = await offerFixes(publication, options);
    const { forRunner, notAnnotated } = await annotate(publication);
    for (const annotation of forRunner) issue(annotation, guard(annotation.logged, 'text'));
    const warning = apiWarning(publication);
    if (warning !== undefined) core.warning(guard(warning, 'text'), { title: 'dsc-gate' });
    writeSummary(publication, notAnnotated, patch);
  }
}

/** Sets the outputs. They hold only counts, names and paths, since the runner drops an output that holds a masked value. */
function setOutputs({ report, run }: Publication, options: Options, reportFile: string, exportFile = ''): void {
  const { verdict, valid, summary, restarts, comparison } = report;
  const outputs = {
    verdict,
    valid,
    'has-drift': summary.instances.drifted > 0,
    'has-changes': comparison?.hasChanges ?? true,
    environments: JSON.stringify(affectedEnvironments(report, run, options)),
    errors: summary.errors,
    warnings: summary.warnings,
    drifted: summary.instances.drifted,
    changed: summary.instances.changed,
    'restart-required': restarts.length > 0,
    'report-file': reportFile,
    'export-file': exportFile,
  };
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value);
}

/** Where nothing was compared everything may have changed, so a workflow that relies on the list skips nothing. */
function affectedEnvironments({ comparison }: Report, { settings }: GateResult, { environment }: Options): string[] {
  const declared = (settings?.environments ?? []).filter(({ name }) => name === (environment ?? name));
  return (comparison?.environments.filter(({ affected }) => affected) ?? declared).map(({ name }) => name);
}

/** Sends an annotation to the runner. Its message is not shortened, since the runner must mask it before it cuts it. */
function issue({ level, title, location }: Annotation, message: string): void {
  const [startColumn, endColumn] = location ? columnsOf(location) : [];
  const range = { file: location?.path, startLine: location?.line, endLine: location?.endLine, startColumn, endColumn };
  core[level](message, { title, ...range });
}
