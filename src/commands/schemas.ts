/** `dsc-gate schemas`: saves what this machine's resources accept, for `validate` to use anywhere. */
import { resolve } from 'node:path';
import { count } from '../base/count.js';
import { reportedPath } from '../base/paths.js';
import { UsageError } from '../base/usage-error.js';
import { readSnapshot, renderSnapshot, type SnapshotEntry } from '../catalog/snapshot.js';
import type { Options } from '../config/options.js';
import { SNAPSHOT_FILE } from '../config/settings.js';
import { collectSchemas } from '../resources/resources.js';
import { readSource } from '../workspace/read.js';
import { isStream, writeNamedFile } from '../workspace/write.js';
import { checkOutputs } from './gate/outputs.js';
import { engineSetup } from './gate/run.js';
import { openWithManifests } from './open-manifests.js';
import type { RuntimeContext } from './runtime-context.js';

/** Writes the schema snapshot, and returns the lines to print. */
export async function saveSchemas(
  target: string | undefined,
  given: Options,
  context: RuntimeContext,
): Promise<string[]> {
  if (context.refusal !== undefined) throw new UsageError(context.refusal);
  const { repository, selection, manifests } = await openWithManifests(given, context);
  const { options } = repository;
  const { host } = context;
  const { root } = repository.sources;
  const path =
    target === undefined
      ? resolve(root, repository.settings.snapshot ?? SNAPSHOT_FILE)
      : resolve(repository.base, target);
  const output = {
    option: 'snapshot',
    path,
    kind: 'a valid schema snapshot',
    isOfKind: () => entriesIn(path) !== undefined,
  };
  const settings = repository.settings.path;
  checkOutputs(root, [output], settings === undefined ? [] : [resolve(root, settings)], host.platform);

  const { entries, warnings } = await collectSchemas(
    await engineSetup(options, repository, selection, manifests, context),
  );
  if (context.signal.aborted) throw new UsageError('Interrupted. No file was written.');

  const earlier = entriesIn(path) ?? [];
  const found = new Set(entries.map(typeOf));
  const kept = earlier.filter((entry) => !found.has(typeOf(entry)));
  const schemas = new Map(earlier.map((entry) => [`${typeOf(entry)} ${entry.version}`, entry.schema]));
  // A schema command that failed on this machine does not cost the schema that is already saved.
  const updated = entries.map((entry) => ({
    ...entry,
    schema: entry.schema ?? schemas.get(`${typeOf(entry)} ${entry.version}`),
  }));
  await writeNamedFile(root, output, renderSnapshot([...updated, ...kept]));
  return [
    ...warnings.map((warning) => `warning: ${warning}`),
    `Saved ${count(entries.length, 'resource type')} to ${reportedPath(root, path)}.`,
    ...(kept.length === 0 ? [] : [`Kept ${count(kept.length, 'resource type')} that this machine lacks.`]),
  ];
}

/** Undefined unless the file is a valid snapshot. */
function entriesIn(path: string): SnapshotEntry[] | undefined {
  const file = isStream(path) ? 'missing' : readSource(path);
  if (file === 'missing' || file.value === undefined) return undefined;
  const { entries, problems } = readSnapshot(file.value);
  return problems.length === 0 ? entries : undefined;
}

function typeOf({ type }: SnapshotEntry): string {
  return type.toLowerCase();
}
