/** `dsc-gate schemas`: saves what this machine's resources accept, for `validate` to use anywhere. */
import { resolve } from 'node:path';
import { count } from '../count.js';
import { collectSchemas } from '../engine/resources.js';
import { UsageError } from '../finding.js';
import { Judge } from '../gate/judge.js';
import { openRepository } from '../gate/repository.js';
import { engineSetup } from '../gate/run.js';
import { selectFiles } from '../gate/select.js';
import { validateManifests } from '../gate/validate.js';
import type { Options } from '../options/options.js';
import { renderSnapshot } from '../schema/snapshot.js';
import { SNAPSHOT_FILE } from '../settings/settings.js';
import { reportedPath } from '../source/paths.js';
import { writeNamedFile } from '../source/write.js';
import type { Surroundings } from '../surroundings.js';

/** Gives the lines to show. */
export async function saveSchemas(
  target: string | undefined,
  options: Options,
  surroundings: Surroundings,
): Promise<string[]> {
  if (surroundings.refusal !== undefined) throw new UsageError(surroundings.refusal);
  const repository = await openRepository(options);
  const [mistake] = repository.findings;
  if (mistake !== undefined) throw new UsageError(`${mistake.file ?? ''}: ${mistake.message}`);
  const { sensitive, host } = surroundings;
  const selection = await selectFiles(options, repository, host.platform);
  const validation = { options, repository, judge: new Judge(repository), sensitive, platform: host.platform };
  const manifests = await validateManifests(selection.manifests, validation);
  const { entries, warnings } = await collectSchemas(
    await engineSetup(options, repository, selection, manifests, surroundings),
  );
  if (surroundings.signal.aborted) throw new UsageError('Interrupted. No file was written.');

  const { root } = repository.sources;
  const file =
    target === undefined
      ? resolve(root, repository.settings.snapshot ?? SNAPSHOT_FILE)
      : resolve(repository.base, target);
  writeNamedFile(root, 'snapshot', file, renderSnapshot(entries));
  return [
    ...warnings.map((warning) => `warning: ${warning}`),
    `Saved ${count(entries.length, 'resource type')} to ${reportedPath(root, file)}.`,
  ];
}
