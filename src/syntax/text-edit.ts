/** Changes to a file's text. */
import type { Span } from '../findings/finding.js';

/** The replacement of one range of a file's text. */
export interface TextEdit {
  range: Span;
  text: string;
}

/** The edits must not overlap. */
export function applyTextEdits(text: string, edits: readonly TextEdit[]): string {
  let [result, end] = ['', 0];
  for (const { range, text: inserted } of edits.toSorted(
    (a, b) => a.range[0] - b.range[0] || a.range[1] - b.range[1],
  )) {
    result += text.slice(end, range[0]) + inserted;
    end = range[1];
  }
  return result + text.slice(end);
}

export function insertion(at: number, text: string): TextEdit {
  return { range: [at, at], text };
}

export function lineStart(text: string, offset: number): number {
  let start = offset;
  while (start > 0 && !isLineBreak(text[start - 1])) start--;
  return start;
}

/** The offset of the line break that ends a line, or of the end of the text. */
export function lineEnd(text: string, offset: number): number {
  let end = offset;
  while (end < text.length && !isLineBreak(text[end])) end++;
  return end;
}

/** The line break nearest before an offset, since a file may mix them. */
export function lineBreakAt(text: string, offset: number): string {
  const start = lineStart(text, offset);
  const sample = start > 0 ? text.slice(Math.max(0, start - 2), start) : text;
  return (start > 0 ? /(?:\r\n|[\r\n])$/ : /\r\n|[\r\n]/).exec(sample)?.[0] ?? '\n';
}

function isLineBreak(character: string | undefined): boolean {
  return character === '\n' || character === '\r';
}
