/** Pairs the instances of the base with those of the working tree: by address, and then as renames. */
import { once } from '../../base/once.js';
import { addressKey } from '../address.js';
import { canonical } from './canonical.js';
import type { StateEntry } from './entries.js';

/** What the members of an assertion or an adapter mean depends on it, so a move in or out of one is no rename. */
function kindOf({ desired, isAsserted }: StateEntry): string {
  return JSON.stringify([desired.address.type.toLowerCase(), isAsserted, desired.adapter?.toLowerCase()]);
}

const nameOf = ({ desired }: StateEntry): string => desired.address.name;
const contentOf = ({ properties, members }: StateEntry): string => canonical([properties, members.map(nameOf)]);

/** The ways to recognise an instance, the surest first. An instance that does not run has no content to go by. */
const KEYS: ((entry: StateEntry) => string | undefined)[] = [
  (entry) => addressKey(entry.desired.address),
  (entry) => kindOf(entry) + canonical([nameOf(entry), contentOf(entry)]),
  (entry) => (entry.desired.skipped ? undefined : kindOf(entry) + contentOf(entry)),
  (entry) => kindOf(entry) + nameOf(entry),
];

/** For each instance of `after` that has one, its counterpart in `before`. */
export function matchEntries(before: readonly StateEntry[], after: readonly StateEntry[]): Map<StateEntry, StateEntry> {
  const pairs = new Map<StateEntry, StateEntry>();
  const unpaired = new Set(before);
  for (const keyOf of KEYS) {
    if (unpaired.size === 0 || pairs.size === after.length) break;
    const candidates = new Map<string | undefined, StateEntry[]>();
    for (const entry of [...unpaired].reverse()) once(candidates, keyOf(entry), () => []).push(entry);
    candidates.delete(undefined);
    for (const entry of after) {
      const counterpart = pairs.has(entry) ? undefined : candidates.get(keyOf(entry))?.pop();
      if (counterpart === undefined) continue;
      pairs.set(entry, counterpart);
      unpaired.delete(counterpart);
    }
  }
  return pairs;
}
