/** The files of a folder tree, as git would see them. */
import { existsSync, readdirSync, realpathSync, type Dirent } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { GitWorkTree, ignoreVerdict, readIgnoreFile, type IgnoreFile } from './git/gitignore.js';

const NEVER_ENTERED = new Set(['.git', 'node_modules']);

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

/** The nearest folder, from this one up, that holds a git checkout. */
export function checkoutOf(folder: string): string | undefined {
  for (let at = realpathSync.native(folder); ; at = dirname(at)) {
    if (existsSync(join(at, '.git'))) return at;
    if (dirname(at) === at) return undefined;
  }
}

interface Folder {
  /** It ends with a separator. */
  path: string;
  checkout: GitWorkTree;
  /** The deepest first, or `all` in an ignored folder, where only tracked files count. */
  ignores: readonly IgnoreFile[] | 'all';
}

/**
 * Lists the files whose names are wanted, less those that git ignores and does not track. Dot folders count, and no link
 * is entered. `isDownloaded` says that a root without `.git` is a download of a commit, and so holds tracked files.
 */
export async function walk(root: string, wanted: (name: string) => boolean, isDownloaded = false): Promise<Walked> {
  const files: Found[] = [];
  const unreadable: string[] = [];
  const top = root.endsWith(sep) ? root : root + sep;
  const withoutGit = new GitWorkTree(top, isDownloaded ? 'unknown' : 'none-tracked');
  const checkouts = [withoutGit];
  const pending: Folder[] = [{ path: top, checkout: withoutGit, ignores: [] }];
  for (const folder of pending) {
    let { checkout, ignores } = folder;
    let entries: Dirent[];
    try {
      entries = readdirSync(folder.path, { withFileTypes: true });
      if (entries.some((entry) => entry.name === '.git')) {
        // A submodule has its own index, and the rules of the checkout around it do not reach into it.
        checkout = new GitWorkTree(folder.path, 'git');
        checkouts.push(checkout);
        ignores = [];
      }
      if (ignores !== 'all' && entries.some((entry) => entry.name === '.gitignore' && entry.isFile())) {
        ignores = [await readIgnoreFile(folder.path), ...ignores];
      }
    } catch {
      unreadable.push(folder.path);
      continue;
    }
    for (const entry of entries) {
      const isFolder = entry.isDirectory();
      const isWanted = isFolder
        ? !NEVER_ENTERED.has(entry.name)
        : wanted(entry.name) && (entry.isFile() || entry.isSymbolicLink());
      if (!isWanted) continue;
      const absolute = folder.path + entry.name + (isFolder ? sep : '');
      const hasRule = ignores === 'all' || ignoreVerdict(absolute, ignores, 'anyCase') !== undefined;
      const status = hasRule ? await checkout.statusOf(absolute, ignores) : 'kept';
      if (status === 'ignored') continue;
      if (isFolder) pending.push({ path: absolute, checkout, ignores: status === 'tracked' ? 'all' : ignores });
      else files.push({ absolute, isLink: entry.isSymbolicLink() });
    }
  }
  files.sort((a, b) => (a.absolute < b.absolute ? -1 : 1));
  return { files, unreadable, withoutIndex: checkouts.flatMap((each) => (each.isIndexUnknown ? each.folder : [])) };
}
