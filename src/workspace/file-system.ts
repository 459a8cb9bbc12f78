/** Where validation reads a repository from: the disk (disk.ts), a commit (git/commit.ts), or either with edits (overlay.ts). */
import { basename, dirname, isAbsolute, join, sep } from 'node:path';

export interface FolderEntry {
  name: string;
  /** `other` is a pipe, a socket or a device. */
  kind: 'file' | 'folder' | 'link' | 'other';
}

/** Which files of a checkout git tracks. */
export interface GitState {
  /** The setting `core.ignoreCase`. */
  ignoresCase: boolean;
  /** Whether git tracks the file, or anything in the folder. The path is relative, with `/`; a folder's ends in `/`. */
  tracks(path: string): boolean;
}

/**
 * Paths are absolute, and a file has the same path in every file system. Reading is synchronous, because evaluation is.
 * `list` and `read` follow links, and throw errors that have a `code`, as those of `node:fs` do.
 */
export interface FileSystem {
  /** The path without links, or undefined if it leads to nothing. */
  realPath(path: string): string | undefined;
  /** A link's target as it is written, or undefined if the path is not a link. */
  linkTarget(path: string): string | undefined;
  isFolder(path: string): boolean;
  list(folder: string): FolderEntry[];
  /**
   * A file over `LIMITS.fileBytes` may be cut short, but stays over that limit. A caller that does not keep the bytes can
   * offer a `scratch` buffer, which the result may then be a part of.
   */
  read(path: string, scratch?: Buffer): Buffer;
  /** For a folder that holds `.git`. Undefined if it is not known which files are tracked. */
  gitState(checkout: string): Promise<GitState | undefined>;
}

export function fileError(code: string, path: string): NodeJS.ErrnoException {
  return Object.assign(new Error(`${code}: '${path}'`), { code });
}

/** Linux gives up on a path after this many links, which is also how a cycle of links ends. */
const MOST_LINKS = 40;

/**
 * `realPath` for a file system that is not the disk. `lookUp` is given paths whose folder is already free of links, and
 * answers with the path as it is stored, or with the target of the link that is there.
 */
export function followLinks(
  path: string,
  lookUp: (path: string) => string | { target: string } | undefined,
): string | undefined {
  let links = 0;
  const follow = (written: string): string | undefined => {
    if (dirname(written) === written) return join(written);
    const folder = follow(dirname(written));
    if (folder === undefined) return undefined;
    const found = lookUp(join(folder, basename(written)));
    if (typeof found !== 'object') return found;
    if (++links > MOST_LINKS) return undefined;
    // The target is not normalised, because a `..` after a link starts from where that link leads.
    return follow(isAbsolute(found.target) ? found.target : folder + sep + found.target);
  };
  return follow(path);
}
