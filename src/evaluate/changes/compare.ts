/** The differences between two desired states. */
import { get, keysOf, type Value } from '../../value/value.js';
import { addressKey, type Address } from '../address.js';
import { isSameValue } from './canonical.js';
import { directivesOf, type StateEntry } from './entries.js';
import { matchEntries } from './match.js';

/** The keys that a group or an include passes on to its members, which then report them. */
const INHERITED = ['condition', 'securityContext', 'dscVersion'];

export interface EntryDifference {
  property: string;
  /** Set where `property` is a key of the instance itself, and not one of its properties. */
  ofInstance?: true;
  /** A side that lacks the property is absent. */
  before?: Value;
  after?: Value;
}

export interface EntryChange {
  action: 'added' | 'removed' | 'modified' | 'renamed';
  before?: StateEntry;
  after?: StateEntry;
  differences: EntryDifference[];
}

/** `isAffected` names the instances to list although they are as they were, because their resource has changed. */
export function compareEntries(
  before: readonly StateEntry[],
  after: readonly StateEntry[],
  isAffected: (entry: StateEntry) => boolean,
): EntryChange[] {
  const pairs = matchEntries(before, after);
  const moved = new Map<string, Address>();
  for (const [now, old] of pairs) {
    const [from, to] = [old.desired.address, now.desired.address];
    if (!isSameAddress(from, to)) moved.set(addressKey(from), to);
  }
  const kept = new Set(pairs.values());
  const changes: EntryChange[] = [];
  for (const entry of before) {
    if (kept.has(entry) || !standsAlone(entry)) continue;
    changes.push({ action: 'removed', before: entry, differences: differencesOf(entry, undefined, moved) });
  }
  for (const entry of after) {
    const old = pairs.get(entry);
    if (old === undefined) {
      const differences = differencesOf(undefined, entry, moved);
      if (standsAlone(entry)) changes.push({ action: 'added', after: entry, differences });
    } else if (!old.desired.skipped || !entry.desired.skipped) {
      const differences = differencesOf(old, entry, moved);
      const isRenamed = moved.size > 0 && moved.has(addressKey(old.desired.address));
      if (differences.length > 0 || (isRenamed && entry.members.length === 0) || isAffected(entry)) {
        changes.push({ action: isRenamed ? 'renamed' : 'modified', before: old, after: entry, differences });
      }
    }
  }
  return changes;
}

function isSameAddress(a: Address, b: Address): boolean {
  const isPlain = a.scope.length + b.scope.length === 0 && a.occurrence === b.occurrence;
  return isPlain ? a.name === b.name && a.document === b.document : addressKey(a) === addressKey(b);
}

/** Whether an instance that comes or goes is a change itself. A plain group or include is only its members. */
function standsAlone({ desired, members, properties }: StateEntry): boolean {
  return !desired.skipped && (members.length === 0 || desired.dependsOn.length + keysOf(properties).length > 0);
}

/** `moved` has the new address of each renamed instance, so that a dependency on one is the same dependency. */
function differencesOf(
  before: StateEntry | undefined,
  after: StateEntry | undefined,
  moved: ReadonlyMap<string, Address>,
): EntryDifference[] {
  const differences: EntryDifference[] = [];
  const [old, now] = [before && directivesOf(before), after && directivesOf(after)];
  const hasMembers = before !== undefined && after !== undefined && after.members.length > 0;
  const stops = after?.desired.skipped === true;
  for (const property of Object.keys(old ?? now ?? {})) {
    const isCondition = property === 'condition';
    if ((hasMembers && INHERITED.includes(property)) || (stops && !isCondition)) continue;
    const sides = { before: old?.[property], after: now?.[property] };
    const isUsual = isCondition && (sides.before ?? true) === true && (sides.after ?? true) === true;
    if (!isUsual && !isSameValue(sides.before, sides.after)) differences.push({ property, ofInstance: true, ...sides });
  }
  if (stops) return differences;

  const [from = [], to = []] = [before?.desired.dependsOn, after?.desired.dependsOn];
  const current = moved.size === 0 ? from : from.map((address) => moved.get(addressKey(address)) ?? address);
  if (!isSameValue(identities(current), identities(to))) {
    differences.push({
      property: 'dependsOn',
      ofInstance: true,
      before: before && namesOf(from),
      after: after && namesOf(to),
    });
  }
  const [was = {}, is = {}] = [before?.properties, after?.properties];
  for (const property of new Set([...keysOf(is), ...keysOf(was)])) {
    const sides = { before: get(was, property), after: get(is, property) };
    if (!isSameValue(sides.before, sides.after)) differences.push({ property, ...sides });
  }
  return differences;
}

function identities(addresses: readonly Address[]): string[] {
  return addresses.map(({ type, name }) => `${type.toLowerCase()}:${name}`).sort();
}

/** Dependencies as `resourceId()` spells them, without its escapes. */
export function namesOf(addresses: readonly Address[]): string[] {
  return addresses.map(({ type, name }) => `${type}:${name}`).sort();
}
