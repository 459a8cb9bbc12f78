/** Compiles a resource's own schema as dsc does. This loads ajv's compiler, so import it only when it is needed. */
import { createContext, Script, type Context } from 'node:vm';
import { Ajv, MissingRefError, type AnySchema, type Options, type ValidateFunction } from 'ajv';
import { fullFormats, type FormatName } from 'ajv-formats/dist/formats.js';
import { Ajv2019 } from 'ajv/dist/2019.js';
import { Ajv2020 } from 'ajv/dist/2020.js';
import type { Problem } from '../finding.js';
import { child, type Pointer } from '../source/pointer.js';
import { entriesOf, get, isObject, toPlain, type Value } from '../source/value.js';
import { checkSchema, type ExplainOptions } from './explain.js';
import { compilePattern } from './pattern.js';
import { prepare, SchemaError, STEP_KEYWORD, type Draft, type Prepared } from './prepare.js';
import { isSecretName } from './secret-names.js';

export interface CompiledSchema extends Pick<Prepared, 'subschemas' | 'remoteReferences'> {
  /**
   * No value is quoted unless `options.mayQuote` allows it. A check that has to be given up returns one problem of the
   * rule `schema-too-costly`, and so does every later one.
   */
  check(value: Value, pointer: Pointer, options?: Partial<ExplainOptions>): Problem[];
  /** Whether every value passes, which is much quicker to learn at once than by a check of each. */
  acceptsAll(values: readonly Value[]): boolean;
  /** Checks a value against one of the subschemas. */
  checkPart(part: Pointer, value: Value, options: ExplainOptions): Problem[];
  /** Top-level properties. */
  writeOnly: string[];
  secret: string[];
}

export interface SchemaFailure {
  /** A clause without a full stop. */
  error: string;
  /** Relative to the schema. */
  pointer: Pointer;
}

const CHECK_MILLISECONDS = 1000;
const COMPILE_MILLISECONDS = 10_000;
/** Subschemas that one check may visit, beyond applying each of them to each part of the value. */
const BASE_STEPS = 100_000;
const VALUES_PER_BATCH = 500;
const ROOT = 'resource-schema';

/** Those that dsc enforces, and only up to draft-07. */
const FORMATS = 'date date-time time email hostname ipv4 ipv6 uri uri-reference uri-template json-pointer';

let timer: { script: Script; context: Context } | undefined;

/** Only a script's timeout can interrupt a regular expression. */
function withinTime<T>(milliseconds: number, work: () => T): T {
  timer ??= { script: new Script('work()'), context: createContext() };
  timer.context.work = work;
  return timer.script.runInContext(timer.context, { timeout: milliseconds }) as T;
}

function sizeOf(value: Value): number {
  if (!Array.isArray(value) && !isObject(value)) return 1;
  return Object.values(value).reduce<number>((sum, member) => sum + sizeOf(member), 1);
}

function createAjv(draft: Draft, step: () => boolean): Ajv {
  const formats = (FORMATS.split(' ') as FormatName[]).map((name) => [name, fullFormats[name]] as const);
  const regExp = Object.assign((pattern: string) => compilePattern(pattern) ?? new RegExp(pattern), { code: '' });
  const options: Options = {
    allErrors: true,
    verbose: true,
    messages: false,
    strict: false,
    logger: false,
    // Loading the meta-schemas and optimising the code would double the time that a short run takes.
    meta: false,
    validateSchema: false,
    code: { optimize: false, regExp },
    ownProperties: true,
    multipleOfPrecision: 9,
    validateFormats: draft <= 7,
    formats: Object.fromEntries(formats),
    ignoreKeywordsWithRef: draft <= 7,
    keywords: [{ keyword: STEP_KEYWORD, validate: step, errors: false }],
  };
  if (draft <= 7) return new Ajv(options);
  return draft === 2019 ? new Ajv2019(options) : new Ajv2020(options);
}

class GuardedSchema implements CompiledSchema {
  readonly subschemas: Prepared['subschemas'];
  readonly remoteReferences: Prepared['remoteReferences'];
  readonly writeOnly: string[] = [];
  readonly secret: string[] = [];
  readonly #ajv: Ajv;
  readonly #validate: ValidateFunction;
  /** Without patterns and the like, counting steps is enough, and the cost of a timer is saved. */
  readonly #needsTimer: boolean;
  #stepsLeft = 0;
  #gaveUp = false;

