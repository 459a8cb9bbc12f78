/** Which files a sparse checkout leaves out. They are absent from the disk, and yet nobody has removed them. */
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { gitDirectoriesOf } from './directories.js';
import { entriesOfIndex } from './index-file.js';

/** Gives a test of absolute paths. The index is read only in a sparse checkout. */
export function leftOutOf(checkout: string): (path: string) => boolean {
  const { own } = gitDirectoriesOf(checkout);
  const skipped = new Set(existsSync(join(own, 'info', 'sparse-checkout')) ? skippedIn(own, checkout) : []);
  // A sparse index has one entry for all of a folder.
  const isSkipped = (path: string): boolean =>
    skipped.has(path) || (path !== dirname(path) && isSkipped(dirname(path)));
  return (path) => skipped.size > 0 && isSkipped(path) && !existsSync(path);
}

function skippedIn(gitdir: string, checkout: string): string[] {
  try {
    const entries = entriesOfIndex(readFileSync(join(gitdir, 'index')));
    return entries.flatMap(({ path, skipsWorktree }) => (skipsWorktree ? resolve(checkout, path) : []));
  } catch {
    return [];
  }
}
