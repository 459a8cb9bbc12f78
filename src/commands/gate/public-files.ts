/** Which parameters files hold values that may be published. Git is read only when there is such a file. */
import type { DesiredState } from '../../evaluate/desired-state.js';
import type { SourceFile } from '../../syntax/source-file.js';
import { checkoutOf } from '../../workspace/git/directories.js';
import type { RepositorySources } from '../../workspace/repository-sources.js';

/** Picks the files whose values may be published. */
export type PublicFiles = (files: SourceFile[], sources: RepositorySources) => Promise<SourceFile[]>;

export const committedFiles: PublicFiles = async (files, { root, eventCommits }) => {
  const checkout = checkoutOf(root);
  if (checkout === undefined) return [];
  return (await import('../../workspace/git/committed.js')).committedAmong(files, checkout, eventCommits);
};

const compared = new WeakSet<SourceFile>();

/**
 * Adds to `sources.uncommitted` the parameters files of includes that differ from the commit. Only an evaluation finds
 * them, so it must be repeated if this returns true. Outside a checkout they count as public, as documents do.
 */
export async function markUncommitted(reads: DesiredState['reads'], sources: RepositorySources): Promise<boolean> {
  const files = reads
    .filter(({ kind }) => kind === 'parameters')
    .map(({ absolute }) => sources.read(absolute))
    .filter((file): file is SourceFile => typeof file === 'object' && !compared.has(file));
  if (files.length === 0 || checkoutOf(sources.root) === undefined) return false;
  const committed = new Set(await committedFiles(files, sources));
  for (const file of files) {
    compared.add(file);
    if (!committed.has(file)) sources.uncommitted.add(file.path);
  }
  return committed.size < files.length;
}
