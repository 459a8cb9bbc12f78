/** Compares the desired state of the working tree with that of the base. Nothing here can fail the gate. */
import { dirname, resolve } from 'node:path';
import { isInside, reportedPath } from '../../base/paths.js';
import { UsageError } from '../../base/usage-error.js';
import type { Options } from '../../config/options.js';
import type { OutcomeComparison } from '../../report/change.js';
import type { SourceFile } from '../../syntax/source-file.js';
import { equal } from '../../value/value.js';
import { classify } from '../../workspace/classify.js';
import { isNamedLikeParameters, manifestKindOf, mayBeDscFile } from '../../workspace/names.js';
import type { FileEdits } from '../../workspace/overlay.js';
import type { Evaluation } from '../gate/evaluations.js';
import type { BaseReader, RuntimeContext } from '../runtime-context.js';
import { changesSettings, openBase } from './base.js';
import type { Revisions } from './describe.js';
import { DocumentComparer } from './documents.js';
import { generatedDocuments } from './generated.js';
import { changedResources } from './resource-files.js';
import { Revision } from './revision.js';
import { markSecretProperties } from './secret-properties.js';
import type { ValidatedFiles } from './validated.js';

/** `given` are the user's options, without those of the settings. */
export async function compareWithBase(
  readBase: BaseReader,
  given: Options,
  validated: ValidatedFiles,
  context: RuntimeContext,
): Promise<OutcomeComparison> {
  const head = await Revision.open(validated.repository, validated, context.sensitive);
  const environments = head.evaluations.environments.filter((name) => name === (given.environment ?? name));
  const nothing = { environments, changes: [], uncompared: [], secrets: [] };

  const read = new Set(validated.checked.everyDocument.flatMap(({ reads }) => reads));
  const ofModules = validated.checked.everyDocument.flatMap(({ moduleFolders }) => moduleFolders);
  const folders = [...new Set([...validated.manifests.files.map(({ file }) => dirname(file.absolute)), ...ofModules])];
  const needsContent = (path: string): boolean => mayBeDscFile(path) || read.has(path);
  const matters = (path: string): boolean => needsContent(path) || folders.some((folder) => isInside(folder, path));
  const found = await readBase(needsContent, matters).catch(() => ({ missing: 'it could not be read' }));
  if ('missing' in found) return { ...nothing, unavailable: `There is no base to compare with: ${found.missing}.` };

  // A file of values that the user names and the base lacks, such as one that an earlier step wrote, serves both sides.
  const isKept = (path: string): boolean => given.parametersFiles.includes(path) || path === given.config;
  // What a step decrypted or generated is not the author's change. A document may be built from that change, so it counts.
  const { root } = validated.repository.sources;
  const documents = new Set(
    validated.checked.everyDocument.flatMap(({ path, includes }) =>
      [path, ...includes].map((each) => resolve(root, each)),
    ),
  );
  const isAuthors = (path: string): boolean => found.bySteps?.has(path) !== true || documents.has(path);
  const edits = new Map(
    [...found.files].filter(([path, bytes]) => isAuthors(path) && (bytes !== null || !isKept(path))),
  );
  const generated = await generatedDocuments(edits, validated);
  if (edits.size === 0) return { ...nothing, base: found.commit, uncompared: generated };
  try {
    const base = await openBase(edits, given, validated, context);
    const resources = changedResources([...edits.keys()], validated, base);
    const compared = compareDocuments(edits, validated, { base, head, resources });
    const instances = compared.changes.flatMap(({ before, after }) => [before ?? [], after ?? []].flat());
    await markSecretProperties(instances, validated.manifests.index, context.sensitive);
    return { environments, base: found.commit, ...compared, uncompared: [...compared.uncompared, ...generated] };
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    return { ...nothing, base: found.commit, unavailable: `Nothing was compared with the base. ${error.message}` };
  }
}

