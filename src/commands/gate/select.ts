/** Applies the option `paths` to a repository. */
import type { Options } from '../../config/options.js';
import { readEntries } from '../../workspace/path-entries.js';
import { selectAmong, type Selection } from '../../workspace/select.js';
import type { Repository } from './repository.js';

export type { Selection };

/** A mode that changes a machine, or reads all of it, runs only documents that the user has named. */
export function needsFiles({ mode }: Options): boolean {
  return mode === 'apply' || mode === 'export';
}

/** The mode, if `paths` must name its documents. An environment names them too. */
export function filesOnlyModeOf(options: Options): string | undefined {
  return needsFiles(options) && options.environment === undefined ? options.mode : undefined;
}

export async function selectFiles(
  options: Options,
  repository: Repository,
  platform: NodeJS.Platform,
): Promise<Selection> {
  const { sources, base, settings } = repository;
  const { fileSystem, root } = sources;
  const filesOnlyFor = filesOnlyModeOf(options);
  const entries = await readEntries(options.paths, { fileSystem, root, base, platform, filesOnlyFor });
  return selectAmong(repository, entries, sources, settings.isExcluded);
}
