/** Finds the written value that caused a change, by following expressions to the variables and parameters that they read. */
import type { Scope, Supplied } from '../../document/document.js';
import type { Span } from '../../findings/finding.js';
import { child, type Pointer } from '../../value/pointer.js';
import { equal, get, isObject, keysOf, type Value, type ValueObject } from '../../value/value.js';
import type { EntryChange, EntryDifference } from './compare.js';
import type { StateEntry } from './entries.js';

export interface Cause {
  file: string;
  pointer: Pointer;
  /** Where a text of several lines first differs. */
  span?: Span;
}

/** A value as it is written. `scope` is set where its expressions are evaluated. */
interface Written extends Cause {
  value: Value | undefined;
  scope?: Scope;
}

/** The values that a scope was given, by its user or by the include that holds it. */
export type SuppliedTo = (scope: Scope) => ReadonlyMap<string, Supplied> | undefined;

const LOOKUPS = /\b(parameters|variables)\(\s*'([^']*)'\s*\)((?:\.\w+)*)/g;

/** The location in the working tree. Undefined where no written value can be held responsible. */
export function causeOf({ before, after, differences }: EntryChange, suppliedTo: SuppliedTo): Cause | undefined {
  const tracer = new Tracer(suppliedTo);
  for (const difference of differences) {
    // A condition may be that of a group or an include around the instance.
    let [old, now]: (StateEntry | undefined)[] = [before, after];
    for (; old !== undefined && now !== undefined; [old, now] = [old.owner, now.owner]) {
      const cause = tracer.trace(writtenFor(old, difference), writtenFor(now, difference));
      if (cause !== undefined) return cause;
      if (difference.property !== 'condition' || difference.ofInstance !== true) break;
    }
  }
  return undefined;
}

/** For a copy of a loop that came or went: the value that changed the loop's count. */
export function causeOfCount(before: StateEntry, after: StateEntry, suppliedTo: SuppliedTo): Cause | undefined {
  const count = { property: 'count', ofInstance: true } as const;
  return new Tracer(suppliedTo).trace(writtenFor(before, count), writtenFor(after, count));
}

const DIRECTIVES = ['securityContext', 'requireAdapter'];

function writtenFor({ desired }: StateEntry, { property, ofInstance }: EntryDifference): Written {
  const { file, pointer, instance } = desired;
  const written: Written = { file, pointer, value: instance.source, scope: instance.scope };
  if (ofInstance !== true) return memberOf(memberOf(written, 'properties'), property);
  if (property === 'count') return memberOf(memberOf(written, 'copy'), property);
  if (!DIRECTIVES.includes(property)) return memberOf(written, property);
  return memberOf(written, get(instance.source.directives, property) === undefined ? 'metadata' : 'directives');
}

function memberOf(written: Written, key: string): Written {
  const { value, pointer } = written;
  return {
    ...written,
    pointer: child(pointer, key),
    value: Array.isArray(value) ? value[Number(key)] : get(value, key),
  };
}

function firstDifference(before: Value | undefined, after: Value): Span | undefined {
  if (typeof before !== 'string' || typeof after !== 'string' || !after.includes('\n')) return undefined;
  let same = 0;
  while (same < after.length && before[same] === after[same]) same++;
  const lineStart = same === 0 ? 0 : after.lastIndexOf('\n', same - 1) + 1;
  return [lineStart, lineStart + 1];
}

class Tracer {
  readonly #followed = new Set<string>();

  constructor(private readonly suppliedTo: SuppliedTo) {}

  trace(before: Written, after: Written): Cause | undefined {
    const [old, now] = [before.value, after.value];
    if (now === undefined) return undefined;
    if ((isObject(old) && isObject(now)) || (Array.isArray(old) && Array.isArray(now))) {
      for (const key of keysOf(now as ValueObject)) {
        const cause = this.trace(memberOf(before, key), memberOf(after, key));
        if (cause !== undefined) return cause;
      }
    }
    if (!equal(old, now)) return { file: after.file, pointer: after.pointer, span: firstDifference(old, now) };
    if (typeof now !== 'string' || !now.startsWith('[') || !before.scope || !after.scope) return undefined;
    for (const [lookup, section = '', name = '', path = ''] of now.matchAll(LOOKUPS)) {
      const key = `${after.file} ${after.scope.pointer} ${lookup}`;
      if (this.#followed.has(key)) continue;
      this.#followed.add(key);
      const [from, to] = [before.scope, after.scope].map((scope) => this.#lookUp(scope, section, name, path));
      const cause = from && to && this.trace(from, to);
      if (cause !== undefined) return cause;
    }
    return undefined;
  }

  /** `path` has the accessors that follow the lookup, such as `.web.port`. */
  #lookUp(scope: Scope, section: string, name: string, path: string): Written | undefined {
    let written = this.#definition(scope, section, name);
    for (const key of path.split('.').slice(1)) if (isObject(written?.value)) written = memberOf(written, key);
    return written;
  }

  #definition(scope: Scope, section: string, name: string): Written | undefined {
    const { file, pointer, source, owner } = scope;
    const declared = memberOf(memberOf({ file: file.path, pointer, value: source, scope }, section), name);
    if (declared.value === undefined) {
      return scope.sharesNames && owner ? this.#definition(owner.scope, section, name) : undefined;
    }
    if (section === 'variables') return declared;
    const supplied = this.suppliedTo(scope)?.get(name);
    if (supplied === undefined) return memberOf(declared, 'defaultValue');
    const content = get(owner?.properties, 'parametersContent');
    if (owner !== undefined && typeof content === 'string' && content.startsWith('[')) {
      const location = { file: owner.scope.file.path, pointer: `${owner.pointer}/properties/parametersContent` };
      return { ...location, value: content, scope: owner.scope };
    }
    return supplied.origin && { ...supplied.origin, value: supplied.value };
  }
}
