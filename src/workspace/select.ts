/** Turns `paths` into the files to look at. */
import { resolve } from 'node:path';
import { isInside, reportedPath } from '../base/paths.js';
import type { Finding } from '../findings/finding.js';
import type { SourceFile } from '../syntax/source-file.js';
import type { Candidate, FoundFiles } from './find.js';
import type { Matcher } from './globs.js';
import { manifestKindOf } from './names.js';
import type { PathEntries, PathEntry } from './path-entries.js';
import type { RepositorySources } from './repository-sources.js';

export interface Selection {
  /** Files that may be documents, not yet opened. They are in the order of the entries that select them. */
  candidates: Candidate[];
  /** Every manifest of the repository, since a selected document may use any of them. */
  manifests: SourceFile[];
  /** The manifests that are selected themselves. */
  selectedManifests: Set<string>;
  /** The files that `paths` names literally, and not through a folder or a glob. */
  literal: ReadonlySet<string>;
  /** The entries that are folders or globs. */
  patterns: PathEntry[];
  /** Whether the settings or a `!` entry exclude a file. */
  isExcluded: (absolute: string) => boolean;
  findings: Finding[];
}

export function selectAmong(
  found: FoundFiles,
  { entries, isLeftOut }: PathEntries,
  sources: RepositorySources,
  isExcludedBySettings: Matcher,
): Selection {
  const literal = new Set(entries.flatMap((entry) => entry.file ?? []).filter((path) => !isLeftOut(path)));
  const patterns = entries.filter((entry) => entry.file === undefined);
  const isSelected = (path: string): boolean =>
    literal.has(path) || (!isLeftOut(path) && (entries.length === 0 || patterns.some((entry) => entry.matches(path))));

  const named = Array.from(literal, (path) => ({ path, absolute: resolve(sources.root, path), isLink: false }));
  const files = [...named, ...found.candidates.filter(({ path }) => !literal.has(path) && !isLeftOut(path))];
  const manifests = new Set<SourceFile>();
  const selectedManifests = new Set<string>();
  const findings = found.unreadable.filter(isSelected).map(unlistable);
  for (const { path, absolute, isLink } of files.filter(({ path }) => manifestKindOf(path) !== undefined)) {
    const file = isLink ? sources.read(absolute) : sources.readNamed(absolute);
    if (typeof file === 'object') manifests.add(file);
    if (!isSelected(path)) continue;
    if (typeof file === 'object') selectedManifests.add(file.path);
    else findings.push(deadLink(path));
  }

  const candidates = files.filter(({ path }) => manifestKindOf(path) === undefined && isSelected(path));
  const isExcluded = (absolute: string): boolean => {
    const path = reportedPath(sources.root, absolute);
    return isInside(sources.root, absolute) && (isLeftOut(path) || isExcludedBySettings(path));
  };
  candidates.sort(inOrderOf(entries));
  return { candidates, manifests: [...manifests], selectedManifests, literal, patterns, isExcluded, findings };
}

function inOrderOf(entries: readonly PathEntry[]): (a: Candidate, b: Candidate) => number {
  const named = new Map(entries.map((entry, index) => [entry.file, index] as const).reverse());
  const rank = ({ path }: Candidate): number => named.get(path) ?? entries.findIndex((entry) => entry.matches(path));
  return (a, b) => rank(a) - rank(b);
}

function unlistable(folder: string): Finding {
  const message = `The folder '${folder}' cannot be listed. Fix its permissions, or exclude it.`;
  return { rule: 'unreadable-file', message, pointer: '' };
}

export function deadLink(path: string): Finding {
  const message = `'${path}' is a link to nothing inside the repository. Replace it with the file, or exclude it.`;
  return { rule: 'unreadable-file', message, pointer: '' };
}
