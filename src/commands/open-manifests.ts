/** The first stages of validation, for the forms of `dsc-gate schemas`, which need a repository's types and no document. */
import { UsageError } from '../base/usage-error.js';
import type { Options } from '../config/options.js';
import type { ValidatedFiles } from './changes/validated.js';
import { Levels } from './gate/levels.js';
import { openRepository } from './gate/repository.js';
import { selectFiles } from './gate/select.js';
import { validateManifests } from './gate/validate.js';
import type { RuntimeContext } from './runtime-context.js';

/** A mistake in the settings is thrown as a UsageError. */
export async function openWithManifests(
  given: Options,
  { sensitive, host: { platform } }: RuntimeContext,
): Promise<Omit<ValidatedFiles, 'checked'>> {
  const repository = await openRepository(given);
  const { options } = repository;
  const [finding] = repository.findings;
  if (finding !== undefined) throw new UsageError(`${finding.file ?? ''}: ${finding.message}`);
  const selection = await selectFiles(options, repository, platform);
  const validation = { options, repository, levels: new Levels(repository), sensitive, platform };
  return { repository, selection, manifests: await validateManifests(selection.manifests, validation) };
}
