/** Where the journal is kept while the state folder cannot be written: a private folder in the temporary one. */
import { createHash } from 'node:crypto';
import { lstatSync, mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { statOf } from '../../workspace/write.js';

export function sparePath(journal: string): string {
  const name = createHash('sha256').update(`${process.getuid?.()} ${journal}`).digest('hex').slice(0, 16);
  return join(tmpdir(), `dsc-gate-state-${name}`, basename(journal));
}

/** Whether there is a spare journal. It is removed whenever the usual one is written, so it is the later of the two. */
export function hasSpare(spare: string): boolean {
  return statOf(spare) !== undefined && isPrivate(dirname(spare));
}

/** Throws unless the spare journal has a folder that no other user can change. */
export function prepareSpare(spare: string): void {
  mkdirSync(dirname(spare), { recursive: true, mode: 0o700 });
  if (!isPrivate(dirname(spare))) throw new Error('The folder is open to another user.');
}

/** On Windows, which has no such ids, each user has a temporary folder of their own. */
function isPrivate(folder: string): boolean {
  const stats = lstatSync(folder);
  const user = process.getuid?.();
  return stats.isDirectory() && (user === undefined || (stats.uid === user && (stats.mode & 0o077) === 0));
}
