/** Expands a scope's loops, computes the names of its instances and finds duplicates. */
import { LIMITS } from '../base/limits.js';
import { DIALECTS } from '../document/dialects/index.js';
import type { Instance, Scope } from '../document/document.js';
import { supports } from '../dsc/versions.js';
import type { Bound, Context, Results } from '../expression/context.js';
import { evaluate } from '../expression/evaluate.js';
import { addProblems } from '../findings/add-problems.js';
import type { Finding } from '../findings/finding.js';
import { quoted } from '../secrets/quoted.js';
import { hasMisspelt } from '../value/fields.js';
import { isInt, TYPE_NAMES, typeOf, Unknown } from '../value/value.js';
import type { ScopeAddress } from './address.js';
import { hasNameExpression, wrongResult, type ExpandedInstance } from './expanded-instance.js';
import { InstanceIndex } from './instance-index.js';
import { UNKNOWN } from './parameters.js';

/** The results of instances, before any has run. */
export const NO_RESULTS: Results = {
  reference: () => UNKNOWN,
  stateChanged: () => ({ value: new Unknown('bool') }),
  restartRequired: () => ({ value: new Unknown('bool') }),
};

const ONE: Bound = { value: 1 };
const ANY_INDEX = new Unknown('int');

export function tooManyInstances({ scope, pointer }: Instance, key: string): Finding {
  const message = `With its loops and includes expanded, the document has more than ${LIMITS.instances} instances or ${LIMITS.values} dependencies. Split it up.`;
  return { rule: 'limit-exceeded', file: scope.file.path, pointer: `${pointer}/${key}`, message };
}

export class Expansion {
  readonly instances: ExpandedInstance[] = [];
  readonly emptyLoops: ExpandedInstance[] = [];
  readonly index: InstanceIndex;
  /** Instances whose names are expressions, by those expressions. */
  readonly #written: InstanceIndex;
  #dependencies = 0;

  constructor(
    scope: Scope,
    private readonly parent: ScopeAddress,
    private readonly context: Context,
    private readonly findings: Finding[],
  ) {
    this.index = new InstanceIndex(scope, context.environment);
    this.#written = new InstanceIndex(scope, context.environment);
  }

  /** Adds the instance or its copies. False if the scope would then have more than `room` instances. */
  add(instance: Instance, room: number): boolean {
    const { copy } = instance;
    const evaluated = copy === undefined ? ONE : this.#count(instance);
    const count = isInt(evaluated.value) ? Number(evaluated.value) : undefined;
    this.#dependencies += Math.max(0, count ?? 1) * instance.dependsOn.length;
    if (this.instances.length + (count ?? 1) > room || this.#dependencies > LIMITS.values) {
      this.findings.push(tooManyInstances(instance, copy === undefined ? 'name' : 'copy/count'));
      this.index.markComputed(instance, true, undefined);
      return false;
    }
    if (copy === undefined) this.#addCopy(instance, this.context, true);
    else if (count === undefined)
      this.#addCopy(instance, this.#inLoop(copy.name, ANY_INDEX), true).unknownCount = evaluated;
    else if (count <= 0) this.emptyLoops.push(this.#expand(instance, this.#inLoop(copy.name, ANY_INDEX)));
    else for (let i = 0; i < count; i++) this.#addCopy(instance, this.#inLoop(copy.name, i), i === 0);
    return true;
  }

  #inLoop(name: string, index: number | Unknown): Context {
    return { ...this.context, copy: { name, index } };
  }

  /** The loop's count, which is no integer when it is unknown or wrong. */
  #count(instance: Instance): Bound {
    const written = instance.copy?.count ?? null;
    let count: Bound = { value: written };
    if (typeof written === 'string') {
      const evaluated = (count = evaluate(written, this.context));
      addProblems(this.findings, evaluated.problems, instance.scope.file.path, `${instance.pointer}/copy/count`);
      const type = typeOf(count.value) ?? 'int';
      if (type !== 'int' && evaluated.problems.length === 0) {
        this.findings.push(wrongResult(instance, 'copy/count', `an integer, but gives ${TYPE_NAMES[type]}`));
      }
    }
    this.index.markComputed(instance, !isInt(count.value), count.defaultOf);
    return count;
  }

  #expand(instance: Instance, context: Context): ExpandedInstance {
    const { type, name } = instance;
    const address = { document: this.parent.document, scope: this.parent.scope, type, name };
    return { instance, address, index: this.instances.length, name, context, dependsOn: [], declared: [] };
  }

  #addCopy(instance: Instance, context: Context, first: boolean): ExpandedInstance {
    const expanded = this.#expand(instance, context);
    this.instances.push(expanded);
    if (instance.name === '' && hasMisspelt(instance.source, 'name'))
      this.index.markComputed(instance, true, undefined);
    else if (instance.name === '' || !hasNameExpression(instance, context)) this.#register(expanded, undefined);
    else this.#computeName(expanded, first);
    return expanded;
  }

  #computeName(expanded: ExpandedInstance, first: boolean): void {
    const { instance, context } = expanded;
    const repeated = first ? this.#written.add(expanded) : undefined;
    if (repeated !== undefined) this.#duplicate(expanded, repeated, undefined);
    // The name's problems are reported when the instance is evaluated.
    const { value, defaultOf } = evaluate(instance.name, { ...context, results: NO_RESULTS });
    if (typeof value === 'string') expanded.name = expanded.address.name = value;
    if (typeof value !== 'string' || defaultOf !== undefined) {
      this.index.markComputed(instance, typeof value !== 'string', defaultOf);
    }
    // dsc compares a dependency with the name as it is written.
    if (instance.copy === undefined) this.index.add(expanded, instance.name);
    if (typeof value === 'string' && value !== instance.name && repeated === undefined)
      this.#register(expanded, defaultOf);
  }

  #register(expanded: ExpandedInstance, defaultOf: string | undefined): void {
    const duplicate = this.index.add(expanded);
    if (duplicate !== undefined) this.#duplicate(expanded, duplicate, defaultOf);
  }

  #duplicate({ instance, name }: ExpandedInstance, duplicate: ExpandedInstance, defaultOf: string | undefined): void {
    const { scope, type, source } = instance;
    const unreadable = type === '' || (typeof source.name !== 'string' && name === '' && !this.#mayBeNameless(scope));
    if (unreadable) return;
    const shown = quoted(name, this.context.environment.sensitive);
    const { identifiesByName, program } = DIALECTS[scope.dialect];
    const refused = identifiesByName || (duplicate.instance !== instance && duplicate.instance.name === instance.name);
    let message = `An earlier instance of '${type}' is also named ${shown}. Rename one of them.`;
    if (identifiesByName) {
      message = `An earlier instance is also named ${shown}. ${program} needs unique names, whatever the type and the letter case.`;
    } else if (duplicate.instance === instance) {
      message = `Several copies are named ${shown}, so nothing can tell them apart. Use copyIndex() in the name.`;
    }
    const level = refused && scope.role !== 'adapter' ? undefined : 'warning';
    const location = { file: scope.file.path, pointer: `${instance.pointer}/name` };
    this.findings.push({ rule: 'duplicate-resource', ...location, message, level, defaultOf });
  }

  #mayBeNameless({ dialect }: Scope): boolean {
    return dialect === 'dsc' && supports(this.context.environment.version, 'optionalName');
  }
}
