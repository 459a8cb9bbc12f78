/** What the working copy holds, read from git's own files, since `validate` starts no process. */
import path from 'node:path';
import { isInside, realPath, reportedPath } from '../base/paths.js';
import { checkoutOf, gitDirectoriesOf, readGitFile, type GitDirectories } from '../workspace/git/directories.js';
import { parentsOf, remoteUrls, resolveRef } from '../workspace/git/refs.js';
import type { PullRequest } from './event.js';

export interface Checkout {
  /** The folder that GitHub's paths are relative to, free of links. */
  root: string;
  /** The commit that is checked out. Absent when there is no git folder to ask. */
  commit?: string;
  /** Absent when the files were downloaded without git. */
  git?: GitDirectories;
}

/** The checkout around a folder: the workspace, or a folder in it where actions/checkout was given a `path`. */
export async function findCheckout(folder: string, workspace: string | undefined): Promise<Checkout> {
  const start = realPath(folder);
  const top = workspace ? realPath(workspace) : undefined;
  const root = checkoutOf(start, top);
  if (root === undefined) return { root: top !== undefined && isInside(top, start) ? top : start };
  const git = gitDirectoriesOf(root);
  return { root, git, commit: await resolveRef(git, 'HEAD') };
}

/** A path as GitHub names it, with `/`. Undefined outside the checkout. */
export function pathInCheckout({ root }: Checkout, absolute: string, paths = path): string | undefined {
  return isInside(root, absolute, paths) ? reportedPath(root, absolute, paths) : undefined;
}

/** Whether the checkout is the pull request's head, or a merge of it. */
export async function holdsHead({ commit, git }: Checkout, pull: PullRequest): Promise<boolean> {
  if (commit === undefined || git === undefined || pull.headSha === undefined) return false;
  if (commit === pull.headSha) return true;
  const parents = await parentsOf(git, commit);
  if (parents !== undefined) return parents.includes(pull.headSha);
  // Without the parents, the refs are the next best evidence. They are weaker, since GitHub's trial merge lags behind the head while the pull request has conflicts.
  const mergeRef = `pull/${String(pull.number)}/merge`;
  const fetched = readGitFile(git.common, 'FETCH_HEAD').split('\n');
  return (
    commit === pull.mergeSha ||
    commit === (await resolveRef(git, `refs/remotes/${mergeRef}`)) ||
    fetched.some((line) => line.startsWith(commit) && line.includes(`'refs/${mergeRef}'`))
  );
}

/** Whether the checkout has remotes, and none of them is one of these `owner/name` repositories. */
export async function isOtherRepository({ git }: Checkout, names: readonly (string | undefined)[]): Promise<boolean> {
  if (git === undefined) return false;
  const urls = await remoteUrls(git);
  const remotes = urls.flatMap((url) => /[/:]([^/:]+\/[^/]+?)(?:\.git)?\/?$/.exec(url.toLowerCase())?.[1] ?? []);
  return remotes.length > 0 && !names.some((name) => name !== undefined && remotes.includes(name.toLowerCase()));
}
