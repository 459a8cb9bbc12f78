/** Turns ajv's errors into one plain sentence for each mistake. */
import type { ErrorObject, ValidateFunction } from 'ajv';
import { listOf } from '../base/list.js';
import { didYouMean, nearest } from '../base/suggest.js';
import { spellingFix } from '../findings/fix.js';
import { isSecretTextName } from '../secrets/secret-names.js';
import { child, segmentsOf, type Pointer } from '../value/pointer.js';
import { get, isObject, toPlain, TYPE_NAMES, typeOf, Unknown, type Value } from '../value/value.js';
import { isCertain, valueAt } from './certainty.js';
import { branchOf, byBranch, treeOf, type SchemaFailure } from './error-tree.js';
import { unknownKeyMessage, type ExplainOptions, type SchemaProblem } from './problem.js';
import { adviceOnType, quote, requirementOf, typesInWords, valuesInWords } from './wording.js';

const LONGEST_QUOTE = 80;
const MOST_CHOICES = 8;

export function checkSchema(validate: ValidateFunction, value: Value, options: ExplainOptions): SchemaProblem[] {
  return validate(toPlain(value)) ? [] : explainErrors(validate, value, options);
}

/** The problems of each value. Options are asked for only where a value fails. */
export function checkEach(
  validate: ValidateFunction,
  values: readonly Value[],
  optionsFor: (index: number) => ExplainOptions,
): SchemaProblem[][] {
  return values.map((value, i) => (validate(toPlain(value)) ? [] : explainErrors(validate, value, optionsFor(i))));
}

function explainErrors(validate: ValidateFunction, value: Value, options: ExplainOptions): SchemaProblem[] {
  const explainer = new Explainer(value, options);
  explainer.explainAll(treeOf(validate.errors ?? []));
  return [...explainer.problems.values()];
}

/** The keywords of a schema that messages are built from. */
interface Keywords {
  properties?: object;
  'x-expects'?: string;
  /** Keys that people bring along from other formats, and the key that each stands for here. */
  'x-mistaken'?: Record<string, string>;
  /** What to do with any other unknown key, as a clause that follows `Remove it, or`. */
  'x-stray'?: string;
}

function keywordsOf(error: ErrorObject): Keywords {
  return typeof error.parentSchema === 'object' ? (error.parentSchema as Keywords) : {};
}

function typesOf(error: ErrorObject): string[] {
  return [error.schema as string | string[]].flat();
}

function schemaTypesOf(value: Value): string[] {
  const type = typeOf(value);
  if (type === 'int' || type === 'float') return ['integer', 'number'];
  return type === undefined ? [] : [type === 'bool' ? 'boolean' : type];
}

function allowedBy({ keyword, schema }: ErrorObject): Value[] {
  return keyword === 'enum' ? (schema as Value[]) : [schema as Value];
}

function isChoice({ error }: SchemaFailure): boolean {
  return error.keyword === 'enum' || error.keyword === 'const';
}

class Explainer {
  /** The problems by location and aspect, so that a value that breaks several keywords is reported once. */
  readonly problems = new Map<string, SchemaProblem>();
  /** Members that are absent because their key is misspelt. */
  readonly #misspelt = new Set<Pointer>();

  constructor(
    private readonly root: Value,
    private readonly options: ExplainOptions,
  ) {}

  explainAll(failures: readonly SchemaFailure[]): void {
    // A missing key comes last, since a misspelt one may account for it.
    for (const failure of failures) if (failure.error.keyword !== 'required') this.#explain(failure);
    for (const failure of failures) if (failure.error.keyword === 'required') this.#explain(failure);
  }

