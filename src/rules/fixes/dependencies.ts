/** Fixes for dependencies and references that name an adjacent instance wrongly. */
import { once } from '../../base/once.js';
import { nearest } from '../../base/suggest.js';
import { dependencyOn } from '../../dsc/dependency-text.js';
import type { Finding } from '../../findings/finding.js';
import type { Fix } from '../../findings/fix.js';
import { parentOf, partAt, type ValueEdit } from '../../value/edit.js';
import { arrayAt, textAt } from '../../value/fields.js';
import type { Pointer } from '../../value/pointer.js';
import { get, type Value } from '../../value/value.js';

/** A call of `resourceId()` with two literal arguments. */
const LITERAL_ID = /resourceId\(\s*'([^']*)'\s*,\s*'((?:[^']|'')*)'\s*\)/d;
/** PowerShell DSC's form of a dependency, `[Type]Name`. */
const BRACKETED_TYPE = /^\[[\w./]+\](.+)$/;

/** The pointer of the nearest object around a pointer that lists instances. */
export function scopeAround(root: Value, pointer: Pointer): Pointer {
  let scope = parentOf(pointer);
  while (scope !== '' && arrayAt(partAt(root, scope), 'resources') === undefined) scope = parentOf(scope);
  return scope;
}

interface Adjacent {
  /** The instances of one list that have a type and a name and are not loops, by their names in lower case. */
  byName: Map<string, { type: string; name: string }[]>;
  /** How many more names may be searched for. Each search reads every name. */
  searches: number;
}

const MOST_SEARCHES = 25;
const lists = new WeakMap<Value[], Adjacent>();

function adjacentTo(root: Value, pointer: Pointer): Adjacent {
  const list = arrayAt(partAt(root, scopeAround(root, pointer)), 'resources') ?? [];
  let adjacent = lists.get(list);
  if (adjacent !== undefined) return adjacent;
  lists.set(list, (adjacent = { byName: new Map(), searches: MOST_SEARCHES }));
  for (const instance of list) {
    const [type, name] = [textAt(instance, 'type'), textAt(instance, 'name')];
    if (type === undefined || name === undefined || get(instance, 'copy') != null) continue;
    once(adjacent.byName, name.toLowerCase(), () => []).push({ type, name });
  }
  return adjacent;
}

/** Writes a bare name as the id that dsc needs, and an id as the bare name that WinGet needs. */
export function fixDependencyForm({ pointer }: Finding, root: Value): Fix | undefined {
  const from = partAt(root, pointer);
  if (typeof from !== 'string' || !/\/dependsOn\/\d+$/.test(pointer)) return undefined;
  const called = LITERAL_ID.exec(from)?.[2]?.replaceAll("''", "'");
  const name = called ?? BRACKETED_TYPE.exec(from)?.[1] ?? from;
  const anyCase = adjacentTo(root, pointer).byName.get(name.toLowerCase()) ?? [];
  const exact = anyCase.filter((instance) => instance.name === name);
  const [target, ...namesakes] = exact.length > 0 ? exact : anyCase;
  if (target === undefined) return undefined;
  const to = called === undefined ? dependencyOn(target.type, target.name) : target.name;
  return { safe: namesakes.length === 0, edits: [{ kind: 'replace', pointer, from, to }] };
}

/** Puts a single dependency into the list that `dependsOn` must be. */
export function fixDependencyList({ pointer }: Finding, root: Value): Fix | undefined {
  const isSingle = /\/resources\/\d+\/dependsOn$/.test(pointer) && typeof partAt(root, pointer) === 'string';
  return isSingle ? { safe: true, edits: [{ kind: 'wrap', pointer }] } : undefined;
}

/** Corrects the letter case of the name or type of an instance, or offers the nearest name. */
export function fixDependencyTarget({ pointer, span }: Finding, root: Value): Fix | undefined {
  const text = partAt(root, pointer);
  if (typeof text !== 'string') return undefined;
  const start = span?.[0] ?? 0;
  const call = LITERAL_ID.exec(text.slice(start, span?.[1]));
  const [, type, quotedName = text] = call ?? [];
  const name = call === null ? text : quotedName.replaceAll("''", "'");
  const adjacent = adjacentTo(root, pointer);
  const namesakes = adjacent.byName.get(name.toLowerCase()) ?? [];
  const certain = namesakes.filter((instance) => instance.type.toLowerCase() === (type ?? instance.type).toLowerCase());
  const meant = namesakes.length === 0 && adjacent.searches-- > 0 ? nearest(name, adjacent.byName.keys()) : undefined;
  const target = certain[0] ?? namesakes[0] ?? adjacent.byName.get(meant ?? '')?.[0];
  if (target === undefined) return undefined;

  const argument = (group: number, to: string): ValueEdit[] => {
    const [from = to, offset] = [call?.[group], start + (call?.indices?.[group]?.[0] ?? 0)];
    return from === to ? [] : [{ kind: 'replace', pointer, from, to, offset }];
  };
  const edits: ValueEdit[] =
    call === null
      ? [{ kind: 'replace', pointer, from: text, to: target.name }]
      : [...argument(1, target.type), ...argument(2, target.name.replaceAll("'", "''"))];
  return edits.length === 0 ? undefined : { safe: certain.length === 1, edits };
}
