/** Which files git leaves out: those that a `.gitignore` matches and that are not tracked. */
import { sep } from 'node:path';
import type { Ignore } from 'ignore';
import type { FileSystem, GitState } from '../file-system.js';

export interface IgnoreFile {
  /** The length of its folder's path, with the separator. */
  prefix: number;
  exactCase: Ignore;
  anyCase: Ignore;
}

/** `folder` ends with a separator. */
export async function readIgnoreFile(fileSystem: FileSystem, folder: string): Promise<IgnoreFile> {
  const { default: ignore } = await import('ignore');
  const text = fileSystem.read(`${folder}.gitignore`).toString();
  const rules = (ignorecase: boolean): Ignore => ignore({ ignorecase, allowRelativePaths: true }).add(text);
  return { prefix: folder.length, exactCase: rules(false), anyCase: rules(true) };
}

/** Whether the deepest `.gitignore` with a rule for the path ignores it. Undefined if none has a rule. */
export function isIgnored(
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

  /** `folder` ends with a separator. `readState` finds out which files are tracked. */
  constructor(
    readonly folder: string,
    private readonly readState: () => Promise<GitState | undefined>,
  ) {}

  /**
   * For a path that a rule matches in some letter case, or that lies in an ignored folder. A folder's path ends with a
   * separator. `tracked` means that it is ignored, but it or something in it is tracked.
   */
  async statusOf(absolute: string, files: readonly IgnoreFile[] | 'all'): Promise<'kept' | 'tracked' | 'ignored'> {
    const state = await (this.#state ??= this.readState());
    if (state === undefined) {
      this.isIndexUnknown = true;
      return 'kept';
    }
    const letterCase = state.ignoresCase ? 'anyCase' : 'exactCase';
    if (files !== 'all' && isIgnored(absolute, files, letterCase) !== true) return 'kept';
    return state.tracks(absolute.slice(this.folder.length).replaceAll(sep, '/')) ? 'tracked' : 'ignored';
  }
}
