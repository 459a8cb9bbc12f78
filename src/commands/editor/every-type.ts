/** Lists every resource type that validation knows in a repository. */
import { canonicalProperty } from '../../catalog/canonical-properties.js';
import { CATALOGUE } from '../../catalog/catalogue.js';
import type { KnownType } from '../../catalog/known-type.js';
import { CATALOGUED_RESOURCES } from '../../catalog/module-catalogue.js';
import type { TypeIndex } from '../../catalog/type-index.js';
import { compileJsonSchema } from '../../schema/compile.js';
import { get, type Value, type ValueObject } from '../../value/value.js';

export interface ListedType {
  type: string;
  /** The version that an instance gets by default. */
  known: KnownType;
  /** The version that an adapter would run. */
  adapted: KnownType | undefined;
}

/** The types are in alphabetical order, which is the same on every machine. */
export async function everyType(index: TypeIndex): Promise<ListedType[]> {
  await index.loadModules();
  const modules = index.modules?.names.flatMap((name) => index.modules?.named(name) ?? []) ?? [];
  const names = [
    ...index.declared,
    ...modules.flatMap(({ name, resources }) => resources.map((resource) => `${name}/${resource.name}`)),
    ...[...CATALOGUE, ...CATALOGUED_RESOURCES].map(({ type }) => type),
  ];
  return [...new Set(names.map((name) => name.toLowerCase()))].sort().flatMap((name) => {
    const [first] = index.candidates(name);
    const [adapted] = index.adapted(name);
    const known = first?.isAdapted === false ? first : adapted;
    return known === undefined ? [] : { type: known.type, known, adapted };
  });
}

/** A JSON Schema as it is written, with the means to follow its references. */
export interface WrittenSchema {
  root: ValueObject;
  /** What a subschema's `$ref` leads to, or null. */
  targetOf: (subschema: Value) => Value;
}

/** Undefined for a schema that does not compile, which validation does not apply either. */
export function readSchema(written: Value | undefined): WrittenSchema | undefined {
  const compiled = written === undefined ? undefined : compileJsonSchema(written, canonicalProperty);
  if (compiled === undefined || 'error' in compiled) return undefined;
  const targetOf = (subschema: Value): Value => {
    const reference = get(subschema, '$ref');
    if (typeof reference !== 'string') return null;
    return compiled.targetOf(subschema) ?? canonicalProperty(reference, []) ?? null;
  };
  return { root: compiled.subschemas.get('') ?? {}, targetOf };
}
