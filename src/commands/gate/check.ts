/** Checks the selected files, and keeps those that `shard` and `changed-only` assign to this job. */
import { byText, withoutDuplicates } from '../../findings/duplicates.js';
import type { ResourceSetup } from '../../resources/setup.js';
import type { RuntimeContext } from '../runtime-context.js';
import type { Checked } from './checked.js';
import { checkDocuments, withoutIncluded } from './documents.js';
import { takeChanged, takeShard, type SelectedFiles } from './filter.js';
import { importForeignFiles } from './foreign.js';
import { SuppliedParameters } from './parameters.js';
import { namedParametersFiles } from './repository.js';
import type { Selection } from './select.js';
import { missingDocuments, nothingSelected } from './summarise.js';
import { refuseTruncatedSecrets } from './truncated-secrets.js';
import { validateDocument, type CheckedManifests, type Validation } from './validate.js';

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
  const parameters = await SuppliedParameters.open(repository, []);
  const documents = await checkDocuments(selection, imported, sources, (file) =>
    validateDocument(file, manifests, parameters, validation),
  );
  refuseTruncatedSecrets(options.parameters, documents.checked);

  const all: SelectedFiles = {
    documents: withoutIncluded(documents.checked, selection.literal),
    manifests: manifests.files.filter(({ file }) => selection.selectedManifests.has(file.path)),
    notes: repository.notes,
  };
  let selected = options.shard === undefined ? all : takeShard(all, options.shard);
  if (options.changedOnly) {
    const changes = (await context.changes?.()) ?? { incomplete: 'only a GitHub event tells what changed' };
    selected = takeChanged(selected, changes, { options, repository, manifests });
  }
  const usedAndBroken = selected.documents.flatMap((document) => document.manifests).filter((used) => used.hasError);
  selected = { ...selected, manifests: [...new Set([...selected.manifests, ...usedAndBroken])] };

  const isEmpty = all.documents.length === 0 && (options.mode !== 'validate' || all.manifests.length === 0);
  const general = levels.apply([
    ...[repository, manifests, selection, documents].flatMap((stage) => stage.findings),
    ...(isEmpty
      ? [nothingSelected(selection, documents, options)]
      : [...missingDocuments(selection, documents, options), ...parameters.undeclared(all.documents)]),
  ]);
  const ofFiles = [...selected.manifests, ...selected.documents].flatMap((file) => file.findings);
  const findings = withoutDuplicates(general.concat(ofFiles), byText);
  return { ...selected, unchecked: documents.unchecked, general, findings };
}
