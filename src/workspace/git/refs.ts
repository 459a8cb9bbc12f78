/** Refs, parents and remotes. isomorphic-git reads them, and is loaded only when it is needed. */
import fs from 'node:fs';
import { readGitFile, type GitDirectories } from './directories.js';

const COMMIT_ID = /^(?:[0-9a-f]{40}|[0-9a-f]{64})$/;

/** The id that `HEAD`, a branch, a tag or a full id stands for. Undefined if there is no such ref. */
export async function resolveRef({ own, common }: GitDirectories, name: string): Promise<string | undefined> {
  // Each linked worktree has a `HEAD` of its own, which isomorphic-git does not know of.
  const ref = name === 'HEAD' ? readGitFile(own, 'HEAD').replace(/^ref: /, '') : name;
  // actions/checkout leaves the id in `HEAD` or in the branch's file, so a workflow does not wait for the library.
  const id = ref.startsWith('refs/') ? readGitFile(common, ref) : ref;
  if (COMMIT_ID.test(id)) return id;
  if (ref === '') return undefined;
  const git = await import('isomorphic-git');
  return git.resolveRef({ fs, gitdir: common, ref }).catch(() => undefined);
}

/** Undefined if the commit cannot be read. */
export async function parentsOf({ common }: GitDirectories, oid: string): Promise<string[] | undefined> {
  const git = await import('isomorphic-git');
  const found = await git.readCommit({ fs, gitdir: common, oid }).catch(() => undefined);
  return found?.commit.parent;
}

export async function remoteUrls({ common }: GitDirectories): Promise<string[]> {
  const git = await import('isomorphic-git');
  const remotes = await git.listRemotes({ fs, gitdir: common }).catch(() => []);
  // A remote's section may lack a URL.
  return remotes.map(({ url }) => url).filter(Boolean);
}
