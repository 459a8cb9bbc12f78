/** Evaluates the instances and outputs of one scope as far as validation can, and records what they refer to. */
import type { Scope } from '../document/document.js';
import type { Kind } from '../dsc/kinds.js';
import { needsVersion } from '../dsc/versions.js';
import type { Bound, Context, Environment, Results } from '../expression/context.js';
import type { Finding, Span } from '../findings/finding.js';
import { quoted } from '../secrets/quoted.js';
import { segmentsOf, type Pointer } from '../value/pointer.js';
import { typeOf, Unknown, type Value } from '../value/value.js';
import type { Usage } from './bind.js';
import type { EvaluatedScope } from './desired-state.js';
import { NO_RESULTS } from './expand.js';
import { evaluateInstance, type EvaluatedInstance, type ExpandedInstance } from './expanded-instance.js';
import type { Target } from './instance-index.js';
import type { OpenedScope } from './open-scope.js';
import { evaluateOutputs } from './outputs.js';

export class ScopeEvaluator {
  readonly evaluated: EvaluatedScope;
  readonly #environment: Environment;
  /** The evaluator of the owner's scope, where dsc evaluates this scope as a part of that one. */
  readonly #outer: ScopeEvaluator | undefined;
  /** The instance that is being evaluated. Undefined while the outputs are. */
  #current: ExpandedInstance | undefined;
  #pointer: Pointer = '';
  /** Whether the expression at hand would really be evaluated in a run. */
  #live = true;
  readonly #onString = (pointer: Pointer): void => void (this.#pointer = pointer);
  /** Records each reference, and gives an unknown value for it. */
  readonly results: Results = {
    ...NO_RESULTS,
    reference: (id, span) => this.#refer('reference', id, span),
    stateChanged: (id, span) => this.#refer('stateChanged', id, span),
  };

  constructor(
    scope: Scope,
    { graph, usage, context }: OpenedScope,
    private readonly report: (finding: Finding) => void,
    outer: ScopeEvaluator | undefined,
  ) {
    this.#environment = context.environment;
    this.#outer = scope.sharesNames ? outer : undefined;
    this.evaluated = {
      scope,
      outer: outer?.evaluated,
      graph,
      usage,
      references: [],
      conditions: new Map(),
      containers: new Set(),
      incomplete: false,
    };
  }

  /** An instance that does not run is evaluated with every name unknown, to find the mistakes that no value would fix. */
  instance(expanded: ExpandedInstance, kind: Kind | undefined, isEmptyLoop: boolean): EvaluatedInstance {
    this.#current = expanded;
    this.#live = !isEmptyLoop;

    let evaluated = isEmptyLoop
      ? undefined
      : evaluateInstance(expanded, this.results, { kind, onString: this.#onString });
    if (evaluated !== undefined && expanded.instance.condition !== undefined)
      this.evaluated.conditions.set(expanded, evaluated);
    if (evaluated === undefined || evaluated.runs === false) {
      for (const finding of evaluated?.findings ?? []) this.report(finding);
      this.#live = false;
      const context = withUnknownNames(expanded.context, this.evaluated.usage);
      const options = { kind, onString: this.#onString, ignoreCondition: true };
      evaluated = {
        ...evaluateInstance({ ...expanded, context }, this.results, options),
        runs: false,
        condition: evaluated?.condition,
      };
    }
    for (const finding of evaluated.findings) this.report(finding);
    return evaluated;
  }

  outputs(context: Context): void {
    const { scope, usage } = this.evaluated;
    if (scope.outputs.size === 0) return;
    this.#current = undefined;
    for (const live of [true, false]) {
      this.#live = live;
      const within = { ...(live ? context : withUnknownNames(context, usage)), results: this.results };
      const { findings } = evaluateOutputs(scope, within, { onString: this.#onString, ignoreCondition: !live });
      for (const finding of findings) this.report(finding);
    }
  }

  #refer(lookup: 'reference' | 'stateChanged', id: string, span: Span): Bound {
    const { graph } = this.evaluated;
    const location = { pointer: this.#pointer, span };
    const wanted = graph.index.targetOf(id);
    const target = wanted && graph.index.find(wanted, 'reference');
    if (wanted === undefined) {
      const message = `This needs the id of an instance, with its type. Write resourceId('Owner/Name', 'instance name').`;
      this.report({ rule: 'invalid-dependency', ...location, message });
    } else if (target !== undefined) {
      if (this.#live) this.evaluated.references.push({ from: this.#current, target, ...location });
      if (this.#isEvaluatedTooEarly()) {
        const message = needsVersion(
          'An unescaped reference inside a group',
          'groupsHaveOwnScope',
          this.#environment.version,
        );
        this.report({ rule: 'unsupported-feature', ...location, message });
      }
    } else if (!this.#referOutward(wanted, location)) {
      const finding = graph.index.explain(wanted, 'reference');
      // With these values the instance does not run, and with others its target may exist.
      if (finding !== undefined && (this.#live || finding.defaultOf === undefined))
        this.report({ ...finding, ...location });
    }
    return NO_RESULTS[lookup](id, span);
  }

  #referOutward(wanted: Target, location: { pointer: Pointer; span: Span }): boolean {
    const outer = this.#outer;
    const target = outer?.evaluated.graph.index.find(wanted, 'reference');
    if (outer === undefined || target === undefined || target === outer.#current) return false;
    if (this.#live && outer.#live) outer.evaluated.references.push({ from: outer.#current, target, ...location });
    const name = quoted(wanted.name, this.#environment.sensitive);
    const message = `The instance ${name} is external to this one. dsc allows the reference here, but DSC's reference pages forbid it, so a later release may not.`;
    this.report({ rule: 'external-reference', ...location, message, level: 'warning' });
    return true;
  }

  /** Where the outer scope evaluates a group's body first, only an escaped expression waits for the members. */
  #isEvaluatedTooEarly(): boolean {
    const { role, sharesNames, owner, pointer } = this.evaluated.scope;
    if (role !== 'group' || !sharesNames) return false;
    let written: Value | undefined = owner?.properties;
    for (const key of segmentsOf(this.#pointer.slice(pointer.length))) {
      written = (written as Record<string, Value> | undefined)?.[key];
    }
    return typeof written === 'string' && written.startsWith('[') && !written.startsWith('[[');
  }
}

/** A context in which every name that exists has an unknown value, and needs none. */
function withUnknownNames(context: Context, usage: Usage): Context {
  const unknown = ({ value, taint }: Bound): Bound => ({ value: new Unknown(typeOf(value)), taint });
  return {
    ...context,
    variable: (name) => unknown(context.variable(name)),
    parameter(name) {
      const needed = name === undefined || usage.valueless.has(name);
      const bound = context.parameter(name);
      if (!needed) usage.valueless.delete(name);
      return unknown(bound);
    },
  };
}
