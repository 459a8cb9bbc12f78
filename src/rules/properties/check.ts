/** Each instance against what is known of its type. */
import type { Finding, Problem } from '../../finding.js';
import type { FoldedInstance } from '../../model/document.js';
import type { Mode } from '../../options/options.js';
import type { KnownType } from '../../schema/known-type.js';
import { meetsRequirement, type TypeIndex } from '../../schema/type-index.js';
import type { SensitiveValues } from '../../sensitive.js';
import { get } from '../../source/value.js';
import type { DscVersion } from '../../versions.js';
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
  engine?: 'embedded' | 'dsc';
  /** Learns the values of properties that a schema marks as secret, so that no source excerpt shows them. */
  sensitive?: SensitiveValues;
}

/** `unchecked` has the type of each instance that had no schema. */
export async function checkProperties(
  folded: readonly FoldedInstance[],
  index: TypeIndex,
  { version, mode, engine, sensitive }: PropertyRequest,
): Promise<{ findings: Finding[]; unchecked: string[] }> {
  const findings: Finding[] = [];
  const unchecked: string[] = [];
  const report = ({ instance }: FoldedInstance, problems: Problem | Problem[] | undefined): void => {
    if (problems === undefined) return;
    for (const problem of [problems].flat()) findings.push({ ...problem, file: instance.scope.file.path });
  };

  const byType = new Map<KnownType, FoldedInstance[]>();
  for (const one of folded) {
    const { type, requireVersion } = one.instance;
    const candidates = candidatesFor(one, index);
    const known =
      requireVersion === undefined ? candidates[0] : candidates.find((c) => meetsRequirement(c, requireVersion));
    if (known === undefined) {
      unchecked.push(type);
      if (candidates.length > 0) report(one, unmetRequireVersion(one, candidates));
      else if (!index.declares(type) && !needsAdapter(one)) {
        report(one, resourceNotShipped(one, version) ?? unknownResourceType(one, index));
      }
    } else if (byType.get(known)?.push(one) === undefined) byType.set(known, [one]);
  }

  for (const [known, instances] of byType) {
    // A group's properties are a document, which the document rules judge.
    const schema = known.kind === 'group' ? undefined : await known.schema();
    const isJudgedElsewhere = known.kind === 'group' || (known.kind !== 'resource' && known.version === undefined);
    const failures = schema && propertySchemaMismatch(instances, known, schema, mode);
    for (const name of schema?.secret ?? []) {
      const taint = { secret: true, source: `property ${name}` };
      for (const { properties } of instances) sensitive?.add(get(properties, name) ?? null, taint);
    }
    for (const one of instances) {
      const mismatches = failures?.get(one);
      const gaveUp = mismatches?.[0]?.rule === 'schema-too-costly';
      if (gaveUp || (schema === undefined && !isJudgedElsewhere)) unchecked.push(one.instance.type);
      report(one, mismatches);
      report(one, deprecatedResource(one, known));
      if (mismatches !== undefined) continue;
      report(one, misspeltProperty(one, known));
      report(one, existFalseUnsupported(one, known, mode));
    }
    if (schema === undefined || mode === 'export') continue;
    const passing = instances.filter((one) => failures?.has(one) !== true);
    for (const [one, problems] of dscDefects(passing, known, schema, { engine, version })) report(one, problems);
  }
  return { findings, unchecked };
}

function needsAdapter({ adapter, instance }: FoldedInstance): boolean {
  return adapter !== undefined || instance.requireAdapter !== undefined;
}

/** An adapter finds its resources itself, so a command resource of the same name says nothing about them. */
function candidatesFor(one: FoldedInstance, index: TypeIndex): readonly KnownType[] {
  const candidates = index.candidates(one.instance.type);
  return needsAdapter(one) ? candidates.filter(({ isAdapted }) => isAdapted) : candidates;
}
