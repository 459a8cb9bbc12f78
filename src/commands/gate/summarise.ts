/** What an outcome says of its files, and of all that was not checked or not run. */
import type { Options } from '../../config/options.js';
import { whyNotRun } from '../../config/settings.js';
import type { Finding } from '../../findings/finding.js';
import { hasError } from '../../findings/levels.js';
import type { FileOutcome, Outcome } from '../../report/outcome.js';
import type { Checked } from './checked.js';
import type { Documents } from './documents.js';
import type { Repository } from './repository.js';
import type { RunnableDocuments } from './runnable.js';
import { needsFiles, type Selection } from './select.js';
import { outcomeOf, type CheckedDocument } from './validate.js';

export function listFiles(checked: Checked, runnable: RunnableDocuments | undefined): FileOutcome[] {
  const files = new Map(checked.unchecked.map((file) => [file.path, file]));
  for (const { file } of checked.manifests) files.set(file.path, outcomeOf(file, 'manifest'));
  for (const document of checked.documents) {
    const why = runnable?.excluded.get(document);
    for (const file of document.files) {
      const reason = why && (file.path === document.path ? why : `${document.path}, which includes it, was not run`);
      if (runnable === undefined || file.kind !== 'document') files.set(file.path, file);
      else if (files.get(file.path)?.run !== true) files.set(file.path, { reason, ...file, run: reason === undefined });
    }
  }
  return [...files.values()].sort((a, b) => (a.path < b.path ? -1 : 1));
}

export function countUncheckedTypes(documents: readonly CheckedDocument[]): Outcome['uncheckedTypes'] {
  const counts = new Map<string, number>();
  for (const { unchecked } of documents) for (const type of unchecked) counts.set(type, (counts.get(type) ?? 0) + 1);
  return Array.from(counts, ([type, instances]) => ({ type, instances })).sort(
    (a, b) => b.instances - a.instances || (a.type < b.type ? -1 : 1),
  );
}

/** The finding for a selection with no file to check or, in a run, no document. */
export function nothingSelected(
  { selectedManifests }: Selection,
  { unchecked }: Documents,
  { paths, environment }: Options,
): Finding {
  const among =
    paths.length === 0 ? 'in the repository' : `with the paths ${paths.map((path) => `'${path}'`).join(', ')}`;
  const where = environment === undefined ? among : `${among} for the environment '${environment}'`;
  let message = `No DSC file was found ${where}. Check the paths, that the repository has been checked out, and that neither the settings nor .gitignore leave the files out.`;
  if (selectedManifests.size > 0) message = `There is no document to run ${where}, only manifests. Select a document.`;
  else if (unchecked.length > 0)
    message = `No DSC v3 file was found ${where}, only files that cannot be checked. Convert them to DSC v3, or select others.`;
  return { rule: 'nothing-checked', message, pointer: '' };
}

/** Entries of `paths` that gave nothing to check, where others did. */
export function missingDocuments(selection: Selection, { checked, unchecked }: Documents, options: Options): Finding[] {
  const found = [...checked, ...unchecked].map(({ path }) => path).concat([...selection.selectedManifests]);
  const unmatched = selection.patterns.filter((entry) => !found.some(entry.matches)).map((entry) => entry.written);
  const named = unchecked.map(({ path }) => path).filter((path) => selection.literal.has(path) && needsFiles(options));
  return [...unmatched, ...named].map((written) => ({
    rule: 'missing-document',
    level: needsFiles(options) ? 'error' : undefined,
    message: `'${written}' selects no DSC v3 file. Correct it, or remove it from the paths. A folder or a glob leaves out files that are excluded, or ignored and untracked.`,
    pointer: '',
  }));
}

/** Documents that a run left out because they cannot be loaded, and whose errors are all silenced. */
export function silentlyUnloaded(
  documents: readonly CheckedDocument[],
  { settings }: Repository,
  platform: NodeJS.Platform,
): Finding[] {
  const message = 'The document cannot be run, because of an error that is silenced. Turn its rule on again to see it.';
  return documents
    .filter(({ declares, findings }) => declares === undefined && !hasError(findings))
    .filter(({ path }) => whyNotRun(settings, path, platform) === undefined)
    .map(({ path }) => ({ rule: 'nothing-checked', file: path, message, pointer: '' }));
}

/** `noneRunnable` is given when the settings alone kept every document from running. */
export function whyNothingRan(refusal: string | undefined, noneRunnable: RunnableDocuments | undefined): Finding[] {
  if (refusal !== undefined) return [{ rule: 'run-refused', message: refusal, pointer: '' }];
  if (noneRunnable === undefined) return [];
  const [reason = ''] = noneRunnable.excluded.values();
  const message = `No document could be run here: ${reason}. Use another runner, or the mode validate.`;
  return [{ rule: 'nothing-checked', message, pointer: '' }];
}
