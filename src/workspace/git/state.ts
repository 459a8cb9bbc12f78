/** What git's own files say about a checkout. They are read in process, because `validate` starts none. */
import fs from 'node:fs';
import { join, resolve } from 'node:path';
import { getConfig, listFiles } from 'isomorphic-git';
import { isVersion4, pathsOfVersion4 } from './index-v4.js';

export interface GitState {
  /** The setting `core.ignoreCase`. */
  ignoresCase: boolean;
  /** Whether git tracks the file, or anything in the folder. The path is relative, with `/`; a folder's ends in `/`. */
  tracks(path: string): boolean;
}

/** Undefined if the index cannot be read in full, so that any file may be a tracked one. */
export async function readGitState(checkout: string): Promise<GitState | undefined> {
  try {
    const gitdir = gitDirectoryOf(checkout);
    const paths = await trackedPaths(gitdir);
    const setting: unknown = await getConfig({ fs, gitdir: commonDirectoryOf(gitdir), path: 'core.ignorecase' });
    // isomorphic-git gives a boolean only where the file spells the key in lower case.
    const ignoresCase = /^(true|yes|on|1)$/i.test(String(setting));
    return paths && { ignoresCase, tracks: trackerOf(paths, ignoresCase) };
  } catch {
    return undefined;
  }
}

/** In a linked worktree or a submodule, `.git` is a file that names the directory. */
function gitDirectoryOf(checkout: string): string {
  const dotGit = join(checkout, '.git');
  if (fs.statSync(dotGit).isDirectory()) return dotGit;
  const pointer = fs.readFileSync(dotGit, 'utf8');
  return resolve(checkout, pointer.replace(/^gitdir:/, '').trim());
}

/** A linked worktree has an index of its own, and shares the configuration of the main one. */
function commonDirectoryOf(gitdir: string): string {
  const pointer = join(gitdir, 'commondir');
  return fs.existsSync(pointer) ? resolve(gitdir, fs.readFileSync(pointer, 'utf8').trim()) : gitdir;
}

async function trackedPaths(gitdir: string): Promise<string[] | undefined> {
  const names = fs.readdirSync(gitdir);
  if (!names.includes('index')) return [];
  const index = fs.readFileSync(join(gitdir, 'index'));
  // A split index lists only what differs from a shared index, which it names by hash. isomorphic-git misses the rest.
  const shared = names.flatMap((name) => /^sharedindex\.([\da-f]+)$/.exec(name)?.[1] ?? []);
  if (shared.some((hash) => index.includes(hash, 0, 'hex'))) return undefined;
  return isVersion4(index) ? pathsOfVersion4(index) : listFiles({ fs, gitdir });
}

function trackerOf(paths: readonly string[], ignoresCase: boolean): GitState['tracks'] {
  // macOS may list a name in another Unicode form than the one that git stores.
  const keyOf = (path: string): string => (ignoresCase ? path.toLowerCase() : path).normalize();
  const entries = new Set(paths.map(keyOf));
  const folders = new Set<string>();
  for (const entry of entries) for (const folder of foldersAbove(entry)) folders.add(folder);
  return (path) => {
    const key = keyOf(path);
    // A submodule's entry has no final `/`. A sparse index has one entry, with a final `/`, for all of a folder.
    return (
      folders.has(key) || entries.has(key.replace(/\/$/, '')) || foldersAbove(key).some((above) => entries.has(above))
    );
  };
}

/** For `a/b/c`, these are `a/` and `a/b/`. */
function foldersAbove(path: string): string[] {
  const folders: string[] = [];
  for (let end = path.indexOf('/'); end >= 0; end = path.indexOf('/', end + 1)) folders.push(path.slice(0, end + 1));
  return folders;
}
