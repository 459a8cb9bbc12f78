/** What the working copy holds, read from git's own files, since `validate` starts no process. */
import { existsSync, readFileSync } from 'node:fs';
import path, { dirname, join, resolve } from 'node:path';
import { isInside, realPath, reportedPath } from '../base/paths.js';
import { parentsOf } from '../workspace/git/parents.js';
import type { PullRequest } from './event.js';

export interface Checkout {
  /** The folder that GitHub's paths are relative to, free of links. */
  root: string;
  /** The commit that is checked out. Absent when there is no git folder to ask. */
  commit?: string;
  /** The folder of objects and refs. */
  gitFolder?: string;
}

const COMMIT_ID = /^(?:[0-9a-f]{40}|[0-9a-f]{64})$/;

/** The checkout around a folder: the workspace, or a folder in it where actions/checkout was given a `path`. */
export function findCheckout(folder: string, workspace: string | undefined): Checkout {
  const start = realPath(folder);
  const top = workspace ? realPath(workspace) : undefined;
  for (let root = start; ; root = dirname(root)) {
    if (existsSync(join(root, '.git'))) return openCheckout(root);
    if (root === top) return { root };
    if (root === dirname(root)) return { root: start };
  }
}

function openCheckout(root: string): Checkout {
  // In a submodule or a linked work tree, .git is a file that names the real folder.
  const own = resolve(root, /^gitdir: (.+)/.exec(read(root, '.git'))?.[1] ?? '.git');
  const gitFolder = resolve(own, read(own, 'commondir'));
  const head = read(own, 'HEAD');
  const commit = head.startsWith('ref: ') ? readRef(gitFolder, head.slice('ref: '.length)) : head;
  return { root, gitFolder, commit: commit !== undefined && COMMIT_ID.test(commit) ? commit : undefined };
}

/** A path as GitHub names it, with `/`. Undefined outside the checkout. */
export function pathInCheckout({ root }: Checkout, absolute: string, paths = path): string | undefined {
  return isInside(root, absolute, paths) ? reportedPath(root, absolute, paths) : undefined;
}

/** Whether the checkout is the pull request's head, or a merge of it. */
export function holdsHead({ commit, gitFolder }: Checkout, pull: PullRequest): boolean {
  if (commit === undefined || gitFolder === undefined || pull.headSha === undefined) return false;
  if (commit === pull.headSha) return true;
  const parents = parentsOf(gitFolder, commit);
  if (parents !== undefined) return parents.includes(pull.headSha);
  // Second best, since GitHub's trial merge lags behind the head while the pull request has conflicts.
  const mergeRef = `pull/${String(pull.number)}/merge`;
  const fetched = read(gitFolder, 'FETCH_HEAD').split('\n');
  return (
    commit === pull.mergeSha ||
    commit === readRef(gitFolder, `refs/remotes/${mergeRef}`) ||
    fetched.some((line) => line.startsWith(commit) && line.includes(`'refs/${mergeRef}'`))
  );
}

/** Whether the checkout has remotes, and none of them is one of these `owner/name` repositories. */
export function isOtherRepository({ gitFolder }: Checkout, names: readonly (string | undefined)[]): boolean {
  if (gitFolder === undefined) return false;
  const config = read(gitFolder, 'config').toLowerCase();
  const remotes = [...config.matchAll(/^\s*url = .*[/:]([^/:\n]+\/[^/\n]+?)(?:\.git)?\/?$/gm)].map((url) => url[1]);
  return remotes.length > 0 && !names.some((name) => name !== undefined && remotes.includes(name.toLowerCase()));
}

function readRef(gitFolder: string, name: string): string | undefined {
  const packed = (): string[] => read(gitFolder, 'packed-refs').split('\n');
  return (read(gitFolder, name) || packed().find((line) => line.endsWith(` ${name}`)))?.split(' ')[0];
}

/** Empty for whatever is not a readable file. */
function read(folder: string, name: string): string {
  try {
    return readFileSync(join(folder, name), 'utf8').trim();
  } catch {
    return '';
  }
}
