/** Compiles a resource's own schema as dsc does. This loads ajv's compiler, so import it only when it is needed. */
import { Ajv, MissingRefError, type AnySchema, type Options, type ValidateFunction } from 'ajv';
import { fullFormats, type FormatName } from 'ajv-formats/dist/formats.js';
import { Ajv2019 } from 'ajv/dist/2019.js';
import { Ajv2020 } from 'ajv/dist/2020.js';
import type { Finding } from '../findings/finding.js';
import { isSecretName } from '../secrets/secret-names.js';
import { child, type Pointer } from '../value/pointer.js';
import { entriesOf, get, isObject, type Value } from '../value/value.js';
import { checkEach, checkSchema, type ExplainOptions } from './explain.js';
import { Guard, withinTime } from './guard.js';
import { compilePattern, type PatternMatcher } from './pattern.js';
import { prepare, SchemaError, STEP_KEYWORD, type PreparedSchema } from './prepare.js';

export interface CompiledSchema extends Pick<PreparedSchema, 'subschemas' | 'remoteReferences'> {
  /**
   * No value is quoted unless `options.mayQuote` allows it. A check that has to be given up returns one problem of the
   * rule `schema-too-costly`, and so does every later one.
   */
  check(value: Value, pointer: Pointer, options?: Partial<ExplainOptions>): Finding[];
  /** The same for many values, which is much quicker than one by one. Options are asked for only where a value fails. */
  checkEach(values: Value[], optionsFor: (index: number) => ExplainOptions): Finding[][];
  /** Checks a value against one of the subschemas. */
  checkPart(part: Pointer, value: Value, options: ExplainOptions): Finding[];
  /** Top-level properties. */
  writeOnly: string[];
  secret: string[];
}

export interface CompileFailure {
  /** A clause without a full stop. */
  error: string;
  /** Relative to the schema. */
  pointer: Pointer;
}

const COMPILE_MILLISECONDS = 10_000;
const VALUES_PER_BATCH = 1000;
const ROOT = 'resource-schema';

/** Those that dsc enforces, and only up to draft-07. */
const FORMATS = 'date date-time time email hostname ipv4 ipv6 uri uri-reference uri-template json-pointer';

/** ajv lacks the international formats. A value fits one if it fits the plain format with its other scripts as ASCII. */
const INTERNATIONAL = {
  iri: 'uri',
  'iri-reference': 'uri-reference',
  'idn-email': 'email',
  'idn-hostname': 'hostname',
} as const;

function isPattern(text: string): boolean {
  return compilePattern(text) !== undefined;
}

function inAnyScript(name: FormatName): (text: string) => boolean {
  const format = fullFormats[name] as RegExp | ((text: string) => boolean);
  return (text) => {
    const ascii = text.replace(/[^\0-\x7f]+/g, 'a');
    return format instanceof RegExp ? format.test(ascii) : format(ascii);
  };
}

type Compiler = Ajv | Ajv2019 | Ajv2020;

function createAjv({ draft, brokenPatterns }: PreparedSchema, step: () => boolean): Compiler {
  const formats = (FORMATS.split(' ') as FormatName[]).map((name) => [name, fullFormats[name]] as const);
  const international = Object.entries(INTERNATIONAL).map(([name, plain]) => [name, inAnyScript(plain)] as const);
  const matcherOf = (pattern: string): PatternMatcher => {
    const broken = brokenPatterns.get(pattern);
    if (broken !== undefined) throw broken;
    return compilePattern(pattern) ?? new RegExp(pattern);
  };
  const options: Options = {
    allErrors: true,
    verbose: true,
    messages: false,
    strict: false,
    logger: false,
    // Loading the meta-schemas and optimising the code would double the time that a short run takes.
    meta: false,
    validateSchema: false,
    code: { optimize: false, regExp: Object.assign(matcherOf, { code: '' }) },
    ownProperties: true,
    multipleOfPrecision: 9,
    validateFormats: draft <= 7,
    formats: {
      ...Object.fromEntries(formats),
      regex: isPattern,
      ...(draft === 7 && Object.fromEntries(international)),
      ...(draft === 7 && { 'relative-json-pointer': fullFormats['relative-json-pointer'] }),
    },
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- it is what the older drafts prescribe, and dsc follows them
    ignoreKeywordsWithRef: draft <= 7,
    keywords: [{ keyword: STEP_KEYWORD, validate: step, errors: false }],
  };
  if (draft <= 7) return new Ajv(options);
  return draft === 2019 ? new Ajv2019(options) : new Ajv2020(options);
}

