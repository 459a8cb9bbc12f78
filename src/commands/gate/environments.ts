/** Which documents are evaluated in which environments. */
import { resolve } from 'node:path';
import { didYouMean } from '../../base/suggest.js';
import { UsageError } from '../../base/usage-error.js';
import { hasDocument, namesLiterally, type DeploymentEnvironment } from '../../config/environment.js';
import { isNamedLikeParameters } from '../../workspace/names.js';
import type { Repository } from './repository.js';

/**
 * The repository's environments. Where the settings declare none and `orFiles` is set, each parameters file that is found
 * by its name is one.
 */
export async function environmentsOf(repository: Repository, orFiles: boolean): Promise<DeploymentEnvironment[]> {
  const { settings, sources, candidates } = repository;
  if (settings.environments.length > 0) {
    return settings.environments.map((declared) => ({
      ...declared,
      files: declared.parametersFiles
        .map((path) => sources.read(resolve(sources.root, path)))
        .filter((file) => typeof file === 'object'),
      has: ({ path }) => hasDocument(declared, path),
      namesLiterally: (path) => namesLiterally(declared, path),
    }));
  }
  if (!orFiles || !candidates.some(({ path }) => isNamedLikeParameters(path))) return [];
  return (await import('./found-parameters.js')).environmentsOfFiles(repository);
}

/** Throws a UsageError if there is no environment of that name. */
export function environmentNamed(name: string, all: readonly DeploymentEnvironment[]): DeploymentEnvironment {
  const found = all.find((environment) => environment.name === name);
  if (found !== undefined) return found;
  const names = all.map((environment) => environment.name);
  const advice =
    names.length === 0 ? " Declare it under 'environments' in the settings." : ` Choose from: ${names.join(', ')}.`;
  throw new UsageError(`There is no environment '${name}'.${didYouMean(name, names) || advice}`);
}
