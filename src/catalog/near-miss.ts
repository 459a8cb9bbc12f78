import { distance } from 'fastest-levenshtein';
import { nearest } from '../base/suggest.js';

function partsOf(type: string): [owner: string, name: string] {
  const [owner = '', name = ''] = type.toLowerCase().split('/');
  return [owner, name];
}

/** The part of a type before its slash, in lower case. For a PowerShell resource, that is its module. */
export function moduleOf(type: string): string {
  return partsOf(type)[0];
}

/**
 * The known type that an unknown one is probably a typo for. Most unknown types are real ones, and related types share
 * a long owner, so the owner and the name are compared separately.
 */
export function nearMiss(type: string, declared: Iterable<string>, shipped: readonly string[]): string | undefined {
  const [owner, name] = partsOf(type);
  const isClose = (a: string, b: string): boolean =>
    a === b || (Math.abs(a.length - b.length) <= 2 && distance(a, b) <= (b.length > 4 ? 2 : 1)) || isSwap(a, b);
  const close = [...declared, ...shipped].filter((known) => {
    const [knownOwner, knownName] = partsOf(known);
    return isClose(name, knownName) && isClose(owner, knownOwner);
  });
  const typo = nearest(type, close);
  if (typo !== undefined || !shipped.some((known) => partsOf(known)[0] === owner)) return typo;
  // The author may have written a shipped name under the wrong owner, such as Microsoft.DSC/Echo.
  return shipped.find((known) => partsOf(known)[1] === name && known.startsWith(type.split(/[./]/)[0] ?? ''));
}

function isSwap(a: string, b: string): boolean {
  return a.length === b.length && distance(a, b) === 2 && Array.from(b).every((letter) => a.includes(letter));
}
