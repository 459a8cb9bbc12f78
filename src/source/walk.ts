/** The files of a folder tree, as git would see them. */
import { existsSync, readdirSync, readFileSync, realpathSync, type Dirent } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import type { Ignore } from 'ignore';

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
}

/** The nearest folder, from this one up, that holds a git checkout. */
export function checkoutOf(folder: string): string | undefined {
  for (let at = realpathSync.native(folder); ; at = dirname(at)) {
    if (existsSync(join(at, '.git'))) return at;
    if (dirname(at) === at) return undefined;
  }
}

interface IgnoreFile {
  /** The length of its folder's path, with the separator. */
  prefix: number;
  rules: Ignore;
}

/** Lists the files whose names are wanted. Dot folders count, `.gitignore` is honoured, and no link is entered. */
export async function walk(root: string, wanted: (name: string) => boolean): Promise<Walked> {
  const walked: Walked = { files: [], unreadable: [] };
  const pending: [string, IgnoreFile[]][] = [[root.endsWith(sep) ? root : root + sep, []]];
  for (const [folder, inherited] of pending) {
    let entries: Dirent[];
    let ignores = inherited;
    try {
      entries = readdirSync(folder, { withFileTypes: true });
      if (entries.some((entry) => entry.name === '.gitignore' && entry.isFile())) {
        const { default: ignore } = await import('ignore');
        const rules = ignore({ ignorecase: false, allowRelativePaths: true }).add(
          readFileSync(`${folder}.gitignore`, 'utf8'),
        );
        ignores = [{ prefix: folder.length, rules }, ...inherited];
      }
    } catch {
      walked.unreadable.push(folder);
      continue;
    }
    for (const entry of entries) {
      const absolute = folder + entry.name;
      if (entry.isDirectory()) {
        if (!NEVER_ENTERED.has(entry.name) && !isIgnored(absolute + sep, ignores))
          pending.push([absolute + sep, ignores]);
      } else if (wanted(entry.name) && (entry.isFile() || entry.isSymbolicLink()) && !isIgnored(absolute, ignores)) {
        walked.files.push({ absolute, isLink: entry.isSymbolicLink() });
      }
    }
  }
  walked.files.sort((a, b) => (a.absolute < b.absolute ? -1 : 1));
  return walked;
}

/** The deepest `.gitignore` that speaks of the path decides. */
function isIgnored(absolute: string, ignores: IgnoreFile[]): boolean {
  for (const { prefix, rules } of ignores) {
    const { ignored, unignored } = rules.test(absolute.slice(prefix).replaceAll(sep, '/'));
    if (ignored || unignored) return ignored;
  }
  return false;
}
