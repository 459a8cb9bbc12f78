/** Fixes as replacements of whole lines, which a reviewer can accept one by one. */
import { hasControls } from '../base/printable.js';
import { distinctEdits } from '../syntax/edit.js';
import { locatorOf } from '../syntax/locate.js';
import type { SourceFile } from '../syntax/source-file.js';
import { applyTextEdits, lineEnd, lineStart, type TextEdit } from '../syntax/text-edit.js';
import { buildReport } from './build.js';
import { locateFindings } from './findings.js';
import { textFixesOf } from './fixes.js';
import type { GateResult } from './outcome.js';
import type { ReportFinding } from './report.js';
import { Excerpts } from './text/excerpt.js';

export interface Suggestion {
  file: string;
  line: number;
  endLine: number;
  before: string[];
  after: string[];
  safe: boolean;
  /** The findings that it removes, in the published view. */
  findings: ReportFinding[];
}

interface LineFix extends Pick<Suggestion, 'line' | 'endLine' | 'safe' | 'findings'> {
  source: SourceFile;
  edits: TextEdit[];
}

/** A fix whose edits lie further apart than this is not suggested. */
const MOST_LINES = 40;

/** The suggestions do not share a line, and none has a line that may hold a secret. */
export function suggestionsOf(run: GateResult): Suggestion[] {
  const excerpts = new Excerpts(run);
  return withoutSharedLines(lineFixesOf(run))
    .filter(({ source, line, endLine }) => endLine - line < MOST_LINES && excerpts.mayShow(source, line, endLine))
    .map(suggestionOf)
    .filter(({ before, after }) => ![...before, ...after].some((text) => hasControls(text.replaceAll('\t', ''))));
}

function lineFixesOf(run: GateResult): LineFix[] {
  const fixes = textFixesOf(run);
  const { findings } = buildReport(run, 'published');
  return locateFindings(run).flatMap(({ origin }, index) => {
    const [fix, finding] = [fixes.get(origin), findings[index]];
    if (fix === undefined || finding?.fix?.edits === undefined) return [];
    const { line, endLine } = locatorOf(fix.file).between(rangeOf(fix.edits));
    return { source: fix.file, edits: fix.edits, safe: fix.safe, line, endLine, findings: [finding] };
  });
}

function rangeOf(edits: readonly TextEdit[]): [number, number] {
  return [Math.min(...edits.map(({ range }) => range[0])), Math.max(...edits.map(({ range }) => range[1]))];
}

/** Safe fixes on the same lines are joined. Of any others, the first is kept, or the safe one. */
function withoutSharedLines(fixes: LineFix[]): LineFix[] {
  const kept: LineFix[] = [];
  const byPlace = (a: LineFix, b: LineFix): number => a.source.path.localeCompare(b.source.path) || a.line - b.line;
  for (const fix of fixes.sort(byPlace)) {
    const last = kept.at(-1);
    if (last?.source !== fix.source || fix.line > last.endLine) kept.push(fix);
    else if (fix.safe && !last.safe) kept[kept.length - 1] = fix;
    else if (fix.safe) {
      last.endLine = Math.max(last.endLine, fix.endLine);
      last.edits = distinctEdits([...last.edits, ...fix.edits]);
      last.findings.push(...fix.findings);
    }
  }
  return kept;
}

function suggestionOf({ source: { text, path }, edits, ...fix }: LineFix): Suggestion {
  const [from, to] = rangeOf(edits);
  const start = lineStart(text, from);
  const before = text.slice(start, lineEnd(text, to));
  const moved = edits.map(({ range, text }): TextEdit => ({ range: [range[0] - start, range[1] - start], text }));
  return { ...fix, file: path, before: before.split(/\r?\n/), after: applyTextEdits(before, moved).split(/\r?\n/) };
}
