/** The safe fixes as a patch in the job summary, for a job that could not suggest them. */
import { once } from '../../base/once.js';
import { spellControls } from '../../base/printable.js';
import { distinctEdits } from '../../syntax/edit.js';
import type { SourceFile } from '../../syntax/source-file.js';
import { applyTextEdits, type TextEdit } from '../../syntax/text-edit.js';
import { buildReport } from '../build.js';
import { locateFindings } from '../findings.js';
import { textFixesOf } from '../fixes.js';
import type { GateResult } from '../outcome.js';
import { renderPatch } from '../patch.js';
import { fence } from './escape.js';

const MOST_FILES = 50;
const MOST_CHARACTERS = 60_000;

/** Empty if there is no safe fix that may be shown. */
export function renderPatchSection(run: GateResult): string {
  const fixes = textFixesOf(run);
  const { findings } = buildReport(run, 'published');
  const edits = new Map<SourceFile, TextEdit[]>();
  locateFindings(run).forEach(({ origin }, index) => {
    const fix = fixes.get(origin);
    if (fix?.safe === true && findings[index]?.fix?.edits !== undefined)
      once(edits, fix.file, () => []).push(...fix.edits);
  });
  let patch = '';
  let shown = 0;
  for (const [source, all] of [...edits].slice(0, MOST_FILES)) {
    const ofFile = renderPatch(run, [{ source, text: applyTextEdits(source.text, distinctEdits(all)) }]).patch;
    if (ofFile === '' || patch.length + ofFile.length > MOST_CHARACTERS) continue;
    patch += ofFile;
    shown++;
  }
  if (patch === '') return '';
  const lines = patch.replace(/\n$/, '').split(/\r?\n/).map(spellControls);
  const leftOut = shown < edits.size ? ` It covers ${shown} of the ${edits.size} files that have one.` : '';
  return `\n### Patch\n\nThis patch has the safe fixes, for \`git apply --ignore-whitespace\`.${leftOut}\n\n${fence('diff', lines)}\n`;
}
