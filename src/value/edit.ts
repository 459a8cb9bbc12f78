/** Changes to a value, named by pointers. */
import { child, segmentsOf, type Pointer } from './pointer.js';
import { entriesOf, get, isObject, objectOf, set, type Value } from './value.js';

export type ValueEdit =
  /** Renames the key of the member at `pointer`. */
  | { kind: 'rename'; pointer: Pointer; to: string }
  /** Replaces `from` in the string at `pointer`. Without an `offset`, `from` must be the whole string. */
  | { kind: 'replace'; pointer: Pointer; from: string; to: string; offset?: number }
  /** Replaces the string at `pointer` with a list that holds it. */
  | { kind: 'wrap'; pointer: Pointer }
  /** Moves the member at `pointer` into the map at `into`. */
  | { kind: 'move'; pointer: Pointer; into: Pointer }
  /** Adds a string to the list under `key` of the map at `pointer`, and makes that list if there is none. */
  | { kind: 'append'; pointer: Pointer; key: string; item: string };

export function parentOf(pointer: Pointer): Pointer {
  return pointer.slice(0, Math.max(0, pointer.lastIndexOf('/')));
}

/** The part of a value that a pointer names. */
export function partAt(root: Value | undefined, pointer: Pointer): Value | undefined {
  return segmentsOf(pointer).reduce((part, key) => (Array.isArray(part) ? part[Number(key)] : get(part, key)), root);
}

/** A copy of the value with the edits made. Every pointer and offset refers to the value as it was. */
export function withEdits(original: Value, edits: readonly ValueEdit[]): Value {
  const root = copyOf(original);
  const steps = edits.map((edit) => ({
    edit,
    holder: partAt(root, edit.kind === 'append' ? edit.pointer : parentOf(edit.pointer)),
    key: edit.kind === 'append' ? edit.key : (segmentsOf(edit.pointer).at(-1) ?? ''),
    into: edit.kind === 'move' ? partAt(root, edit.into) : undefined,
  }));
  // Strings are changed before their keys are, and from the end, so that no edit moves the place of another.
  const rank = ({ edit }: (typeof steps)[number]): number => (edit.kind === 'replace' ? (edit.offset ?? 0) : -1);
  for (const { edit, holder, key, into } of steps.sort((a, b) => rank(b) - rank(a))) {
    const old = partAt(holder, child('', key));
    if (edit.kind === 'replace' && typeof old === 'string') {
      const offset = edit.offset ?? 0;
      const text = old.slice(0, offset) + edit.to + old.slice(offset + edit.from.length);
      if (Array.isArray(holder)) holder[Number(key)] = text;
      else if (isObject(holder)) set(holder, key, text);
    } else if (edit.kind === 'append' && isObject(holder)) {
      set(holder, key, [...(Array.isArray(old) ? old : []), edit.item]);
    } else if (edit.kind === 'wrap' && isObject(holder)) {
      set(holder, key, [old ?? null]);
    } else if (isObject(holder) && old !== undefined) {
      Reflect.deleteProperty(holder, key);
      set(isObject(into) ? into : holder, edit.kind === 'rename' ? edit.to : key, old);
    }
  }
  return root;
}

/** What aliases share in the original is separate in the copy. */
function copyOf(value: Value): Value {
  if (Array.isArray(value)) return value.map(copyOf);
  return isObject(value) ? objectOf(entriesOf(value).map(([key, member]) => [key, copyOf(member)])) : value;
}
