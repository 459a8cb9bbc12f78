/** Filters the selected files by the options `shard` and `changed-only`. */
import { dirname } from 'node:path';
import type { Options } from '../../config/options.js';
import { DATA_FILE } from '../../workspace/find.js';
import { manifestKindOf } from '../../workspace/names.js';
import { isInside, reportedPath } from '../../base/paths.js';
import type { Changes } from '../runtime-context.js';
import type { Repository } from './repository.js';
import type { CheckedDocument, CheckedManifestFile, CheckedManifests } from './validate.js';

/** The files that this job checks and reports on. */
export interface SelectedFiles {
  documents: CheckedDocument[];
  manifests: CheckedManifestFile[];
  notes: string[];
}

function withNote(
  all: SelectedFiles,
  documents: SelectedFiles['documents'],
  manifests: SelectedFiles['manifests'],
  subject: string,
): SelectedFiles {
  const [size, total] = [documents.length + manifests.length, all.documents.length + all.manifests.length];
  const part = size === 0 ? 'none of the selected files' : `${size} of the selected files, out of ${total}`;
  return { documents, manifests, notes: [...all.notes, `${subject} ${part}.`] };
}

/**
 * Assigns files to shards round-robin, so that shards differ in size by at most one. Sharding comes before
 * `changed-only`, so that jobs which see different changes still never overlap.
 */
export function takeShard(all: SelectedFiles, { index, count }: NonNullable<Options['shard']>): SelectedFiles {
  const documents = all.documents.filter((_, at) => at % count === index - 1);
  const manifests = all.manifests.filter((_, at) => (all.documents.length + at) % count === index - 1);
  return withNote(all, documents, manifests, `Shard ${index}/${count} has`);
}

export function takeChanged(
  all: SelectedFiles,
  changes: Changes,
  { options, repository, manifests: known }: { options: Options; repository: Repository; manifests: CheckedManifests },
): SelectedFiles {
  const everything = (why: string): SelectedFiles => ({
    ...all,
    notes: [...all.notes, `changed-only took every file: ${why}.`],
  });
  if ('incomplete' in changes) return everything(changes.incomplete);
  const shared = changes.paths.find((path) => affectsEverything(path, options, repository, known));
  if (shared !== undefined) return everything(`'${reportedPath(repository.sources.root, shared)}' changed`);

  const changed = new Set(changes.paths);
  // A submodule or a linked folder that changes is listed by its own path, and not by the files in it.
  const hasChanged = (path: string): boolean => [path, ...foldersOf(path)].some((each) => changed.has(each));
  const documentFiles = new Set(all.documents.flatMap((document) => document.reads));
  // Whatever else lies in a manifest's folder may be part of the resource.
  const changedFolders = new Set(changes.paths.filter((path) => !documentFiles.has(path)).flatMap(foldersOf));
  const isChanged = ({ file }: CheckedManifestFile): boolean =>
    changedFolders.has(dirname(file.absolute)) || hasChanged(file.absolute);
  // An adapter or an extension may serve any type, and a changed manifest may have given up its type.
  const intermediaries = new Set(
    known.usable
      .filter((manifest) => manifest.form !== 'resource' || manifest.kind === 'adapter')
      .map(({ file }) => file),
  );
  const affectsUnknownTypes = known.files.some(({ file }) => hasChanged(file.absolute));
  const affectsAnyType = known.files.some((manifest) => intermediaries.has(manifest.file) && isChanged(manifest));

  const documents = all.documents.filter(
    (document) =>
      affectsAnyType ||
      document.reads.some(hasChanged) ||
      document.manifests.some(isChanged) ||
      document.moduleFolders.some((folder) => changedFolders.has(folder) || hasChanged(folder)) ||
      (affectsUnknownTypes && document.unchecked.length > 0),
  );
  return withNote(all, documents, all.manifests.filter(isChanged), 'The change affects');
}

function affectsEverything(path: string, options: Options, repository: Repository, known: CheckedManifests): boolean {
  const name = reportedPath(repository.sources.root, path);
  const { settings, snapshot } = repository;
  const isGoneManifest =
    manifestKindOf(name) !== undefined &&
    !settings.isExcluded(name) &&
    !known.files.some(({ file }) => file.path === name);
  const isGoneModule = DATA_FILE.test(name) && !settings.isExcluded(name) && !repository.dataFiles.includes(path);
  return (
    isGoneManifest ||
    isGoneModule ||
    name === settings.path ||
    name === snapshot?.path ||
    /^\.dsc-gate\.|(^|\/)\.gitignore$/.test(name) ||
    options.resourcePath.some((folder) => isInside(folder, path) || isInside(path, folder))
  );
}

function foldersOf(path: string): string[] {
  const folder = dirname(path);
  return folder === path ? [] : [folder, ...foldersOf(folder)];
}
