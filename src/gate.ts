/** The whole job: find, load, check, run, and give the outcome. */
import type { EngineSetup, RunResult } from './engine/request.js';
import type { Finding } from './finding.js';
import { importForeignFiles } from './gate/foreign.js';
import { distinct, Judge } from './gate/judge.js';
import { takeChanged, takeShard, type Share } from './gate/narrow.js';
import { SuppliedParameters } from './gate/parameters.js';
import { openRepository } from './gate/repository.js';
import { admit, describeMachine, engineSetup, runDocuments } from './gate/run.js';
import { missingDocuments, selectFiles } from './gate/select.js';
import { countUncheckedTypes, listFiles, nothingRun, nothingSelected } from './gate/summarise.js';
import {
  hasError,
  validateDocument,
  validateManifests,
  withoutIncluded,
  type CheckedDocument,
} from './gate/validate.js';
import { hasFailed, judgeRun } from './gate/verdict.js';
import type { Options } from './options/options.js';
import type { GateResult, Outcome } from './outcome.js';
import type { Surroundings } from './surroundings.js';

/** Misuse is thrown as a UsageError. Everything else that can be wrong with the input is a finding. */
export async function runGate(options: Options, surroundings: Surroundings): Promise<GateResult> {
  const { mode } = options;
  const { host, sensitive, refusal } = surroundings;

  // Find
  const repository = await openRepository(options);
  const selection = await selectFiles(options, repository, host.platform);

  // Check
  const judge = new Judge(repository);
  const validation = { options, repository, judge, sensitive };
  const manifests = await validateManifests(selection.manifests, validation);
  let prepared: Promise<EngineSetup> | undefined;
  const setup = (): Promise<EngineSetup> =>
    (prepared ??= engineSetup(options, repository, selection, manifests, surroundings));
  if (mode !== 'validate' && refusal === undefined) {
    await importForeignFiles(selection, options.parametersFile, repository.sources, setup);
  }
  const parameters = new SuppliedParameters(options, repository);
  const checked: CheckedDocument[] = [];
  for (const file of selection.documents) checked.push(await validateDocument(file, manifests, parameters, validation));

  // Narrow
  const all: Share = {
    documents: withoutIncluded(checked, selection.literal),
    manifests: manifests.files.filter(({ file }) => selection.selectedManifests.has(file.path)),
    notes: [],
  };
  let share = options.shard === undefined ? all : takeShard(all, options.shard);
  if (options.changedOnly) {
    const changes = (await surroundings.changes?.()) ?? { incomplete: 'only a GitHub event tells what changed' };
    share = takeChanged(share, changes, { options, repository, manifests });
  }

  const isEmpty = all.documents.length === 0 && (mode !== 'validate' || all.manifests.length === 0);
  const general: Finding[] = [
    ...repository.findings,
    ...manifests.findings,
    ...selection.findings,
    ...(isEmpty ? [nothingSelected(selection, options)] : missingDocuments(selection, options)),
    ...(isEmpty ? [] : parameters.undeclared(all.documents)),
  ];
  const generalFindings = judge.weigh(general);
  const usedAndBroken = share.documents.flatMap((document) => document.manifests).filter((used) => used.hasError);
  share = { ...share, manifests: [...new Set([...share.manifests, ...usedAndBroken])] };
  let findings = distinct([
    ...generalFindings,
    ...[...share.manifests, ...share.documents].flatMap((file) => file.findings),
  ]);
  const valid = !hasError(findings);

  // Run
  let veto: string | undefined;
  if (refusal !== undefined) veto = 'running is refused here';
  else if (repository.findings.length > 0) veto = 'the settings have an error';
  else if (mode === 'apply' && hasError(generalFindings)) veto = 'apply runs nothing while there is an error';
  const admission = mode === 'validate' ? undefined : admit(share.documents, veto, options, repository, host.platform);
  const ranNothing = admission !== undefined && admission.admitted.length === 0 && share.documents.length > 0;
  let result: RunResult | undefined;
  if (refusal !== undefined) findings.push({ rule: 'run-refused', level: 'error', message: refusal, pointer: '' });
  else if (ranNothing && valid) findings = findings.concat(judge.weigh([nothingRun(admission)]));
  else if (mode !== 'validate' && admission !== undefined && admission.admitted.length > 0) {
    const request = { ...(await setup()), mode, progress: surroundings.progress };
    result = await runDocuments(admission.admitted, request, options, repository);
    findings = distinct(findings.concat(judgeRun(result, options, judge)));
  }

  // Report
  const instances = result?.instances ?? [];
  const outcome: Outcome = {
    mode,
    verdict: ranNothing || hasFailed(findings, instances, options) ? 'failed' : 'passed',
    valid,
    dscVersion: options.dscVersion.release,
    machine: result && describeMachine(options, surroundings),
    files: listFiles(share, selection.unchecked, admission),
    findings,
    silenced: judge.silenced,
    instances,
    outputs: result?.outputs ?? [],
    uncheckedTypes: countUncheckedTypes(share.documents),
    notes: ranNothing && !valid ? [...share.notes, 'Nothing was run, because of the errors.'] : share.notes,
    exported: result?.exported,
  };
  return { outcome, root: repository.sources.root, sensitive, source: (path) => repository.sources.get(path) };
}
