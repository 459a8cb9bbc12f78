/** A file system with some files changed, added or removed. Nothing is written. */
import { basename, dirname, join, resolve } from 'node:path';
import { once } from '../base/once.js';
import { fileError, followLinks, type FileSystem, type FolderEntry, type GitState } from './file-system.js';

/**
 * The new content of each file, or null to remove it. The keys are absolute paths whose folders are free of links, as
 * `SourceFile.absolute` is. An edit under the name of a link replaces the link, as it does in a commit.
 */
export type FileEdits = ReadonlyMap<string, Buffer | null>;

export class OverlayFileSystem implements FileSystem {
  /** For each folder, the files that the edits put in it and the folders that lead to such files. */
  readonly #added = new Map<string, Map<string, FolderEntry>>();
  readonly #lookedUp = new Map<string, string | { target: string } | undefined>();

  constructor(
    private readonly base: FileSystem,
    private readonly edits: FileEdits,
  ) {
    for (const [file, content] of edits) {
      if (content === null) continue;
      for (let path = file; path !== dirname(path); path = dirname(path)) {
        const entry: FolderEntry = { name: basename(path), kind: path === file ? 'file' : 'folder' };
        once(this.#added, dirname(path), () => new Map<string, FolderEntry>()).set(entry.name, entry);
      }
    }
  }

  realPath(path: string): string | undefined {
    return followLinks(path, (each) => once(this.#lookedUp, each, () => this.#lookUp(each)));
  }

  linkTarget(path: string): string | undefined {
    return this.edits.has(path) ? undefined : this.base.linkTarget(path);
  }

  isFolder(path: string): boolean {
    const real = this.realPath(path);
    return real !== undefined && (this.#added.has(real) || (!this.edits.has(real) && this.base.isFolder(real)));
  }

  list(folder: string): FolderEntry[] {
    const real = this.realPath(folder);
    if (real === undefined || !this.isFolder(real)) throw fileError('ENOENT', folder);
    const added = this.#added.get(real) ?? new Map<string, FolderEntry>();
    const entries = !this.edits.has(real) && this.base.isFolder(real) ? this.base.list(real) : [];
    const kept = entries.filter(({ name }) => !added.has(name) && !this.edits.has(join(real, name)));
    return [...kept, ...added.values()];
  }

  read(path: string): Buffer {
    const real = this.realPath(path);
    if (real === undefined) throw fileError('ENOENT', path);
    if (this.#added.has(real)) throw fileError('EISDIR', path);
    return this.edits.get(real) ?? this.base.read(real);
  }

  /** A file that an edit gives counts as tracked, so that no `.gitignore` hides it. */
  async gitState(checkout: string): Promise<GitState | undefined> {
    const state = await this.base.gitState(checkout);
    if (state === undefined) return undefined;
    return { ...state, tracks: (path) => this.#isAdded(resolve(checkout, path)) || state.tracks(path) };
  }

  #isAdded(path: string): boolean {
    return this.#added.get(dirname(path))?.has(basename(path)) === true;
  }

  #lookUp(path: string): string | { target: string } | undefined {
    if (this.#isAdded(path)) return path;
    if (this.edits.has(path) || this.edits.has(dirname(path))) return undefined;
    const target = this.base.linkTarget(path);
    if (target !== undefined) return { target };
    // Where letter case is ignored, the base may store the file under another spelling, and the edit uses that one.
    const stored = this.base.realPath(path);
    return stored !== undefined && this.edits.get(stored) === null ? undefined : stored;
  }
}
