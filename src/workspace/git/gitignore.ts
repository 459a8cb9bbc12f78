/** Which files git leaves out: those that a `.gitignore` matches and that are not tracked. */
import { readFileSync } from 'node:fs';
import { sep } from 'node:path';
import type { Ignore } from 'ignore';
import type { GitState } from './state.js';

export interface IgnoreFile {
  /** The length of its folder's path, with the separator. */
  prefix: number;
  exactCase: Ignore;
  anyCase: Ignore;
}

/** `folder` ends with a separator. */
export async function readIgnoreFile(folder: string): Promise<IgnoreFile> {
  const { default: ignore } = await import('ignore');
  const text = readFileSync(`${folder}.gitignore`, 'utf8');
  const rules = (ignorecase: boolean): Ignore => ignore({ ignorecase, allowRelativePaths: true }).add(text);
  return { prefix: folder.length, exactCase: rules(false), anyCase: rules(true) };
}

/** The verdict of the deepest file with a rule for the path, or undefined if none has one. */
export function ignoreVerdict(
  absolute: string,
  files: readonly IgnoreFile[],
  letterCase: 'exactCase' | 'anyCase',
): boolean | undefined {
  for (const file of files) {
    const { ignored, unignored } = file[letterCase].test(absolute.slice(file.prefix).replaceAll(sep, '/'));
    if (ignored || unignored) return ignored;
  }
  return undefined;
}

/** The top folder of a checkout or a submodule. Git's files are read when an ignore rule first matches. */
export class GitWorkTree {
  /** Whether a rule matched and could not be applied, because it is not known which files are tracked. */
  isIndexUnknown = false;
  #state: Promise<GitState | undefined> | undefined;

  /** `folder` ends with a separator. `index` says where to learn which files are tracked. */
  constructor(
    readonly folder: string,
    private readonly index: 'git' | 'none-tracked' | 'unknown',
  ) {}

  /**
   * For a path that a rule matches in some letter case, or that lies in an ignored folder. A folder's path ends with a
   * separator. `tracked` means that it is ignored, but it or something in it is tracked.
   */
  async statusOf(absolute: string, files: readonly IgnoreFile[] | 'all'): Promise<'kept' | 'tracked' | 'ignored'> {
    const state = await (this.#state ??= this.#read());
    if (state === undefined) {
      this.isIndexUnknown = true;
      return 'kept';
    }
    const letterCase = state.ignoresCase ? 'anyCase' : 'exactCase';
    if (files !== 'all' && ignoreVerdict(absolute, files, letterCase) !== true) return 'kept';
    return state.tracks(absolute.slice(this.folder.length).replaceAll(sep, '/')) ? 'tracked' : 'ignored';
  }

  async #read(): Promise<GitState | undefined> {
    if (this.index === 'git') return (await import('./state.js')).readGitState(this.folder);
    return this.index === 'none-tracked' ? { ignoresCase: false, tracks: () => false } : undefined;
  }
}
