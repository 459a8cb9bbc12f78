/** Lists the files in which a working tree differs from its merge base, without starting git. */
import { join, sep } from 'node:path';
import { readBlob, readTree, type TreeEntry } from 'isomorphic-git';
import { DISK } from '../disk.js';
import type { FileEdits } from '../overlay.js';
import { walk } from '../walk.js';
import { checkoutOf, gitDirectoriesOf } from './directories.js';
import { findBase, objectsOf, type GitObjects } from './merge-base.js';
import { leftOutOf } from './sparse.js';
import { blobOnDisk } from './working-copy.js';

const LINK_MODE = '120000';

/**
 * Gives the base's bytes of each changed file, or a clause that says why there is no base. A file for which
 * `needsContent` is false has empty bytes, and one for which `matters` is false is not even compared.
 */
export async function readBase(
  checkout: string,
  ref: string,
  needsContent: (path: string) => boolean,
  matters: (path: string) => boolean = () => true,
): Promise<{ commit: string; files: FileEdits } | { missing: string }> {
  if (checkoutOf(checkout) !== checkout) return { missing: 'the files are not in a git checkout' };
  const directories = gitDirectoriesOf(checkout);
  const objects = objectsOf(directories);
  const base = await findBase(directories, objects, ref);
  if ('missing' in base) return base;

  const entries = new Map<string, TreeEntry>();
  const files = new Map<string, Buffer | null>();
  const bytesOf = async (oid: string): Promise<Buffer> => Buffer.from((await readBlob({ ...objects, oid })).blob);
  const isLeftOut = leftOutOf(checkout);
  try {
    await listTree(objects, checkout, base.commit, entries);
    for (const [path, { oid, mode, type }] of entries) {
      if (type !== 'blob' || !matters(path) || isLeftOut(path)) continue;
      if (mode !== LINK_MODE) {
        if (blobOnDisk(path, oid) === undefined)
          files.set(path, needsContent(path) ? await bytesOf(oid) : Buffer.alloc(0));
        continue;
      }
      // A link that has changed is given as the file that it led to.
      const target = (await bytesOf(oid)).toString();
      if (DISK.linkTarget(path)?.replaceAll(sep, '/') === target || blobOnDisk(path, oid) !== undefined) continue;
      const linked = entries.get(join(path, '..', target));
      files.set(path, linked?.type === 'blob' ? await bytesOf(linked.oid) : null);
    }
  } catch {
    return {
      missing: `the checkout lacks files of the commit ${base.commit.slice(0, 7)}, as a shallow or partial clone may`,
    };
  }
  const submodules = [...entries].flatMap(([path, { type }]) => (type === 'commit' ? path + sep : []));
  for (const { absolute } of (await walk(DISK, checkout, () => true)).files) {
    const isNew = !entries.has(absolute) && !submodules.some((folder) => absolute.startsWith(folder));
    if (isNew && matters(absolute)) files.set(absolute, null);
  }
  return { commit: base.commit, files };
}

/** Those of the paths that two commits both have with the same content, or both lack. */
export async function sameInBoth(checkout: string, commits: [string, string], paths: string[]): Promise<Set<string>> {
  const objects = objectsOf(gitDirectoriesOf(checkout));
  const [first, second] = [new Map<string, TreeEntry>(), new Map<string, TreeEntry>()];
  await listTree(objects, checkout, commits[0], first);
  await listTree(objects, checkout, commits[1], second);
  return new Set(paths.filter((path) => first.get(path)?.oid === second.get(path)?.oid));
}

async function listTree(objects: GitObjects, folder: string, oid: string, into: Map<string, TreeEntry>): Promise<void> {
  for (const entry of (await readTree({ ...objects, oid })).tree) {
    const path = join(folder, entry.path);
    if (entry.type === 'tree') await listTree(objects, path, entry.oid, into);
    else into.set(path, entry);
  }
}
