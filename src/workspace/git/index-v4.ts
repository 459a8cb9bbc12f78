/** Version 4 of git's index, which `feature.manyFiles` turns on and isomorphic-git refuses. */
import { createHash } from 'node:crypto';

const HEADER_BYTES = 12;
const HASH_BYTES = 20;
/** An entry starts with its stat data and its object id. */
const FLAGS_OFFSET = 40 + HASH_BYTES;
const HAS_EXTENDED_FLAGS = 0x4000;
const NAME_LENGTH = 0xfff;

export function isVersion4(index: Buffer): boolean {
  return index.toString('latin1', 0, 8) === 'DIRC\0\0\0\x04';
}

/** The path of every entry. Throws if the index is damaged, or its object ids are not SHA-1. */
export function pathsOfVersion4(index: Buffer): string[] {
  const checksum = index.subarray(-HASH_BYTES);
  const computed = createHash('sha1').update(index.subarray(0, -HASH_BYTES)).digest();
  // With `index.skipHash`, git writes zeros in place of the checksum.
  if (checksum.some((byte) => byte !== 0) && !checksum.equals(computed)) throw new Error('Wrong checksum');

  const paths: string[] = [];
  let path = Buffer.alloc(0);
  let at = HEADER_BYTES;
  for (let left = index.readUInt32BE(8); left > 0; left--) {
    const flags = index.readUInt16BE(at + FLAGS_OFFSET);
    at += FLAGS_OFFSET + (flags & HAS_EXTENDED_FLAGS ? 4 : 2);
    // A path is stored as the number of bytes to cut from the previous path, and the bytes to append.
    let cut = -1;
    let byte: number;
    do {
      byte = index.readUInt8(at++);
      cut = (cut + 1) * 128 + (byte & 127);
    } while (byte > 127);
    const end = index.indexOf(0, at);
    path = Buffer.concat([path.subarray(0, path.length - cut), index.subarray(at, end)]);
    if (end < 0 || Math.min(path.length, NAME_LENGTH) !== (flags & NAME_LENGTH)) throw new Error('Wrong path length');
    paths.push(path.toString());
    at = end + 1;
  }
  return paths;
}
