/** Compiles a resource's own schema as dsc does. This loads ajv's compiler, so import it only when it is needed. */
import type { Finding } from '../findings/finding.js';
import { compileJsonSchema, type JsonSchema, type CompileFailure } from '../schema/compile.js';
import type { ExplainOptions, SchemaProblem } from '../schema/problem.js';
import { isSecretName } from '../secrets/secret-names.js';
import type { Pointer } from '../value/pointer.js';
import { entriesOf, get, isObject, type Value } from '../value/value.js';
import { canonicalProperty } from './canonical-properties.js';
import { DSC_HINTS } from './dsc-hints.js';

const VALUES_PER_BATCH = 1000;

export class ResourceSchema {
  readonly subschemas: JsonSchema['subschemas'];
  /** References to DSC's canonical properties that the schema does not bundle. */
  readonly remoteReferences: JsonSchema['remoteReferences'];
  /** The top-level properties that the schema marks `writeOnly`. */
  readonly writeOnly: string[] = [];
  /** The top-level properties that hold a secret, by their name or their schema. */
  readonly secret: string[] = [];

  constructor(private readonly compiled: JsonSchema) {
    this.subschemas = compiled.subschemas;
    this.remoteReferences = compiled.remoteReferences;
    const properties = get(compiled.schema, 'properties');
    for (const [name, property] of isObject(properties) ? entriesOf(properties) : []) {
      const forms = [property, compiled.targetOf(property)];
      if (forms.some((form) => get(form, 'writeOnly') === true)) this.writeOnly.push(name);
      if (isSecretName(name) || forms.some(marksSecret)) this.secret.push(name);
    }
  }

  /** Checks one instance's properties. No value is quoted unless `options.mayQuote` allows it. */
  check(value: Value, pointer: Pointer, options?: Partial<ExplainOptions>): SchemaProblem[] {
    const all = { pointer, rule: 'property-schema-mismatch' as const, mayQuote: () => false, ...options };
    return this.checkEach([value], () => all).flat();
  }

  /**
   * Checks many values, which is much quicker than one by one. Options are asked for only where a value fails. Once the
   * schema has exceeded its limits, each value gets one problem of the rule `schema-too-costly`.
   */
  checkEach(values: Value[], optionsFor: (index: number) => ExplainOptions): SchemaProblem[][] {
    const results: SchemaProblem[][] = [];
    for (let start = 0; start < values.length; start += VALUES_PER_BATCH) {
      const batch = values.slice(start, start + VALUES_PER_BATCH);
      const inBatch = (index: number): ExplainOptions => ({ ...optionsFor(start + index), hints: DSC_HINTS });
      const checked = this.compiled.checkEach(batch, inBatch);
      results.push(...(checked ?? batch.map((_, index) => [tooCostly(inBatch(index).pointer)])));
    }
    return results;
  }

  /** Checks a value against one of the subschemas. */
  checkPart(part: Pointer, value: Value, options: ExplainOptions): SchemaProblem[] {
    return this.compiled.checkPart(part, value, { ...options, hints: DSC_HINTS }) ?? [];
  }
}

function tooCostly(pointer: Pointer): Finding {
  const message =
    "The resource's schema takes too long to apply, so the properties were not checked. Look in it for a pattern with nested repeats, or for references that loop.";
  return { rule: 'schema-too-costly', pointer, message };
}

function marksSecret(schema: Value): boolean {
  if (get(schema, 'format') === 'password') return true;
  const properties = get(schema, 'properties');
  return get(properties, 'secureString') !== undefined || get(properties, 'secureObject') !== undefined;
}

/** Compiled schemas are cached, because the manifest rules, the property rules and the engine all ask for the same one. */
const cache = new WeakMap<object, ResourceSchema | CompileFailure>();

export function compileResourceSchema(schema: Value): ResourceSchema | CompileFailure {
  if (!isObject(schema)) return compile(schema);
  const result = cache.get(schema) ?? compile(schema);
  cache.set(schema, result);
  return result;
}

function compile(schema: Value): ResourceSchema | CompileFailure {
  const compiled = compileJsonSchema(schema, canonicalProperty);
  return 'error' in compiled ? compiled : new ResourceSchema(compiled);
}