class GuardedSchema implements CompiledSchema {
  readonly subschemas: PreparedSchema['subschemas'];
  readonly remoteReferences: PreparedSchema['remoteReferences'];
  readonly writeOnly: string[] = [];
  readonly secret: string[] = [];
  readonly #ajv: Compiler;
  readonly #validate: ValidateFunction;
  readonly #guard: Guard;

  constructor(prepared: PreparedSchema) {
    const { schema, subschemas, remoteReferences } = prepared;
    this.subschemas = subschemas;
    this.remoteReferences = remoteReferences;
    const needsTimer = /"(pattern|patternProperties|format|uniqueItems|\$\w*[rR]ef)":/.test(JSON.stringify(schema));
    this.#guard = new Guard(subschemas.size, needsTimer);
    this.#ajv = createAjv(prepared, this.#guard.step);
    this.#validate = this.#ajv.addSchema(schema as AnySchema, ROOT).getSchema(ROOT) as ValidateFunction;
    const properties = get(schema, 'properties');
    for (const [name, property] of isObject(properties) ? entriesOf(properties) : []) {
      const forms = [property, this.#target(property)];
      if (forms.some((form) => get(form, 'writeOnly') === true)) this.writeOnly.push(name);
      if (isSecretName(name) || forms.some(marksSecret)) this.secret.push(name);
    }
  }

  check(value: Value, pointer: Pointer, options?: Partial<ExplainOptions>): Finding[] {
    const all = { pointer, rule: 'property-schema-mismatch' as const, mayQuote: () => false, ...options };
    return this.checkEach([value], () => all).flat();
  }

  checkEach(values: Value[], optionsFor: (index: number) => ExplainOptions): Finding[][] {
    const results: Finding[][] = [];
    for (let start = 0; start < values.length; start += VALUES_PER_BATCH) {
      const batch = values.slice(start, start + VALUES_PER_BATCH);
      const inBatch = (index: number): ExplainOptions => optionsFor(start + index);
      const checked = this.#guard.run(batch, () => checkEach(this.#validate, batch, inBatch));
      results.push(...(checked ?? batch.map((_, index) => [tooCostly(inBatch(index).pointer)])));
    }
    return results;
  }

  checkPart(part: Pointer, value: Value, options: ExplainOptions): Finding[] {
    const problems = this.#guard.run([value], () => {
      const validate = this.#validatorOf(part);
      return validate === undefined ? [] : checkSchema(validate, value, options);
    });
    return problems ?? [];
  }

  /** Undefined for a definition that does not compile. Nothing uses it, or the whole would not have compiled. */
  #validatorOf(part: Pointer): ValidateFunction | undefined {
    try {
      return this.#ajv.getSchema(`${ROOT}#${part.split('/').map(encodeURIComponent).join('/')}`);
    } catch {
      return undefined;
    }
  }

  /** What a reference within the schema leads to. */
  #target(schema: Value): Value {
    const reference = get(schema, '$ref');
    if (typeof reference !== 'string') return null;
    if (reference.startsWith('#')) return this.subschemas.get(reference.slice(1)) ?? null;
    return [...this.subschemas.values()].find(({ $id }) => typeof $id === 'string' && $id.endsWith(reference)) ?? null;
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

/** The manifest rules, the property rules and the engine all ask for the same schema. */
const compiled = new WeakMap<object, CompiledSchema | CompileFailure>();

export function compileSchema(schema: Value): CompiledSchema | CompileFailure {
  if (!isObject(schema)) return compileAnew(schema);
  const result = compiled.get(schema) ?? compileAnew(schema);
  compiled.set(schema, result);
  return result;
}

function compileAnew(schema: Value): CompiledSchema | CompileFailure {
  let prepared: PreparedSchema | undefined;
  try {
    return withinTime(COMPILE_MILLISECONDS, () => new GuardedSchema((prepared = prepare(schema))));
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
