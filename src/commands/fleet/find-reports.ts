/** Finds the files that the paths of `report` name. They are downloads, so neither git nor the settings exclude any. */
import { readdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { realPath, reportedPath } from '../../base/paths.js';
import { UsageError } from '../../base/usage-error.js';
import { matcherOf } from '../../workspace/globs.js';
import { statOf } from '../../workspace/write.js';

export interface FoundReports {
  /** Absolute paths, each file once. */
  files: string[];
  /** The entries that name no file. */
  unmatched: string[];
}

export async function findReports(paths: string[], base: string, platform: NodeJS.Platform): Promise<FoundReports> {
  if (paths.every((written) => written.startsWith('!'))) {
    throw new UsageError('report has no default paths. Name the JSON reports, their folder, or a glob.');
  }
  const found = new Map<string, string>();
  const excluded = new Set<string>();
  const unmatched: string[] = [];
  for (const written of paths) {
    const isExclusion = written.startsWith('!');
    const text = written.slice(isExclusion ? 1 : 0);
    if (text.trim() === '') throw new UsageError('One of the paths is empty. Is a variable not set?');
    const files = await filesOf(resolve(base, text), platform);
    if (files.length === 0 && !isExclusion) unmatched.push(written);
    for (const file of files) {
      if (isExclusion) excluded.add(realPath(file));
      else found.set(realPath(file), file);
    }
  }
  return { files: [...found].flatMap(([real, file]) => (excluded.has(real) ? [] : file)).sort(), unmatched };
}

const isFolder = (path: string): boolean => statOf(path)?.isDirectory() === true;
const isJson = (path: string): boolean => /\.json$/i.test(path);

/** A file itself, the JSON files under a folder, or both for all that a glob matches. */
async function filesOf(absolute: string, platform: NodeJS.Platform): Promise<string[]> {
  if (isFolder(absolute)) return filesUnder(absolute).filter(isJson);
  if (statOf(absolute) !== undefined) return [absolute];
  if (!/[*?[{(]/.test(absolute)) return [];
  let folder = absolute;
  while (!isFolder(folder) && dirname(folder) !== folder) folder = dirname(folder);
  const glob = reportedPath(folder, absolute);
  const matches = await matcherOf([glob], { nocase: platform === 'win32' });
  const mayHoldMatch = (path: string): boolean => {
    const name = reportedPath(folder, path);
    return glob.includes('**') || name.split('/').length < glob.split('/').length || matches(name);
  };
  return filesUnder(folder, mayHoldMatch).filter((file) => {
    const name = reportedPath(folder, file);
    const isInMatchedFolder = name.includes('/') && matches(dirname(name));
    return matches(name) && (isJson(name) || !isInMatchedFolder);
  });
}

/** A link to a folder is not followed. */
function filesUnder(folder: string, isSearched?: (path: string) => boolean): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return isSearched?.(path) === false ? [] : filesUnder(path, isSearched);
      return entry.isFile() || entry.isSymbolicLink() ? path : [];
    });
  } catch (error) {
    if (error instanceof UsageError) throw error;
    const { code = 'unknown cause' } = error as NodeJS.ErrnoException;
    throw new UsageError(`The folder '${folder}' cannot be searched for reports (${code}).`, { cause: error });
  }
}
