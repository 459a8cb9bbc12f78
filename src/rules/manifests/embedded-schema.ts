/** The rules on a schema that a manifest carries. They share one compilation. */
import { supports, type DscVersion } from '../../dsc/versions.js';
import type { Finding } from '../../findings/finding.js';
import type { Manifest } from '../../manifest/manifest.js';
import type { CompiledSchema } from '../../schema/compile.js';
import { stringifyJson } from '../../value/json.js';
import { child, type Pointer } from '../../value/pointer.js';
import { get, type Value } from '../../value/value.js';
import type { Rule } from '../rule.js';

export const SCHEMA_RULES: readonly Rule[] = [
  {
    id: 'invalid-resource-schema',
    level: 'error',
    summary: "A manifest's embedded schema does not compile.",
    help: 'dsc loads the manifest and then fails every call to the resource. Fix the keyword that the message names.',
  },
  {
    id: 'invalid-schema-default',
    level: 'warning',
    summary: 'A default in an embedded schema breaks that schema.',
    help: 'dsc does not fill in defaults, but editors offer them, and an instance that takes this one is refused. Fix the default.',
  },
  {
    id: 'remote-schema-reference',
    level: 'error',
    summary: "An embedded schema refers to one of DSC's canonical properties by its address.",
    help: 'dsc fetches nothing, so it fails every call. Only the embedded engine knows the address. Write the definition in place.',
  },
];

export async function checkEmbeddedSchemas(manifest: Manifest, version: DscVersion): Promise<Finding[]> {
  if (manifest.form === 'extension') return [];
  const isAdapted = manifest.form === 'adapted';
  const isApplied = isAdapted ? supports(version, 'adaptedSchemaIsApplied') : manifest.validate === undefined;
  const schemas: [Pointer, Value | undefined][] = isAdapted
    ? [['/schema', manifest.schema]]
    : [
        ['/schema/embedded', get(manifest.schema as Value | undefined, 'embedded')],
        ['/export/schema/embedded', get(manifest.export?.schema as Value | undefined, 'embedded')],
      ];
  let problems: Finding[] = [];
  for (const [where, schema] of schemas) {
    if (schema === undefined) continue;
    const base = manifest.pointer + where;
    const compiled = (await import('../../schema/compile.js')).compileSchema(schema);
    if ('error' in compiled) {
      const message = `The schema does not compile: ${compiled.error}.`;
      problems.push({ rule: 'invalid-resource-schema', pointer: base + compiled.pointer, message });
    } else problems = problems.concat(remoteReferences(compiled, base), brokenDefaults(compiled, base));
  }
  return isApplied ? problems : problems.map((problem) => ({ ...problem, level: 'warning' }));
}

function remoteReferences(schema: CompiledSchema, base: Pointer): Finding[] {
  return schema.remoteReferences.map(({ pointer, replacement }) => ({
    rule: 'remote-schema-reference',
    pointer: base + pointer,
    dscOnly: 'defect',
    message: `dsc does not fetch this reference, and fails every call to the resource. Write ${stringifyJson(replacement)} in its place.`,
  }));
}

function brokenDefaults(schema: CompiledSchema, base: Pointer): Finding[] {
  return [...schema.subschemas].flatMap(([part, subschema]) => {
    if (subschema.default === undefined) return [];
    const options = {
      pointer: child(base + part, 'default'),
      rule: 'invalid-schema-default' as const,
      subject: 'the default',
    };
    return schema.checkPart(part, subschema.default, options);
  });
}
