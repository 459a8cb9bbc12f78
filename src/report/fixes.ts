/** The fixes of a run's findings, as edits to the text of their files. */
import { once } from '../base/once.js';
import type { Finding } from '../findings/finding.js';
import type { Fix } from '../findings/fix.js';
import { fixOf } from '../rules/fixes/index.js';
import { textEditsOf } from '../syntax/edit.js';
import { locatorOf } from '../syntax/locate.js';
import type { SourceFile } from '../syntax/source-file.js';
import type { TextEdit } from '../syntax/text-edit.js';
import { locateFindings } from './findings.js';
import type { GateResult } from './outcome.js';
import { redactorOf } from './redaction/redactor.js';
import type { ReportFinding, ReportFix } from './report.js';
import { Excerpts } from './text/excerpt.js';

export interface TextFix {
  file: SourceFile;
  safe: boolean;
  edits: TextEdit[];
}

/** Working out edits parses a file twice more. In a larger file than this, only the safe fixes are worth that. */
const LARGEST_WITH_OFFERS = 256 * 1024;

const fixesByRun = new WeakMap<GateResult, Map<Finding, TextFix>>();

/** The fixes that can be made. The safe fixes of one file can all be made at once. */
export function textFixesOf(run: GateResult): ReadonlyMap<Finding, TextFix> {
  let fixes = fixesByRun.get(run);
  if (fixes === undefined) fixesByRun.set(run, (fixes = workOut(run)));
  return fixes;
}

function workOut(run: GateResult): Map<Finding, TextFix> {
  const byFile = new Map<SourceFile, (Fix & { finding: Finding })[]>();
  for (const finding of run.outcome.findings) {
    const file = finding.file === undefined ? undefined : run.source(finding.file);
    const fix = file?.value === undefined ? undefined : fixOf(finding, file.value);
    if (file !== undefined && fix !== undefined) once(byFile, file, () => []).push({ finding, ...fix });
  }
  const fixes = new Map<Finding, TextFix>();
  for (const [file, all] of byFile) {
    for (const safe of file.text.length > LARGEST_WITH_OFFERS ? [true] : [true, false]) {
      const groups = all.filter((fix) => fix.safe === safe);
      for (const [{ finding }, edits] of textEditsOf(file, groups)) fixes.set(finding, { file, safe, edits });
    }
  }
  return fixes;
}

/** Adds its fix to each of the report's findings. A fix whose text holds a withheld value loses its edits. */
export function withFixes(findings: ReportFinding[], run: GateResult): ReportFinding[] {
  const fixes = textFixesOf(run);
  if (fixes.size === 0) return findings;
  const redactor = redactorOf(run);
  const excerpts = new Excerpts(run);
  const located = locateFindings(run);
  return findings.map((finding, index) => {
    const origin = located[index]?.origin;
    const fix = origin && fixes.get(origin);
    if (fix === undefined) return finding;
    const edits = fix.edits.map(({ range, text }) => ({ ...locatorOf(fix.file).between(range), text }));
    // A comment that moves with its line is in no value, so its line is checked as an excerpt would be.
    const mayShowComments = (): boolean =>
      edits.every(({ line, endLine }) => excerpts.mayShow(fix.file, line, endLine));
    const isShown = edits.every(
      ({ text }) => redactor.prose(text, 'published') === text && (!text.includes('#') || mayShowComments()),
    );
    const shown: ReportFix = isShown ? { safe: fix.safe, edits } : { safe: fix.safe };
    return { ...finding, fix: shown };
  });
}
