/** Checks each instance against what is known of its type. */
import type { TypeIndex } from '../../catalog/type-index.js';
import type { Scope } from '../../document/document.js';
import type { DesiredInstance } from '../../evaluate/desired-state.js';
import { scriptsOf, type InlineScript } from '../../evaluate/scripts.js';
import { byValue, withoutDuplicates } from '../../findings/duplicates.js';
import type { Finding } from '../../findings/finding.js';
import type { SensitiveValues } from '../../secrets/sensitive.js';
import { get } from '../../value/value.js';
import type { RuleRequest } from '../rule.js';
import { runRules } from '../run-rules.js';
import { mayBePowerShell, typeInstances, type TypedInstance, type UsedType } from './typed-instances.js';

interface CheckedProperties {
  findings: Finding[];
  /** The type of each instance that no schema was applied to. */
  unchecked: string[];
  /** The absolute folders of the repository's PowerShell modules that the instances use. */
  moduleFolders: string[];
  /** In `what-if` and `apply`, the scripts that PowerShell's parser is to check. */
  scriptsToParse: InlineScript[];
}

export async function checkProperties(
  all: readonly DesiredInstance[],
  index: TypeIndex,
  request: RuleRequest,
): Promise<CheckedProperties> {
  const { instances, types } = await typeInstances(all, index, request.mode, request.version);
  const unchecked: string[] = [];
  for (const { desired, known } of instances) if (known === undefined) unchecked.push(desired.instance.type);
  for (const type of types) {
    recordSecretProperties(type, request.sensitive);
    for (const { desired } of uncheckedInstances(type)) unchecked.push(desired.instance.type);
  }
  const ofInstances = runRules('checkInstance', instances, request, originOf);
  const ofTypes = runRules('checkType', types, request);
  const adapted = index.modules === undefined ? [] : instances.filter(mayBePowerShell);
  const moduleFolders = [...new Set(adapted.map(({ desired }) => desired.instance.type))].flatMap(
    (type) => index.modules?.foldersOf(type) ?? [],
  );
  const isParsed = request.mode === 'what-if' || request.mode === 'apply';
  const scripts = scriptsOf(all, isParsed);
  const ofScripts = scripts.length === 0 ? [] : (await import('./script-problems.js')).problemsOf(scripts);
  const findings = withoutDuplicates(ofInstances.concat(ofTypes, ofScripts), byValue);
  const scriptsToParse = isParsed ? scripts.filter(({ desired }) => !desired.skipped) : [];
  return { findings, unchecked, moduleFolders, scriptsToParse };
}

function originOf({ desired }: TypedInstance): Scope {
  return desired.instance.scope;
}

/** Records the values of the properties that a schema marks as secret, so that no source excerpt shows them. */
function recordSecretProperties({ schema, instances }: UsedType, sensitive: SensitiveValues): void {
  for (const name of schema?.secret ?? []) {
    const taint = { secret: true, source: `property ${name}` };
    for (const { desired } of instances) sensitive.add(get(desired.properties, name) ?? null, taint);
  }
}

function uncheckedInstances({ known, schema, instances }: UsedType): TypedInstance[] {
  const isCheckedAsDocument = known.kind === 'group' || (known.kind !== 'resource' && known.version === undefined);
  if (schema === undefined) return isCheckedAsDocument ? [] : instances;
  return instances.filter(({ schemaProblems }) => schemaProblems[0]?.rule === 'schema-too-costly');
}
