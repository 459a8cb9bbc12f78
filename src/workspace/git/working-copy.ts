/** Takes a blob from the working tree, which is several times quicker than unpacking it from git's objects. */
import { createHash } from 'node:crypto';
import { lstatSync } from 'node:fs';
import { DISK } from '../disk.js';

/** The bytes of the blob `oid`, if the file on the disk still has them, apart from line ends that git converted. */
export function blobOnDisk(path: string, oid: string): Buffer | undefined {
  let bytes: Buffer;
  try {
    // The working tree may have a link or a pipe where the commit has a file, and neither is opened.
    if (DISK.realPath(path) !== path || !lstatSync(path).isFile()) return undefined;
    bytes = DISK.read(path);
  } catch {
    return undefined;
  }
  if (idOf(bytes) === oid) return bytes;
  const withLineFeeds = Buffer.from(bytes.toString('latin1').replaceAll('\r\n', '\n'), 'latin1');
  return idOf(withLineFeeds) === oid ? withLineFeeds : undefined;
}

function idOf(blob: Buffer): string {
  return createHash('sha1').update(`blob ${blob.length}\0`).update(blob).digest('hex');
}
