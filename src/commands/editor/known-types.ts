/** `dsc-gate schemas --editor` and `--show`, which tell what validation knows of resource types. Neither starts a process. */
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { count } from '../../base/count.js';
import { listOf } from '../../base/list.js';
import { reportedPath } from '../../base/paths.js';
import { UsageError } from '../../base/usage-error.js';
import { firstShipped } from '../../catalog/catalogue.js';
import { nearMiss } from '../../catalog/near-miss.js';
import type { Options } from '../../config/options.js';
import { writeNamedFile } from '../../workspace/write.js';
import { checkOutputs } from '../gate/outputs.js';
import type { RuntimeContext } from '../runtime-context.js';
import { openWithManifests } from '../open-manifests.js';
import { describeType } from './describe-type.js';
import { EDITOR_MARKER, renderEditorSchema } from './document-schema.js';
import { everyType } from './every-type.js';

/** Returns the lines to print. */
export async function saveEditorSchema(target: string, given: Options, context: RuntimeContext): Promise<string[]> {
  const { repository, manifests } = await openWithManifests(given, context);
  const { root } = repository.sources;
  const path = resolve(repository.base, target);
  const isOfKind = (): boolean => readFileSync(path, 'utf8').slice(0, 1000).includes(EDITOR_MARKER);
  const output = { option: 'editor schema', path, kind: 'an editor schema from dsc-gate', isOfKind };
  const inputs = [repository.settings.path ?? [], repository.snapshot?.path ?? []].flat();
  checkOutputs(
    root,
    [output],
    inputs.map((input) => resolve(root, input)),
    context.host.platform,
  );

  const types = await everyType(manifests.index);
  await writeNamedFile(root, output, await renderEditorSchema(types));
  const broken = [
    ...manifests.files.filter(({ hasError }) => hasError).map(({ file }) => file.path),
    ...new Set(manifests.findings.flatMap(({ file }) => file ?? [])),
  ];
  return [
    ...broken.map((file) => `warning: ${file} has an error, so its types may be missing. Run 'dsc-gate validate'.`),
    `Saved a schema with ${count(types.length, 'resource type')} to ${reportedPath(root, path)}.`,
  ];
}

export async function showType(name: string, given: Options, context: RuntimeContext): Promise<string> {
  const { repository, manifests } = await openWithManifests(given, context);
  const types = await everyType(manifests.index);
  const found = types.find(({ type }) => type.toLowerCase() === name.toLowerCase());
  if (found !== undefined) return describeType(found.known, repository.options.dscVersion);

  const unknown = `The resource type '${name}' is not known`;
  if (manifests.index.declares(name))
    throw new UsageError(`${unknown}, because its manifest has an error. Run 'dsc-gate validate'.`);
  const since = firstShipped(name)?.since;
  if (since !== undefined) throw new UsageError(`${unknown} before DSC ${since}. Add --dsc-version ${since}.`);
  const names = types.map(({ type }) => type);
  const meant = [
    nearMiss(name, [], names) ?? names.filter((type) => type.toLowerCase().split('/')[1] === name.toLowerCase()),
  ].flat();
  throw new UsageError(
    meant.length > 0
      ? `${unknown}. Did you mean ${listOf(meant.map((type) => `'${type}'`))}?`
      : `${unknown}. Run 'dsc-gate schemas' on a machine that has it, to save its schema.`,
  );
}
