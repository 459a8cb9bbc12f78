/** Writes a file that the user asked for. */
import { lstatSync, mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { UsageError } from '../finding.js';
import { isInside } from './paths.js';

/** `option` is what messages call the file. */
export function writeNamedFile(root: string, option: string, path: string, text: string): void {
  const link = linkOnTheWay(root, path);
  if (link !== undefined) {
    throw new UsageError(
      `The ${option} is not written through '${link}', a link in the repository. Name another file.`,
    );
  }
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  } catch (error) {
    const { code = 'unknown cause' } = error as NodeJS.ErrnoException;
    throw new UsageError(`The ${option} '${path}' cannot be written (${code}). Name a file in a folder that can be.`);
  }
}

/** A pull request could commit a link under the name of a report, and so have any file of the machine overwritten. */
function linkOnTheWay(root: string, path: string): string | undefined {
  for (let at = path; at !== dirname(at); at = dirname(at)) {
    try {
      if (lstatSync(at).isSymbolicLink() && isInside(root, realpathSync.native(dirname(at)))) return at;
    } catch {
      // What is not there is no link, and any other trouble is met again on writing.
    }
  }
  return undefined;
}
