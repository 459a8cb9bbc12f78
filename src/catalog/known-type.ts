/** One version of a resource type as validation sees it, from a manifest, the snapshot or the catalogue. */
import type { Kind } from '../dsc/kinds.js';
import { supports, type DscVersion } from '../dsc/versions.js';
import { capabilitiesOf, type AdaptedManifest, type ResourceManifest } from '../manifest/manifest.js';
import type { PowerShellResource } from '../powershell/resource.js';
import type { ResourceSchema } from './resource-schema.js';
import { checkEach } from '../schema/explain.js';
import { arrayAt } from '../value/fields.js';
import { get, isObject, type Value } from '../value/value.js';
import { shippedType, type CatalogueType, type KeyProperty } from './catalogue.js';
import { DSC_HINTS } from './dsc-hints.js';
import type { SnapshotEntry } from './snapshot.js';

export type PropertySchema = Pick<ResourceSchema, 'checkEach' | 'secret'>;

export interface KnownType {
  type: string;
  /** The resource's version. The catalogue has none, since a patch release of DSC may change it. */
  version?: string;
  kind: Kind;
  capabilities: readonly string[];
  isAdapted: boolean;
  deprecation?: string;
  /** Whether dsc applies the schema. Where it does not, a mismatch may do no harm. */
  isEnforced: boolean;
  /** Whether the resource's `export` takes other input than its schema describes. */
  exportTakesFilters?: boolean;
  /** The properties that identify the thing that an instance manages, where they are certain. */
  keys?: readonly KeyProperty[];
  /** The properties that the schema of a manifest or a snapshot requires. */
  required?: readonly string[];
  /** Whether property names ignore letter case, as those of PowerShell resources do. */
  namesIgnoreCase?: boolean;
  /** For a PowerShell resource, what its module declares. */
  powerShell?: PowerShellResource;
  /** The properties that the schema names, if it also accepts others. */
  openKeys?: readonly string[];
  /** Compiles the schema on first use. Gives undefined when there is none, or it does not compile. */
  schema: () => Promise<PropertySchema | undefined>;
  /** The JSON Schema as it is written, for editors and people. */
  writtenSchema?: () => Promise<Value | undefined>;
}

function lazy<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

/** A schema that requires nothing but a path, a name or an id says what identifies an instance. */
function soleRequired(schema: Value | undefined): KeyProperty[] | undefined {
  const [name, ...others] = arrayAt(schema, 'required') ?? [];
  const isKey = others.length === 0 && typeof name === 'string' && /^(path|name|id)$/i.test(name);
  return isKey ? [{ name, ignoresCase: false }] : undefined;
}

function schemaFacts(schema: Value | undefined): Pick<KnownType, 'schema' | 'writtenSchema' | 'openKeys' | 'required'> {
  const properties = get(schema, 'properties');
  const namesAll = ['additionalProperties', 'unevaluatedProperties', 'patternProperties', 'allOf', '$ref'].every(
    (keyword) => (get(schema, keyword) ?? true) === true,
  );
  return {
    required: arrayAt(schema, 'required')?.filter((name) => typeof name === 'string'),
    openKeys: namesAll && isObject(properties) ? Object.keys(properties) : undefined,
    writtenSchema: () => Promise.resolve(schema),
    schema: lazy(async () => {
      if (schema === undefined) return undefined;
      const compiled = (await import('./resource-schema.js')).compileResourceSchema(schema);
      return 'error' in compiled ? undefined : compiled;
    }),
  };
}

/**
 * Describes a type from its manifest. A schema command is never run: `recorded`, which is the snapshot's schema for
 * this version, replaces it, or else the catalogue's schema does.
 */
export function fromManifest(
  manifest: ResourceManifest | AdaptedManifest,
  recorded: Value | undefined,
  dsc: DscVersion,
): KnownType {
  const { type, version, deprecationMessage: deprecation } = manifest;
  if (manifest.form === 'adapted') {
    const { capabilities, requireAdapter, schema } = manifest;
    return {
      ...fromSnapshot({ type, version, kind: 'resource', capabilities, requireAdapter, schema }, dsc),
      deprecation,
    };
  }
  const { kind, schema, export: exporter } = manifest;
  const own = schema !== undefined && 'embedded' in schema ? schema.embedded : recorded;
  const shipped = own === undefined && schema !== undefined ? shippedType(type, dsc) : undefined;
  return {
    type,
    version,
    kind,
    capabilities: capabilitiesOf(manifest),
    deprecation,
    keys: shippedType(type, dsc)?.keys ?? soleRequired(own),
    isAdapted: false,
    isEnforced: manifest.validate === undefined,
    exportTakesFilters:
      exporter?.schema !== undefined || exporter?.supportsFiltering === false || shipped?.exportTakesFilters,
    ...(shipped === undefined
      ? schemaFacts(own)
      : { openKeys: shipped.openKeys, schema: fromCatalogue(shipped).schema, writtenSchema: writtenIn(shipped) }),
  };
}

export function fromSnapshot(entry: SnapshotEntry, dsc: DscVersion): KnownType {
  const { type, version, kind, capabilities } = entry;
  if (entry.powerShell !== undefined) return { ...fromPowerShell(type, entry.powerShell), version, capabilities };
  const isAdapted = entry.requireAdapter !== undefined;
  const isEnforced = !isAdapted || supports(dsc, 'adaptedSchemaIsApplied');
  const keys = shippedType(type, dsc)?.keys ?? soleRequired(entry.schema);
  return { type, version, kind, capabilities, keys, isAdapted, isEnforced, ...schemaFacts(entry.schema) };
}

export function fromCatalogue(record: CatalogueType): KnownType {
  const schema = lazy(async (): Promise<PropertySchema | undefined> => {
    const validate = (await record.load?.())?.default;
    if (validate === undefined) return undefined;
    return {
      secret: [],
      checkEach: (values, optionsFor) =>
        checkEach(validate, values, (index) => ({ ...optionsFor(index), hints: DSC_HINTS })),
    };
  });
  return {
    ...record,
    isAdapted: false,
    isEnforced: record.moduleVersion === undefined,
    schema,
    writtenSchema: writtenIn(record),
  };
}

function writtenIn({ type, since }: CatalogueType): KnownType['writtenSchema'] {
  return async () => (await import('../generated/catalogue-schemas.js')).default[`${type} ${since}`];
}

/** Types whose instances add to what their keys name, so that two with the same keys do not conflict. */
const ADDITIVE_TYPES = new Set(['microsoft.visualstudio.dsc/vscomponents']);

/** `catalogued` names the module and its version, where the facts are the catalogue's and the user's may differ. */
export function fromPowerShell(type: string, resource: PowerShellResource, catalogued?: string): KnownType {
  const keys = ADDITIVE_TYPES.has(type.toLowerCase()) ? [] : resource.properties.filter(({ role }) => role === 'key');
  return {
    type,
    kind: 'resource',
    capabilities: ['get', 'set', 'test'],
    isAdapted: true,
    isEnforced: catalogued === undefined,
    // Only the resource knows whether the letter case of a key's text matters.
    keys: keys.length === 0 ? undefined : keys.map(({ name, values }) => ({ name, ignoresCase: values !== undefined })),
    namesIgnoreCase: true,
    powerShell: resource,
    schema: lazy(async () => {
      if (resource.isOpen === true && resource.properties.length === 0) return undefined;
      return new (await import('./powershell-schema.js')).PowerShellSchema(resource, catalogued);
    }),
  };
}
