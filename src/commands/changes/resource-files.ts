/** Which of the repository's resources a change alters. */
import { basename, dirname, resolve } from 'node:path';
import { once } from '../../base/once.js';
import { isInside, reportedPath } from '../../base/paths.js';
import { forEachText } from '../../secrets/literals.js';
import type { SourceFile } from '../../syntax/source-file.js';
import { search } from '../../value/search.js';
import { equal, get } from '../../value/value.js';
import { isNamedLikeDocument, isNamedLikeParameters, manifestKindOf } from '../../workspace/names.js';
import type { ValidatedFiles } from './validated.js';
import type { Revision } from './revision.js';

const NO_CODE = /\.(md|markdown|rst)$|^(licen[cs]e|readme|changelog)\b|^\.(git|dsc-gate)/i;

const MODULE_CODE = /\.(ps[dm]?1|mof|dll)$/i;

/** Gives the changed files of a type's manifest and code. Undefined if no resource has changed. */
export function changedResources(
  changed: readonly string[],
  { repository: { sources, settings }, manifests, checked }: ValidatedFiles,
  base: Revision,
): ((type: string) => string[]) | undefined {
  const filesByType = new Map<string, string[]>();
  const add = (manifest: SourceFile | undefined, path: string): void => {
    for (const type of typesIn(manifest)) {
      const files = once(filesByType, type, () => []);
      if (!files.includes(path)) files.push(path);
    }
  };
  const all = manifests.files.map(({ file }) => file);
  const ofDocuments = new Set(checked.everyDocument.flatMap(({ reads }) => reads));
  const named = new Map<SourceFile, Set<string>>();
  for (const absolute of changed) {
    const path = reportedPath(sources.root, absolute);
    if (manifestKindOf(path) !== undefined) {
      const [before, after] = [base.file(path), all.find((file) => file.path === path)];
      if (settings.isExcluded(path) || equal(before?.value, after?.value)) continue;
      add(before, path);
      add(after, path);
    } else if (!ofDocuments.has(absolute) && !isNamedLikeDocument(path) && !isNamedLikeParameters(path)) {
      const naming = all.filter((manifest) => once(named, manifest, () => pathsNamedBy(manifest)).has(absolute));
      for (const manifest of naming.length > 0 ? naming : nearestManifests(absolute, all, sources.root))
        add(manifest, path);
    }
  }
  const ofModules = changed.filter((path) => MODULE_CODE.test(path));
  const { modules } = manifests.index;
  if (filesByType.size === 0 && (modules === undefined || ofModules.length === 0)) return undefined;
  return (type) =>
    once(filesByType, type.toLowerCase(), () => {
      const folders = modules?.foldersOf(type) ?? [];
      const own = ofModules.filter((path) => folders.some((folder) => isInside(folder, path)));
      return own.map((path) => reportedPath(sources.root, path));
    });
}

function typesIn(manifest: SourceFile | undefined): string[] {
  const isManifest = (type: unknown): type is string => typeof type === 'string' && type.includes('/');
  return search(manifest?.value, (value) => isManifest(get(value, 'type'))).map(({ value }) =>
    (get(value, 'type') as string).toLowerCase(),
  );
}

/** Every word of a manifest as a path, since a script may be an executable, an argument or a part of a command line. */
function pathsNamedBy({ absolute, value = null }: SourceFile): Set<string> {
  const paths = new Set<string>();
  forEachText(value, (text) => {
    for (const word of [text, ...text.split(/[\s'"|;&]+/)])
      paths.add(resolve(dirname(absolute), word.replaceAll('\\', '/')));
  });
  return paths;
}

/** A file that no manifest names belongs to those of the nearest folder, unless that is the whole repository. */
function nearestManifests(absolute: string, all: readonly SourceFile[], root: string): SourceFile[] {
  if (NO_CODE.test(basename(absolute))) return [];
  for (let folder = dirname(absolute); folder !== root && isInside(root, folder); folder = dirname(folder)) {
    const here = all.filter((manifest) => dirname(manifest.absolute) === folder);
    if (here.length > 0) return here;
  }
  return [];
}
