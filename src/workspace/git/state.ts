/** What git's own files say about a checkout. They are read in process, because `validate` starts none. */
import fs from 'node:fs';
import { join } from 'node:path';
import { getConfig, listFiles } from 'isomorphic-git';
import type { GitState } from '../file-system.js';
import { gitDirectoriesOf, type GitDirectories } from './directories.js';
import { entriesOfIndex, isVersion4 } from './index-file.js';

/** Undefined if the index cannot be read in full, so that any file may be a tracked one. */
export async function readGitState(checkout: string): Promise<GitState | undefined> {
  try {
    const directories = gitDirectoriesOf(checkout);
    const paths = await trackedPaths(directories.own);
    const anyCase = await ignoresCase(directories);
    return paths && { ignoresCase: anyCase, tracks: trackerOf(paths, anyCase) };
  } catch {
    return undefined;
  }
}

/** The setting `core.ignoreCase`. */
export async function ignoresCase({ common }: GitDirectories): Promise<boolean> {
  const setting: unknown = await getConfig({ fs, gitdir: common, path: 'core.ignorecase' });
  // isomorphic-git gives a boolean only where the file spells the key in lower case.
  return /^(true|yes|on|1)$/i.test(String(setting));
}

async function trackedPaths(gitdir: string): Promise<string[] | undefined> {
  const names = fs.readdirSync(gitdir);
  if (!names.includes('index')) return [];
  const index = fs.readFileSync(join(gitdir, 'index'));
  // A split index lists only what differs from a shared index, which it names by hash. isomorphic-git misses the rest.
  const shared = names.flatMap((name) => /^sharedindex\.([\da-f]+)$/.exec(name)?.[1] ?? []);
  if (shared.some((hash) => index.includes(hash, 0, 'hex'))) return undefined;
  return isVersion4(index) ? entriesOfIndex(index).map(({ path }) => path) : listFiles({ fs, gitdir });
}

function trackerOf(paths: readonly string[], anyCase: boolean): GitState['tracks'] {
  // macOS may list a name in another Unicode form than the one that git stores.
  const keyOf = (path: string): string => (anyCase ? path.toLowerCase() : path).normalize();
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
