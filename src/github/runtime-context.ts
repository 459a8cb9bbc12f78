import type { Host } from '../base/host.js';
import type { Options } from '../config/options.js';
import { SensitiveValues } from '../secrets/sensitive.js';
import type { BaseReader, RuntimeContext } from '../commands/runtime-context.js';
import { listChanges } from './changes.js';
import { screenEnvironment } from './environment.js';
import { openJob, type Job } from './job.js';
import { guardJson, guardText, masker } from './log.js';
import { isHosted, refusalOf } from './trust.js';

export interface GithubContext extends Pick<
  RuntimeContext,
  'host' | 'sensitive' | 'refusal' | 'hosted' | 'eventCommits' | 'changes' | 'base'
> {
  job: Job;
  /** Writes whole lines to the job log, guarded. The text must be redacted already. */
  log: (text: string) => void;
  /** Makes text safe for another stream that the runner reads. JSON stays valid, and keeps its value. */
  guard: (text: string, form: 'text' | 'json') => string;
}

/** The reader of a pull request's base, if the job shows changes. */
export function baseReaderOf(job: Job, { showChanges }: Options): BaseReader | undefined {
  if (!showChanges || job.event.pullRequest?.headSha === undefined) return undefined;
  return async (...wanted) => (await import('./base.js')).readPullRequestBase(job, ...wanted);
}

/** Under `pull_request_target`, `GITHUB_SHA` is the base branch, and the pull request's own commits are checked out by name. */
function eventCommitsOf({ env, event }: Job): string[] {
  const { mergeSha, headSha, baseSha } = event.pullRequest ?? {};
  const commits =
    event.name === 'pull_request_target' ? [mergeSha, headSha, env.GITHUB_SHA] : [env.GITHUB_SHA, mergeSha, headSha];
  return [...commits, baseSha].flatMap((commit) => commit || []);
}

/** What the gate needs to know in a workflow job. Nothing is written but through `write`, the raw stream. */
export async function githubContext(
  options: Options,
  host: Host,
  write: (text: string) => void,
  { signal, masks = true }: { signal?: AbortSignal; masks?: boolean } = {},
): Promise<GithubContext> {
  const job = await openJob(options, host, signal);
  const sensitive = new SensitiveValues(masks ? masker(write) : undefined);
  const { env, tokens } = screenEnvironment(host, options.token);
  sensitive.add(tokens, { secret: true, source: 'token' });
  return {
    job,
    host: { ...host, env },
    sensitive,
    refusal: await refusalOf(job, options),
    hosted: isHosted(job),
    eventCommits: eventCommitsOf(job),
    changes: () => listChanges(job),
    // Without a token the command line keeps no comment, and compares only when `--base` asks for it.
    base: job.api && baseReaderOf(job, options),
    // Each write ends its line, so that two of them cannot add up to a command.
    log: (text) => write(guardText(text.endsWith('\n') ? text : `${text}\n`, sensitive)),
    guard: (text, form) => (form === 'json' ? guardJson : guardText)(text, sensitive),
  };
}
