/** dsc cuts strings by code point, where JavaScript counts UTF-16 units. */

/** The offset `count` code points after `from`, or undefined if the text ends before that. */
export function advance(text: string, from: number, count: number): number | undefined {
  let offset = from;
  for (let left = count; left > 0; left--) {
    const code = text.codePointAt(offset);
    if (code === undefined) return undefined;
    offset += code > 0xffff ? 2 : 1;
  }
  return offset;
}

export function lastCodePoint(text: string): string {
  return text.slice((text.codePointAt(text.length - 2) ?? 0) > 0xffff ? -2 : -1);
}
