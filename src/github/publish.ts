/** The report as Markdown, for GitHub's pages. The runner masks no API body, so all of it is the published view. */
import { appendFileSync } from 'node:fs';
import type { Options } from '../config/options.js';
import type { GateResult } from '../report/outcome.js';
import { buildReport } from '../report/build.js';
import { listChanges, type ChangeList } from '../report/markdown/change-list.js';
import { hasSomethingToSay, renderMarkdown } from '../report/markdown/page.js';
import { shorten } from '../base/printable.js';
import { redactText } from '../secrets/redact.js';
import type { Report } from '../report/report.js';
import { pathInCheckout } from './checkout.js';
import { commentKey, type CommentKey } from './comment-marker.js';
import { keepComment, markOlderComments } from './comment.js';
import { checkedCommit, type Job } from './job.js';

/** Bytes in a step's summary. Past this the runner drops it whole. */
const SUMMARY_LIMIT = 1024 * 1024;
const TITLE_LIMIT = 100;

/** One run, ready to be shown. */
export interface Publication {
  job: Job;
  run: GateResult;
  report: Report;
  /** Absent when no comparison was asked for. */
  changes?: ChangeList;
  label?: string;
  key: CommentKey;
  render: (target: 'summary' | 'comment' | 'check', limit: number, notAnnotated?: number) => string;
}

export function publicationOf(run: GateResult, options: Options, job: Job): Publication {
  const { GITHUB_SERVER_URL: server = 'https://github.com', GITHUB_REPOSITORY: name, GITHUB_RUN_ID: id } = job.env;
  const home = name && `${server}/${name}`;
  const commit = checkedCommit(job);
  const folder = pathInCheckout(job.checkout, run.root)?.split('/').map(encodeURIComponent).join('/');
  // Links go to the commit that was read, where the report's line numbers hold as they are.
  const linksAt = (id: string | undefined): string | undefined =>
    home && id && folder !== undefined ? `${home}/blob/${id}${folder && `/${folder}`}` : undefined;
  const linkBase = linksAt(commit);
  const runUrl = home && id ? `${home}/actions/runs/${id}` : undefined;

  const given = options.label ?? (options.shard && `shard ${options.shard.index}/${options.shard.count}`);
  const redact = (text: string | undefined): string | undefined => text && redactText(text, run.sensitive, 'log');
  const leg = redact(legOf(options.matrix));
  const label = redact(options.label) ?? (leg ? shorten(leg, TITLE_LIMIT) : redact(given));
  // A pull request shows the comments of all jobs together.
  const commentLabel =
    options.label === undefined ? [job.env.GITHUB_JOB, label ?? options.environment].filter(Boolean).join(': ') : label;
  const report = buildReport(run, 'published');
  const changes = listChanges(report, { head: linkBase, base: linksAt(report.comparison?.base) });
  return {
    changes,
    job,
    run,
    report,
    label,
    key: commentKey(job, options, redact(given)),
    render: (target, limit, notAnnotated) =>
      renderMarkdown(report, {
        target,
        limit,
        linkBase,
        label: target === 'comment' ? commentLabel : label,
        runUrl,
        notAnnotated,
        changes,
        commit: job.event.pullRequest?.headSha,
      }),
  };
}

/** The values of a matrix leg, as GitHub lists them in a job's name. */
function legOf(matrix = 'null'): string {
  const scalars = (value: unknown): unknown[] =>
    typeof value === 'object' ? Object.values(value ?? {}).flatMap(scalars) : [value];
  try {
    return scalars(JSON.parse(matrix)).join(', ');
  } catch {
    return '';
  }
}

export function writeSummary({ job, render }: Publication, notAnnotated: number, ending = ''): void {
  const path = job.env.GITHUB_STEP_SUMMARY;
  if (path) appendFileSync(path, render('summary', SUMMARY_LIMIT - Buffer.byteLength(ending), notAnnotated) + ending);
}

export async function updateComment({ job, report, key, render, changes: list }: Publication): Promise<void> {
  const { number, headSha: commit } = job.event.pullRequest ?? {};
  if (job.api === undefined || number === undefined) return;
  const hasContent = hasSomethingToSay(report);
  const changes =
    list && commit ? (await import('./merge-changes.js')).jobChanges(list, commit, key.owner + key.inputs) : undefined;
  await keepComment(job.api, { number, commit, key, hasContent, changes, render: (limit) => render('comment', limit) });
}

/** Marks older comments as outdated after a run that ended without a report. It never rejects. */
export async function outdateComments({ api, event }: Job): Promise<void> {
  const { number, headSha } = event.pullRequest ?? {};
  if (api !== undefined && number !== undefined) await markOlderComments(api, number, headSha);
}

/** The one warning about all that the API failed to do in this job. */
export function apiWarning({ job, run }: Pick<Publication, 'job' | 'run'>): string | undefined {
  const warning = job.api?.warning;
  if (warning === undefined) return undefined;
  const { name, pullRequest } = job.event;
  const readOnly = pullRequest?.origin === 'fork' && name !== 'pull_request_target' && warning.includes(": write'");
  const hint = readOnly ? " A fork's pull request gets a read-only token, whatever the workflow asks for." : '';
  return redactText(warning + hint, run.sensitive, 'log');
}

/** Updates the comment for the command line. A failure of the API is logged as a warning, and is not thrown. */
export async function publishComment(
  run: GateResult,
  options: Options,
  job: Job,
  log: (text: string) => void,
): Promise<void> {
  if (options.comment) await updateComment(publicationOf(run, options, job));
  const warning = apiWarning({ job, run });
  if (warning !== undefined) log(`warning: ${warning}\n`);
}
