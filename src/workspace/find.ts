/** Finds the files of a repository that may be DSC's. */
import { reportedPath } from '../base/paths.js';
import type { Matcher } from './globs.js';
import { mayBeDscFile } from './names.js';
import type { RepositorySources } from './repository-sources.js';
import { walk, type Found } from './walk.js';

export const DATA_FILE = /\.psd1$/i;

export interface Candidate extends Found {
  /** Relative to the repository, with `/`. */
  path: string;
}

export interface FoundFiles {
  /** The files that git tracks or does not ignore, and that are not excluded. */
  candidates: Candidate[];
  /** The absolute paths of the `.psd1` files, among which are the manifests of PowerShell modules. */
  dataFiles: string[];
  /** Folders that could not be listed. */
  unreadable: string[];
  /** Sentences for the report about how the files were found. */
  notes: string[];
}

/** `isDownloaded` says that a root without `.git` is a download of a commit, and so holds tracked files. */
export async function findFiles(
  { fileSystem, root }: RepositorySources,
  isExcluded: Matcher,
  isDownloaded: boolean,
): Promise<FoundFiles> {
  const isWanted = (name: string): boolean => mayBeDscFile(name) || DATA_FILE.test(name);
  const { files, unreadable, withoutIndex } = await walk(fileSystem, root, isWanted, isDownloaded);
  const included = files
    .map((found) => ({ ...found, path: reportedPath(root, found.absolute) }))
    .filter(({ path }) => !isExcluded(path));
  return {
    candidates: included.filter(({ path }) => !DATA_FILE.test(path)),
    dataFiles: included.filter(({ path }) => DATA_FILE.test(path)).map(({ absolute }) => absolute),
    unreadable: unreadable.map((folder) => reportedPath(root, folder)).filter((path) => !isExcluded(path)),
    notes: withoutIndex.map((folder) => noIndexNote(reportedPath(root, folder))),
  };
}

function noIndexNote(folder: string): string {
  const where = folder === '' ? '' : ` in '${folder}'`;
  return `Git's index${where} could not be read, so files that .gitignore matches were checked too. To leave some out, list them under 'exclude' in the settings.`;
}
