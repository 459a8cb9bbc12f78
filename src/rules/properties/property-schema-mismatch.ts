import type { KnownType, PropertySchema } from '../../catalog/known-type.js';
import type { Mode } from '../../config/options.js';
import type { DesiredInstance, Instance } from '../../document/document.js';
import { isUnquotedCall } from '../../dsc/stray-calls.js';
import type { Finding } from '../../findings/finding.js';
import { valueAt } from '../../schema/certainty.js';
import type { ExplainOptions, SchemaProblem } from '../../schema/explain.js';
import { segmentsOf, type Pointer } from '../../value/pointer.js';
import { hasMisplacedDependencies } from '../documents/ignored-key.js';
import type { Rule } from '../rule.js';
import { followsFromMerge } from '../saved-form.js';
import { isCheckedByGroup } from './dsc-defects.js';

export const rule: Rule = {
  id: 'property-schema-mismatch',
  level: 'error',
  summary: "An instance's properties break the schema of its resource.",
  help: 'dsc refuses the instance when its turn comes, after earlier ones have changed the machine. Fix the property as the message says.',
};

/** Parameters declare their types, so the type of what is computed from them alone is known without a value. */
const FROM_PARAMETERS = /\b(parameters|variables)\(/;
const FROM_A_RUN = /\b(reference|envvar)\(/;

/** The problems of those instances that have any. */
export function propertySchemaMismatch(
  instances: readonly DesiredInstance[],
  known: KnownType,
  schema: PropertySchema,
  mode: Mode,
): Map<DesiredInstance, Finding[]> {
  const mismatches = new Map<DesiredInstance, Finding[]>();
  if (mode === 'export' && known.exportTakesFilters === true) return mismatches;
  // An instance without properties is fine as long as it may be meant for export.
  const mayExport = mode === 'validate' || mode === 'export';
  const checked = instances.filter((one) => one.properties !== undefined || (!mayExport && !one.instance.properties));
  const at = (index: number): DesiredInstance => checked[index] as DesiredInstance;
  const inputs = checked.map(({ properties }) => properties ?? {});
  schema
    .checkEach(inputs, (index) => optionsFor(at(index), known, schema))
    .forEach((problems, index) => {
      if (problems.length === 0) return;
      const own = problems.filter((problem) => !isReportedElsewhere(problem, at(index).instance));
      mismatches.set(
        at(index),
        own.map((problem) => weigh(problem, at(index), known, mode)),
      );
    });
  return mismatches;
}

/** A typo of YAML breaks the schema too, but has a finding that names its cause. */
function isReportedElsewhere(problem: Finding, instance: Instance): boolean {
  if (problem.rule !== rule.id) return false;
  const within = problem.pointer.slice(`${instance.pointer}/properties`.length);
  if (within === '/dependsOn' && hasMisplacedDependencies(instance)) return true;
  if (instance.scope.dialect === 'dsc' && isUnquotedCall(valueAt(instance.properties ?? null, within) ?? null))
    return true;
  return followsFromMerge(instance.scope.file, problem);
}

function propertyAt(pointer: Pointer): string {
  return segmentsOf(pointer)[0] ?? '';
}

function optionsFor({ instance, taints }: DesiredInstance, known: KnownType, schema: PropertySchema): ExplainOptions {
  return {
    pointer: `${instance.pointer}/properties`,
    rule: rule.id,
    subject: `this '${known.type}' instance`,
    mayQuote: (pointer) => !taints.has(propertyAt(pointer)) && !schema.secret.includes(propertyAt(pointer)),
    hasDeclaredType: (pointer) => {
      const written = valueAt(instance.properties ?? null, pointer);
      if (typeof written !== 'string' || !FROM_PARAMETERS.test(written) || FROM_A_RUN.test(written)) return false;
      return !written.includes('variables(') || taints.get(propertyAt(pointer))?.source.startsWith('envvar') !== true;
    },
  };
}

function weigh(problem: SchemaProblem, one: DesiredInstance, known: KnownType, mode: Mode): Finding {
  const { pointer, onKey, message } = problem;
  if (problem.rule !== rule.id) return { ...problem, pointer: `${one.instance.pointer}/type` };
  const within = pointer.slice(`${one.instance.pointer}/properties`.length);
  const parameter = one.defaults.get(propertyAt(within));
  const failsWithAnyValue = problem.isWrongType === true && one.fixedTypes?.has(pointer) === true;
  const restsOnDefault = parameter !== undefined && !failsWithAnyValue && isComputed(one, within, onKey);
  const mayWorkAnotherWay = mode === 'validate' && (restsOnDefault || known.exportTakesFilters === true);
  const mayWork = mayWorkAnotherWay || !known.isEnforced;
  const isSkippedMember =
    one.skipped === true && one.instance.condition !== undefined && isCheckedByGroup(one.instance);
  if (!mayWork && isSkippedMember && !isComputed(one, within, onKey)) {
    const why = 'Inside a group, dsc checks this even when the condition is false.';
    return { rule: rule.id, pointer, onKey, message: `${message} ${why}`, dscOnly: 'defect' };
  }
  return {
    rule: rule.id,
    pointer,
    onKey,
    level: mayWork || one.skipped === true ? 'warning' : undefined,
    message: restsOnDefault ? `${message} The value comes from the default of the parameter '${parameter}'.` : message,
  };
}

/** Whether an expression made what is wrong. A default elsewhere in the same property does not excuse a written mistake. */
function isComputed({ instance, properties }: DesiredInstance, pointer: Pointer, onKey: boolean | undefined): boolean {
  const written = valueAt(instance.properties ?? null, pointer);
  return written === undefined || (onKey !== true && written !== valueAt(properties ?? null, pointer));
}
