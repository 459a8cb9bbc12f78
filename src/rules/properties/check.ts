/** Checks each instance against what is known of its type. */
import type { TypeIndex } from '../../catalog/type-index.js';
import type { DesiredInstance } from '../../evaluate/desired-state.js';
import { byValue, withoutDuplicates } from '../../findings/duplicates.js';
import type { Finding } from '../../findings/finding.js';
import type { SensitiveValues } from '../../secrets/sensitive.js';
import { get } from '../../value/value.js';
import type { RuleRequest } from '../rule.js';
import { runRules } from '../run-rules.js';
import { typeInstances, type UsedType } from './typed-instances.js';

interface CheckedProperties {
  findings: Finding[];
  /** The type of each instance that no schema was applied to. */
  unchecked: string[];
}

export async function checkProperties(
  all: readonly DesiredInstance[],
  index: TypeIndex,
  request: RuleRequest,
): Promise<CheckedProperties> {
  const resources = all.filter(({ instance }) => instance.type !== '' && instance.isGroup !== true);
  const { instances, types } = await typeInstances(resources, index, request.mode);
  for (const type of types) recordSecretProperties(type, request.sensitive);
  const findings = [
    ...runRules('checkInstance', instances, request, ({ desired }) => desired.instance.scope),
    ...runRules('checkType', types, request),
  ];
  const unchecked = instances.filter(({ known }) => known === undefined).concat(types.flatMap(uncheckedInstances));
  return {
    findings: withoutDuplicates(findings, byValue),
    unchecked: unchecked.map(({ desired }) => desired.instance.type),
  };
}

/** Records the values of the properties that a schema marks as secret, so that no source excerpt shows them. */
function recordSecretProperties({ schema, instances }: UsedType, sensitive: SensitiveValues): void {
  for (const name of schema?.secret ?? []) {
    const taint = { secret: true, source: `property ${name}` };
    for (const { desired } of instances) sensitive.add(get(desired.properties, name) ?? null, taint);
  }
}

function uncheckedInstances({ known, schema, instances }: UsedType): UsedType['instances'] {
  const isCheckedAsDocument = known.kind === 'group' || (known.kind !== 'resource' && known.version === undefined);
  if (schema === undefined) return isCheckedAsDocument ? [] : instances;
  return instances.filter(({ schemaProblems }) => schemaProblems[0]?.rule === 'schema-too-costly');
}
