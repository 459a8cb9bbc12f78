/** What a scope will run, and in which order. Dependencies resolve to adjacent instances and to nothing else. */
import { LIMITS } from '../base/limits.js';
import { DIALECTS } from '../document/dialects/index.js';
import type { Instance, Scope } from '../document/document.js';
import { mayContain } from '../document/may-contain.js';
import { builtinKind } from '../dsc/builtin-types.js';
import type { Context, Results } from '../expression/context.js';
import { evaluate } from '../expression/evaluate.js';
import { quoted } from '../secrets/quoted.js';
import { isObject, type Value } from '../value/value.js';
import { numberRepeats, type ScopeAddress } from './address.js';
import { addDependency, callSpan } from './dependency.js';
import { Expansion, NO_RESULTS } from './expand.js';
import type { ExpandedInstance } from './expanded-instance.js';
import type { InstanceIndex, Unresolved } from './instance-index.js';
import { orderInstances } from './order.js';

export interface ScopeGraph {
  /** The instances in document order. A loop whose count is unknown gives one, with an unknown index. */
  instances: ExpandedInstance[];
  /** The instances in topological order, with document order breaking ties. */
  order: ExpandedInstance[];
  /** One instance for each loop that makes no copies, so that it can still be checked. They never run. */
  emptyLoops: ExpandedInstance[];
  index: InstanceIndex;
  findings: Unresolved[];
  /** Whether some instances wait for each other, so that `order` cannot satisfy them all. */
  circular: boolean;
  /** The adjacent instance that the argument of `reference()` names. */
  find(id: string): ExpandedInstance | undefined;
}

const NAMES_IN_PATH = 12;

/** `room` is how many more instances the document may have. */
export function buildScopeGraph(
  scope: Scope,
  context: Context,
  room: number = LIMITS.instances,
  parent: ScopeAddress = { document: scope.file.path, scope: [] },
): ScopeGraph {
  const findings: Unresolved[] = [];
  const expansion = new Expansion(scope, parent, context, findings);
  const { instances: steps, emptyLoops: idle, index } = expansion;
  const find = (id: string): ExpandedInstance | undefined => {
    const target = index.targetOf(id);
    return target && index.find(target, 'reference');
  };
  if (!scope.instances.every((instance) => expansion.add(instance, room))) {
    return { instances: [], order: [], emptyLoops: [], index, findings, circular: false, find };
  }
  const all = idle.length === 0 ? steps : [...steps, ...idle];
  numberRepeats(all.map(({ address }) => address));
  let instance: Instance | undefined;
  let references: string[] = [];
  const mayRefer = mayContain(scope, 'reference') || mayContain(scope, 'stateChanged');
  for (const expanded of all) {
    // The next expression to be evaluated reports that the work has run out.
    if (context.environment.budget.left < 0) break;
    if (expanded.instance !== instance) {
      instance = expanded.instance;
      if (mayRefer) references = referencesOf(instance);
    }
    for (let item = 0; item < instance.dependsOn.length; item++) addDependency(expanded, item, index, findings);
    if (references.length > 0) addReferences(expanded, references, find);
    if (expanded.dependsOn.length > 1) expanded.dependsOn = [...new Set(expanded.dependsOn)];
  }

  const { order, cycles } = orderInstances(steps);
  for (const cycle of cycles) findings.push(cycleFinding(cycle));
  return { instances: steps, order, emptyLoops: idle, index, findings, circular: cycles.length > 0, find };
}

/** The expressions of an instance that read other instances' results. A group's body is a scope of its own. */
function referencesOf({ scope, type, name, condition, source }: Instance): string[] {
  const texts: string[] = [];
  if (!DIALECTS[scope.dialect].hasExpressions) return texts;
  collect(name, texts);
  collect(condition, texts);
  const { properties } = source;
  const isBody = isObject(properties) && properties.resources !== undefined && properties.$schema !== undefined;
  if (!isBody && builtinKind(type) !== 'group') collect(properties, texts);
  return texts;
}

function collect(value: Value | undefined, texts: string[]): void {
  if (typeof value === 'string') {
    if (value.includes('(') && (value.includes('reference') || value.includes('stateChanged'))) texts.push(value);
  } else if (Array.isArray(value)) for (const item of value) collect(item, texts);
  else if (isObject(value)) for (const key in value) collect(value[key], texts);
}

/**
 * Evaluates without the machine, only to see which instances are asked for. Problems are reported when the instance is
 * evaluated.
 */
function addReferences(expanded: ExpandedInstance, texts: string[], find: ScopeGraph['find']): void {
  const recording =
    (lookup: 'reference' | 'stateChanged'): Results['reference'] =>
    (id, span) => {
      const target = find(id);
      if (target !== undefined) expanded.dependsOn.push(target);
      return NO_RESULTS[lookup](id, span);
    };
  const results = { ...NO_RESULTS, reference: recording('reference'), stateChanged: recording('stateChanged') };
  const context = {
    ...expanded.context,
    environment: { ...expanded.context.environment, machine: undefined },
    results,
  };
  for (const text of texts) evaluate(text, context);
}

function cycleFinding(cycle: ExpandedInstance[]): Unresolved {
  const [first, second = first] = cycle as [ExpandedInstance, ...ExpandedInstance[]];
  const { scope, pointer, dependsOn } = first.instance;
  const names = cycle
    .slice(0, NAMES_IN_PATH)
    .map((expanded) => quoted(expanded.name, expanded.context.environment.sensitive));
  if (cycle.length > NAMES_IN_PATH) names.push(`${cycle.length - NAMES_IN_PATH} more`);
  const message =
    cycle.length === 1
      ? `The instance ${names.join()} depends on itself, or refers to its own result. Remove that.`
      : `These instances wait for each other in a cycle: ${[...names, names[0]].join(' -> ')}. Remove one dependency or reference.`;
  const item = first.declared.find(({ target }) => target === second)?.item;
  const location =
    item === undefined
      ? { pointer: `${pointer}/name` }
      : { pointer: `${pointer}/dependsOn/${item}`, span: callSpan(dependsOn[item] ?? '') };
  return { rule: 'circular-dependency', file: scope.file.path, ...location, message };
}
