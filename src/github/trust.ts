import type { Options } from '../config/options.js';
import { holdsHead } from './checkout.js';
import type { Job } from './job.js';

/** Events that get the repository's secrets and a write token, whoever wrote the pull request. */
const PRIVILEGED_EVENTS = ['pull_request_target', 'workflow_run', 'issue_comment'];

/** A runner that does not say what it is counts as self-hosted. */
export function isHosted({ env }: Job): boolean {
  return env.RUNNER_ENVIRONMENT === 'github-hosted';
}

/** Why nothing may be run in this job, if anything forbids it. */
export async function refusalOf(
  job: Job,
  options: Pick<Options, 'mode' | 'trustPullRequest'>,
): Promise<string | undefined> {
  const { name, pullRequest: pull } = job.event;
  if (pull === undefined) return undefined;

  if (name === 'pull_request_target' && !pull.justMerged && !(await holdsHead(job.checkout, pull))) {
    const optIn =
      pull.origin === 'same'
        ? ''
        : " For a fork, actions/checkout v7 also needs 'allow-unsafe-pr-checkout: true'. Then use the mode 'validate', and let no other step run the fork's files.";
    return (
      "The checkout does not hold the pull request's head: under 'pull_request_target' it is by default the base " +
      "repository's own branch, so the change would pass unseen. Use the 'pull_request' event, or give " +
      "actions/checkout 'ref: ${{ github.event.pull_request.head.sha }}'." +
      optIn
    );
  }
  if (options.mode === 'validate' || options.trustPullRequest) return undefined;

  const privileged = PRIVILEGED_EVENTS.includes(name);
  const mayRun = pull.origin === 'same' || (isHosted(job) && !privileged);
  if (options.mode === 'apply' && !pull.justMerged) {
    return (
      `The files were validated but not applied, because '${name}' is about a pull request that is not merged yet. ` +
      `Use '${mayRun ? 'what-if' : 'validate'}' here and apply on 'push', or set 'trust-pull-request' if this machine is meant to be changed.`
    );
  }

  if (mayRun) return undefined;
  const whose =
    pull.origin === 'fork' ? "a fork's pull request" : 'a pull request that the event does not show to be from here';
  const risk = privileged ? `with the secrets that '${name}' is given` : 'on a self-hosted runner';
  const remedy =
    name === 'merge_group'
      ? "If only reviewed changes can join the queue, set 'trust-pull-request' to ${{ github.event_name == 'merge_group' }}."
      : "Run it under 'pull_request' on a GitHub-hosted runner, or set 'trust-pull-request' once the change is reviewed.";
  return `The files were validated but not run, because that would execute code from ${whose} ${risk}. ${remedy}`;
}
