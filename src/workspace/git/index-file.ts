/** Git's index. isomorphic-git refuses version 3, which a sparse checkout has, and version 4 of `feature.manyFiles`. */
import { createHash } from 'node:crypto';

const HEADER_BYTES = 12;
const HASH_BYTES = 20;
/** An entry starts with its stat data and its object id. */
const FLAGS_OFFSET = 40 + HASH_BYTES;
const HAS_EXTENDED_FLAGS = 0x4000;
const SKIPS_WORKTREE = 0x4000;
const NAME_LENGTH = 0xfff;

export interface IndexEntry {
  path: string;
  skipsWorktree: boolean;
}

export function isVersion4(index: Buffer): boolean {
  return index.toString('latin1', 0, 8) === 'DIRC\0\0\0\x04';
}

/** Throws if the index is damaged, or its object ids are not SHA-1. */
export function entriesOfIndex(index: Buffer): IndexEntry[] {
  const checksum = index.subarray(-HASH_BYTES);
  const computed = createHash('sha1').update(index.subarray(0, -HASH_BYTES)).digest();
  // With `index.skipHash`, git writes zeros in place of the checksum.
  if (checksum.some((byte) => byte !== 0) && !checksum.equals(computed)) throw new Error('Wrong checksum');

  const isCompressed = isVersion4(index);
  const entries: IndexEntry[] = [];
  let path = Buffer.alloc(0);
  let at = HEADER_BYTES;
  for (let left = index.readUInt32BE(8); left > 0; left--) {
    const flags = index.readUInt16BE(at + FLAGS_OFFSET);
    const start = at;
    const extended = flags & HAS_EXTENDED_FLAGS ? index.readUInt16BE(at + FLAGS_OFFSET + 2) : 0;
    at += FLAGS_OFFSET + (flags & HAS_EXTENDED_FLAGS ? 4 : 2);
    // Version 4 stores a path as the number of bytes to cut from the previous path, and the bytes to append.
    let cut = isCompressed ? -1 : path.length;
    for (let hasMore = isCompressed; hasMore;) {
      const byte = index.readUInt8(at++);
      cut = (cut + 1) * 128 + (byte & 127);
      hasMore = byte > 127;
    }
    const end = index.indexOf(0, at);
    path = Buffer.concat([path.subarray(0, path.length - cut), index.subarray(at, end)]);
    if (end < 0 || Math.min(path.length, NAME_LENGTH) !== (flags & NAME_LENGTH)) throw new Error('Wrong path length');
    entries.push({ path: path.toString(), skipsWorktree: (extended & SKIPS_WORKTREE) !== 0 });
    // Earlier versions pad an entry to a multiple of eight bytes.
    at = isCompressed ? end + 1 : start + Math.ceil((end + 1 - start) / 8) * 8;
  }
  return entries;
}
