/** Decides which validated documents may run, and hands them to an engine. */
import { statSync } from 'node:fs';
import { hostname } from 'node:os';
import { UsageError } from '../../base/usage-error.js';
import type { Options } from '../../config/options.js';
import { ignoredDrift, systemOf, whyNotRun } from '../../config/settings.js';
import { DIALECTS } from '../../document/dialects/index.js';
import type { RunRequest, RunResult } from '../../engine/request.js';
import { hasError, stopsRun } from '../../findings/levels.js';
import type { Outcome } from '../../report/outcome.js';
import type { ResourceSetup } from '../../resources/setup.js';
import type { RuntimeContext } from '../runtime-context.js';
import type { Checked } from './checked.js';
import type { Repository } from './repository.js';
import type { RunnableDocuments } from './runnable.js';
import type { Selection } from './select.js';
import type { CheckedDocument, CheckedManifests } from './validate.js';

export function selectRunnable(
  { documents, general }: Checked,
  options: Options,
  { settings, findings: settingsFindings }: Repository,
  { host, refusal }: RuntimeContext,
): RunnableDocuments {
  let reasonForAll: string | undefined;
  if (refusal !== undefined) reasonForAll = 'running is refused here';
  else if (settingsFindings.length > 0) reasonForAll = 'the settings have an error';
  else if (
    options.mode === 'apply' &&
    (hasError(general) || documents.some((document) => errorIn(document, options) !== undefined))
  ) {
    reasonForAll = 'apply runs nothing while there is an error';
  }
  const excluded = new Map<CheckedDocument, string>();
  for (const document of documents) {
    const reason =
      errorIn(document, options) ??
      DIALECTS[document.files[0]?.dialect ?? 'dsc'].whyNotRun ??
      whyNotRun(settings, document.path, host.platform) ??
      reasonForAll;
    if (reason !== undefined) excluded.set(document, reason);
  }
  return { documents: documents.filter((document) => !excluded.has(document)), excluded };
}

function errorIn({ declares, findings, manifests }: CheckedDocument, options: Options): string | undefined {
  if (declares === undefined || findings.some((finding) => stopsRun(finding, options))) return 'it has an error';
  const broken = manifests.find((manifest) => manifest.stopsRun);
  return broken && `it uses a type whose manifest, ${broken.file.path}, has an error`;
}

export async function engineSetup(
  options: Options,
  { sources, dataFiles }: Repository,
  { isExcluded }: Selection,
  manifests: CheckedManifests,
  context: RuntimeContext,
): Promise<ResourceSetup> {
  const absent = options.resourcePath.find(
    (folder) => statSync(folder, { throwIfNoEntry: false })?.isDirectory() !== true,
  );
  if (absent !== undefined) throw new UsageError(`The option resource-path names '${absent}', which is not a folder.`);
  const { sensitive, signal } = context;
  const modules = { sources, dataFiles: dataFiles.filter((path) => !isExcluded(path)) };
  const host =
    modules.dataFiles.length === 0
      ? context.host
      : (await import('../../resources/discovery/repository-modules.js')).withRepositoryModules(context.host, modules);
  const installed = options.installDsc ? await context.install(options) : undefined;
  return { host, options, sources, manifests: manifests.usable, isExcluded, installed, sensitive, signal };
}

export async function runDocuments(
  checked: readonly CheckedDocument[],
  request: Omit<RunRequest, 'documents'>,
  { engine }: Options,
  { settings }: Repository,
): Promise<RunResult> {
  const documents = checked.flatMap(({ path, runnable }) =>
    runnable === undefined ? [] : { ...runnable, ignoredDrift: ignoredDrift(settings, path) },
  );
  const { runEngine } = await import('../../engine/index.js');
  return runEngine({ ...request, documents }, engine);
}

export function describeMachine({ engine }: Options, { host, hosted = false }: RuntimeContext): Outcome['machine'] {
  return { name: host.env.RUNNER_NAME ?? hostname(), os: `${systemOf(host.platform)} ${host.arch}`, engine, hosted };
}
