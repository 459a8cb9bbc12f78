/** Decides which findings the runner shows, which go to a check run, and on which lines. */
import { resolve } from 'node:path';
import type { Level } from '../findings/finding.js';
import { buildReport } from '../report/build.js';
import type { Annotation } from './annotation.js';
import { pullRequestFiles } from './changes.js';
import { addCheckRun } from './check-run.js';
import { pathInCheckout } from './checkout.js';
import { moveToHead } from './head-lines.js';
import type { Job } from './job.js';
import type { Publication } from './publish.js';

/** The runner keeps this many annotations of each level from a step, and drops the rest without a word. */
const PER_LEVEL = 10;
const LEVELS: readonly Level[] = ['error', 'warning', 'notice'];

/**
 * Gives the annotations for the runner, having sent what it would drop to a check run if the token allows.
 * `notAnnotated` counts the findings that got neither.
 */
export async function annotate(publication: Publication): Promise<{ forRunner: Annotation[]; notAnnotated: number }> {
  const { job, run } = publication;
  const all = annotationsOf(publication);
  const crowded = LEVELS.some((level) => all.filter((one) => one.level === level).length > PER_LEVEL);
  const changed = (crowded && job.api && (await pullRequestFiles(job.api, job.event))) || [];

  const names = new Set(changed.map((file) => file.filename));
  const rank = ({ level, location }: Annotation): number =>
    3 * LEVELS.indexOf(level) + (location === undefined ? 0 : names.has(location.path) ? 1 : 2);
  all.sort((a, b) => rank(a) - rank(b));
  const locations = all.flatMap(({ location }) => location ?? []);
  await moveToHead(locations, job, changed, (file) => run.source(file)?.text);

  const inCheckRun = await addCheckRun(publication, splitForRunner(all, job).rest);
  // The annotations are split again, because the check run may have been the first thing to fail.
  const { forRunner, rest } = splitForRunner(all, job);
  return { forRunner, notAnnotated: rest.length - inCheckRun };
}

function splitForRunner(all: readonly Annotation[], { api }: Job): { forRunner: Annotation[]; rest: Annotation[] } {
  // A failure of the API is told in a warning, which needs a slot of its own.
  const room = { error: PER_LEVEL, warning: PER_LEVEL - (api?.warning === undefined ? 0 : 1), notice: PER_LEVEL };
  const forRunner: Annotation[] = [];
  const rest: Annotation[] = [];
  for (const annotation of all) (room[annotation.level]-- > 0 ? forRunner : rest).push(annotation);
  return { forRunner, rest };
}

function annotationsOf({ job, run, report }: Publication): Annotation[] {
  if (report.findings.length === 0) return [];
  // The two views hold the same findings in the same order.
  const logged = buildReport(run, 'log').findings;
  const files = new Set(report.findings.flatMap(({ file }) => file ?? []));
  const paths = new Map([...files].map((file) => [file, pathInCheckout(job.checkout, resolve(run.root, file))]));
  return report.findings.map(({ level, rule, message, file, line, column, endLine, endColumn }, index) => {
    const path = file === undefined ? undefined : paths.get(file);
    const where = path === undefined && file !== undefined ? `${file}:${line ?? 1}: ` : '';
    return {
      level,
      title: rule,
      logged: where + (logged[index]?.message ?? message),
      published: message,
      location:
        path === undefined || file === undefined
          ? undefined
          : { file, path, line: line ?? 1, endLine: endLine ?? line ?? 1, column, endColumn },
    };
  });
}
