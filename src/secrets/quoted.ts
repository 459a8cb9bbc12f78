import type { SensitiveValues } from './sensitive.js';

/** Computed text in quotes for a message, or its source if it is sensitive. `whole` is the value that holds the text. */
export function quoted(text: string, sensitive: SensitiveValues, whole: string = text): string {
  const taint = sensitive.all.get(whole) ?? sensitive.all.get(text);
  return taint === undefined ? `'${text}'` : `<from ${taint.source}>`;
}
