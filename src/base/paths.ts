/** Compares and formats absolute paths. */
import { realpathSync } from 'node:fs';
import path from 'node:path';

/** Whether a path is the folder or lies under it. */
export function isInside(folder: string, absolute: string, paths: path.PlatformPath = path): boolean {
  const relative = paths.relative(folder, absolute);
  return relative !== '..' && !relative.startsWith(`..${paths.sep}`) && !paths.isAbsolute(relative);
}

/** A path as reports give it: relative to the repository, with `/`. */
export function reportedPath(root: string, absolute: string, paths: path.PlatformPath = path): string {
  const prefix = root + paths.sep;
  const relative = absolute.startsWith(prefix) ? absolute.slice(prefix.length) : paths.relative(root, absolute);
  return relative.replaceAll(paths.sep, '/');
}

/** The path on the disk without links, or the path as given if it leads to nothing. */
export function realPath(file: string): string {
  try {
    return realpathSync.native(file);
  } catch {
    return file;
  }
}
