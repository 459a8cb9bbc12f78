/** What the entries of `paths` name. */
import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { isInside, reportedPath } from '../../base/paths.js';
import { UsageError } from '../../base/usage-error.js';
import type { Options } from '../../config/options.js';
import { matcherOf, type Matcher } from '../../workspace/globs.js';
import { checkoutOf } from '../../workspace/walk.js';

export interface PathEntry {
  written: string;
  /** Set when it names one file. */
  file?: string;
  matches: Matcher;
}

/** What changes a machine, or reads all of it, runs only on documents that the user has spelled out. */
export function needsFiles({ mode }: Options): boolean {
  return mode === 'apply' || mode === 'export';
}

/** The checkout that we stand in or, if the paths all lie outside it, the one that they lie in. */
export function rootOf(base: string, paths: readonly string[]): string {
  const here = checkoutOf(base) ?? base;
  const written = paths.filter((path) => !path.startsWith('!')).map((path) => resolve(base, path));
  // A service starts at the top of the file system, and the whole disk is nobody's repository.
  const isDisk = dirname(here) === here;
  if (!isDisk && written.some((absolute) => isInside(here, absolute))) return here;
  const folders = written.map(folderOf).flatMap((folder) => (existsSync(folder) ? realpathSync.native(folder) : []));
  let common = folders[0];
  if (common === undefined || (!isDisk && folders.some((folder) => isInside(here, folder)))) return here;
  for (const folder of folders)
    while (!isInside(common, folder) && dirname(common) !== common) common = dirname(common);
  return checkoutOf(common) ?? common;
}

/** An option may name a file anywhere, but where a link in the repository leads is chosen by whoever wrote the link. */
export function refuseEscapingLink(root: string, absolute: string | undefined): void {
  if (absolute === undefined || !isInside(root, absolute) || !existsSync(absolute)) return;
  if (isInside(root, realpathSync.native(absolute))) return;
  throw new UsageError(
    `'${reportedPath(root, absolute)}' leads out of the repository through a link. Name its target itself.`,
  );
}

/** The deepest folder that a path or glob starts with. */
function folderOf(absolute: string): string {
  let folder = absolute;
  while (!(existsSync(folder) && statSync(folder).isDirectory()) && dirname(folder) !== folder)
    folder = dirname(folder);
  return folder;
}

export async function readEntries(
  options: Options,
  base: string,
  root: string,
  platform: NodeJS.Platform,
): Promise<{ entries: PathEntry[]; isLeftOut: Matcher }> {
  const entries: PathEntry[] = [];
  const exclusions: PathEntry[] = [];
  for (const written of options.paths) {
    const isExclusion = written.startsWith('!');
    const text = toSlashes(written.slice(isExclusion ? 1 : 0), platform);
    const absolute = resolve(base, text);
    if (text.trim() === '') throw new UsageError('One of the paths is empty. Is a variable not set?');
    if (existsSync(absolute)) {
      if (!isExclusion) refuseEscapingLink(root, absolute);
      const name = reportedPath(root, realpathSync.native(absolute));
      const isFolder = statSync(absolute).isDirectory();
      if (isFolder && !isExclusion && needsFiles(options)) {
        const glob = `${text.replace(/\/$/, '')}/*.dsc.yaml`;
        throw new UsageError(
          `${options.mode} takes files or globs, and '${written}' is a folder. Write a glob such as '${glob}'.`,
        );
      }
      const matches: Matcher = (other) => other === name || (isFolder && (name === '' || other.startsWith(`${name}/`)));
      (isExclusion ? exclusions : entries).push({ written, matches, file: isFolder ? undefined : name });
    } else if (isExclusion || /[*?[{(]/.test(text)) {
      (isExclusion ? exclusions : entries).push({ written, matches: await globMatcher(absolute, root, platform) });
    } else throw new UsageError(`There is no file or folder '${written}'.`);
  }
  if (entries.length === 0 && needsFiles(options)) {
    throw new UsageError(`${options.mode} has no default paths. Name the documents, or give a glob.`);
  }
  return { entries, isLeftOut: (name) => exclusions.some((entry) => entry.matches(name)) };
}

/** A backslash separates folders on Windows, and escapes a glob's characters elsewhere. */
function toSlashes(text: string, platform: NodeJS.Platform): string {
  return platform === 'win32' ? text.replaceAll('\\', '/') : text;
}

/** The folders that a glob starts with are taken as they are, even if their names hold brackets. */
async function globMatcher(absolute: string, root: string, platform: NodeJS.Platform): Promise<Matcher> {
  const folder = folderOf(absolute);
  const name = reportedPath(root, realpathSync.native(folder));
  const prefix = name === '' ? '' : `${name}/`;
  const matches = await matcherOf([reportedPath(folder, absolute)], { nocase: platform === 'win32' });
  return (other) => other.startsWith(prefix) && matches(other.slice(prefix.length));
}
