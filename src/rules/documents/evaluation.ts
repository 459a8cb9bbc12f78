/** Evaluates the steps and outputs of one scope as far as validation can, and notes what they refer to. */
import { quoted } from '../../document/fault.js';
import type { Kind } from '../../dsc/kinds.js';
import { needsVersion } from '../../dsc/versions.js';
import type { Usage } from '../../evaluate/bind.js';
import { NO_RESULTS } from '../../evaluate/expand.js';
import { evaluateInstance, type EvaluatedInstance, type ExpandedInstance } from '../../evaluate/expanded-instance.js';
import type { Target } from '../../evaluate/instance-index.js';
import { evaluateOutputs } from '../../evaluate/outputs.js';
import type { Bound, Context, Results } from '../../expression/context.js';
import type { Span } from '../../findings/finding.js';
import { segmentsOf, type Pointer } from '../../value/pointer.js';
import { typeOf, Unknown, type Value } from '../../value/value.js';
import type { Visit } from './visit.js';

export class Evaluation {
  #step: ExpandedInstance | undefined;
  #pointer: Pointer = '';
  /** Whether the expression at hand would really be evaluated in a run. */
  #live = true;
  readonly #onString = (pointer: Pointer): void => void (this.#pointer = pointer);
  /** Notes each reference, and gives an unknown value for it. */
  readonly results: Results = {
    ...NO_RESULTS,
    reference: (id, span) => this.#refer('reference', id, span),
    stateChanged: (id, span) => this.#refer('stateChanged', id, span),
  };

  constructor(
    private readonly visit: Visit,
    /** That of the owner's scope, where that scope is the one in which dsc evaluates this. */
    private readonly outer?: Evaluation,
  ) {}

  /** A step that does not run is checked for what no value could fix: with every name in it unknown. */
  step(step: ExpandedInstance, kind: Kind | undefined, idle: boolean): EvaluatedInstance {
    this.#step = step;
    this.#live = !idle;

    let evaluated = idle ? undefined : evaluateInstance(step, this.results, { kind, onString: this.#onString });
    if (evaluated !== undefined && step.instance.condition !== undefined) this.visit.conditions.set(step, evaluated);
    if (evaluated === undefined || evaluated.runs === false) {
      for (const fault of evaluated?.findings ?? []) this.visit.report(fault);
      this.#live = false;
      const context = blurred(step.context, this.visit.usage);
      const options = { kind, onString: this.#onString, ignoreCondition: true };
      evaluated = { ...evaluateInstance({ ...step, context }, this.results, options), runs: false };
    }
    for (const fault of evaluated.findings) this.visit.report(fault);
    return evaluated;
  }

  outputs(context: Context): void {
    const { scope, usage } = this.visit;
    if (scope.outputs.size === 0) return;
    this.#step = undefined;
    for (const live of [true, false]) {
      this.#live = live;
      const within = { ...(live ? context : blurred(context, usage)), results: this.results };
      const { findings } = evaluateOutputs(scope, within, { onString: this.#onString, ignoreCondition: !live });
      for (const fault of findings) this.visit.report(fault);
    }
  }

  #refer(lookup: 'reference' | 'stateChanged', id: string, span: Span): Bound {
    const { plan, request } = this.visit;
    const place = { pointer: this.#pointer, span };
    const wanted = plan.index.targetOf(id);
    const target = wanted && plan.index.find(wanted, 'reference');
    if (wanted === undefined) {
      const message = `This needs the id of an instance, with its type. Write resourceId('Owner/Name', 'instance name').`;
      this.visit.report({ rule: 'invalid-dependency', ...place, message });
    } else if (target !== undefined) {
      if (this.#live) this.visit.references.push({ from: this.#step, target, ...place });
      if (this.#isEvaluatedTooEarly()) {
        const message = needsVersion('An unescaped reference inside a group', 'groupsHaveOwnScope', request.version);
        this.visit.report({ rule: 'unsupported-feature', ...place, message });
      }
    } else if (!this.#referOutward(wanted, place)) {
      const fault = plan.index.explain(wanted, 'reference');
      // With these values the instance does not run, and with others its target may exist.
      if (fault !== undefined && (this.#live || fault.defaultOf === undefined))
        this.visit.report({ ...fault, ...place });
    }
    return NO_RESULTS[lookup](id, span);
  }

  #referOutward(wanted: Target, place: { pointer: Pointer; span: Span }): boolean {
    const { outer } = this;
    const target = outer?.visit.plan.index.find(wanted, 'reference');
    if (outer === undefined || target === undefined || target === outer.#step) return false;
    if (this.#live && outer.#live) outer.visit.references.push({ from: outer.#step, target, ...place });
    const name = quoted(wanted.name, this.visit.request.sensitive);
    const message = `The instance ${name} is external to this one. dsc allows the reference here, but DSC's reference pages forbid it, so a later release may not.`;
    this.visit.report({ rule: 'external-reference', ...place, message, level: 'warning' });
    return true;
  }

  /** Where the outer scope evaluates a group's body first, only an escaped expression waits for the members. */
  #isEvaluatedTooEarly(): boolean {
    const { role, sharesNames, owner, pointer } = this.visit.scope;
    if (role !== 'group' || !sharesNames) return false;
    let written: Value | undefined = owner?.properties;
    for (const key of segmentsOf(this.#pointer.slice(pointer.length))) {
      written = (written as Record<string, Value> | undefined)?.[key];
    }
    return typeof written === 'string' && written.startsWith('[') && !written.startsWith('[[');
  }
}

/** A context in which every name that exists has an unknown value, and needs none. */
function blurred(context: Context, usage: Usage): Context {
  const blur = ({ value, taint }: Bound): Bound => ({ value: new Unknown(typeOf(value)), taint });
  return {
    ...context,
    variable: (name) => blur(context.variable(name)),
    parameter(name) {
      const needed = name === undefined || usage.valueless.has(name);
      const bound = context.parameter(name);
      if (!needed) usage.valueless.delete(name);
      return blur(bound);
    },
  };
}
