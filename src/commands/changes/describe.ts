/** Compares evaluated documents, and gives each change as plain data with the line that caused it. */
import type { Scope } from '../../document/document.js';
import { causeOf, causeOfCount, type Cause, type SuppliedTo } from '../../evaluate/changes/cause.js';
import { compareEntries, type EntryChange } from '../../evaluate/changes/compare.js';
import { entriesOfState, type StateEntry } from '../../evaluate/changes/entries.js';
import type { DesiredState } from '../../evaluate/desired-state.js';
import type { OutcomeChange, ShownInstance } from '../../report/change.js';
import type { Revision } from './revision.js';

export interface Revisions {
  base: Revision;
  head: Revision;
  /** Gives the changed files of a type's resource. Undefined if no resource has changed. */
  resources: ((type: string) => string[]) | undefined;
}

export function describeChanges(
  before: readonly DesiredState[],
  after: readonly DesiredState[],
  environment: string | undefined,
  { base, head, resources }: Revisions,
): OutcomeChange[] {
  const filesOf = ({ desired: { address, instance, skipped } }: StateEntry): string[] =>
    resources === undefined || skipped ? [] : [address.type, instance.requireAdapter ?? ''].flatMap(resources);
  const [old, now] = [before.flatMap(entriesOfState), after.flatMap(entriesOfState)];
  const changes = compareEntries(old, now, (entry) => filesOf(entry).length > 0);
  if (changes.length === 0) return [];

  const scopes = new Map([...before, ...after].flatMap((state) => state.scopes.map((each) => [each.scope, each])));
  const suppliedTo = (scope: Scope): ReturnType<SuppliedTo> => scopes.get(scope)?.supplied;
  const loops = { before: loopsOf(old), after: loopsOf(now) };
  const cause = (change: EntryChange, entry: StateEntry): Cause | undefined => {
    if (change.before !== undefined && change.after !== undefined) return causeOf(change, suppliedTo);
    const [from, to] = [loops.before.get(loopKey(entry)), loops.after.get(loopKey(entry))];
    return from && to && causeOfCount(from, to, suppliedTo);
  };
  return changes.map((change) => {
    const entry = (change.after ?? change.before) as StateEntry;
    const resourceFiles = change.before && change.after ? filesOf(entry) : [];
    const found = cause(change, entry);
    const atBase = found === undefined && change.after === undefined;
    const location = found ?? entry.desired;
    return {
      environment,
      action: change.action,
      before: change.before && shownInstance(change.before),
      after: change.after && shownInstance(change.after),
      differences: change.differences,
      file: location.file,
      line: (atBase ? base : head).lineOf(location),
      atBase,
      resourceFiles,
    };
  });
}

export function shownInstance({ desired, properties, isAsserted }: StateEntry): ShownInstance {
  const { address, taints, skipped } = desired;
  return { address, properties, taints, skipped, isAsserted };
}

function loopKey({ desired: { address, instance } }: StateEntry): string {
  return JSON.stringify([address.document, address.scope, instance.copy?.name]);
}

/** One copy of each loop. */
function loopsOf(entries: readonly StateEntry[]): Map<string, StateEntry> {
  return new Map(
    entries.filter(({ desired }) => desired.instance.copy !== undefined).map((entry) => [loopKey(entry), entry]),
  );
}
