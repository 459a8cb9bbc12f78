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
const LEVEL_NAMES = { error: 'failure', warning: 'warning', notice: 'notice' } as const;

/** An annotation as the API takes it. */
interface CheckAnnotation {
  path: string;
  start_line: number;
  end_line: number;
  start_column?: number;
  end_column?: number;
  annotation_level: 'failure' | 'warning' | 'notice';
  title: string;
  message: string;
}

/** Puts annotations in a check run of their own, and says how many arrived. */
export async function addCheckRun(
  { job, label, render }: Publication,
  overflow: readonly Annotation[],
): Promise<number> {
  const { api } = job;
  // On the trial merge, a check run would not show in the pull request.
  const commit = annotatedCommit(job);
  const annotations = overflow
    .slice(0, MOST_ANNOTATIONS)
    .flatMap((one) => (one.location ? toApi(one, one.location) : []));
  if (api === undefined || commit === undefined || annotations.length === 0) return 0;

  const name = label === undefined ? 'dsc-gate findings' : `dsc-gate findings (${shorten(label, LABEL_LIMIT)})`;
  const output = {
    title: 'Findings beyond those that the job could annotate',
    summary: render('check', SUMMARY_LIMIT),
  };
  const action = `annotate ${overflow.length} more ${overflow.length === 1 ? 'finding' : 'findings'} in a check run`;
  let sent = 0;

  await api.attempt({ action, permission: 'checks: write' }, async () => {
    const batch = (): typeof output & { annotations: CheckAnnotation[] } => ({
      ...output,
      annotations: annotations.slice(sent, sent + PER_REQUEST),
    });
    const afterBatch = (): number => Math.min(sent + PER_REQUEST, annotations.length);
    const ours = randomUUID();
    // The job's own check carries the verdict. A second red one would outlive a re-run that had no need of it.
    const created = { name, head_sha: commit, external_id: ours, status: 'completed', conclusion: 'neutral' } as const;
    const { id } = await api.add(
      (rest, common) => rest.checks.create({ ...common, ...created, output: batch() }),
      async () => {
        const query = { ref: commit, check_name: name, filter: 'all', per_page: 100 } as const;
        const known = await api.request((rest, common) => rest.checks.listForRef({ ...common, ...query }));
        return known.check_runs.find((run) => run.external_id === ours);
      },
    );
    for (sent = afterBatch(); sent < annotations.length; sent = afterBatch()) {
      await api.pause();
      // An update appends, so before it is repeated the count must show that it was lost.
      await api.add(
        (rest, common) => rest.checks.update({ ...common, check_run_id: id, output: batch() }),
        async () => {
          const run = await api.request((rest, common) => rest.checks.get({ ...common, check_run_id: id }));
          return run.output.annotations_count > sent ? run : undefined;
        },
      );
    }
  });
  return sent;
}

function toApi({ level, title, published }: Annotation, location: AnnotationLocation): CheckAnnotation {
  const [start, end] = columnsOf(location);
  return {
    path: location.path,
    start_line: location.line,
    end_line: location.endLine,
    start_column: start,
    end_column: end,
    annotation_level: LEVEL_NAMES[level],
    title,
    message: shorten(published, MESSAGE_LIMIT),
  };
}
