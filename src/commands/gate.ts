/** The stages of `validate`, `test`, `what-if`, `apply` and `export`: find the files, check them, run them, and sum up. */
import type { Options } from '../config/options.js';
import type { RecoverySession } from '../engine/recovery/session.js';
import type { RunResult } from '../engine/request.js';
import { byText, withoutDuplicates } from '../findings/duplicates.js';
import { hasError } from '../findings/levels.js';
import type { GateResult, OutcomeFinding, Outcome } from '../report/outcome.js';
import type { ResourceSetup } from '../resources/setup.js';
import type { ValidatedFiles } from './changes/validated.js';
import { checkSelection } from './gate/check.js';
import { Levels } from './gate/levels.js';
import { provenanceOf } from './gate/provenance.js';
import { openRecovery, runRecoverably, withJournal } from './gate/recovery.js';
import { openRepository } from './gate/repository.js';
import { describeMachine, engineSetup, runDocuments, selectRunnable } from './gate/run.js';
import type { RunnableDocuments } from './gate/runnable.js';
import { checkScripts } from './gate/scripts.js';
import { selectFiles } from './gate/select.js';
import { countUncheckedTypes, listFiles, silentlyUnloaded, whyNothingRan } from './gate/summarise.js';
import { validateManifests } from './gate/validate.js';
import { findingsOfRun, hasFailed } from './gate/verdict.js';
import type { RuntimeContext } from './runtime-context.js';

/** A repository whose selected files have been checked. */
export interface CheckedRepository extends ValidatedFiles {
  levels: Levels;
  /** Prepares what resources need, and installs dsc if the options ask for it. Only the first call does the work. */
  setup: () => Promise<ResourceSetup>;
}

/** What the run stage did. In `validate` it has only findings. */
interface RunStage {
  runnable?: RunnableDocuments;
  result?: RunResult;
  /** There were documents to run, and none could be. */
  ranNothing: boolean;
  notes?: string[];
  findings: OutcomeFinding[];
}

/** Misuse is thrown as a UsageError. Everything else that can be wrong with the input is a finding. */
export async function runGate(given: Options, context: RuntimeContext): Promise<GateResult> {
  if ((given.fix ?? given.dryRun) === true) {
    const { runWithFixes } = await import('./fix/fix.js');
    return runWithFixes(given, context, (trial) => runGate({ ...given, fix: undefined, dryRun: undefined }, trial));
  }
  if (given.base) context = (await import('./changes/local-base.js')).withLocalBase(given.base, given, context);
  return runChecked(await checkRepository(given, context), given, context);
}

/** The stages that follow validation. The comparison comes first, since a run may change the repository's files. */
export async function runChecked(
  validated: CheckedRepository,
  given: Options,
  context: RuntimeContext,
): Promise<GateResult> {
  const comparison =
    context.base &&
    (await (await import('./changes/compare.js')).compareWithBase(context.base, given, validated, context));
  const { options } = validated.repository;
  const session = await openRecovery(options, context);
  const run = await runRepository(validated, options, context, session);
  const outcome = summarise(validated, run, options, context);
  outcome.comparison = comparison;

  const { sources, settings } = validated.repository;
  const { sensitive, host } = context;
  outcome.provenance = await provenanceOf(options, sources.root, host);
  const source: GateResult['source'] = (path) => sources.get(path);
  return withJournal({ outcome, root: sources.root, source, sensitive, env: host.env, settings }, session);
}

/** Reads the settings, selects the files, and checks the manifests and then the documents. */
export async function checkRepository(given: Options, context: RuntimeContext): Promise<CheckedRepository> {
  const { host, sensitive } = context;
  const repository = await openRepository(given, context);
  const { options } = repository;
  const selection = await selectFiles(options, repository, host.platform);

  const levels = new Levels(repository);
  const validation = { options, repository, levels, sensitive, platform: host.platform };
  const manifests = await validateManifests(selection.manifests, validation);
  let prepared: Promise<ResourceSetup> | undefined;
  const setup = (): Promise<ResourceSetup> =>
    (prepared ??= engineSetup(options, repository, selection, manifests, context));
  const checked = await checkSelection(selection, manifests, validation, context, setup);
  return { repository, selection, manifests, checked, levels, setup };
}

/** Hands the documents that may run to an engine, unless the mode is `validate`. */
async function runRepository(
  { repository, checked, levels, setup }: CheckedRepository,
  options: Options,
  context: RuntimeContext,
  session: RecoverySession | undefined,
): Promise<RunStage> {
  const { mode } = options;
  const { host, refusal, progress, hosted } = context;
  if (mode === 'validate') return { ranNothing: false, findings: levels.apply(whyNothingRan(refusal, undefined)) };

  const runnable = selectRunnable(checked, options, repository, context);
  if (runnable.documents.length === 0) {
    const ranNothing = checked.documents.length > 0;
    const isUnexplained = ranNothing && !hasError(checked.findings);
    return {
      runnable,
      ranNothing,
      findings: levels.apply(whyNothingRan(refusal, isUnexplained ? runnable : undefined)),
    };
  }

  const limits = await (await import('./plan/limits.js')).limitsOf(options, context);
  const request = { ...(await setup()), ...limits, mode, progress, onCall: context.onCall };
  const scripts = checkScripts(runnable.documents, request, levels);
  const isRefused = async (): Promise<boolean> => hasError((await scripts).findings);
  const result = await runRecoverably(session, (recovery) =>
    runDocuments(runnable.documents, { ...request, recovery, isRefused }, options, repository),
  );
  const parsed = await scripts;
  const findings = [
    ...parsed.findings,
    ...findingsOfRun(result, options, levels, hosted),
    ...levels.apply(silentlyUnloaded(checked.documents, repository, host.platform)),
  ];
  return { runnable, result, ranNothing: mode === 'apply' && hasError(parsed.findings), findings, notes: parsed.notes };
}

/** Joins what was checked and what was run, and decides the verdict. */
function summarise(
  { checked, levels }: CheckedRepository,
  run: RunStage,
  options: Options,
  context: RuntimeContext,
): Outcome {
  const { runnable, result, ranNothing } = run;
  const valid = !hasError(checked.findings);
  const findings = withoutDuplicates([...checked.findings, ...run.findings], byText);
  const instances = result?.instances ?? [];
  const files = listFiles(checked, runnable);
  const readNothing = checked.documents.length + checked.manifests.length > 0 && !files.some((file) => file.checked);
  return {
    mode: options.mode,
    verdict: readNothing || ranNothing || hasFailed(findings, instances, options) ? 'failed' : 'passed',
    valid,
    dscVersion: options.dscVersion.release,
    machine: result && describeMachine(options, context),
    files,
    findings,
    silenced: levels.silenced,
    instances,
    outputs: result?.outputs ?? [],
    plan: result?.plan,
    partial: result && options.only && true,
    uncheckedTypes: countUncheckedTypes(checked.documents),
    notes: checked.notes.concat(run.notes ?? [], ranNothing && !valid ? 'Nothing was run, because of the errors.' : []),
    exported: result?.exported,
  };
}
