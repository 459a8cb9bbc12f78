/** One instance, or one copy of it, and its evaluation. */
import { DIALECTS } from '../document/dialects/index.js';
import type { Instance } from '../document/document.js';
import { builtinKind } from '../dsc/builtin-types.js';
import type { Kind } from '../dsc/kinds.js';
import { supports } from '../dsc/versions.js';
import type { Bound, Context, Evaluated, Results } from '../expression/context.js';
import { evaluate } from '../expression/evaluate.js';
import { isPlainText } from '../expression/plain-text.js';
import { evaluateProperties } from '../expression/properties.js';
import { addProblems } from '../findings/add-problems.js';
import type { Finding } from '../findings/finding.js';
import type { Taint } from '../secrets/sensitive.js';
import { objectAt } from '../value/fields.js';
import type { Pointer } from '../value/pointer.js';
import { entriesOf, objectOf, set, TYPE_NAMES, typeOf, type ValueObject } from '../value/value.js';
import type { Address } from './address.js';

export interface ExpandedInstance {
  instance: Instance;
  address: Address;
  /** The count of the instance's loop, where only a run can compute it. */
  unknownCount?: Bound;
  /** The instance's position in its scope, with loops expanded. */
  index: number;
  /** The name, evaluated if that can be done before anything runs, else as it is written. */
  name: string;
  /** The scope's context, with the copy index where the instance is in a loop. */
  context: Context;
  /** The adjacent instances that this one depends on or refers to. */
  dependsOn: ExpandedInstance[];
  /** The items of the instance's `dependsOn` that were resolved. */
  declared: Dependency[];
}

export interface Dependency {
  target: ExpandedInstance;
  item: number;
}

export interface EvaluatedInstance {
  /**
   * Whether the condition lets the instance run. Undefined if that is unknown. When it is false, nothing more is
   * evaluated.
   */
  runs: boolean | undefined;
  /** The parameter whose default the condition rests on. */
  conditionDefault?: string;
  /** The value of the condition, if the instance has one and it was evaluated. */
  condition?: Bound;
  name: string;
  properties: ValueObject | undefined;
  /** The context of the expanded instance. */
  context: Context;
  /** The taint of each top-level property, and below it the parameter whose default each is computed from. */
  taints: ReadonlyMap<string, Taint>;
  defaults: ReadonlyMap<string, string>;
  /** The expressions whose type no other value of a parameter would change. */
  fixedTypes?: ReadonlySet<Pointer>;
  findings: Finding[];
}

export interface EvaluationOptions {
  /** The kind of the instance's resource. A group's body and an adapter's `resources` stay as they are written. */
  kind?: Kind;
  /** Called before each expression is evaluated. */
  onString?: (pointer: Pointer) => void;
  /** Evaluates the properties or the value whatever the condition is. */
  ignoreCondition?: boolean;
}

const NONE = new Map<never, never>();

export function hasNameExpression({ name, scope }: Instance, { environment }: Context): boolean {
  if (isPlainText(name) || !DIALECTS[scope.dialect].hasExpressions) return false;
  return scope.role === 'adapter' || supports(environment.version, 'nameExpressions');
}

