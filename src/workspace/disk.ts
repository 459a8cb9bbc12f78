/** The file system of this machine. */
import { closeSync, fstatSync, openSync, readdirSync, readlinkSync, readSync, realpathSync, statSync } from 'node:fs';
import type { Dirent } from 'node:fs';
import { LIMITS } from '../base/limits.js';
import type { FileSystem, FolderEntry } from './file-system.js';

export const DISK: FileSystem = {
  realPath: (path) => unlessItFails(() => realpathSync.native(path)),
  linkTarget: (path) => unlessItFails(() => readlinkSync(path)),
  isFolder: (path) => unlessItFails(() => statSync(path).isDirectory()) === true,
  list: (folder) => readdirSync(folder, { withFileTypes: true }).map(entryOf),
  read: readUpToLimit,
  gitState: async (checkout) => (await import('./git/state.js')).readGitState(checkout),
};

function unlessItFails<T>(ask: () => T): T | undefined {
  try {
    return ask();
  } catch {
    return undefined;
  }
}

function entryOf(entry: Dirent): FolderEntry {
  const { name } = entry;
  if (entry.isFile()) return { name, kind: 'file' };
  if (entry.isDirectory()) return { name, kind: 'folder' };
  return { name, kind: entry.isSymbolicLink() ? 'link' : 'other' };
}

/** `readFileSync` has no limit, and would never return from an endless pipe. */
function readUpToLimit(path: string, scratch: Buffer = Buffer.alloc(0)): Buffer {
  const descriptor = openSync(path, 'r');
  try {
    let bytes = scratch;
    let size = 0;
    for (let added = 1; added > 0 && size <= LIMITS.fileBytes; size += added) {
      if (size === bytes.length) {
        // A pipe does not tell its size, so the buffer at least doubles.
        const wanted = Math.max(fstatSync(descriptor).size, 2 * size);
        bytes = Buffer.concat([bytes], Math.min(wanted, LIMITS.fileBytes) + 1);
      }
      added = readSync(descriptor, bytes, size, bytes.length - size, null);
    }
    return bytes.subarray(0, size);
  } finally {
    closeSync(descriptor);
  }
}
