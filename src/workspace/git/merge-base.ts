/** Finds the commit that a working tree is compared with, without starting git. */
import fs from 'node:fs';
import { expandOid, isDescendent, readCommit, type ReadCommitResult } from 'isomorphic-git';
import type { GitDirectories } from './directories.js';
import { resolveRef } from './refs.js';

/** The message of the commit in which GitHub tries a pull request's merge. */
const TRIAL_MERGE = /^Merge [\da-f]{40} into [\da-f]{40}\s*$/;
const [OF_HEAD, OF_REF, SUPERSEDED] = [1, 2, 4];

/** The arguments that every call of isomorphic-git takes. It keeps the packs that it has opened in `cache`. */
export interface GitObjects {
  fs: typeof fs;
  gitdir: string;
  cache: object;
}

export function objectsOf({ common }: GitDirectories): GitObjects {
  return { fs, gitdir: common, cache: {} };
}

/** The merge base of `HEAD` and `ref`, or the first parent of a trial merge. Or else a clause that says why there is none. */
export async function findBase(
  directories: GitDirectories,
  objects: GitObjects,
  ref: string,
): Promise<{ commit: string } | { missing: string }> {
  const head = await commitOf(directories, objects, 'HEAD');
  if (head === undefined) return { missing: 'the checkout has no commit yet' };
  const other = await commitOf(directories, objects, ref);
  if (other === undefined) return { missing: `the checkout has no commit '${ref}'` };
  const [first, second] = head.commit.parent;
  const isTrialMerge = second !== undefined && TRIAL_MERGE.test(head.commit.message);
  if (isTrialMerge && first !== undefined && other.oid !== head.oid) return { commit: first };
  const commit = await mergeBase(objects, head, other);
  if (commit !== undefined) return { commit };
  return {
    missing: `the checkout's history has no commit that HEAD and '${ref}' share, as happens in a shallow clone`,
  };
}

function read(objects: GitObjects, oid: string | undefined): Promise<ReadCommitResult | undefined> {
  return oid === undefined ? Promise.resolve(undefined) : readCommit({ ...objects, oid }).catch(() => undefined);
}

/** Takes a ref or an id, whole or abbreviated, followed by any number of `~n` and `^n`. */
async function commitOf(
  directories: GitDirectories,
  objects: GitObjects,
  revision: string,
): Promise<ReadCommitResult | undefined> {
  const [name = '', ...steps] = revision.split(/(?=[~^])/);
  let oid = await resolveRef(directories, name === '@' ? 'HEAD' : name);
  if (/^[\da-f]{4,39}$/.test(name)) oid ??= await expandOid({ ...objects, oid: name }).catch(() => undefined);
  let found = await read(objects, oid);
  for (const step of steps) {
    if (!/^.\d*$/.test(step)) return undefined;
    const number = Number(step.slice(1) || 1);
    const [generations, parent] = step.startsWith('~') ? [number, 0] : [Math.min(number, 1), number - 1];
    for (let i = 0; i < generations && found; i++) found = await read(objects, found.commit.parent[parent]);
  }
  return found;
}

/**
 * Walks both histories from the newest commit down. isomorphic-git's own search stops at the first common commit that it
 * meets, which after a merge need not be the latest. Undefined if a commit that could change the answer is absent.
 */
async function mergeBase(
  objects: GitObjects,
  head: ReadCommitResult,
  other: ReadCommitResult,
): Promise<string | undefined> {
  if (head.oid === other.oid || head.commit.parent.includes(other.oid)) return other.oid;
  const marks = new Map([
    [head.oid, OF_HEAD],
    [other.oid, OF_REF],
  ]);
  const isLive = (oid: string): boolean => ((marks.get(oid) ?? 0) & SUPERSEDED) === 0;
  const queue = [head, other];
  const [common, absent] = [new Set<string>(), new Set<string>()];
  while (queue.some(({ oid }) => isLive(oid))) {
    queue.sort((a, b) => b.commit.committer.timestamp - a.commit.committer.timestamp);
    const { oid, commit } = queue.shift() as ReadCommitResult;
    let mark = marks.get(oid) ?? 0;
    if (mark === (OF_HEAD | OF_REF)) {
      common.add(oid);
      mark |= SUPERSEDED;
    }
    for (const parent of commit.parent) {
      const known = marks.get(parent) ?? 0;
      if ((known | mark) === known) continue;
      marks.set(parent, known | mark);
      const found = await read(objects, parent);
      if (found === undefined) absent.add(parent);
      else queue.push(found);
    }
  }
  if ([...absent].some(isLive)) return undefined;
  let latest: string | undefined;
  for (const oid of [...common].filter(isLive)) {
    if (latest === undefined || (await isDescendent({ ...objects, oid, ancestor: latest, depth: -1 }))) latest = oid;
  }
  return latest;
}
