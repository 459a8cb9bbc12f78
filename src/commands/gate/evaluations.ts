/** Lists what `render` and `diff` evaluate. */
import type { SourceFile } from '../../syntax/source-file.js';
import { environmentsOf } from './environments.js';
import { SuppliedParameters, type Offered } from './parameters.js';
import type { PublicFiles } from './public-files.js';
import type { Repository } from './repository.js';

/** One document with the values of one environment, or of none. */
export interface Evaluation extends Offered {
  environment: string | undefined;
  document: SourceFile;
  /** The environment names the document literally, so it counts even if another one includes it. */
  isLiteral: boolean;
}

export interface Evaluations {
  /** The name of every environment of the repository, whatever the option `environment` selects. */
  environments: string[];
  /** With the option `environment`, a document outside that environment has no evaluation. */
  of(document: SourceFile): Evaluation[];
}

/** Where the settings declare no environments, each parameters file that is found by its name is one. */
export async function listEvaluations(repository: Repository, publicFiles?: PublicFiles): Promise<Evaluations> {
  const { environment: chosen } = repository.options;
  const all = await environmentsOf(repository, true);
  const environments = all.filter(({ name }) => chosen === undefined || name === chosen);
  const supplied = await SuppliedParameters.open(repository, environments, publicFiles);
  return {
    environments: all.map(({ name }) => name),
    of(document) {
      const own = environments.filter((environment) => environment.has(document));
      return (own.length > 0 || chosen !== undefined ? own : [undefined]).map((environment) => ({
        ...supplied.for(document.path, environment),
        environment: environment?.name,
        document,
        isLiteral: environment?.namesLiterally(document.path) === true,
      }));
    },
  };
}
