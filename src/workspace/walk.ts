/** The files of a folder tree, as git would see them. */
import { sep } from 'node:path';
import type { FileSystem, FolderEntry, GitState } from './file-system.js';
import { GitWorkTree, isIgnored, readIgnoreFile, type IgnoreFile } from './git/gitignore.js';

const NEVER_ENTERED = new Set(['.git', 'node_modules']);
const NOTHING_TRACKED: GitState = { ignoresCase: false, tracks: () => false };

export interface Found {
  absolute: string;
  isLink: boolean;
}

export interface Walked {
  /** Sorted by path. */
  files: Found[];
  /** Folders that could not be listed. */
  unreadable: string[];
  /** Checkouts whose ignore rules were not applied, because their index could not be read. */
  withoutIndex: string[];
}

interface Folder {
  /** The folder's absolute path, which ends with a separator. */
  path: string;
  checkout: GitWorkTree;
  /** The `.gitignore` files that apply, the deepest first, or `all` in an ignored folder, where only tracked files count. */
  ignores: readonly IgnoreFile[] | 'all';
}

/**
 * Lists the files whose names are wanted, less those that git ignores and does not track. Dot folders count, and no link
 * is entered. `isDownloaded` says that a root without `.git` is a download of a commit, and so holds tracked files.
 */
export async function walk(
  fileSystem: FileSystem,
  root: string,
  wanted: (name: string) => boolean,
  isDownloaded = false,
): Promise<Walked> {
  const files: Found[] = [];
  const unreadable: string[] = [];
  const top = root.endsWith(sep) ? root : root + sep;
  const withoutGit = new GitWorkTree(top, () => Promise.resolve(isDownloaded ? undefined : NOTHING_TRACKED));
  const checkouts = [withoutGit];
  const pending: Folder[] = [{ path: top, checkout: withoutGit, ignores: [] }];
  for (const folder of pending) {
    let { checkout, ignores } = folder;
    let entries: FolderEntry[];
    try {
      entries = fileSystem.list(folder.path);
      if (entries.some((entry) => entry.name === '.git')) {
        // A submodule has its own index, and the rules of the checkout around it do not reach into it.
        checkout = new GitWorkTree(folder.path, () => fileSystem.gitState(folder.path));
        checkouts.push(checkout);
        ignores = [];
      }
      if (ignores !== 'all' && entries.some((entry) => entry.name === '.gitignore' && entry.kind === 'file')) {
        ignores = [await readIgnoreFile(fileSystem, folder.path), ...ignores];
      }
    } catch {
      unreadable.push(folder.path);
      continue;
    }
    for (const entry of entries) {
      const isFolder = entry.kind === 'folder';
      const isWanted = isFolder
        ? !NEVER_ENTERED.has(entry.name)
        : wanted(entry.name) && (entry.kind === 'file' || entry.kind === 'link');
      if (!isWanted) continue;
      const absolute = folder.path + entry.name + (isFolder ? sep : '');
      const hasRule = ignores === 'all' || isIgnored(absolute, ignores, 'anyCase') !== undefined;
      const status = hasRule ? await checkout.statusOf(absolute, ignores) : 'kept';
      if (status === 'ignored') continue;
      if (isFolder) pending.push({ path: absolute, checkout, ignores: status === 'tracked' ? 'all' : ignores });
      else files.push({ absolute, isLink: entry.kind === 'link' });
    }
  }
  files.sort((a, b) => (a.absolute < b.absolute ? -1 : 1));
  return { files, unreadable, withoutIndex: checkouts.flatMap((each) => (each.isIndexUnknown ? each.folder : [])) };
}
