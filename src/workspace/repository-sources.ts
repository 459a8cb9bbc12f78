/** The files of a repository, each read once. No link is followed out of it. */
import path from 'node:path';
import { isInside, reportedPath } from '../base/paths.js';
import { tuneV8 } from '../base/tuning.js';
import { DISK } from './disk.js';
import type { FileSystem } from './file-system.js';
import { parseSource, readText, type Decoded } from './read.js';
import type { SourceFile, Sources, Unreadable } from '../syntax/source-file.js';

export class RepositorySources implements Sources {
  readonly uncommitted = new Set<string>();
  readonly #files = new Map<string, SourceFile>();

  constructor(
    readonly root: string,
    readonly fileSystem: FileSystem = DISK,
    /** In a workflow: the commits that its event names. */
    readonly eventCommits?: readonly string[],
  ) {}

  /** A file that has been read, by the path that findings give it. */
  get(name: string): SourceFile | undefined {
    return this.#files.get(name);
  }

  read(absolute: string): SourceFile | Unreadable {
    if (!isInside(this.root, absolute)) return 'outside';
    const known = this.#files.get(reportedPath(this.root, absolute));
    if (known !== undefined) return known;
    const real = this.fileSystem.realPath(absolute);
    if (real === undefined) return 'missing';
    return isInside(this.root, real) ? this.readNamed(real) : 'outside';
  }

  /** Whether the path leads to a file or a folder. Nothing is opened. */
  exists(absolute: string): boolean {
    return this.fileSystem.realPath(absolute) !== undefined;
  }

  otherSpelling(absolute: string): string | undefined {
    let found = this.root;
    for (const segment of path.relative(this.root, absolute).toLowerCase().split(path.sep)) {
      const isFolder = this.fileSystem.isFolder(found) && this.fileSystem.linkTarget(found) === undefined;
      const entries = isFolder ? this.fileSystem.list(found) : [];
      const name = entries.find((entry) => entry.name.toLowerCase() === segment)?.name;
      if (name === undefined) return undefined;
      found = path.join(found, name);
    }
    return found === absolute ? undefined : found;
  }

  /** Reads a file that an option names, which may lie anywhere. */
  readNamed(absolute: string): SourceFile | 'missing' {
    const known = this.#files.get(reportedPath(this.root, absolute));
    if (known !== undefined) return known;
    const decoded = readText(absolute, this.fileSystem);
    return decoded === 'missing' ? decoded : this.add(absolute, decoded);
  }

  /** Lets go of a file that nothing refers to. It is read again if it is asked for. */
  forget({ path }: SourceFile): void {
    this.#files.delete(path);
  }

  /** Takes a file whose text the caller already has. */
  add(absolute: string, decoded: Decoded): SourceFile {
    tuneV8(decoded.text.length);
    const file = parseSource(decoded, reportedPath(this.root, absolute), absolute);
    this.#files.set(file.path, file);
    return file;
  }
}
