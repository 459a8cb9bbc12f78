/** Hands a finished run to the runner: outputs, files, the comment, annotations and the summary. */
import { randomUUID } from 'node:crypto';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as core from '@actions/core';
import type { Options } from '../options/options.js';
import type { GateResult } from '../outcome.js';
import { writeReportFiles } from '../report/files.js';
import { annotate, type Annotation } from './annotations.js';
import { columnsOf } from './head-lines.js';
import { outputsOf } from './outputs.js';
import { apiWarning, publicationOf, updateComment, writeSummary } from './publish.js';
import type { GithubSurroundings } from './surroundings.js';

/** An interruption ends every wait for the API, so all the rest is done well within the runner's seven seconds. */
export async function reportToRunner(run: GateResult, options: Options, github: GithubSurroundings): Promise<void> {
  const { job, guard } = github;
  const publication = publicationOf(run, options, job);
  const reportFile = options.reportFile ?? join(job.env.RUNNER_TEMP ?? tmpdir(), `dsc-gate-${randomUUID()}.json`);
  try {
    await writeReportFiles(run, { ...options, reportFile });
    for (const [name, value] of Object.entries(outputsOf(publication.report, reportFile))) core.setOutput(name, value);
  } finally {
    // A file that cannot be written must not cost the record of what an apply did.
    if (options.comment) await updateComment(publication);
    const { forRunner, notAnnotated } = await annotate(publication);
    for (const annotation of forRunner) issue(annotation, guard(annotation.logged, 'text'));
    const warning = apiWarning(publication);
    if (warning !== undefined) core.warning(guard(warning, 'text'), { title: 'dsc-gate' });
    writeSummary(publication, notAnnotated);
  }
}

/** The message goes whole: the runner masks it first, and only then cuts it. */
function issue({ level, title, place }: Annotation, message: string): void {
  const [startColumn, endColumn] = place ? columnsOf(place) : [];
  const spot = { file: place?.path, startLine: place?.line, endLine: place?.endLine, startColumn, endColumn };
  core[level](message, { title, ...spot });
}
