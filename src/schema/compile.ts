/**
 * Compiles a JSON Schema so that it accepts what the reference validator, Rust's `jsonschema` crate, accepts. This loads
 * ajv's compiler, so import it only when it is needed.
 */
import { MissingRefError, type AnySchema, type ValidateFunction } from 'ajv';
import { child, type Pointer } from '../value/pointer.js';
import { get, type Value } from '../value/value.js';
import { createAjv, type Compiler } from './create-ajv.js';
import { checkEach, checkSchema } from './explain.js';
import { Guard, withinTime } from './guard.js';
import { prepare, SchemaError, type PreparedSchema, type ReferenceResolver } from './prepare.js';
import type { ExplainOptions, SchemaProblem } from './problem.js';

export interface CompileFailure {
  /** Why the schema does not compile, as a clause without a full stop. */
  error: string;
  /** The location of the mistake, relative to the schema. */
  pointer: Pointer;
}

const COMPILE_MILLISECONDS = 10_000;
const ROOT = 'resource-schema';

/** A schema whose checks are bounded. A check that exceeds the limits returns undefined, and so does every later one. */
export class JsonSchema {
  readonly schema: Value;
  readonly subschemas: PreparedSchema['subschemas'];
  readonly remoteReferences: PreparedSchema['remoteReferences'];
  readonly #ajv: Compiler;
  readonly #validate: ValidateFunction;
  readonly #guard: Guard;

  constructor(prepared: PreparedSchema) {
    const { schema, subschemas, remoteReferences } = prepared;
    this.schema = schema;
    this.subschemas = subschemas;
    this.remoteReferences = remoteReferences;
    const needsTimer = /"(pattern|patternProperties|format|uniqueItems|\$\w*[rR]ef)":/.test(JSON.stringify(schema));
    this.#guard = new Guard(subschemas.size, needsTimer);
    this.#ajv = createAjv(prepared, this.#guard.step);
    this.#validate = this.#ajv.addSchema(schema as AnySchema, ROOT).getSchema(ROOT) as ValidateFunction;
  }

  /** The problems of each value. The values share one timer, which is much quicker than checking them one by one. */
  checkEach(values: Value[], optionsFor: (index: number) => ExplainOptions): SchemaProblem[][] | undefined {
    return this.#guard.run(values, () => checkEach(this.#validate, values, optionsFor));
  }

  /** Checks a value against one of the subschemas. */
  checkPart(part: Pointer, value: Value, options: ExplainOptions): SchemaProblem[] | undefined {
    return this.#guard.run([value], () => {
      const validate = this.#validatorOf(part);
      return validate === undefined ? [] : checkSchema(validate, value, options);
    });
  }

  /** The subschema that another one's `$ref` leads to, or null if there is none. */
  targetOf(subschema: Value): Value {
    const reference = get(subschema, '$ref');
    if (typeof reference !== 'string') return null;
    if (reference.startsWith('#')) return this.subschemas.get(reference.slice(1)) ?? null;
    return [...this.subschemas.values()].find(({ $id }) => typeof $id === 'string' && $id.endsWith(reference)) ?? null;
  }

  /** The validator of a subschema, or undefined if that does not compile, which only an unused definition can fail to do. */
  #validatorOf(part: Pointer): ValidateFunction | undefined {
    try {
      return this.#ajv.getSchema(`${ROOT}#${part.split('/').map(encodeURIComponent).join('/')}`);
    } catch {
      return undefined;
    }
  }
}

export function compileJsonSchema(schema: Value, resolve: ReferenceResolver): JsonSchema | CompileFailure {
  let prepared: PreparedSchema | undefined;
  try {
    return withinTime(COMPILE_MILLISECONDS, () => new JsonSchema((prepared = prepare(schema, resolve))));
  } catch (error) {
    if (error instanceof SchemaError) return { error: error.message, pointer: error.pointer };
    if (error instanceof MissingRefError && prepared !== undefined) return missingReference(error, prepared);
    const { name, message } = error as Error;
    return { error: name === 'RangeError' ? 'its references form a loop' : message, pointer: '' };
  }
}

function missingReference({ missingRef }: MissingRefError, { subschemas }: PreparedSchema): CompileFailure {
  for (const [at, { $ref }] of subschemas) {
    if (typeof $ref !== 'string' || $ref === '#' || !missingRef.endsWith($ref.replace(/^[./]+|#$/g, ''))) continue;
    const cause = $ref.startsWith('#') ? 'leads nowhere' : "is not fetched; copy its target under '$defs'";
    return { error: `the reference '${$ref}' ${cause}`, pointer: child(at, '$ref') };
  }
  return { error: `the reference '${missingRef}' leads nowhere`, pointer: '' };
}
