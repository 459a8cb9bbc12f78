/** Parameters files that are found by their names, such as `prod.parameters.yaml`. */
import { posix } from 'node:path';
import { once } from '../../base/once.js';
import type { DeploymentEnvironment } from '../../config/environment.js';
import { readParameters } from '../../document/parameters-file.js';
import type { SourceFile } from '../../syntax/source-file.js';
import { objectAt } from '../../value/fields.js';
import { get } from '../../value/value.js';
import { classify } from '../../workspace/classify.js';
import type { Candidate } from '../../workspace/find.js';
import { isNamedLikeParameters, PARAMETERS_SUFFIX } from '../../workspace/names.js';
import type { Repository } from './repository.js';

/** The text is searched, and not the value, so that a file of Azure's with comments or a syntax error is known too. */
const AZURE_SCHEMA = /schema\.management\.azure\.com|deploymentParameters\.json/i;
const CONTENT_VERSION = /["']contentVersion["']\s*:/;

/** The parameters files among these candidates, apart from Azure's. */
export function findParametersFiles(candidates: readonly Candidate[], { sources }: Repository): SourceFile[] {
  const files = candidates
    .filter(({ path }) => isNamedLikeParameters(path))
    .map(({ absolute }) => sources.read(absolute))
    .filter((file) => typeof file === 'object');
  return [...new Set(files)].filter((file) => !isAzure(file) && classify(file) !== 'document');
}

function isAzure({ text, value }: SourceFile): boolean {
  const schema = value === undefined ? text : get(value, '$schema');
  if (typeof schema === 'string' && AZURE_SCHEMA.test(schema)) return true;
  return value === undefined ? CONTENT_VERSION.test(text) : get(value, 'contentVersion') !== undefined;
}

/** One environment for each file, with the documents that declare any of its names. */
export function environmentsOfFiles(repository: Repository): DeploymentEnvironment[] {
  const files = findParametersFiles(repository.candidates, repository);
  const bearers = new Map<string, Set<SourceFile>>();
  for (const file of files) for (const name of namesFor(file)) once(bearers, name, () => new Set()).add(file);
  return files.map((file) => {
    const { values } = readParameters(file, repository.options.dscVersion, { wrapperOptional: true });
    return {
      name: namesFor(file).find((name) => bearers.get(name)?.size === 1) ?? file.path,
      pointer: '',
      parameters: {},
      files: [file],
      has: (document) => Object.keys(objectAt(document.value, 'parameters') ?? {}).some((name) => values.has(name)),
      namesLiterally: () => false,
    };
  });
}

/** `env/prod.parameters.yaml` is `prod`, or `env/prod` if another folder has a `prod` too. */
function namesFor({ path }: SourceFile): string[] {
  const stem = path.replace(PARAMETERS_SUFFIX, '');
  return [posix.basename(stem), stem];
}
