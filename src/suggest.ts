import { distance } from 'fastest-levenshtein';

/** Longer text is not a mistyped name, and comparing it would take quadratic time. */
const LONGEST_NAME = 256;

/** The candidate that `name` is probably a slip for. Letter case costs nothing. */
export function nearest(name: string, candidates: Iterable<string>): string | undefined {
  if (name.length > LONGEST_NAME) return undefined;
  const wanted = name.toLowerCase();
  let best: string | undefined;
  let limit = Math.min(3, Math.max(1, Math.ceil(name.length / 3)));
  for (const candidate of candidates) {
    if (candidate === name || Math.abs(candidate.length - name.length) > limit) continue;
    const edits = distance(wanted, candidate.toLowerCase());
    if (edits <= limit && edits < name.length) [best, limit] = [candidate, edits - 1];
  }
  return best;
}

/** A sentence to append to a message, with its leading space, or nothing. */
export function didYouMean(name: string, candidates: Iterable<string>): string {
  const match = nearest(name, candidates);
  return match === undefined ? '' : ` Did you mean '${match}'?`;
}
