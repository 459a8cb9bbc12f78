import { join } from 'node:path';
import type { Changes } from '../commands/runtime-context.js';
import type { Api } from './api.js';
import { isOtherRepository } from './checkout.js';
import type { WorkflowEvent } from './event.js';
import type { Job } from './job.js';

export interface ChangedFile {
  filename: string;
  previous_filename?: string;
  status?: string;
  /** The id of its content at the head. */
  sha?: string | null;
  /** The hunks of its diff. Absent for a binary or a very large file. */
  patch?: string;
}

/** GitHub cuts its lists at these lengths, and does not say so. */
const MOST_PULL_FILES = 3000;
export const MOST_COMPARED_FILES = 300;

type Listing = ChangedFile[] | string;

/** The files that the event changed, or why they cannot all be known. */
export async function listChanges(job: Job): Promise<Changes> {
  const listing = await list(job);
  if (typeof listing === 'string') return { incomplete: listing };
  const names = listing.flatMap((file) => [file.filename, file.previous_filename ?? []].flat());
  // The workflow file holds the inputs, such as `parameters` and `dsc-version`, on which every document's verdict rests.
  const workflow = /\.github\/workflows\/[^@]+/.exec(job.env.GITHUB_WORKFLOW_REF ?? '')?.[0];
  if (workflow !== undefined && names.includes(workflow)) return { incomplete: `the workflow '${workflow}' changed` };
  return { paths: names.map((name) => join(job.checkout.root, name)) };
}

async function list({ api, event, checkout, env }: Job): Promise<Listing> {
  if (await isOtherRepository(checkout, [env.GITHUB_REPOSITORY, event.pullRequest?.headRepository])) {
    return 'the files are a checkout of another repository than the one that changed';
  }
  if (api === undefined) return 'there is no token with which to ask GitHub for the changed files';
  if (event.range !== undefined) return listRange(api, event.range);
  if (event.pullRequest?.headSha !== undefined) return listPullRequest(api, event);
  return `the '${event.name}' event does not say what changed`;
}

/** What GitHub lists for the event's pull request, which may not be all. */
export async function pullRequestFiles(api: Api, event: WorkflowEvent): Promise<ChangedFile[] | undefined> {
  const number = event.pullRequest?.number;
  if (number === undefined) return undefined;
  return api.attempt({ action: "list the pull request's files", permission: 'pull-requests: read' }, () =>
    api.list((rest, common) => rest.pulls.listFiles({ ...common, pull_number: number }), MOST_PULL_FILES / 100),
  );
}

/** The head commit of a pull request as it is now, or undefined if GitHub refuses to say. */
export async function currentHead(api: Api, number: number): Promise<string | undefined> {
  const pull = await api.find((rest, common) => rest.pulls.get({ ...common, pull_number: number }));
  return pull?.head.sha;
}

/** All the files of the event's pull request, or why they cannot be known. */
export async function listPullRequest(api: Api, event: WorkflowEvent): Promise<Listing> {
  const { number, headSha, changedFiles } = event.pullRequest ?? {};
  const tooMany = `GitHub lists no more than ${MOST_PULL_FILES} of a pull request's files`;
  if ((changedFiles ?? 0) >= MOST_PULL_FILES) return tooMany;
  const files = await pullRequestFiles(api, event);
  if (files === undefined || number === undefined) return "the pull request's files could not be listed";
  if (files.length >= MOST_PULL_FILES) return tooMany;
  if (files.length < (changedFiles ?? 0))
    return `GitHub listed ${files.length} of ${String(changedFiles)} changed files`;

  // The list is of the pull request as it is now, and this may be a late or repeated run of an older commit.
  const now = await api.attempt({ action: 'read the pull request', permission: 'pull-requests: read' }, async () => {
    return (await currentHead(api, number)) ?? headSha;
  });
  if (now === undefined) return 'the pull request could not be read';
  return now === headSha ? files : 'the pull request has changed since this run was started';
}

async function listRange(api: Api, { base, head }: { base: string; head: string }): Promise<Listing> {
  if (/^0+$/.test(base)) return 'the push made a new branch or tag, so there is no earlier commit to compare with';
  const comparison = await api.attempt({ action: 'list the changed files', permission: 'contents: read' }, () =>
    // The page size counts commits. The files all come on the first page.
    api.request((rest, common) =>
      rest.repos.compareCommitsWithBasehead({ ...common, basehead: `${base}...${head}`, per_page: 1 }),
    ),
  );
  if (comparison?.files === undefined) return 'the changed files could not be listed';
  // A comparison starts from the common ancestor, and so misses whatever a forced push took away.
  if (comparison.status !== 'ahead' && comparison.status !== 'identical') return 'the push rewrote history';
  if (comparison.files.length < MOST_COMPARED_FILES) return comparison.files;
  return `GitHub lists no more than ${MOST_COMPARED_FILES} changed files between two commits`;
}
