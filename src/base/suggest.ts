import { distance } from 'fastest-levenshtein';

/** Longer text is not a mistyped name, and comparing it would take quadratic time. */
const LONGEST_NAME = 256;

/** The candidate that `name` is probably a typo of. Letter case costs nothing. */
export function nearest(name: string, candidates: Iterable<string>): string | undefined {
  if (name.length > LONGEST_NAME) return undefined;
  const wanted = name.toLowerCase();
  let best: string | undefined;
  let limit = Math.min(3, Math.max(1, Math.ceil(name.length / 3)));
  for (const candidate of candidates) {
    if (candidate === name || Math.abs(candidate.length - name.length) > limit) continue;
    const edits = distance(wanted, candidate.toLowerCase());
    if (edits <= limit && edits < name.length && isTypo(name, candidate)) [best, limit] = [candidate, edits - 1];
  }
  return best;
}

/** Names are compared by the words in which they differ, so that a shared word does not make `isEnabled` a typo of `isDisabled`. */
function isTypo(name: string, candidate: string): boolean {
  const [ours, theirs] = [wordsOf(name), wordsOf(candidate)];
  if (ours.join('') === theirs.join('')) return true;
  if (name.replace(/\D/g, '') !== candidate.replace(/\D/g, '') && /\d/.test(name) && /\d/.test(candidate)) return false;
  const isAtStart = ours[0] !== theirs[0];
  while (ours.length > 0 && ours[0] === theirs[0]) for (const words of [ours, theirs]) words.shift();
  while (ours.length > 0 && ours.at(-1) === theirs.at(-1)) for (const words of [ours, theirs]) words.pop();
  const [a, b] = [ours.join(''), theirs.join('')];
  // A further word at the start is most often a negation, as in `noRestart`.
  if (a === '' || b === '') return !isAtStart || (a + b).length === 1;
  return isMistyped(a, b);
}

function wordsOf(name: string): string[] {
  const words = name.split(/[^\p{L}\p{N}]+|(?<=\p{Ll})(?=\p{Lu})/u);
  return words.filter((word) => word !== '').map((word) => word.toLowerCase());
}

/** Opposites and siblings mostly differ at the start, as `get` and `set` do, or in several letters, as `started` and `stopped` do. */
function isMistyped(a: string, b: string): boolean {
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const swapped = a.slice(0, same) + a.charAt(same + 1) + a.charAt(same) + a.slice(same + 2);
  if (swapped === b) return true;
  const edits = distance(a, b);
  if (same === 0) return edits === 1 && a.length !== b.length && a !== `a${b}` && b !== `a${a}`;
  if (edits === 1 || a.startsWith(b) || b.startsWith(a)) return true;
  return same >= 2 && Math.max(a.length, b.length) >= 5 && Math.min(edits, distance(swapped, b) + 1) === 2;
}

/** A sentence to append to a message, with its leading space, or nothing. */
export function didYouMean(name: string, candidates: Iterable<string>): string {
  const match = nearest(name, candidates);
  return match === undefined ? '' : ` Did you mean '${match}'?`;
}
