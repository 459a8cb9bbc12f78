import { didYouMean } from '../base/suggest.js';
import type { SensitiveValues } from '../secrets/sensitive.js';

export { addProblems } from '../findings/add-problems.js';
export { isFatal } from '../findings/levels.js';

/** Computed text in quotes for a message, or its source if it is sensitive. `whole` is the value that holds the text. */
export function quoted(text: string, sensitive: SensitiveValues, whole: string = text): string {
  const taint = sensitive.all.get(whole) ?? sensitive.all.get(text);
  return taint === undefined ? `'${text}'` : `<from ${taint.source}>`;
}

/** Each suggestion reads every candidate, so thousands of them would take quadratic time. */
const SUGGESTIONS = 25;

/** A `didYouMean` that suggests nothing after the first few different names. */
export function suggester(candidates: () => Iterable<string>): (name: string) => string {
  const given = new Map<string, string>();
  return (name) => {
    if (!given.has(name) && given.size < SUGGESTIONS) given.set(name, didYouMean(name, candidates()));
    return given.get(name) ?? '';
  };
}
