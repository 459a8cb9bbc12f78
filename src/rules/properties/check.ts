/** Each instance against what is known of its type. */
import type { KnownType, PropertySchema } from '../../catalog/known-type.js';
import { meetsRequirement, type TypeIndex } from '../../catalog/type-index.js';
import type { Mode } from '../../config/options.js';
import type { DesiredInstance } from '../../document/document.js';
import type { DscVersion } from '../../dsc/versions.js';
import type { Finding } from '../../findings/finding.js';
import type { SensitiveValues } from '../../secrets/sensitive.js';
import { get } from '../../value/value.js';
import { deprecatedResource } from './deprecated-resource.js';
import { dscDefects } from './dsc-defects.js';
import { existFalseUnsupported } from './exist-false-unsupported.js';
import { misspeltProperty } from './misspelt-property.js';
import { propertySchemaMismatch } from './property-schema-mismatch.js';
import { resourceNotShipped } from './resource-not-shipped.js';
import { unknownResourceType } from './unknown-resource-type.js';
import { unmetRequireVersion } from './unmet-require-version.js';

export interface PropertyRequest {
  version: DscVersion;
  mode: Mode;
  /** Learns the values of properties that a schema marks as secret, so that no source excerpt shows them. */
  sensitive?: SensitiveValues;
}

interface CheckedProperties {
  findings: Finding[];
  /** The type of each instance that had no schema. */
  unchecked: string[];
}

export async function checkProperties(
  folded: readonly DesiredInstance[],
  index: TypeIndex,
  request: PropertyRequest,
): Promise<CheckedProperties> {
  const checked: CheckedProperties = { findings: [], unchecked: [] };
  for (const [known, instances] of byType(folded, index, request.version, checked)) {
    // A group's properties are a document, which the document rules judge.
    checkType(instances, known, known.kind === 'group' ? undefined : await known.schema(), request, checked);
  }
  return checked;
}

function report(
  { findings }: CheckedProperties,
  one: DesiredInstance,
  problems: Finding | Finding[] | undefined,
): void {
  if (problems === undefined) return;
  for (const problem of [problems].flat()) findings.push({ ...problem, file: one.instance.scope.file.path });
}

/** Instances of a type that is not known are reported, and left out. */
function byType(
  folded: readonly DesiredInstance[],
  index: TypeIndex,
  version: DscVersion,
  checked: CheckedProperties,
): Map<KnownType, DesiredInstance[]> {
  const groups = new Map<KnownType, DesiredInstance[]>();
  for (const one of folded) {
    const { type, requireVersion } = one.instance;
    const candidates = candidatesFor(one, index);
    const known = requireVersion === undefined ? candidates[0] : firstThatMeets(candidates, requireVersion);
    if (known === undefined) {
      checked.unchecked.push(type);
      if (candidates.length > 0) report(checked, one, unmetRequireVersion(one, candidates));
      else if (!index.declares(type) && !needsAdapter(one)) {
        report(checked, one, resourceNotShipped(one, version) ?? unknownResourceType(one, index));
      }
    } else if (groups.get(known)?.push(one) === undefined) groups.set(known, [one]);
  }
  return groups;
}

function firstThatMeets(candidates: readonly KnownType[], requirement: string): KnownType | undefined {
  return candidates.find((candidate) => meetsRequirement(candidate, requirement));
}

function checkType(
  instances: readonly DesiredInstance[],
  known: KnownType,
  schema: PropertySchema | undefined,
  request: PropertyRequest,
  checked: CheckedProperties,
): void {
  const { mode, sensitive } = request;
  const isJudgedElsewhere = known.kind === 'group' || (known.kind !== 'resource' && known.version === undefined);
  const failures = schema && propertySchemaMismatch(instances, known, schema, mode);
  for (const name of schema?.secret ?? []) {
    const taint = { secret: true, source: `property ${name}` };
    for (const { properties } of instances) sensitive?.add(get(properties, name) ?? null, taint);
  }
  const passing: DesiredInstance[] = [];
  for (const one of instances) {
    const mismatches = failures?.get(one);
    const gaveUp = mismatches?.[0]?.rule === 'schema-too-costly';
    if (gaveUp || (schema === undefined && !isJudgedElsewhere)) checked.unchecked.push(one.instance.type);
    report(checked, one, mismatches);
    report(checked, one, deprecatedResource(one, known));
    if (mismatches !== undefined) continue;
    passing.push(one);
    report(checked, one, misspeltProperty(one, known));
    report(checked, one, existFalseUnsupported(one, known, mode));
  }
  if (schema === undefined || mode === 'export') return;
  for (const [one, problems] of dscDefects(passing, known, schema, request.version)) report(checked, one, problems);
}

function needsAdapter({ adapter, instance }: DesiredInstance): boolean {
  return adapter !== undefined || instance.requireAdapter !== undefined;
}

/** An adapter finds its resources itself, so a command resource of the same name says nothing about them. */
function candidatesFor(one: DesiredInstance, index: TypeIndex): readonly KnownType[] {
  const candidates = index.candidates(one.instance.type);
  return needsAdapter(one) ? candidates.filter(({ isAdapted }) => isAdapted) : candidates;
}
