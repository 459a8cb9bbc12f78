/** The adjacent instances of one scope, by name. Whatever it does not find is missing or external. */
import { suggester } from '../base/suggester.js';
import { DIALECTS } from '../document/dialects/index.js';
import type { Instance, Scope } from '../document/document.js';
import { todaysForm } from '../dsc/preview-forms.js';
import { supports } from '../dsc/versions.js';
import type { Environment } from '../expression/context.js';
import { parseResourceId } from '../expression/resource-id.js';
import type { Finding } from '../findings/finding.js';
import { quoted } from '../secrets/quoted.js';
import type { ExpandedInstance } from './expanded-instance.js';

/** What a dependency or reference names. WinGet's dialect gives no type. */
export interface Target {
  type?: string;
  name: string;
}

/** A dependency or reference that names no adjacent instance. */
export interface Unresolved extends Finding {
  target?: Target;
}

export type Use = 'dependsOn' | 'reference';

export class InstanceIndex {
  /** The first instance of each name. */
  readonly #byName = new Map<string, ExpandedInstance>();
  /** The instances that share a name with an earlier one, by type and name. */
  readonly #byId = new Map<string, ExpandedInstance>();
  /** By lower-case type: the uses that may find a name that only a run knows, and the default that a name rests on. */
  readonly #computed = new Map<string, Partial<Record<Use, true>> & { defaultOf?: string }>();
  readonly #suggest = suggester(() => Array.from(this.#byName.values(), (expanded) => expanded.name));

  constructor(
    private readonly scope: Scope,
    private readonly environment: Environment,
  ) {}

  /** Gives the earlier instance of the same identity, if there is one. */
  add(expanded: ExpandedInstance, name: string = expanded.name): ExpandedInstance | undefined {
    const key = this.#key(name);
    const first = this.#byName.get(key);
    if (first === undefined) this.#byName.set(key, expanded);
    if (first === undefined || DIALECTS[this.scope.dialect].identifiesByName) return first;
    const duplicate = this.#exact({ type: expanded.instance.type, name }, 'dependsOn');
    if (duplicate === undefined) this.#byId.set(this.#id(expanded.instance.type, name), expanded);
    return duplicate;
  }

  /** Notes that an instance's names are unknown, or would be others with another value of a parameter. */
  markComputed({ type, copy, name }: Instance, unknown: boolean, defaultOf: string | undefined): void {
    const marks = this.#computed.get(type.toLowerCase()) ?? {};
    if (unknown) marks.reference = true;
    if (unknown && (copy !== undefined || name === '')) marks.dependsOn = true;
    marks.defaultOf ??= defaultOf;
    this.#computed.set(type.toLowerCase(), marks);
  }

  /** The first instance of that name, whatever its type. */
  named(name: string): ExpandedInstance | undefined {
    return this.#byName.get(this.#key(name));
  }

  /** What an id names. In WinGet's dialect the id is the bare name. */
  targetOf(id: string): Target | undefined {
    return DIALECTS[this.scope.dialect].identifiesByName ? { name: id } : parseResourceId(id, this.environment.version);
  }

  find(target: Target, use: Use): ExpandedInstance | undefined {
    const today = this.scope.dated ? todaysForm('resourceType', target.type) : undefined;
    const found = this.#exact(today === undefined ? target : { type: today, name: target.name }, use);
    if (found !== undefined) return found;
    // An instance whose type is malformed has been reported, and is taken for what it was meant to be.
    return this.#exact({ type: '', name: target.name }, use);
  }

  /** The finding for a target that `find` did not find. Undefined when only a run can tell. */
  explain(target: Target, use: Use): Pick<Unresolved, 'rule' | 'message' | 'target' | 'defaultOf'> | undefined {
    const marks = this.#computed.get(target.type?.toLowerCase() ?? '') ?? this.#computed.get('');
    if (marks?.[use] === true) return undefined;
    const { sensitive } = this.environment;
    const name = quoted(target.name, sensitive);
    const rule = 'unresolved-dependency';
    const other = this.named(target.name)?.instance.type;
    if (other !== undefined) {
      const caseOnly = other.toLowerCase() === target.type?.toLowerCase() ? ' Letter case matters here.' : '';
      const message = `The instance ${name} has the type '${other}', not ${quoted(target.type ?? '', sensitive)}.${caseOnly} Name its type as it is written there.`;
      return { rule, message, target };
    }
    const hint = sensitive.all.has(target.name) ? '' : this.#suggest(target.name);
    const message = `The instance ${name} does not exist.${hint || ' Add it, or correct the name.'}`;
    return { rule, message, target, defaultOf: marks?.defaultOf };
  }

  #exact({ type, name }: Target, use: Use): ExpandedInstance | undefined {
    const first = this.named(name);
    if (first === undefined || type === undefined || first.instance.type === type) return first;
    const id = this.#id(type, name);
    const expanded = this.#id(first.instance.type, name) === id ? first : this.#byId.get(id);
    return use === 'dependsOn' || expanded?.instance.type === type ? expanded : undefined;
  }

  #key(name: string): string {
    return DIALECTS[this.scope.dialect].identifiesByName ? name.toLowerCase() : name;
  }

  #id(type: string, name: string): string {
    return `${supports(this.environment.version, 'dependenciesIgnoreTypeCase') ? type.toLowerCase() : type}\n${name}`;
  }
}
