/** How a finding can be removed, as changes to the value of its file. `syntax/edit.ts` turns them into changes to its text. */
import type { ValueEdit } from '../value/edit.js';

export interface Fix {
  /** Whether the author can have meant only this. A fix that is not safe is offered, and never applied. */
  safe: boolean;
  edits: ValueEdit[];
}

/** The fix for a misspelt key or string. It is safe where only the letter case is wrong, and only one name fits. */
export function spellingFix(
  written: string,
  meant: string | undefined,
  names: readonly string[],
  editFor: (meant: string) => ValueEdit,
): Fix | undefined {
  if (meant === undefined) return undefined;
  const sameLetters = new Set(names.filter((name) => name.toLowerCase() === written.toLowerCase()));
  return { safe: sameLetters.size === 1 && sameLetters.has(meant), edits: [editFor(meant)] };
}
