/** The whole job: find, load, check, run, and give the outcome. */
import type { Options } from '../config/options.js';
import type { GateResult, Outcome } from '../report/outcome.js';
import type { ResourceSetup } from '../resources/setup.js';
import { checkSelection } from './gate/check.js';
import { distinct, Judge } from './gate/levels.js';
import { openRepository } from './gate/repository.js';
import { describeMachine, engineSetup, runDocuments, selectRunnable } from './gate/run.js';
import { selectFiles } from './gate/select.js';
import { countUncheckedTypes, listFiles, silentlyUnloaded, whyNothingRan } from './gate/summarise.js';
import { hasError, validateManifests } from './gate/validate.js';
import { hasFailed, judgeRun } from './gate/verdict.js';
import type { RuntimeContext } from './runtime-context.js';

/** Misuse is thrown as a UsageError. Everything else that can be wrong with the input is a finding. */
export async function runGate(options: Options, surroundings: RuntimeContext): Promise<GateResult> {
  const { mode } = options;
  const { host, sensitive, refusal, progress } = surroundings;

  // Find
  const repository = await openRepository(options, surroundings);
  const selection = await selectFiles(options, repository, host.platform);

  // Check
  const judge = new Judge(repository);
  const validation = { options, repository, judge, sensitive, platform: host.platform };
  const manifests = await validateManifests(selection.manifests, validation);
  let prepared: Promise<ResourceSetup> | undefined;
  const setup = (): Promise<ResourceSetup> =>
    (prepared ??= engineSetup(options, repository, selection, manifests, surroundings));
  const checked = await checkSelection(selection, manifests, validation, surroundings, setup);
  const valid = !hasError(checked.findings);

  // Run
  const admission = mode === 'validate' ? undefined : selectRunnable(checked, options, repository, surroundings);
  const result =
    mode !== 'validate' && admission !== undefined && admission.admitted.length > 0
      ? await runDocuments(admission.admitted, { ...(await setup()), mode, progress }, options, repository)
      : undefined;
  const ranNothing = admission !== undefined && result === undefined && checked.documents.length > 0;
  const findings = distinct([
    ...checked.findings,
    ...(result === undefined ? [] : judgeRun(result, options, judge, surroundings.hosted)),
    ...(result === undefined ? [] : judge.applyLevels(silentlyUnloaded(checked.documents, repository, host.platform))),
    ...judge.applyLevels(whyNothingRan(refusal, ranNothing && valid ? admission : undefined)),
  ]);

  // Report
  const instances = result?.instances ?? [];
  const files = listFiles(checked, admission);
  const readNothing = checked.documents.length + checked.manifests.length > 0 && !files.some((file) => file.checked);
  const outcome: Outcome = {
    mode,
    verdict: readNothing || ranNothing || hasFailed(findings, instances, options) ? 'failed' : 'passed',
    valid,
    dscVersion: options.dscVersion.release,
    machine: result && describeMachine(options, surroundings),
    files,
    findings,
    silenced: judge.silenced,
    instances,
    outputs: result?.outputs ?? [],
    uncheckedTypes: countUncheckedTypes(checked.documents),
    notes: ranNothing && !valid ? [...checked.notes, 'Nothing was run, because of the errors.'] : checked.notes,
    exported: result?.exported,
  };
  const { sources, settings } = repository;
  const forRedaction = { sensitive, env: host.env, settings };
  return { outcome, root: sources.root, source: (path) => sources.get(path), ...forRedaction };
}
