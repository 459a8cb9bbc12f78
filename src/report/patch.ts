/** Fixes as a unified diff, which `git apply` and `patch -p1` take at the top of the repository. */
import { formatPatch, structuredPatch, type StructuredPatch } from 'diff';
import type { SourceFile } from '../syntax/source-file.js';
import type { GateResult } from './outcome.js';
import { Excerpts } from './text/excerpt.js';

/** The most lines of context are tried first. Fewer are taken where one of them may hold a secret. */
const CONTEXTS = [3, 2, 1];

/** `notes` name the files that the patch leaves out. */
export function renderPatch(
  run: GateResult,
  changes: readonly { source: SourceFile; text: string }[],
): { patch: string; notes: string[] } {
  const excerpts = new Excerpts(run);
  const notes: string[] = [];
  let patch = '';
  for (const { source, text } of changes.toSorted((a, b) => (a.source.path < b.source.path ? -1 : 1))) {
    const mark = source.encoding === 'utf-8-bom' ? '\ufeff' : '';
    const isShown = ({ hunks }: StructuredPatch): boolean =>
      hunks.every(({ oldStart, oldLines }) => excerpts.mayShow(source, oldStart, oldStart + oldLines - 1));
    const shown = CONTEXTS.map((context) =>
      structuredPatch(`a/${source.path}`, `b/${source.path}`, mark + source.text, mark + text, '', '', { context }),
    ).find(isShown);
    const leftOut = `The patch leaves out '${source.path}'`;
    if (source.encoding === 'utf-16') notes.push(`${leftOut}, which is UTF-16. --fix can edit it.`);
    else if (shown === undefined) notes.push(`${leftOut}, since a line of it may hold a secret. --fix can edit it.`);
    else patch += formatPatch(shown).replace(/^=+\n/, '');
  }
  return { patch, notes };
}
