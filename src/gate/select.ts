/** Turns `paths` into DSC files. */
import path from 'node:path';
import type { Finding } from '../finding.js';
import type { Options } from '../options/options.js';
import type { FileOutcome } from '../outcome.js';
import { classify, mayHoldDsc, type Content } from '../source/classify.js';
import { isNamedLikeDocument, manifestKindOf, mayBeDscFile } from '../source/names.js';
import { isInside, readText, reportedPath } from '../source/read.js';
import type { SourceFile } from '../source/source-file.js';
import { needsFiles, readEntries, type Entry } from './paths.js';
import type { Repository } from './repository.js';

export interface Selection {
  documents: SourceFile[];
  /** Every manifest of the repository, since a selected document may use any of them. */
  manifests: SourceFile[];
  /** The manifests that are selected themselves. */
  selectedManifests: Set<string>;
  /** The paths that were named one by one. */
  literal: Set<string>;
  /** Whether the settings or a `!` entry exclude a file. */
  isExcluded: (absolute: string) => boolean;
  /** Named files of another format, which an import extension may claim. */
  foreign: SourceFile[];
  unchecked: FileOutcome[];
  /** Folders and globs that hold no DSC file. */
  fruitless: string[];
  findings: Finding[];
}

const NOT_CHECKED: Record<Exclude<Content, 'document'>, Omit<FileOutcome, 'path' | 'checked'>> = {
  'winget-0.2': {
    kind: 'document',
    dialect: 'winget-0.2',
    reason: "it has WinGet's older format, which is not DSC v3",
  },
  parameters: { kind: 'parameters', reason: 'no document or option takes parameters from it' },
  'misnamed-manifest': {
    kind: 'manifest',
    reason: 'dsc finds a manifest only under a name such as x.dsc.resource.json',
  },
  other: { kind: 'document', reason: 'it is not a DSC file' },
};

export async function selectFiles(
  options: Options,
  repository: Repository,
  platform: NodeJS.Platform,
): Promise<Selection> {
  const { sources } = repository;
  const { entries, isLeftOut } = await readEntries(options, repository.base, sources.root, platform);
  const literal = new Set(entries.flatMap((entry) => entry.file ?? []).filter((name) => !isLeftOut(name)));
  const patterns = entries.filter((entry) => entry.file === undefined);
  const isSelected = (name: string): boolean =>
    literal.has(name) || (!isLeftOut(name) && (entries.length === 0 || patterns.some((entry) => entry.matches(name))));

  const selection: Selection = {
    documents: [],
    manifests: [],
    selectedManifests: new Set(),
    literal,
    isExcluded: (absolute) => {
      const name = reportedPath(sources.root, absolute);
      return isInside(sources.root, absolute) && (isLeftOut(name) || repository.settings.isExcluded(name));
    },
    foreign: [],
    unchecked: [],
    fruitless: [],
    findings: [],
  };
  const seen = new Set<string>();
  const take = (file: SourceFile, isChosen: boolean): void => {
    if (isChosen && manifestKindOf(file.path) !== undefined) selection.selectedManifests.add(file.path);
    if (seen.size < seen.add(file.path).size) sort(file, selection);
  };
  const unreadable = (name: string, message: string): void => {
    selection.findings.push({ rule: 'unreadable-file', message: `'${name}' ${message}`, pointer: '' });
  };

  for (const { absolute, isLink, path: name } of repository.candidates) {
    const isManifest = manifestKindOf(name) !== undefined;
    const isChosen = isSelected(name);
    if (!isChosen && (!isManifest || isLeftOut(name))) continue;
    const file = isLink
      ? sources.read(absolute)
      : readIfPromising(repository, absolute, isManifest || literal.has(name));
    if (typeof file === 'object') take(file, isChosen);
    else if (isChosen && isLink && (isManifest || isNamedLikeDocument(name))) {
      unreadable(name, 'is a link to nothing inside the repository. Replace it with the file, or exclude it.');
    }
  }
  for (const name of literal) {
    const file = sources.readNamed(path.resolve(sources.root, name));
    if (file !== 'missing') take(file, true);
  }
  for (const folder of repository.unreadable.filter(isSelected)) {
    unreadable(folder, 'cannot be listed. Mend its permissions, or exclude it.');
  }
  selection.documents.sort(inOrderOf(entries));

  const listed = [...selection.documents, ...selection.unchecked]
    .map((file) => file.path)
    .concat([...selection.selectedManifests]);
  selection.fruitless = patterns.filter((entry) => !listed.some(entry.matches)).map((entry) => entry.written);
  return selection;
}

/** Entries of `paths` that gave nothing to check, where others did. */
export function missingDocuments({ fruitless, unchecked, literal }: Selection, options: Options): Finding[] {
  const named = unchecked.filter((file) => literal.has(file.path) && needsFiles(options)).map((file) => file.path);
  return [...fruitless, ...named].map((written) => ({
    rule: 'missing-document',
    level: needsFiles(options) ? 'error' : undefined,
    message: `'${written}' selects no DSC v3 file. Mend it, or remove it from the paths.`,
    pointer: '',
  }));
}

function readIfPromising({ sources }: Repository, absolute: string, always: boolean): SourceFile | undefined {
  const decoded = readText(absolute);
  return decoded !== 'missing' && (always || mayHoldDsc(absolute, decoded.text))
    ? sources.add(absolute, decoded)
    : undefined;
}

function sort(file: SourceFile, selection: Selection): void {
  if (manifestKindOf(file.path) !== undefined) {
    selection.manifests.push(file);
    return;
  }
  const content = classify(file);
  const isLiteral = selection.literal.has(file.path);
  const isForeign = isLiteral && content === 'other' && !mayBeDscFile(file.path);
  if (isForeign) selection.foreign.push(file);
  // A named file that does not parse is reported as the document that its user takes it for.
  if (content === 'document' || (isLiteral && !isForeign && file.value === undefined)) selection.documents.push(file);
  else if (content !== 'other' || isLiteral)
    selection.unchecked.push({ path: file.path, checked: false, ...NOT_CHECKED[content] });
}

/** Documents run in the order of the entries that select them, and by path within one entry. */
function inOrderOf(entries: readonly Entry[]): (a: SourceFile, b: SourceFile) => number {
  const named = new Map(entries.map((entry, index) => [entry.file, index] as const).reverse());
  const rank = (file: SourceFile): number =>
    named.get(file.path) ?? entries.findIndex((entry) => entry.matches(file.path));
  return (a, b) => rank(a) - rank(b);
}
