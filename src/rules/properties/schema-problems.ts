/** Applies a resource type's schema to the properties of its instances. */
import type { KnownType, PropertySchema } from '../../catalog/known-type.js';
import type { Mode } from '../../config/options.js';
import type { DscVersion } from '../../dsc/versions.js';
import type { DesiredInstance } from '../../evaluate/desired-state.js';
import { valueAt } from '../../schema/certainty.js';
import type { ExplainOptions, SchemaProblem } from '../../schema/problem.js';
import { segmentsOf, type Pointer } from '../../value/pointer.js';
import { adviceOnComputed } from './computed-advice.js';

/** Parameters declare their types, so the type of what is computed from them alone is known without a value. */
const FROM_PARAMETERS = /\b(parameters|variables)\(/;
const FROM_A_RUN = /\b(reference|envvar)\(/;

/** The problems of those instances that have any. All are checked in one call, which is far faster than one each. */
export function schemaProblemsOf(
  instances: readonly DesiredInstance[],
  known: KnownType,
  schema: PropertySchema,
  mode: Mode,
  version: DscVersion,
): Map<DesiredInstance, SchemaProblem[]> {
  const failures = new Map<DesiredInstance, SchemaProblem[]>();
  if (mode === 'export' && known.exportTakesFilters === true) return failures;
  // An instance without properties is fine as long as it may be meant for export.
  const mayExport = mode === 'validate' || mode === 'export';
  const checked = instances.filter((one) => one.properties !== undefined || (!mayExport && !one.instance.properties));
  const at = (index: number): DesiredInstance => checked[index] as DesiredInstance;
  const inputs = checked.map(({ properties }) => properties ?? {});
  const results = schema.checkEach(inputs, (index) => optionsFor(at(index), known, schema, version));
  results.forEach((problems, index) => {
    if (problems.length > 0) failures.set(at(index), problems);
  });
  return failures;
}

/** The top-level property in which a pointer into `properties` lies. */
export function propertyAt(pointer: Pointer): string {
  return segmentsOf(pointer)[0] ?? '';
}

function optionsFor(
  { instance, taints }: DesiredInstance,
  known: KnownType,
  schema: PropertySchema,
  version: DscVersion,
): ExplainOptions {
  return {
    pointer: `${instance.pointer}/properties`,
    rule: 'property-schema-mismatch',
    subject: `this '${known.type}' instance`,
    mayQuote: (pointer) => !taints.has(propertyAt(pointer)) && !schema.secret.includes(propertyAt(pointer)),
    adviceOnComputed: (pointer, types) => adviceOnComputed(instance.properties, pointer, types, version),
    hasDeclaredType: (pointer) => {
      const written = valueAt(instance.properties ?? null, pointer);
      if (typeof written !== 'string' || !FROM_PARAMETERS.test(written) || FROM_A_RUN.test(written)) return false;
      return !written.includes('variables(') || taints.get(propertyAt(pointer))?.source.startsWith('envvar') !== true;
    },
  };
}
