import type { Host } from '../base/host.js';
import type { Options } from '../config/options.js';
import { Api } from './api.js';
import { findCheckout, type Checkout } from './checkout.js';
import { readEvent, type WorkflowEvent } from './event.js';
import type { ApiTimeouts } from './octokit.js';

/** The workflow job that we run in. */
export interface Job {
  env: Host['env'];
  event: WorkflowEvent;
  checkout: Checkout;
  /** Absent without a token. */
  api?: Api;
}

export async function openJob(
  options: Pick<Options, 'token' | 'workingDirectory'>,
  { env }: Host,
  signal?: AbortSignal,
  timeouts?: ApiTimeouts,
): Promise<Job> {
  const { token } = options;
  const { GITHUB_REPOSITORY: repository, GITHUB_API_URL: baseUrl } = env;
  return {
    env,
    event: readEvent(env),
    checkout: await findCheckout(options.workingDirectory, env.GITHUB_WORKSPACE),
    api: token && repository ? new Api({ token, repository, baseUrl, signal, timeouts }) : undefined,
  };
}

/** The commit whose files were read. On a pull request it is by default the trial merge, and not the head. */
export function checkedCommit({ checkout, env }: Job): string | undefined {
  return checkout.commit ?? env.GITHUB_SHA;
}

/** The commit on which GitHub draws annotations. */
export function annotatedCommit({ event, env }: Job): string | undefined {
  return event.pullRequest?.headSha ?? env.GITHUB_SHA;
}
