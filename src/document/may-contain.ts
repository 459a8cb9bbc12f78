import type { Scope } from './document.js';

/** An escape that can spell a letter, or join two lines. */
const ESCAPE = /\\(?:u[\da-fA-F]{4}|x[\da-fA-F]{2}|U0|\r?\n)/;

/** Whether a key or a string in the scope may contain the word. Searching the text is far quicker than walking the values. */
export function mayContain({ owner, file: { text } }: Scope, word: string): boolean {
  // An inner scope may be computed text, which its file does not hold.
  return owner !== undefined || text.includes(word) || ESCAPE.test(text);
}
