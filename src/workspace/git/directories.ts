/** Finds a checkout, and the directories in which git keeps its files. */
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';

export interface GitDirectories {
  /** Holds the checkout's `HEAD` and index. */
  own: string;
  /** Holds the objects, refs and configuration. It differs from `own` in a linked worktree. */
  common: string;
}

/** The nearest folder, from this one up to `top`, that holds a git checkout. Both are free of links. */
export function checkoutOf(folder: string, top?: string): string | undefined {
  for (let at = folder; ; at = dirname(at)) {
    if (existsSync(join(at, '.git'))) return at;
    if (at === top || at === dirname(at)) return undefined;
  }
}

export function gitDirectoriesOf(checkout: string): GitDirectories {
  // In a submodule or a linked worktree, `.git` is a file that names the directory.
  const own = resolve(checkout, /^gitdir:\s*(.+)/.exec(readGitFile(checkout, '.git'))?.[1] ?? '.git');
  return { own, common: resolve(own, readGitFile(own, 'commondir')) };
}

/** The trimmed text of one of git's small files. It is empty for whatever is not a readable file. */
export function readGitFile(directory: string, name: string): string {
  try {
    return readFileSync(join(directory, name), 'utf8').trim();
  } catch {
    return '';
  }
}