  constructor({ draft, schema, subschemas, remoteReferences }: Prepared) {
    this.subschemas = subschemas;
    this.remoteReferences = remoteReferences;
    this.#needsTimer = /"(pattern|patternProperties|format|uniqueItems|\$\w*[rR]ef)":/.test(JSON.stringify(schema));
    this.#ajv = createAjv(draft, () => {
      if (--this.#stepsLeft < 0) throw new RangeError('too many steps');
      return true;
    });
    this.#validate = this.#ajv.addSchema(schema as AnySchema, ROOT).getSchema(ROOT) as ValidateFunction;
    const properties = get(schema, 'properties');
    for (const [name, property] of isObject(properties) ? entriesOf(properties) : []) {
      const forms = [property, this.#target(property)];
      if (forms.some((form) => get(form, 'writeOnly') === true)) this.writeOnly.push(name);
      if (isSecretName(name) || forms.some(marksSecret)) this.secret.push(name);
    }
  }

  check(value: Value, pointer: Pointer, options?: Partial<ExplainOptions>): Problem[] {
    const all = { pointer, rule: 'property-schema-mismatch', mayQuote: () => false, ...options };
    const problems = this.#guard([value], () => checkSchema(this.#validate, value, all));
    const message =
      "The resource's schema takes too long to apply, so the properties were not checked. Look in it for a pattern with nested repeats, or for references that loop.";
    return problems ?? [{ rule: 'schema-too-costly', pointer, message }];
  }

  acceptsAll(values: readonly Value[]): boolean {
    for (let start = 0; start < values.length; start += VALUES_PER_BATCH) {
      const batch = values.slice(start, start + VALUES_PER_BATCH);
      if (this.#guard(batch, () => batch.every((value) => this.#validate(toPlain(value)))) !== true) return false;
    }
    return true;
  }

  checkPart(part: Pointer, value: Value, options: ExplainOptions): Problem[] {
    const problems = this.#guard([value], () => {
      const validate = this.#ajv.getSchema(`${ROOT}#${part.split('/').map(encodeURIComponent).join('/')}`);
      return validate === undefined ? [] : checkSchema(validate, value, options);
    });
    return problems ?? [];
  }

  /** What a reference within the schema leads to. */
  #target(schema: Value): Value {
    const reference = get(schema, '$ref');
    if (typeof reference !== 'string') return null;
    if (reference.startsWith('#')) return this.subschemas.get(reference.slice(1)) ?? null;
    return [...this.subschemas.values()].find(({ $id }) => typeof $id === 'string' && $id.endsWith(reference)) ?? null;
  }

  /** Undefined when the work ran out of time, steps or stack. */
  #guard<T>(values: Value[], work: () => T): T | undefined {
    if (this.#gaveUp) return undefined;
    this.#stepsLeft = BASE_STEPS + this.subschemas.size * sizeOf(values);
    try {
      return this.#needsTimer ? withinTime(CHECK_MILLISECONDS, work) : work();
    } catch {
      this.#gaveUp = true;
      return undefined;
    }
  }
}

function marksSecret(schema: Value): boolean {
  if (get(schema, 'format') === 'password') return true;
  const properties = get(schema, 'properties');
  return get(properties, 'secureString') !== undefined || get(properties, 'secureObject') !== undefined;
}

/** The manifest rules, the property rules and the engine all ask for the same schema. */
const compiled = new WeakMap<object, CompiledSchema | SchemaFailure>();

export function compileSchema(schema: Value): CompiledSchema | SchemaFailure {
  if (!isObject(schema)) return compileAnew(schema);
  const result = compiled.get(schema) ?? compileAnew(schema);
  compiled.set(schema, result);
  return result;
}

function compileAnew(schema: Value): CompiledSchema | SchemaFailure {
  let prepared: Prepared | undefined;
  try {
    return withinTime(COMPILE_MILLISECONDS, () => new GuardedSchema((prepared = prepare(schema))));
  } catch (error) {
    if (error instanceof SchemaError) return { error: error.message, pointer: error.pointer };
    if (error instanceof MissingRefError && prepared !== undefined) return missingReference(error, prepared);
    const { name, message } = error as Error;
    return { error: name === 'RangeError' ? 'its references form a loop' : message, pointer: '' };
  }
}

function missingReference({ missingRef }: MissingRefError, { subschemas }: Prepared): SchemaFailure {
  for (const [at, { $ref }] of subschemas) {
    if (typeof $ref !== 'string' || $ref === '#' || !missingRef.endsWith($ref.replace(/^[./]+|#$/g, ''))) continue;
    const cause = $ref.startsWith('#') ? 'leads nowhere' : "is not fetched; copy its target under '$defs'";
    return { error: `the reference '${$ref}' ${cause}`, pointer: child(at, '$ref') };
  }
  return { error: `the reference '${missingRef}' leads nowhere`, pointer: '' };
}