function compareDocuments(
  edits: FileEdits,
  validated: ValidatedFiles,
  revisions: Revisions,
): ReturnType<DocumentComparer['finish']> {
  const { base, head, resources } = revisions;
  const { everyDocument } = validated.checked;
  const { settings, sources } = validated.repository;
  const atHead = new Set(everyDocument.map(({ path }) => path));
  const gone = formerDocuments(edits, validated, base).filter((path) => !atHead.has(path));
  const isEverything = changesSettings(edits, validated);
  const touched = new Set(gone);
  // With one environment selected, validation has passed over the documents that the settings took out of it.
  if (isEverything && validated.repository.options.environment !== undefined) {
    for (const { path } of validated.selection.candidates) if (isDocument(base.file(path))) touched.add(path);
  }
  for (const { path, reads, manifests, moduleFolders, unchecked } of everyDocument) {
    const usesResource = resources !== undefined && manifests.length + moduleFolders.length + unchecked.length > 0;
    if (isEverything || usesResource || reads.some((each) => edits.has(each))) touched.add(path);
  }
  // Validation has not followed the includes with the values of the parameters files that are found by name.
  const hasFoundFiles = settings.environments.length === 0 && head.evaluations.environments.length > 0;
  const mayDiffer = hasFoundFiles || [...edits.keys()].some(isNamedLikeParameters);
  const parameterised = everyDocument.filter(({ declares = [] }) => mayDiffer && declares.length > 0);

  const comparer = new DocumentComparer(revisions);
  const done = new Set<string>();
  const queue = new Set([...touched, ...parameterised.map(({ path }) => path)]);
  for (const path of queue) {
    const wasOpen = sources.get(path) !== undefined;
    const [old, now] = [base.file(path), head.file(path)];
    // A file that no longer parses, or did not, is still the document that the other revision has.
    const asDocument = (file: SourceFile | undefined): SourceFile | undefined =>
      file?.value === undefined || (file === now && atHead.has(path)) || isDocument(file) ? file : undefined;
    const pairs = byEnvironment(asDocument(old), asDocument(now), revisions);
    const mayInclude = /configurationFile/.test(now?.text ?? '');
    if (touched.has(path) || mayInclude || !pairs.every(hasSameValues)) {
      done.add(path);
      for (const included of pairs.flatMap((pair) => comparer.add(...pair))) {
        // A document that comes to be included, or ceases to be, changes although its file does not.
        if (!atHead.has(included) || done.has(included) || touched.has(included)) continue;
        touched.add(included);
        queue.delete(included);
        queue.add(included);
      }
    }
    if (now !== undefined && !wasOpen) sources.forget(now);
  }
  for (const { path, includes, environment } of everyDocument) {
    if (!done.has(path)) for (const revision of [base, head]) revision.addIncludes(includes, environment?.name);
  }
  return comparer.finish();
}

/** The changed files that were selected documents at the base. */
function formerDocuments(edits: FileEdits, { repository, selection }: ValidatedFiles, base: Revision): string[] {
  const { root } = repository.sources;
  const takesAll = selection.patterns.length + selection.literal.size === 0;
  return [...edits]
    .filter(([absolute, bytes]) => bytes !== null && isInside(root, absolute) && !selection.isExcluded(absolute))
    .map(([absolute]) => reportedPath(root, absolute))
    .filter((path) => mayBeDscFile(path) && manifestKindOf(path) === undefined && !/(^|\/)node_modules\//.test(path))
    .filter(
      (path) => takesAll || selection.literal.has(path) || selection.patterns.some(({ matches }) => matches(path)),
    )
    .filter((path) => isDocument(base.file(path)));
}

function isDocument(file: SourceFile | undefined): boolean {
  return file !== undefined && classify(file) === 'document';
}

type EvaluationPair = [before: Evaluation | undefined, after: Evaluation | undefined];

/** Pairs a document's evaluations by environment. A revision that lacks the document is given as undefined. */
function byEnvironment(
  old: SourceFile | undefined,
  now: SourceFile | undefined,
  { base, head }: Revisions,
): EvaluationPair[] {
  const index = (revision: Revision, file: SourceFile | undefined): Map<string | undefined, Evaluation> =>
    new Map(file && revision.evaluations.of(file).map((each) => [each.environment, each]));
  const [before, after] = [index(base, old), index(head, now)];
  const names = new Set([...after.keys(), ...before.keys()]);
  // What a document would be outside any environment is no change, when it enters its first or leaves its last.
  if (names.size > 1) names.delete(undefined);
  return [...names].map((name) => [
    before.get(name) ?? (old && base.withDefaults(old, name)),
    after.get(name) ?? (now && head.withDefaults(now, name)),
  ]);
}

function hasSameValues([before, after]: EvaluationPair): boolean {
  if (before === undefined || after === undefined || before.values.size !== after.values.size) return false;
  if ([...before.files, ...after.files].some(({ value }) => value === undefined)) return false;
  return [...after.values].every(([name, { value }]) => equal(value, before.values.get(name)?.value));
}
