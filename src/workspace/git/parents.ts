/** Just enough of git's object store to learn a commit's parents without starting git. */
import { closeSync, existsSync, openSync, readdirSync, readFileSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { constants, inflateSync } from 'node:zlib';

/** A pack's index begins with a signature and 256 running totals, of which the last counts its objects. */
const INDEX_HEADER = 8 + 256 * 4;
/** The parents come first in a commit, well within this many compressed bytes. */
const ENOUGH_BYTES = 4096;
const COMMIT_TYPE = 1;

/** Undefined where the commit cannot be read, as when it is packed as a delta. A shallow clone's never is. */
export function parentsOf(gitFolder: string, commit: string): string[] | undefined {
  try {
    const loose = join(gitFolder, 'objects', commit.slice(0, 2), commit.slice(2));
    const stored = existsSync(loose) ? readFileSync(loose) : packed(join(gitFolder, 'objects', 'pack'), commit);
    if (stored === undefined) return undefined;
    const [header = ''] = inflateSync(stored, { finishFlush: constants.Z_SYNC_FLUSH }).toString().split('\n\n', 1);
    return header.match(/(?<=^parent )\w+$/gm) ?? [];
  } catch {
    return undefined;
  }
}

function packed(folder: string, commit: string): Buffer | undefined {
  const id = Buffer.from(commit, 'hex');
  for (const name of readdirSync(folder).filter((file) => file.endsWith('.idx'))) {
    // Then come three tables: the objects' ids, their checksums, and their offsets in the pack.
    const index = readFileSync(join(folder, name));
    const count = index.readUInt32BE(INDEX_HEADER - 4);
    const found = index.subarray(INDEX_HEADER, INDEX_HEADER + count * id.length).indexOf(id);
    if (found % id.length !== 0) continue;
    // Negative in a pack of over 2 GB, which keeps its offsets elsewhere.
    const offset = index.readInt32BE(INDEX_HEADER + count * (id.length + 4) + (found / id.length) * 4);
    if (offset < 0) return undefined;

    const entry = readAt(join(folder, name.replace(/idx$/, 'pack')), offset);
    // The first byte holds the type. The size follows, up to a byte without its top bit, and then the content.
    const isWhole = ((entry.readUInt8(0) >> 4) & 7) === COMMIT_TYPE;
    return isWhole ? entry.subarray(entry.findIndex((byte) => byte < 0x80) + 1) : undefined;
  }
  return undefined;
}

function readAt(path: string, offset: number): Buffer {
  const bytes = Buffer.alloc(ENOUGH_BYTES);
  const file = openSync(path, 'r');
  try {
    return bytes.subarray(0, readSync(file, bytes, 0, bytes.length, offset));
  } finally {
    closeSync(file);
  }
}
