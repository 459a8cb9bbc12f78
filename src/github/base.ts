/** The base of a pull request: from git's objects where the checkout has them, and otherwise through the API. */
import { join } from 'node:path';
import pLimit from 'p-limit';
import { LIMITS } from '../base/limits.js';
import type { Base, BaseReader } from '../commands/runtime-context.js';
import { DISK } from '../workspace/disk.js';
import { readBase, sameInBoth } from '../workspace/git/base.js';
import { parentsOf } from '../workspace/git/refs.js';
import { leftOutOf } from '../workspace/git/sparse.js';
import type { Api, ApiPurpose } from './api.js';
import { listPullRequest, MOST_COMPARED_FILES, type ChangedFile } from './changes.js';
import { isOtherRepository } from './checkout.js';
import { checkedCommit, type Job } from './job.js';

type NeedsContent = Parameters<BaseReader>[0];
type BaseOrMissing = Awaited<ReturnType<BaseReader>>;

/** The commit that was checked, and the one whose merge base with it is the base. */
interface CommitPair {
  head: string;
  target: string;
  /** Whether `target` is a parent of `head`, and so is the base itself. */
  isParent: boolean;
}

const PURPOSE: ApiPurpose = { action: "read the pull request's base", permission: 'contents: read' };
/** Each file costs a request, out of the 1,000 an hour that a repository's workflows share. */
const MOST_FETCHED_FILES = 500;
const REQUESTS_AT_ONCE = 4;
const NO_ANSWER = { missing: "GitHub's API did not give the base" };

export async function readPullRequestBase(
  job: Job,
  ...[needsContent, matters]: Parameters<BaseReader>
): Promise<BaseOrMissing> {
  const { api, checkout, env, event } = job;
  if (await isOtherRepository(checkout, [env.GITHUB_REPOSITORY, event.pullRequest?.headRepository]))
    return { missing: 'the files are a checkout of another repository than the one that changed' };
  const pair = await commitsToCompare(job);
  if (pair === undefined) return { missing: "the checkout is not known to be the pull request's head or its merge" };

  const local = checkout.git && (await readBase(checkout.root, pair.target, needsContent, matters));
  if (local !== undefined && !('missing' in local))
    return { ...local, bySteps: await sameInBoth(checkout.root, [local.commit, pair.head], [...local.files.keys()]) };
  if (api === undefined)
    return { missing: 'the checkout lacks the base, and there is no token with which to fetch it' };
  return (await api.attempt(PURPOSE, () => fetchBase(api, job, pair, needsContent))) ?? NO_ANSWER;
}

async function commitsToCompare(job: Job): Promise<CommitPair | undefined> {
  const { api, checkout, env, event } = job;
  const { headSha, baseSha, mergeSha } = event.pullRequest ?? {};
  const head = checkedCommit(job);
  if (!head) return undefined;
  // The head may be a merge itself, of the base branch into the pull request.
  if (head === headSha) return baseSha === undefined ? undefined : { head, target: baseSha, isParent: false };

  // The trial merge may be on a later commit of the base branch than the event names. A shallow clone knows which.
  const [target, merged] =
    (checkout.git && (await parentsOf(checkout.git, head))) ??
    (await api?.attempt(PURPOSE, async () => {
      const commit = await api.request((rest, common) => rest.git.getCommit({ ...common, commit_sha: head }));
      return commit.parents.map(({ sha }) => sha);
    })) ??
    [];
  const isMerge = merged === headSha || head === mergeSha || (event.name === 'pull_request' && head === env.GITHUB_SHA);
  return target !== undefined && merged !== undefined && isMerge ? { head, target, isParent: true } : undefined;
}

async function fetchBase(api: Api, job: Job, pair: CommitPair, needsContent: NeedsContent): Promise<BaseOrMissing> {
  // The page size counts commits. The files all come on the first page.
  const range = { basehead: `${pair.target}...${pair.head}`, per_page: 1 };
  const comparison = await api.find((rest, common) => rest.repos.compareCommitsWithBasehead({ ...common, ...range }));
  const commit = pair.isParent ? pair.target : (comparison?.merge_base_commit as { sha: string } | undefined)?.sha;
  if (commit === undefined) return { missing: "GitHub did not name the pull request's merge base" };
  // The pull request's own list is longer, but follows its newest commit and knows nothing of renames on the base branch.
  const isWhole = comparison?.files !== undefined && comparison.files.length < MOST_COMPARED_FILES;
  const changed = isWhole ? (comparison.files ?? []) : await listPullRequest(api, job.event);
  if (typeof changed === 'string') return { missing: changed };

  const pathOf = (name: string): string => join(job.checkout.root, name);
  const isLeftOut = leftOutOf(job.checkout.root);
  const older = changed.flatMap(nameAtBase).filter((name) => !isLeftOut(pathOf(name)));
  const submodule = changed.find(({ filename, status }) => status === 'modified' && holdsFiles(pathOf(filename)));
  if (submodule !== undefined) return { missing: `'${submodule.filename}' is a submodule or a link that changed` };
  const wanted = older.filter((name) => needsContent(pathOf(name)));
  if (wanted.length > MOST_FETCHED_FILES) {
    const remedy = "give actions/checkout 'fetch-depth: 0'";
    return { missing: `more than ${MOST_FETCHED_FILES} files would have to be fetched; ${remedy}` };
  }

  const newer = changed.map(({ filename }) => pathOf(filename)).filter((path) => !isLeftOut(path));
  const files = new Map<string, Buffer | null>(newer.map((path) => [path, null]));
  for (const name of older) files.set(pathOf(name), Buffer.alloc(0));
  const limit = pLimit(REQUESTS_AT_ONCE);
  await limit
    .map(wanted, async (name) => files.set(pathOf(name), await fetchFile(api, name, commit)))
    .finally(() => limit.clearQueue());
  return { commit, files } satisfies Base;
}

/** The name under which the base has a changed file, if it has the file. */
function nameAtBase({ status, filename, previous_filename: previous }: ChangedFile): string[] {
  return status === 'added' || status === 'copied' ? [] : [previous ?? filename];
}

function holdsFiles(path: string): boolean {
  return DISK.isFolder(path) && DISK.list(path).length > 0;
}

/** The bytes of a file at a commit, or null if the path is not a file there. */
async function fetchFile(api: Api, path: string, ref: string): Promise<Buffer | null> {
  const file = await api.request((rest, common) => rest.repos.getContent({ ...common, path, ref }));
  if (!('content' in file)) return null;
  if (file.encoding === 'base64') return Buffer.from(file.content, 'base64');
  // A file over 1 MB comes without content. One past our own limit is refused by its size, whatever it holds.
  if (file.size > LIMITS.fileBytes) return Buffer.alloc(LIMITS.fileBytes + 1);
  const blob = await api.request((rest, common) => rest.git.getBlob({ ...common, file_sha: file.sha }));
  return Buffer.from(blob.content, 'base64');
}
