import type { ResourceSchema } from '../../catalog/resource-schema.js';
import { supports, type DscVersion } from '../../dsc/versions.js';
import type { Manifest } from '../../manifest/manifest.js';
import type { CompileFailure } from '../../schema/compile.js';
import type { Pointer } from '../../value/pointer.js';
import { get, type Value } from '../../value/value.js';

/** A schema that a manifest carries. */
export interface EmbeddedSchema {
  pointer: Pointer;
  compiled: ResourceSchema | CompileFailure;
  /** The level of its findings, where dsc never applies the schema and so cannot fail on it. */
  level?: 'warning';
}

/** Compiles the schemas of a manifest. The compiler is loaded only when there is one. */
export async function embeddedSchemasOf(manifest: Manifest, version: DscVersion): Promise<EmbeddedSchema[]> {
  if (manifest.form === 'extension') return [];
  const isAdapted = manifest.form === 'adapted';
  const isApplied = isAdapted ? supports(version, 'adaptedSchemaIsApplied') : manifest.validate === undefined;
  const schemas: [Pointer, Value | undefined][] = isAdapted
    ? [['/schema', manifest.schema]]
    : [
        ['/schema/embedded', get(manifest.schema as Value | undefined, 'embedded')],
        ['/export/schema/embedded', get(manifest.export?.schema as Value | undefined, 'embedded')],
      ];
  const embedded: EmbeddedSchema[] = [];
  for (const [where, schema] of schemas) {
    if (schema === undefined) continue;
    const compiled = (await import('../../catalog/resource-schema.js')).compileResourceSchema(schema);
    embedded.push({ pointer: manifest.pointer + where, compiled, level: isApplied ? undefined : 'warning' });
  }
  return embedded;
}