export function evaluateInstance(
  expanded: ExpandedInstance,
  results?: Results,
  options: EvaluationOptions = {},
): EvaluatedInstance {
  const { instance } = expanded;
  const { scope, properties, pointer } = instance;
  const outcome: EvaluatedInstance = {
    runs: true,
    name: expanded.name,
    context: expanded.context,
    properties,
    taints: NONE,
    defaults: NONE,
    findings: [],
  };
  const kind = instance.isGroup === true ? 'group' : (options.kind ?? builtinKind(instance.type));
  const dialect = DIALECTS[scope.dialect];
  if (!dialect.hasExpressions) {
    if (properties === undefined || kind === 'group') return outcome;
    const isRunning = expanded.context.environment.machine !== undefined;
    outcome.properties = dialect.convertProperties?.(properties, scope.file, isRunning) ?? properties;
    return outcome;
  }

  const context = results === expanded.context.results ? expanded.context : { ...expanded.context, results };
  if (instance.source.name !== undefined && hasNameExpression(instance, context)) {
    const { value } = evaluateKey(instance, 'name', context, options, outcome.findings);
    const type = typeOf(value) ?? 'string';
    if (typeof value === 'string') outcome.name = value;
    if (type !== 'string')
      outcome.findings.push(wrongResult(instance, 'name', `a string, but gives ${TYPE_NAMES[type]}`));
  }
  if (instance.condition !== undefined && options.ignoreCondition !== true) {
    const condition = evaluateKey(instance, 'condition', context, options, outcome.findings);
    outcome.runs = conditionHolds(
      condition,
      instance.condition,
      scope.file.path,
      `${pointer}/condition`,
      outcome.findings,
    );
    outcome.condition = { value: outcome.runs ?? condition.value, taint: condition.taint };
    outcome.conditionDefault = condition.defaultOf;
    if (outcome.runs === false) return { ...outcome, properties: undefined };
  }
  if (kind === 'group') return outcome;

  const members = kind === 'adapter' && Array.isArray(properties?.resources) ? properties.resources : undefined;
  // An adapter's member may compute all of its properties with one expression.
  const whole = scope.role === 'adapter' && typeof instance.source.properties === 'string';
  let written = whole ? { properties: instance.source.properties ?? null } : properties;
  if (written === undefined) return outcome;
  if (members !== undefined) written = objectOf(entriesOf(written).filter(([key]) => key !== 'resources'));
  const base = whole ? pointer : `${pointer}/properties`;
  const evaluated = evaluateProperties(written, context, base, options.onString);
  for (const problem of evaluated.problems) addProblems(outcome.findings, [problem], scope.file.path, problem.pointer);
  if (members !== undefined) set(evaluated.value, 'resources', members);
  if (whole) return { ...outcome, ...computedProperties(evaluated) };
  outcome.properties = evaluated.value;
  outcome.taints = evaluated.taints;
  outcome.defaults = evaluated.defaults;
  outcome.fixedTypes = evaluated.fixedTypes;
  return outcome;
}

function evaluateKey(
  instance: Instance,
  key: 'name' | 'condition',
  context: Context,
  { onString }: EvaluationOptions,
  findings: Finding[],
): Evaluated {
  const pointer = `${instance.pointer}/${key}`;
  onString?.(pointer);
  const evaluated = evaluate(instance[key] ?? '', context);
  addProblems(findings, evaluated.problems, instance.scope.file.path, pointer);
  return evaluated;
}

function computedProperties(evaluated: ReturnType<typeof evaluateProperties>): Partial<EvaluatedInstance> {
  const properties = objectAt(evaluated.value, 'properties');
  const spread = <T>(marks: ReadonlyMap<string, T>): Map<string, T> => {
    const mark = marks.get('properties');
    return new Map(mark === undefined ? [] : Object.keys(properties ?? {}).map((key) => [key, mark]));
  };
  return { properties, taints: spread(evaluated.taints), defaults: spread(evaluated.defaults) };
}

export function wrongResult({ scope, pointer }: Instance, key: string, expectation: string): Finding {
  const message = `'${key.replace('/', '.')}' must give ${expectation}.`;
  return { rule: 'invalid-result-type', file: scope.file.path, pointer: `${pointer}/${key}`, message };
}

/**
 * Whether a condition holds; undefined if that is unknown. dsc silently skips anything whose condition is not the
 * boolean true.
 */
export function conditionHolds(
  { value, problems }: Evaluated,
  text: string,
  file: string,
  pointer: Pointer,
  findings: Finding[],
): boolean | undefined {
  if (typeof value === 'boolean') return value;
  const type = typeOf(value) ?? 'bool';
  if (type === 'bool' || problems.length > 0) return undefined;
  const finding = { rule: 'condition-not-expression' as const, file, pointer };
  if (text.toLowerCase() === 'false') {
    const message = `The condition is text and not an expression, and works only by luck. Write "[false()]".`;
    findings.push({ ...finding, message, level: 'warning' });
    return false;
  }
  const message = isPlainText(text)
    ? `The condition is plain text, so dsc always skips this. Write an expression in brackets, such as "[true()]".`
    : `The condition gives ${TYPE_NAMES[type]} and not a boolean, so dsc always skips this. Use equals() or bool().`;
  findings.push({ ...finding, message });
  return undefined;
}
