/** What the entries of `paths` name. */
import { dirname, resolve } from 'node:path';
import { isInside, reportedPath } from '../base/paths.js';
import { UsageError } from '../base/usage-error.js';
import type { FileSystem } from './file-system.js';
import { checkoutOf } from './git/directories.js';
import { matcherOf, type Matcher } from './globs.js';

export interface PathEntry {
  written: string;
  /** The file's path in the repository, if the entry names one file. */
  file?: string;
  matches: Matcher;
}

export interface PathEntries {
  entries: PathEntry[];
  /** Whether a `!` entry excludes a path. */
  isLeftOut: Matcher;
}

export interface PathsRequest {
  fileSystem: FileSystem;
  root: string;
  /** The folder that relative paths start from, free of links. */
  base: string;
  platform: NodeJS.Platform;
  /** The name of the command, if it takes only files and globs: no folder, and no default. */
  filesOnlyFor?: string;
}

/** The repository's root: the checkout around `base` or, if the paths all lie outside that, the one around them. */
export function rootOf(fileSystem: FileSystem, base: string, paths: readonly string[]): string {
  const here = checkoutOf(base) ?? base;
  const written = paths.filter((path) => !path.startsWith('!')).map((path) => resolve(base, path));
  // A service starts at the top of the file system, and the whole disk is nobody's repository.
  const isDisk = dirname(here) === here;
  if (!isDisk && written.some((absolute) => isInside(here, absolute))) return here;
  const folders = written.flatMap((absolute) => fileSystem.realPath(folderOf(fileSystem, absolute)) ?? []);
  let common = folders[0];
  if (common === undefined || (!isDisk && folders.some((folder) => isInside(here, folder)))) return here;
  for (const folder of folders)
    while (!isInside(common, folder) && dirname(common) !== common) common = dirname(common);
  return checkoutOf(common) ?? common;
}

/** An option may name a file anywhere, but where a link in the repository leads is chosen by whoever wrote the link. */
export function refuseEscapingLink(fileSystem: FileSystem, root: string, absolute: string | undefined): void {
  if (absolute === undefined || !isInside(root, absolute)) return;
  if (isInside(root, fileSystem.realPath(absolute) ?? absolute)) return;
  throw new UsageError(
    `'${reportedPath(root, absolute)}' leads out of the repository through a link. Name its target itself.`,
  );
}

/** The deepest folder that a path or glob starts with. */
function folderOf(fileSystem: FileSystem, absolute: string): string {
  let folder = absolute;
  while (!fileSystem.isFolder(folder) && dirname(folder) !== folder) folder = dirname(folder);
  return folder;
}

export async function readEntries(paths: readonly string[], request: PathsRequest): Promise<PathEntries> {
  const { fileSystem, root, base, platform, filesOnlyFor } = request;
  const entries: PathEntry[] = [];
  const exclusions: PathEntry[] = [];
  for (const written of paths) {
    const isExclusion = written.startsWith('!');
    const text = toSlashes(written.slice(isExclusion ? 1 : 0), platform);
    const absolute = resolve(base, text);
    if (text.trim() === '') throw new UsageError('One of the paths is empty. Is a variable not set?');
    const real = fileSystem.realPath(absolute);
    if (real !== undefined) {
      if (!isExclusion) refuseEscapingLink(fileSystem, root, absolute);
      const name = reportedPath(root, real);
      const isFolder = fileSystem.isFolder(real);
      if (isFolder && !isExclusion && filesOnlyFor !== undefined) {
        const glob = `${text.replace(/\/$/, '')}/*.dsc.yaml`;
        throw new UsageError(
          `${filesOnlyFor} takes files or globs, and '${written}' is a folder. Write a glob such as '${glob}'.`,
        );
      }
      const matches: Matcher = (other) => other === name || (isFolder && (name === '' || other.startsWith(`${name}/`)));
      (isExclusion ? exclusions : entries).push({ written, matches, file: isFolder ? undefined : name });
    } else if (isExclusion || /[*?[{(]/.test(text)) {
      (isExclusion ? exclusions : entries).push({ written, matches: await globMatcher(absolute, request) });
    } else throw new UsageError(`There is no file or folder '${written}'.`);
  }
  if (entries.length === 0 && filesOnlyFor !== undefined) {
    throw new UsageError(`${filesOnlyFor} has no default paths. Name the documents, or give a glob.`);
  }
  return { entries, isLeftOut: (name) => exclusions.some((entry) => entry.matches(name)) };
}

/** A backslash separates folders on Windows, and escapes a glob's characters elsewhere. */
function toSlashes(text: string, platform: NodeJS.Platform): string {
  return platform === 'win32' ? text.replaceAll('\\', '/') : text;
}

/** The folders that a glob starts with are taken as they are, even if their names hold brackets. */
async function globMatcher(absolute: string, { fileSystem, root, platform }: PathsRequest): Promise<Matcher> {
  const folder = folderOf(fileSystem, absolute);
  const name = reportedPath(root, fileSystem.realPath(folder) ?? folder);
  const prefix = name === '' ? '' : `${name}/`;
  const matches = await matcherOf([reportedPath(folder, absolute)], { nocase: platform === 'win32' });
  return (other) => other.startsWith(prefix) && matches(other.slice(prefix.length));
}
