/** Characters that a terminal or browser would act on, and not show. */

// eslint-disable-next-line no-control-regex
const CONTROLS = /[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]|\r(?!\n)/g;

export function hasControls(text: string): boolean {
  return text.search(CONTROLS) >= 0;
}

export function spellControls(text: string): string {
  return text.replace(CONTROLS, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** The text's lines, with each control character spelt out. */
export function printableLines(text: string): string[] {
  return spellControls(text).split(/\r?\n/);
}

/** The text on one line. */
export function printable(text: string): string {
  return printableLines(text).join(' ');
}

/** At most `length` UTF-16 units, ending in an ellipsis if any were lost. Redact first. */
export function shorten(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** Like `shorten`, but it keeps the first place where the text differs from the other. */
export function aroundDifference(text: string, other: string, length: number): string {
  if (text.length <= length) return text;
  let same = 0;
  while (same < text.length && text[same] === other[same]) same++;
  return shorten(same > length / 2 ? `…${text.slice(same - length / 4).toWellFormed()}` : text, length);
}
