/** The files of a commit, read from git's objects without starting git. */
import fs from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { readBlob, readTree } from 'isomorphic-git';
import pLimit from 'p-limit';
import { isInside } from '../../base/paths.js';
import { UsageError } from '../../base/usage-error.js';
import { DISK } from '../disk.js';
import { fileError, followLinks, type FileSystem, type FolderEntry, type GitState } from '../file-system.js';
import { mayBeDscFile } from '../names.js';
import { gitDirectoriesOf } from './directories.js';
import { resolveRef } from './refs.js';
import { ignoresCase } from './state.js';
import { blobOnDisk } from './working-copy.js';

const LINK_MODE = '120000';
/** Each read of a loose object holds a file open. */
const OBJECTS_AT_ONCE = 32;

/**
 * Calls `work` with a file system in which the checkout holds the files of `ref`. Paths outside the checkout are those of
 * the disk, and a submodule is an empty folder. Files have the bytes that git stores: no filter or line end is applied.
 *
 * Git's objects can only be read asynchronously, so YAML and JSON files are loaded first. If `work` asks for another file,
 * that is loaded and `work` is called again, so it must have no side effects. A missing object is a UsageError.
 */
export async function withCommit<T>(
  checkout: string,
  ref: string,
  work: (files: FileSystem) => Promise<T>,
): Promise<T> {
  const directories = gitDirectoriesOf(checkout);
  const id = await resolveRef(directories, ref);
  if (id === undefined) throw new UsageError(`The checkout has no commit '${ref}'. Fetch it first.`);
  const files = new CommitFileSystem(checkout, directories.common, await ignoresCase(directories));
  const refuse = (cause: unknown): never => {
    throw new UsageError(`The files of '${ref}' cannot be read from the checkout. Fetch that commit in full.`, {
      cause,
    });
  };
  await files.loadTree(checkout, id).catch(refuse);
  for (;;) {
    await files.loadWanted().catch(refuse);
    const [attempt] = await Promise.allSettled([work(files)]);
    if (files.wanted.size > 0) continue;
    if (attempt.status === 'rejected') throw attempt.reason;
    return attempt.value;
  }
}

interface CommitEntry extends FolderEntry {
  oid: string;
}

class CommitFileSystem implements FileSystem {
  /** The blobs that are needed and not yet loaded, by id, each with a path that has it. */
  readonly wanted = new Map<string, string>();
  /** The entries of each folder by name, under the folder's absolute path. */
  readonly #folders = new Map<string, Map<string, CommitEntry>>();
  readonly #blobs = new Map<string, Buffer>();
  /** isomorphic-git keeps the packs that it has opened in here. */
  readonly #cache = {};
  readonly #limit = pLimit(OBJECTS_AT_ONCE);

  constructor(
    private readonly root: string,
    private readonly gitdir: string,
    private readonly ignoresCase: boolean,
  ) {}

  async loadTree(folder: string, oid: string): Promise<void> {
    const { tree } = await this.#limit(() => readTree({ fs, gitdir: this.gitdir, cache: this.#cache, oid }));
    const entries = new Map<string, CommitEntry>();
    this.#folders.set(folder, entries);
    for (const { path: name, type, mode, oid } of tree) {
      const kind = type !== 'blob' ? 'folder' : mode === LINK_MODE ? 'link' : 'file';
      entries.set(name, { name, kind, oid });
      if (type === 'commit') this.#folders.set(join(folder, name), new Map());
      if (kind === 'link' || (kind === 'file' && (mayBeDscFile(name) || name === '.gitignore')))
        this.wanted.set(oid, join(folder, name));
    }
    const subtrees = tree.filter(({ type }) => type === 'tree');
    await Promise.all(subtrees.map(({ path, oid }) => this.loadTree(join(folder, path), oid)));
  }

  async loadWanted(): Promise<void> {
    await this.#limit.map(this.wanted, async ([oid, path]) => {
      this.#blobs.set(oid, blobOnDisk(path, oid) ?? (await this.#readBlob(oid)));
    });
    this.wanted.clear();
  }

  realPath(path: string): string | undefined {
    return followLinks(path, (each) => {
      if (this.#folders.has(each)) return each;
      const target = this.linkTarget(each);
      if (target !== undefined) return { target };
      if (!this.#holds(each)) return DISK.realPath(each);
      const entry = this.#entryAt(each);
      return entry && join(dirname(each), entry.name);
    });
  }

  linkTarget(path: string): string | undefined {
    if (!this.#holds(path)) return DISK.linkTarget(path);
    const entry = this.#entryAt(path);
    return entry?.kind === 'link' ? this.#blobs.get(entry.oid)?.toString() : undefined;
  }

  isFolder(path: string): boolean {
    const real = this.realPath(path);
    return real !== undefined && (this.#holds(real) ? this.#folders.has(real) : DISK.isFolder(real));
  }

  list(folder: string): FolderEntry[] {
    const real = this.realPath(folder);
    if (real === undefined) throw fileError('ENOENT', folder);
    if (!this.#holds(real)) return DISK.list(real);
    const entries = this.#folders.get(real);
    if (entries === undefined) throw fileError('ENOTDIR', folder);
    // The entry `.git` marks the top of a checkout, which makes a walk ask `gitState` what is tracked.
    return real === this.root ? [{ name: '.git', kind: 'folder' }, ...entries.values()] : [...entries.values()];
  }

  read(path: string): Buffer {
    const real = this.realPath(path);
    if (real === undefined) throw fileError('ENOENT', path);
    if (!this.#holds(real)) return DISK.read(real);
    const entry = this.#entryAt(real);
    if (entry?.kind !== 'file') throw fileError('EISDIR', path);
    const bytes = this.#blobs.get(entry.oid);
    if (bytes !== undefined) return bytes;
    this.wanted.set(entry.oid, real);
    throw fileError('EAGAIN', path);
  }

  gitState(checkout: string): Promise<GitState | undefined> {
    if (!this.#holds(checkout)) return DISK.gitState(checkout);
    return Promise.resolve({ ignoresCase: this.ignoresCase, tracks: () => true });
  }

  async #readBlob(oid: string): Promise<Buffer> {
    const { blob } = await readBlob({ fs, gitdir: this.gitdir, cache: this.#cache, oid });
    return Buffer.from(blob.buffer, blob.byteOffset, blob.length);
  }

  /** Whether the path lies in the checkout, and so is the commit's and not the disk's. */
  #holds(path: string): boolean {
    return path.startsWith(this.root + sep) || isInside(this.root, path);
  }

  #entryAt(path: string): CommitEntry | undefined {
    const entries = this.#folders.get(dirname(path));
    const exact = entries?.get(basename(path));
    if (exact !== undefined || entries === undefined || !this.ignoresCase) return exact;
    const lowerCase = basename(path).toLowerCase();
    return [...entries.values()].find(({ name }) => name.toLowerCase() === lowerCase);
  }
}
