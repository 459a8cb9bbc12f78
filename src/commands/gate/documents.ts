/** Opens the selected files one at a time, and has those that are documents checked. */
import type { Finding } from '../../findings/finding.js';
import type { FileOutcome } from '../../report/outcome.js';
import { classify, mayHoldDsc, type FileContent } from '../../workspace/classify.js';
import { isNamedLikeDocument, mayBeDscFile } from '../../workspace/names.js';
import { readText } from '../../workspace/read.js';
import type { RepositorySources } from '../../workspace/repository-sources.js';
import type { SourceFile } from '../../syntax/source-file.js';
import type { Candidate } from '../../workspace/find.js';
import { deadLink, type Selection } from '../../workspace/select.js';
import type { CheckedDocument } from './validate.js';

export interface Documents<D = CheckedDocument> {
  /** A document is listed once for each environment that it was checked in. */
  checked: D[];
  /** Files that are to do with DSC, or were named, but cannot be checked. */
  unchecked: FileOutcome[];
  findings: Finding[];
}

const NOT_CHECKED: Record<Exclude<FileContent, 'document'>, Omit<FileOutcome, 'path' | 'checked'>> = {
  parameters: { kind: 'parameters', reason: 'no document or option takes parameters from it' },
  'misnamed-manifest': {
    kind: 'manifest',
    reason: 'dsc finds a manifest only under a name such as x.dsc.resource.json',
  },
  other: { kind: 'document', reason: 'it is not a DSC file' },
};

const UNREADABLE = 'it cannot be opened, so it is not known whether it is a DSC file';

/** `imported` has the paths whose text an import extension made. */
export async function checkDocuments<D extends Pick<CheckedDocument, 'runnable' | 'findings'>>(
  { candidates, literal }: Pick<Selection, 'candidates' | 'literal'>,
  imported: ReadonlySet<string>,
  sources: RepositorySources,
  check: (file: SourceFile) => Promise<D[]>,
): Promise<Documents<D>> {
  const documents: Documents<D> = { checked: [], unchecked: [], findings: [] };
  const seen = new Set<string>();
  for (const candidate of candidates) {
    const { path, isLink } = candidate;
    const isFresh = !isLink && sources.get(path) === undefined;
    const isLiteral = literal.has(path);
    const file = open(candidate, isLiteral, sources);
    if (file === undefined && isLink && isNamedLikeDocument(path)) documents.findings.push(deadLink(path));
    if (file === 'unreadable') {
      documents.unchecked.push({ path, kind: 'document', checked: false, reason: UNREADABLE });
      continue;
    }
    if (file === undefined || seen.has(file.path)) continue;
    seen.add(file.path);

    // A named file that does not parse is reported as the document that its user takes it for.
    const isMeantAsDocument = imported.has(path) || (isLiteral && file.value === undefined && mayBeDscFile(path));
    const content = isMeantAsDocument ? 'document' : classify(file);
    const checked = content === 'document' ? await check(file) : [];
    documents.checked.push(...checked);
    if (content !== 'document' && (content !== 'other' || isLiteral)) {
      documents.unchecked.push({ path: file.path, checked: false, ...NOT_CHECKED[content] });
    }
    // A file that no finding or run refers to is dropped. Keeping all of them makes 1,000 documents a tenth slower.
    if (isFresh && checked.every(({ runnable, findings }) => runnable === undefined && findings.length === 0))
      sources.forget(file);
  }
  return documents;
}

function open(
  { path, absolute, isLink }: Candidate,
  isLiteral: boolean,
  sources: RepositorySources,
): SourceFile | 'unreadable' | undefined {
  const known = isLink ? sources.read(absolute) : sources.get(path);
  if (known !== undefined) return typeof known === 'object' ? known : undefined;
  const decoded = readText(absolute, sources.fileSystem);
  if (decoded === 'missing') return undefined;
  if (isLiteral || mayHoldDsc(path, decoded.text)) return sources.add(absolute, decoded);
  return decoded.failure?.rule === 'unreadable-file' ? 'unreadable' : undefined;
}

/** A document that another one includes counts only through that one, unless it was named literally. */
export function withoutIncluded(
  documents: readonly CheckedDocument[],
  isLiteral: (path: string) => boolean,
): CheckedDocument[] {
  const included = new Set(documents.flatMap((document) => document.includes));
  const isRoot = ({ path }: CheckedDocument): boolean => isLiteral(path) || !included.has(path);
  const covered = new Set(documents.filter(isRoot).flatMap((document) => document.includes));
  return documents.filter((document) => {
    if (isRoot(document)) return true;
    if (covered.has(document.path)) return false;
    // Documents that only include each other: the first stands for its cycle.
    for (const path of document.includes) covered.add(path);
    return true;
  });
}
