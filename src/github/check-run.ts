import { randomUUID } from 'node:crypto';
import { shorten } from '../base/printable.js';
import type { Annotation } from './annotation.js';
import { columnsOf, type AnnotationLocation } from './head-lines.js';
import { annotatedCommit } from './job.js';
import type { Publication } from './publish.js';

const PER_REQUEST = 50;
/** Twenty writes, a second apart. No one reads more, and the JSON report has them all. */
const MOST_ANNOTATIONS = 1000;
const SUMMARY_LIMIT = 65_535;
/** A message may have 64 KB, and no UTF-16 unit takes more than three bytes. */
const MESSAGE_LIMIT = 20_000;
const LABEL_LIMIT = 100;
const LEVEL_NAMES = { error: 'failure', warning: 'warning', notice: 'notice' };
const CHECK_RUNS = '/repos/{owner}/{repo}/check-runs';

interface CheckRun {
  id: number;
  external_id?: string | null;
  output: { annotations_count: number };
}

/** Puts annotations in a check run of their own, and says how many arrived. */
export async function addCheckRun({ job, label, render }: Publication, rest: readonly Annotation[]): Promise<number> {
  const { api } = job;
  // On the trial merge, a check run would not show in the pull request.
  const commit = annotatedCommit(job);
  const annotations = rest.slice(0, MOST_ANNOTATIONS).flatMap((one) => (one.place ? toApi(one, one.place) : []));
  if (api === undefined || commit === undefined || annotations.length === 0) return 0;

  const name = label === undefined ? 'dsc-gate findings' : `dsc-gate findings (${shorten(label, LABEL_LIMIT)})`;
  const output = {
    title: 'Findings beyond those that the job could annotate',
    summary: render('check', SUMMARY_LIMIT),
  };
  const action = `annotate ${rest.length} more ${rest.length === 1 ? 'finding' : 'findings'} in a check run`;
  let sent = 0;

  await api.attempt({ action, permission: 'checks: write' }, async () => {
    const batch = (): object => ({ ...output, annotations: annotations.slice(sent, sent + PER_REQUEST) });
    const afterBatch = (): number => Math.min(sent + PER_REQUEST, annotations.length);
    const ours = randomUUID();
    // The job's own check carries the verdict. A second red one would outlive a re-run that had no need of it.
    const created = { name, head_sha: commit, external_id: ours, status: 'completed', conclusion: 'neutral' };
    const { id } = await api.add<CheckRun>(`POST ${CHECK_RUNS}`, { ...created, output: batch() }, async () => {
      const route = 'GET /repos/{owner}/{repo}/commits/{commit}/check-runs';
      const query = { commit, check_name: name, filter: 'all', per_page: 100 };
      const known = await api.request<{ check_runs: CheckRun[] }>(route, query);
      return known.check_runs.find((run) => run.external_id === ours);
    });
    for (sent = afterBatch(); sent < annotations.length; sent = afterBatch()) {
      await api.pause();
      // An update appends, so before it is repeated the count must show that it was lost.
      await api.add(`PATCH ${CHECK_RUNS}/{id}`, { id, output: batch() }, async () => {
        const run = await api.request<CheckRun>(`GET ${CHECK_RUNS}/{id}`, { id });
        return run.output.annotations_count > sent ? run : undefined;
      });
    }
  });
  return sent;
}

function toApi({ level, title, published }: Annotation, place: AnnotationLocation): object {
  const [start, end] = columnsOf(place);
  return {
    path: place.path,
    start_line: place.line,
    end_line: place.endLine,
    start_column: start,
    end_column: end,
    annotation_level: LEVEL_NAMES[level],
    title,
    message: shorten(published, MESSAGE_LIMIT),
  };
}
