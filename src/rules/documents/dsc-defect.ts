import { containerOf } from '../../dsc/builtin-types.js';
import type { Instance } from '../../document/document.js';
import type { ScopeGraph } from '../../evaluate/scope-graph.js';
import { hasMisspelt } from '../../value/fields.js';
import { isCall, search } from '../../value/search.js';
import type { Pointer } from '../../value/pointer.js';
import { get } from '../../value/value.js';
import { supports } from '../../dsc/versions.js';
import { checkDefectsOfType } from '../properties/dsc-defects.js';
import type { Rule, RuleContext, ScopeSubject } from '../rule.js';

export const dscDefect: Rule = {
  id: 'dsc-defect',
  level: 'error',
  summary: 'The document is sound, but a defect of dsc makes it fail or go wrong there.',
  help: 'The message gives a form that works in both engines. The embedded engine does what was meant, so with engine embedded this is a warning.',
  dialect: 'dsc',
  checkType: checkDefectsOfType,
  checkScope(evaluated, context) {
    const { scope } = evaluated;
    if (scope.role === 'adapter') {
      for (const { pointer, span } of evaluated.references) {
        const message =
          "dsc fails here, as it keeps no result for an adapter's members. List the two outside the adapter's instance.";
        context.report({ pointer, span, message, dscOnly: 'defect' });
      }
      return;
    }
    const container = scope.role === 'group' ? containerOf(scope.owner?.type ?? '') : undefined;
    const tested = container !== undefined || (context.mode !== 'validate' && context.mode !== 'export');
    // A group checks all of its members first. Elsewhere, dsc never reaches an instance that does not run.
    const reached = tested && container === undefined ? runningInstances(evaluated) : undefined;
    for (const instance of scope.instances) {
      checkInstance(
        evaluated,
        context,
        instance,
        tested && reached?.has(instance) !== false,
        container === 'assertion',
      );
    }
    if (!supports(context.version, 'secureDefaultsFailConstraints')) return;
    for (const [name, { secure, defaultValue, minLength, maxLength, allowedValues, pointer }] of scope.parameters) {
      if (scope.owner === undefined && evaluated.supplied.has(name)) continue;
      if (!secure || defaultValue === undefined || (minLength ?? maxLength ?? allowedValues) === undefined) continue;
      reportDefect(
        context,
        `${pointer}/defaultValue`,
        `dsc ${context.version.release} fails on the default of a secure parameter that has constraints. Remove one or the other.`,
      );
    }
  },
};

function runningInstances({ graph, conditions }: ScopeSubject): Set<Instance> {
  return new Set(
    graph.instances.filter((node) => conditions.get(node)?.runs !== false).map(({ instance }) => instance),
  );
}

function checkInstance(
  evaluated: ScopeSubject,
  context: RuleContext,
  instance: Instance,
  tested: boolean,
  inAssertion: boolean,
): void {
  const { source, pointer, type, copy, condition } = instance;
  if (
    tested &&
    source.properties == null &&
    type !== '' &&
    containerOf(type) === undefined &&
    !hasMisspelt(source, 'properties')
  ) {
    reportDefect(
      context,
      `${pointer}/type`,
      "dsc fails to test or set an instance that has no 'properties'. Add 'properties: {}'.",
    );
  }
  if (
    copy !== undefined &&
    condition?.includes('copyIndex(') === true &&
    !isSingleFirstCopy(evaluated.graph, instance)
  ) {
    reportDefect(
      context,
      `${pointer}/condition`,
      "In a condition, dsc's copyIndex() gives the last index or fails. Remove the condition, and let the loop read a variable that filter() has narrowed.",
    );
  }
  if (inAssertion && containerOf(type) === 'group') {
    reportDefect(
      context,
      `${pointer}/type`,
      'dsc always fails an assertion that holds a group. List its members in the assertion itself.',
    );
  }
  if (inAssertion && containerOf(type) === 'assertion' && differsFromItsResult(instance)) {
    const message =
      'dsc always fails an assertion that holds another one with expressions, parameters, variables or dependsOn. List its members in the outer assertion itself.';
    reportDefect(context, `${pointer}/type`, message);
  }
}

/** The last index is right for a single copy, and dsc keeps it until an instance has run. */
function isSingleFirstCopy({ instances: steps, order }: ScopeGraph, instance: Instance): boolean {
  const isSingle = instance.copy?.count === 1 && steps[0]?.instance === instance;
  return (
    isSingle && order[0] === steps[0] && !steps.some((node, index) => index > 0 && node.instance.copy !== undefined)
  );
}

/** dsc compares an assertion as it is written with its members' names, types and states, and an outer one goes by that. */
function differsFromItsResult({ properties }: Instance): boolean {
  const members = Array.isArray(properties?.resources) ? properties.resources : [];
  const extras = [properties?.parameters, properties?.variables, ...members.map((member) => get(member, 'dependsOn'))];
  return extras.some((extra) => extra != null) || members.some((member) => search(member, isCall).length > 0);
}

function reportDefect(context: RuleContext, pointer: Pointer, message: string): void {
  context.report({ pointer, message, dscOnly: 'defect' });
}
