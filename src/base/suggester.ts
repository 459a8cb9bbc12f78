import { didYouMean } from './suggest.js';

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
