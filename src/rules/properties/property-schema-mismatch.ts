import type { Problem } from '../../finding.js';
import type { FoldedInstance } from '../../model/document.js';
import type { Mode } from '../../options/options.js';
import { valueAt } from '../../schema/certainty.js';
import type { KnownType, PropertySchema } from '../../schema/known-type.js';
import { segmentsOf, type Pointer } from '../../source/pointer.js';
import type { ValueObject } from '../../source/value.js';
import type { Rule } from '../rule.js';

export const rule: Rule = {
  id: 'property-schema-mismatch',
  level: 'error',
  summary: "An instance's properties break the schema of its resource.",
  help: 'dsc refuses the instance when its turn comes, after earlier ones have changed the machine. Mend the property as the message says.',
};

/** What the schema is applied to. An instance without properties is fine as long as it may be meant for export. */
export function inputOf(
  { properties, instance }: FoldedInstance,
  known: KnownType,
  mode: Mode,
): ValueObject | undefined {
  if (mode === 'export') return known.exportTakesFilters === true ? undefined : properties;
  return properties ?? (mode === 'validate' || instance.properties !== undefined ? undefined : {});
}

export function propertySchemaMismatch(
  one: FoldedInstance,
  known: KnownType,
  schema: PropertySchema,
  mode: Mode,
): Problem[] {
  const { instance, taints, defaults } = one;
  const input = inputOf(one, known, mode);
  if (input === undefined) return [];
  const base = `${instance.pointer}/properties`;
  const propertyAt = (pointer: Pointer): string => segmentsOf(pointer)[0] ?? '';
  const problems = schema.check(input, base, {
    subject: `this '${known.type}' instance`,
    mayQuote: (pointer) => !taints.has(propertyAt(pointer)) && !schema.secret.includes(propertyAt(pointer)),
    hasDeclaredType: (pointer) => {
      const written = valueAt(instance.properties ?? null, pointer);
      return typeof written === 'string' && /^\[parameters\('[^']*'\)\]$/.test(written);
    },
  });
  const mayBeHarmless = !known.isEnforced || one.skipped === true || (mode === 'validate' && known.exportTakesFilters);
  return problems.map((problem): Problem => {
    if (problem.rule !== rule.id) return { ...problem, pointer: `${instance.pointer}/type` };
    const parameter = defaults.get(propertyAt(problem.pointer.slice(base.length)));
    const restsOnDefault =
      parameter !== undefined && isComputed(one, problem.pointer.slice(base.length), problem.onKey);
    const origin = restsOnDefault ? ` The value comes from the default of the parameter '${parameter}'.` : '';
    return {
      rule: rule.id,
      pointer: problem.pointer,
      onKey: problem.onKey,
      level: mayBeHarmless === true || (restsOnDefault && mode === 'validate') ? 'warning' : undefined,
      message: problem.message + origin,
    };
  });
}

/** Whether an expression made what is wrong. A default elsewhere in the same property does not excuse a written mistake. */
function isComputed({ instance, properties }: FoldedInstance, pointer: Pointer, onKey: boolean | undefined): boolean {
  const written = valueAt(instance.properties ?? null, pointer);
  return written === undefined || (onKey !== true && written !== valueAt(properties ?? null, pointer));
}
