/** Checks the selected files, and keeps those that `shard` and `changed-only` assign to this job. */
import { reportedPath } from '../../base/paths.js';
import type { ResourceSetup } from '../../resources/setup.js';
import { isNamedLikeParameters } from '../../workspace/names.js';
import type { RuntimeContext } from '../runtime-context.js';
import type { Checked } from './checked.js';
import { checkDocuments } from './documents.js';
import { EnvironmentChoice, onePerPath, withEnvironmentsNamed } from './environment-choice.js';
import { takeChanged, takeShard, type SelectedFiles } from './filter.js';
import { importForeignFiles } from './foreign.js';
import { SuppliedParameters } from './parameters.js';
import { namedParametersFiles } from './repository.js';
import type { Selection } from './select.js';
import { missingDocuments, nothingSelected } from './summarise.js';
import { refuseTruncatedSecrets } from './truncated-secrets.js';
import { validateDocument, type CheckedDocument, type CheckedManifests, type Validation } from './validate.js';

/** `setup` is called only if a named file needs an import extension, and the run may start one. */
export async function checkSelection(
  selection: Selection,
  manifests: CheckedManifests,
  validation: Validation,
  context: RuntimeContext,
  setup: () => Promise<ResourceSetup>,
): Promise<Checked> {
  const { options, repository, levels } = validation;
  const { sources } = repository;
  const mayImport = options.mode !== 'validate' && context.refusal === undefined;
  const named = selection.candidates.map(({ absolute }) => absolute).concat(namedParametersFiles(options));
  const imported = await importForeignFiles(mayImport ? named : [], sources, setup);
  const choice = await EnvironmentChoice.open(repository, selection);
  const parameters = await SuppliedParameters.open(repository, choice.environments);
  const documents = await checkDocuments(selection, imported, sources, async (file) => {
    const checked: CheckedDocument[] = [];
    for (const environment of choice.of(file)) {
      checked.push(await validateDocument(file, manifests, parameters, validation, environment));
    }
    return checked;
  });
  const found =
    options.mode === 'validate' && selection.candidates.some(({ path }) => isNamedLikeParameters(path))
      ? await (
          await import('./check-found-parameters.js')
        ).checkFoundParameters(selection, documents.checked, parameters, validation)
      : { files: [], findings: [] };
  documents.unchecked.push(...found.files);
  const roots = choice.roots(documents.checked);
  refuseTruncatedSecrets(options.parameters, documents.checked);

  const all: SelectedFiles = {
    documents: choice.environments.length > 1 ? onePerPath(roots) : roots,
    manifests: manifests.files.filter(({ file }) => selection.selectedManifests.has(file.path)),
    notes: repository.notes,
  };
  let selected = options.shard === undefined ? all : takeShard(all, options.shard);
  // No shard has the files that were found by name, so the first one reports them.
  let ofFound = (options.shard?.index ?? 1) === 1 ? found.findings : [];
  if (options.changedOnly) {
    const changes = (await context.changes?.()) ?? { incomplete: 'only a GitHub event tells what changed' };
    selected = takeChanged(selected, changes, { options, repository, manifests });
    // A changed document may refuse the values of any of them.
    if ('paths' in changes && selected.documents.length === 0) {
      const changed = new Set(changes.paths.map((path) => reportedPath(sources.root, path)));
      ofFound = ofFound.filter(({ file = '' }) => changed.has(file));
    }
  }
  const usedAndBroken = selected.documents.flatMap((document) => document.manifests).filter((used) => used.hasError);
  selected = { ...selected, manifests: [...new Set([...selected.manifests, ...usedAndBroken])] };

  const hasFoundFile = found.findings.length > 0 || found.files.some((file) => file.checked);
  const isEmpty =
    all.documents.length === 0 && (options.mode !== 'validate' || (all.manifests.length === 0 && !hasFoundFile));
  const general = levels.apply([
    ...[repository, manifests, selection, documents].flatMap((stage) => stage.findings),
    ...choice.findings(roots, documents.checked),
    ...(isEmpty
      ? [nothingSelected(selection, documents, options)]
      : [...missingDocuments(selection, documents, options), ...parameters.undeclared(roots)]),
  ]);
  const ofFiles = [...selected.manifests, ...selected.documents].flatMap((file) => file.findings);
  const findings = withEnvironmentsNamed([...general, ...ofFiles, ...levels.applyToValidation(ofFound, options)]);
  return { ...selected, everyDocument: documents.checked, unchecked: documents.unchecked, general, findings };
}