  #explain(failure: SchemaFailure): void {
    const { error, causes } = failure;
    const { keyword, instancePath: at, params } = error;
    if (keyword === 'anyOf' || (keyword === 'oneOf' && params.passingSchemas === null)) {
      this.#branches(failure);
      return;
    }
    if (keyword === 'type') {
      this.#wrongType(error, typesOf(error));
      return;
    }
    if (isChoice(failure)) {
      this.#wrongChoice(failure, allowedBy(error));
      return;
    }
    if (!isCertain(failure, this.root)) return;
    if (keyword === 'if') this.explainAll(causes);
    else if (keyword === 'required') this.#missingKey(at, [params.missingProperty as string]);
    else if (keyword === 'additionalProperties') this.#unknownKey(error, params.additionalProperty as string);
    else if (keyword === 'unevaluatedProperties') this.#unknownKey(error, params.unevaluatedProperty as string);
    else if (keyword === 'propertyNames') this.#wrongKey(failure);
    else if (keyword === 'uniqueItems') {
      const repeat = child(at, Math.max(params.i as number, params.j as number));
      this.#add(repeat, `${this.#name(repeat)} repeats an earlier item. Remove it.`);
    } else this.#add(at, `${this.#name(at)} ${this.#expectation(error) ?? requirementOf(error)}.`);
  }

  /** Explains the branch that the author meant, or else what the branches have in common. */
  #branches(failure: SchemaFailure): void {
    const { error, causes } = failure;
    const at = error.instancePath;
    const here = (cause: SchemaFailure): boolean => cause.error.instancePath === at;
    const refusals = causes.filter((cause) => here(cause) && cause.error.keyword === 'type');
    const branch = (cause: SchemaFailure): unknown => branchOf(error, cause) ?? cause.error.parentSchema;
    const refused = new Set(refusals.map(branch));
    const rest = causes.filter((cause) => !refused.has(branch(cause)));
    const types = refusals.flatMap((cause) => typesOf(cause.error));
    if (
      causes.some(isChoice) &&
      causes.every((cause) => here(cause) && (isChoice(cause) || refusals.includes(cause)))
    ) {
      const allowed = causes.filter(isChoice).flatMap((cause) => allowedBy(cause.error));
      const chosen = new Set(causes.filter(isChoice).map((cause) => cause.error.parentSchema));
      const others = refusals.filter((cause) => !chosen.has(cause.error.parentSchema));
      const otherTypes = others.flatMap((cause) => typesOf(cause.error)).filter((type) => type !== 'null');
      this.#wrongChoice(failure, allowed, otherTypes);
    } else if (rest.length === 0) this.#wrongType(error, types);
    else if ((error.schema as unknown[]).length - refused.size === 1) this.explainAll(rest);
    else if (!isCertain(failure, this.root)) return;
    else if (keywordsOf(error)['x-expects'] === undefined) this.#closestBranch(error, rest);
    else this.#add(at, `${this.#name(at)} ${this.#expectation(error) ?? ''}.`);
  }

  #closestBranch(error: ErrorObject, causes: SchemaFailure[]): void {
    const at = error.instancePath;
    const branches = byBranch(error, causes);
    const missing = branches.map((branch) =>
      branch.find((cause) => cause.error.keyword === 'required' && cause.error.instancePath === at),
    );
    // A branch is ruled out by a key that it lacks, or by a constant that tells the branches apart.
    const plausible = branches.filter((branch, i) => !missing[i] && !branch.some((c) => c.error.keyword === 'const'));
    const untagged = branches.filter((branch) => !branch.some(isChoice));
    const [meant, other] = plausible.length === 0 && untagged.length < branches.length ? untagged : plausible;
    if (meant !== undefined && other === undefined) this.explainAll(meant);
    else if (branches.length > 0 && missing.every((cause) => cause !== undefined)) {
      const keys = missing.map((cause) => cause.error.params.missingProperty as string);
      this.#missingKey(at, keys);
    } else this.#add(at, `${this.#name(at)} ${requirementOf(error)}.`);
  }

  #wrongType(error: ErrorObject, types: string[]): void {
    const at = error.instancePath;
    const value = valueAt(this.root, at) ?? null;
    const type = typeOf(value);
    if (type === undefined) return;
    if (value instanceof Unknown && !this.#isOfOtherType(at, types)) return;
    const wanted = keywordsOf(error)['x-expects'] ?? typesInWords(types);
    const actual = value === null ? 'empty' : (this.options.hints?.describe?.(value) ?? TYPE_NAMES[type]);
    const mayQuote = !(value instanceof Unknown) && this.#mayQuote(at);
    const hint = this.options.hints?.adviceOn?.(value, types, mayQuote);
    const usual = mayQuote ? adviceOnType(value, types) : undefined;
    const advice = hint ?? (usual && (this.options.adviceOnComputed?.(at, types) ?? usual));
    const requirement = `${this.#name(at)} must be ${wanted}`;
    const mismatch = `${requirement}, but is ${actual}.`;
    this.#add(at, advice === undefined ? mismatch : `${mismatch} ${advice}`, { isWrongType: true, requirement });
  }

  /** Whether the value is sure to have none of these types of JSON Schema. */
  #isOfOtherType(at: Pointer, types: readonly string[]): boolean {
    const value = valueAt(this.root, at) ?? null;
    if (value instanceof Unknown && this.options.hasDeclaredType?.(at) !== true) return false;
    return typeOf(value) !== undefined && !schemaTypesOf(value).some((name) => types.includes(name));
  }

  #wrongChoice(failure: SchemaFailure, allowed: Value[], types: string[] = []): void {
    const { error } = failure;
    const at = error.instancePath;
    const isWrongType = this.#isOfOtherType(at, [...types, ...allowed.flatMap(schemaTypesOf)]) || undefined;
    if (isWrongType === undefined && !isCertain(failure, this.root)) return;
    const value = valueAt(this.root, at);
    const words = valuesInWords(allowed) + (types.length === 0 ? '' : `, or ${typesInWords(types)}`);
    const shown = typeof value === 'string' && value.length <= LONGEST_QUOTE && this.#mayQuote(at);
    const names = allowed.filter((choice) => typeof choice === 'string');
    const ending = shown ? `, but is '${value}'.${didYouMean(value, names)}` : '.';
    const requirement = `${this.#name(at)} must be ${keywordsOf(error)['x-expects'] ?? words}`;
    const pointer = this.options.pointer + at;
    const fix = shown
      ? spellingFix(value, nearest(value, names), names, (to) => ({ kind: 'replace', pointer, from: value, to }))
      : undefined;
    this.#add(at, requirement + ending, { isWrongType, requirement, fix });
  }

  #missingKey(at: Pointer, keys: string[]): void {
    if (keys.some((key) => this.#misspelt.has(child(at, key)))) return;
    const names = listOf(keys.map(quote));
    const details = { onKey: at !== '' || undefined, missingKeys: keys };
    this.#add(at, `${this.#name(at)} needs the key ${names}. Add it.`, details, names);
  }

  #unknownKey(error: ErrorObject, key: string): void {
    const at = error.instancePath;
    const object = valueAt(this.root, at);
    const refusal = this.options.hints?.refuseWhole?.(object ?? null);
    if (refusal !== undefined) {
      this.#add(at, `${this.#name(at)} ${refusal}.`, { isWrongType: true });
      return;
    }
    const { properties = {}, 'x-mistaken': mistaken, 'x-stray': stray } = keywordsOf(error);
    const absent = Object.keys(properties).filter((name) => get(object, name) === undefined);
    const meant = absent.find((name) => name === mistaken?.[key]) ?? nearest(key, absent);
    if (meant !== undefined) this.#misspelt.add(child(at, meant));
    const listed = absent.length > 0 && absent.length <= MOST_CHOICES;
    const other = stray ?? (listed ? `use ${listOf(absent.map(quote))}` : undefined);
    const choices = other === undefined ? 'Remove it.' : `Remove it, or ${other}.`;
    const advice = meant === undefined ? choices : `Did you mean '${meant}'?`;
    const { rule, unknownKeyRule = rule } = this.options;
    const unknownKey = { key, holder: this.#name(at), advice };
    const message = unknownKeyMessage(unknownKey);
    const pointer = this.options.pointer + child(at, key);
    const fix = spellingFix(key, meant, absent, (to) => ({ kind: 'rename', pointer, to }));
    this.#add(child(at, key), message, { rule: unknownKeyRule, onKey: true, unknownKey, meant, fix }, 'key');
  }

  #wrongKey({ error, causes }: SchemaFailure): void {
    const key = error.params.propertyName as string;
    const cause = causes[0]?.error ?? error;
    const choices = cause.keyword === 'enum' ? `must be ${valuesInWords(allowedBy(cause))}` : undefined;
    const requirement = this.#expectation(cause) ?? choices ?? requirementOf(cause);
    const message = `The key '${key}' of ${this.#name(error.instancePath)} ${requirement}.`;
    this.#add(child(error.instancePath, key), message, { onKey: true }, 'key');
  }

  #expectation(error: ErrorObject): string | undefined {
    const expected = keywordsOf(error)['x-expects'];
    return expected === undefined ? undefined : `must be ${expected}`;
  }

  /** Whether a message may quote the value at a pointer, or give advice that depends on it. */
  #mayQuote(at: Pointer): boolean {
    return !segmentsOf(at).some(isSecretTextName) && (this.options.mayQuote?.(at) ?? true);
  }

  #name(at: Pointer): string {
    const segments = segmentsOf(at);
    const last = segments.pop();
    if (last === undefined) return this.options.subject ?? 'the value';
    const parent = at.slice(0, at.lastIndexOf('/'));
    return isObject(valueAt(this.root, parent)) ? `'${last}'` : `item ${Number(last) + 1} of ${this.#name(parent)}`;
  }

  #add(at: Pointer, sentence: string, extra: Partial<SchemaProblem> = {}, aspect = ''): void {
    const identity = `${at} ${aspect}`;
    if (this.problems.has(identity) || (aspect !== 'key' && this.problems.has(`${at} `))) return;
    const message = sentence.charAt(0).toUpperCase() + sentence.slice(1);
    this.problems.set(identity, { rule: this.options.rule, pointer: this.options.pointer + at, message, ...extra });
  }
}
