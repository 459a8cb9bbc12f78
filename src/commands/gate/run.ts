/** Decides which validated documents may run, and hands them to an engine. */
import { statSync } from 'node:fs';
import { hostname } from 'node:os';
import { UsageError } from '../../base/usage-error.js';
import type { Options } from '../../config/options.js';
import { ignoredDrift, systemOf, whyNotRun } from '../../config/settings.js';
import type { RunRequest, RunResult } from '../../engine/request.js';
import type { Outcome } from '../../report/outcome.js';
import type { ResourceSetup } from '../../resources/setup.js';
import type { RuntimeContext } from '../runtime-context.js';
import type { Checked } from './checked.js';
import { stopsRun } from './levels.js';
import type { Repository } from './repository.js';
import type { RunnableDocuments } from './runnable.js';
import type { Selection } from './select.js';
import { hasError, type CheckedDocument, type CheckedManifests } from './validate.js';

export function selectRunnable(
  { documents, general }: Checked,
  options: Options,
  { settings, findings: settingsFindings }: Repository,
  { host, refusal }: RuntimeContext,
): RunnableDocuments {
  let veto: string | undefined;
  if (refusal !== undefined) veto = 'running is refused here';
  else if (settingsFindings.length > 0) veto = 'the settings have an error';
  else if (
    options.mode === 'apply' &&
    (hasError(general) || documents.some((document) => faultOf(document, options) !== undefined))
  ) {
    veto = 'apply runs nothing while there is an error';
  }
  const held = new Map<CheckedDocument, string>();
  for (const document of documents) {
    const reason = faultOf(document, options) ?? whyNotRun(settings, document.path, host.platform) ?? veto;
    if (reason !== undefined) held.set(document, reason);
  }
  return { admitted: documents.filter((document) => !held.has(document)), held };
}

function faultOf({ declares, findings, manifests }: CheckedDocument, options: Options): string | undefined {
  if (declares === undefined || findings.some((finding) => stopsRun(finding, options))) return 'it has an error';
  const broken = manifests.find((manifest) => manifest.stopsRun);
  return broken && `it uses a type whose manifest, ${broken.file.path}, has an error`;
}

export async function engineSetup(
  options: Options,
  { sources }: Repository,
  { isExcluded }: Selection,
  manifests: CheckedManifests,
  surroundings: RuntimeContext,
): Promise<ResourceSetup> {
  const absent = options.resourcePath.find(
    (folder) => statSync(folder, { throwIfNoEntry: false })?.isDirectory() !== true,
  );
  if (absent !== undefined) throw new UsageError(`The option resource-path names '${absent}', which is not a folder.`);
  const { host, sensitive, signal } = surroundings;
  const installed = options.installDsc ? await surroundings.install() : undefined;
  return { host, options, sources, manifests: manifests.usable, isExcluded, installed, sensitive, signal };
}

export async function runDocuments(
  admitted: readonly CheckedDocument[],
  request: Omit<RunRequest, 'documents'>,
  { engine }: Options,
  { settings }: Repository,
): Promise<RunResult> {
  const documents = admitted.flatMap(({ path, runnable }) =>
    runnable === undefined ? [] : { ...runnable, ignoredDrift: ignoredDrift(settings, path) },
  );
  const run =
    engine === 'dsc'
      ? (await import('../../engine/backends/dsc/run.js')).runWithDsc
      : (await import('../../engine/run.js')).schedule;
  return run({ ...request, documents });
}

export function describeMachine({ engine }: Options, { host, hosted = false }: RuntimeContext): Outcome['machine'] {
  return { name: host.env.RUNNER_NAME ?? hostname(), os: `${systemOf(host.platform)} ${host.arch}`, engine, hosted };
}
