/** Edits of keys and strings, which keep their quotes. */
import type { TextNode } from './outline.js';
import { STYLE, textOfScalar } from './parsers.js';
import { resolvePlain } from './scalar.js';
import type { TextEdit } from './text-edit.js';

/** Text that means itself without quotes, inside brackets too. */
const PLAIN = /^[\p{L}\p{N}_$][\p{L}\p{N}_$./\\ ()-]*(?<! )$/u;

/** Writes a string in a style of quoting. Where it cannot go without quotes, it gets double ones. */
export function spell(value: string, style: number | undefined): string {
  if (style === STYLE.SINGLE_QUOTED) return `'${value.replaceAll("'", "''")}'`;
  return style === STYLE.PLAIN && PLAIN.test(value) && resolvePlain(value) === value ? value : JSON.stringify(value);
}

/** Replaces a whole key or string. A block scalar is left alone. */
export function replaceScalar({ scalar, start, end }: TextNode, value: string): TextEdit | undefined {
  if (scalar === undefined || scalar.valueStart < 0 || scalar.style >= STYLE.LITERAL_BLOCK) return undefined;
  return { range: [start, end], text: spell(value, scalar.style) };
}

/** Replaces the `from` that starts at an offset of the string's value, and leaves the rest as it is written. */
export function replaceInScalar(
  text: string,
  { scalar }: TextNode,
  { from, to, offset }: { from: string; to: string; offset: number },
): TextEdit | undefined {
  if (scalar === undefined) return undefined;
  const value = textOfScalar(text, scalar);
  if (!value.startsWith(from, offset)) return undefined;
  const isQuoted = scalar.style === STYLE.SINGLE_QUOTED || scalar.style === STYLE.DOUBLE_QUOTED;
  const escaped = (part: string): string => (isQuoted ? spell(part, scalar.style).slice(1, -1) : part);
  // Folding and escapes move the offsets, so the place is found by counting the occurrences before it.
  const written = escaped(from);
  const parts = text.slice(scalar.valueStart, scalar.valueEnd).split(written);
  const before = value.slice(0, offset).split(from).length;
  if (before >= parts.length) return undefined;
  const start = scalar.valueStart + parts.slice(0, before).join(written).length;
  return { range: [start, start + written.length], text: escaped(to) };
}
