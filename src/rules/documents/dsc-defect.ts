import { containerOf } from '../../dsc/builtin-types.js';
import type { Instance } from '../../document/document.js';
import { hasMisspelt } from '../../value/fields.js';
import { isCall, search } from '../../value/search.js';
import type { Pointer } from '../../value/pointer.js';
import { get } from '../../value/value.js';
import { supports } from '../../dsc/versions.js';
import type { DocumentRule, Visit } from './visit.js';

export const dscDefect: DocumentRule = {
  id: 'dsc-defect',
  level: 'error',
  summary: 'The document is sound, but a fault of dsc makes it fail or go wrong there.',
  help: 'The message gives a form that works in both engines. The embedded engine does what was meant, so with engine embedded this is a warning.',
  dialect: 'dsc',
  check(visit) {
    const { scope, request } = visit;
    if (scope.role === 'adapter') {
      for (const { pointer, span } of visit.references) {
        const message =
          "dsc fails here, as it keeps no result for an adapter's members. List the two outside the adapter's instance.";
        visit.report({ rule: this.id, pointer, span, message, dscOnly: 'defect' });
      }
      return;
    }
    const container = scope.role === 'group' ? containerOf(scope.owner?.type ?? '') : undefined;
    const tested = container !== undefined || (request.mode !== 'validate' && request.mode !== 'export');
    // A group checks all of its members first. Elsewhere, dsc never reaches an instance that does not run.
    const running = visit.plan.steps.filter((step) => visit.conditions.get(step)?.runs !== false);
    const reached = new Set(container === undefined ? running.map(({ instance }) => instance) : scope.instances);
    for (const instance of scope.instances) {
      checkInstance(visit, instance, tested && reached.has(instance), container === 'assertion');
    }
    if (!supports(request.version, 'secureDefaultsFailConstraints')) return;
    for (const [name, { secure, defaultValue, minLength, maxLength, allowedValues, pointer }] of scope.parameters) {
      if (scope.owner === undefined && request.parameters.has(name)) continue;
      if (!secure || defaultValue === undefined || (minLength ?? maxLength ?? allowedValues) === undefined) continue;
      report(
        visit,
        `${pointer}/defaultValue`,
        `dsc ${request.version.release} fails on the default of a secure parameter that has constraints. Remove one or the other.`,
      );
    }
  },
};

function checkInstance(visit: Visit, instance: Instance, tested: boolean, inAssertion: boolean): void {
  const { source, pointer, type, copy, condition } = instance;
  if (
    tested &&
    source.properties == null &&
    type !== '' &&
    containerOf(type) === undefined &&
    !hasMisspelt(source, 'properties')
  ) {
    report(
      visit,
      `${pointer}/type`,
      "dsc fails to test or set an instance that has no 'properties'. Add 'properties: {}'.",
    );
  }
  if (copy !== undefined && condition?.includes('copyIndex(') === true && !isOnlyFirstStep(visit, instance)) {
    report(
      visit,
      `${pointer}/condition`,
      "In a condition, dsc's copyIndex() gives the last index or fails. Remove the condition, and let the loop read a variable that filter() has narrowed.",
    );
  }
  if (inAssertion && containerOf(type) === 'group') {
    report(
      visit,
      `${pointer}/type`,
      'dsc always fails an assertion that holds a group. List its members in the assertion itself.',
    );
  }
  if (inAssertion && containerOf(type) === 'assertion' && differsFromItsResult(instance)) {
    const message =
      'dsc always fails an assertion that holds another one with expressions, parameters, variables or dependsOn. List its members in the outer assertion itself.';
    report(visit, `${pointer}/type`, message);
  }
}

/** The last index is right for a single copy, and dsc keeps it until an instance has run. */
function isOnlyFirstStep({ plan: { steps, order } }: Visit, instance: Instance): boolean {
  const isSingle = instance.copy?.count === 1 && steps[0]?.instance === instance;
  return (
    isSingle && order[0] === steps[0] && !steps.some((step, index) => index > 0 && step.instance.copy !== undefined)
  );
}

/** dsc compares an assertion as it is written with its members' names, types and states, and an outer one goes by that. */
function differsFromItsResult({ properties }: Instance): boolean {
  const members = Array.isArray(properties?.resources) ? properties.resources : [];
  const extras = [properties?.parameters, properties?.variables, ...members.map((member) => get(member, 'dependsOn'))];
  return extras.some((extra) => extra != null) || members.some((member) => search(member, isCall).length > 0);
}

function report(visit: Visit, pointer: Pointer, message: string): void {
  visit.report({ rule: dscDefect.id, pointer, message, dscOnly: 'defect' });
}
