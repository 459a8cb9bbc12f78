import { containerOf } from '../../model/builtin-types.js';
import type { Instance } from '../../model/document.js';
import { hasMisspelt } from '../../model/fields.js';
import type { Pointer } from '../../source/pointer.js';
import { supports } from '../../versions.js';
import type { DocumentRule, Visit } from './visit.js';

export const dscDefect: DocumentRule = {
  id: 'dsc-defect',
  level: 'warning',
  summary: 'The document is sound, but a fault of dsc makes it fail or go wrong there.',
  help: 'The embedded engine does what was meant. The message gives a form that works in both. With engine dsc this is an error.',
  dialect: 'dsc',
  check(visit) {
    const { scope, request } = visit;
    if (scope.role === 'adapter') {
      for (const { pointer, span } of visit.references) {
        const message =
          "dsc fails here, as it keeps no result for an adapter's members. List the two outside the adapter's instance.";
        visit.report({ rule: this.id, pointer, span, message, tolerated: true });
      }
      return;
    }
    const container = scope.role === 'group' ? containerOf(scope.owner?.type ?? '') : undefined;
    const tested = container !== undefined || (request.mode !== 'validate' && request.mode !== 'export');
    for (const instance of scope.instances) checkInstance(visit, instance, tested, container === 'assertion');
    if (!supports(request.version, 'secureDefaultsFailConstraints')) return;
    for (const { secure, defaultValue, minLength, maxLength, allowedValues, pointer } of scope.parameters.values()) {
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
  if (copy !== undefined && condition?.includes('copyIndex(') === true) {
    report(
      visit,
      `${pointer}/condition`,
      "In a condition, dsc's copyIndex() gives the last index or fails. Filter the array that the loop reads instead.",
    );
  }
  if (inAssertion && containerOf(type) === 'group') {
    report(
      visit,
      `${pointer}/type`,
      'dsc always fails an assertion that holds a group. List its members in the assertion itself.',
    );
  }
}

function report(visit: Visit, pointer: Pointer, message: string): void {
  visit.report({ rule: dscDefect.id, pointer, message, tolerated: true });
}
