/** Rewrites a schema so that ajv reads it as the reference validator does, and finds what that validator refuses. */
import { listOf } from '../base/list.js';
import { child, type Pointer } from '../value/pointer.js';
import { entriesOf, get, isObject, objectOf, toPlain, type Value, type ValueObject } from '../value/value.js';
import { compilePattern } from './pattern.js';
import { quote } from './wording.js';

type Draft = 4 | 6 | 7 | 2019 | 2020;

/** A keyword that is added to every subschema, so that a check can count its steps. */
export const STEP_KEYWORD = 'x-step';

export class SchemaError extends Error {
  constructor(
    message: string,
    readonly pointer: Pointer,
  ) {
    super(message);
  }
}

/** Gives the schema that a `$ref` to another document stands for, if it is known. `ids` are those that the schema has. */
export type ReferenceResolver = (reference: string, ids: readonly string[]) => ValueObject | undefined;

export interface PreparedSchema {
  draft: Draft;
  schema: Value;
  /** Every subschema as it was written, by its pointer. */
  subschemas: Map<Pointer, ValueObject>;
  /** The references that the resolver replaced. */
  remoteReferences: { pointer: Pointer; replacement: ValueObject }[];
  /**
   * The errors of invalid patterns, by pattern. One fails the schema only where it is applied, which compiling shows.
   */
  brokenPatterns: Map<string, SchemaError>;
}

const TYPES = ['array', 'boolean', 'integer', 'null', 'number', 'object', 'string'];
const ONE_SCHEMA =
  /^((additional|unevaluated)(Items|Properties)|items|contains|propertyNames|not|if|then|else|contentSchema)$/;
const SCHEMA_LIST = /^(allOf|anyOf|oneOf|prefixItems)$/;
const SCHEMA_MAP = /^(properties|patternProperties|definitions|\$defs|dependentSchemas|dependencies)$/;
/** Keywords that are removed, since ajv gives them a meaning that they do not have in JSON Schema. */
const DROPPED = new Set(['$schema', '$async', 'id', 'nullable', STEP_KEYWORD]);

const isStrings = (value: Value): value is string[] =>
  Array.isArray(value) && value.every((item) => typeof item === 'string');
const SHAPES: [keywords: RegExp, fits: (value: Value) => boolean, words: string][] = [
  [
    /^(min|max)(Length|Items|Properties|Contains)$/,
    (v) => Number.isInteger(v) && (v as number) >= 0,
    'a count of 0 or more',
  ],
  [/^(minimum|maximum|exclusiveM(in|ax)imum)$/, (v) => typeof v === 'number', 'a number'],
  [/^multipleOf$/, (v) => typeof v === 'number' && v > 0, 'a number above 0'],
  [/^required$/, (v) => isStrings(v) && new Set(v).size === v.length, 'an array that names each property once'],
  [/^(enum|examples)$/, Array.isArray, 'an array'],
  [/^(\$(ref|id|anchor|comment)|pattern|format|title|description)$/, (v) => typeof v === 'string', 'a string'],
  [/^(uniqueItems|readOnly|writeOnly|deprecated)$/, (v) => typeof v === 'boolean', 'true or false'],
  [/^type$/, (v) => !Array.isArray(v) || (v.length > 0 && new Set(v).size === v.length), 'one or more different types'],
  [/^dependentRequired$/, (v) => isObject(v) && Object.values(v).every(isStrings), 'an object of arrays of names'],
  [SCHEMA_LIST, (v) => Array.isArray(v) && v.length > 0, 'an array of one or more schemas'],
  [SCHEMA_MAP, isObject, 'an object'],
];

function draftOf(schema: Value): Draft {
  const uri = get(schema, '$schema');
  if (typeof uri !== 'string') return 2020;
  const name = /^https?:\/\/json-schema\.org\/draft(?:-0([467])|\/(2019)-09|\/(2020)-12)\/schema#?$/.exec(uri);
  if (name !== null) return Number(name[1] ?? name[2] ?? name[3]) as Draft;
  const today = 'https://json-schema.org/draft/2020-12/schema';
  throw new SchemaError(`'$schema' must name a draft of JSON Schema, such as '${today}'`, '/$schema');
}

/** Throws a SchemaError, whose message can follow `The schema does not compile: `. */
export function prepare(written: Value, resolve: ReferenceResolver): PreparedSchema {
  const draft = draftOf(written);
  const subschemas = new Map<Pointer, ValueObject>();
  const copies = new Map<Pointer, ValueObject>();
  const ids = new Set<string>();
  const brokenPatterns = new Map<string, SchemaError>();

  const visit = (schema: Value, at: Pointer): Value => {
    if (typeof schema === 'boolean') return schema;
    if (!isObject(schema)) throw new SchemaError('a schema must be an object, such as {"type": "string"}', at);
    subschemas.set(at, schema);
    const entries = entriesOf(draft === 4 ? fromDraft4(schema) : schema).filter(([keyword]) => !DROPPED.has(keyword));
    const copy = objectOf(entries.map(([keyword, value]) => [keyword, visitKeyword(keyword, value, at)]));
    if (Array.isArray(copy.enum) && copy.enum.length === 0) {
      delete copy.enum;
      copy.not = {};
    }
    // A generator may inline one definition in several places, with its id. ajv refuses a repeated id, so it is
    // removed.
    if (typeof copy.$id === 'string' && copy.$id.includes('://')) {
      if (ids.has(copy.$id) && at !== '') delete copy.$id;
      else ids.add(copy.$id);
    }
    // A reference to a meta-schema is dropped: loading those would cost more time than their checks are worth.
    if (typeof copy.$ref === 'string' && /^https?:\/\/json-schema\.org\//.test(copy.$ref)) delete copy.$ref;
    copy[STEP_KEYWORD] = true;
    copies.set(at, copy);
    return copy;
  };

  const visitKeyword = (keyword: string, value: Value, parent: Pointer): Value => {
    const at = child(parent, keyword);
    checkKeyword(keyword, value, at);
    for (const pattern of patternsOf(keyword, value)) {
      if (compilePattern(pattern) !== undefined) continue;
      const error = new SchemaError(`'${pattern}' is not a regular expression`, at);
      // The older meta-schemas check every pattern that they know of, used or not.
      if (draft <= 7 && !at.includes('/$defs/')) throw error;
      brokenPatterns.set(pattern, error);
    }
    if (Array.isArray(value) && keyword === 'items' && draft === 2020) {
      throw new SchemaError("'items' takes one schema in draft 2020-12; a list belongs under 'prefixItems'", at);
    }
    if (Array.isArray(value) && (SCHEMA_LIST.test(keyword) || keyword === 'items')) {
      return value.map((item, index) => visit(item, child(at, index)));
    }
    if (ONE_SCHEMA.test(keyword)) return visit(value, at);
    if (!SCHEMA_MAP.test(keyword) || !isObject(value)) return value;
    const isNames = (member: Value): boolean => keyword === 'dependencies' && isStrings(member);
    return objectOf(entriesOf(value).map(([key, one]) => [key, isNames(one) ? one : visit(one, child(at, key))]));
  };

  const schema = visit(toPlain(written), '');
  return { draft, schema, subschemas, remoteReferences: inlineReferences(copies, resolve), brokenPatterns };
}

function fromDraft4(schema: ValueObject): ValueObject {
  const copy = objectOf(entriesOf(schema));
  if (typeof copy.id === 'string') copy.$id = copy.id;
  for (const [flag, limit] of Object.entries({ exclusiveMinimum: 'minimum', exclusiveMaximum: 'maximum' })) {
    if (copy[flag] === true && copy[limit] !== undefined) copy[flag] = copy[limit];
    else if (typeof copy[flag] === 'boolean') Reflect.deleteProperty(copy, flag);
  }
  return copy;
}

function checkKeyword(keyword: string, value: Value, at: Pointer): void {
  const shape = SHAPES.find(([keywords]) => keywords.test(keyword));
  if (shape !== undefined && !shape[1](value)) throw new SchemaError(`'${keyword}' must be ${shape[2]}`, at);
  if (keyword !== 'type') return;
  const wrong = [value].flat().find((type) => typeof type !== 'string' || !TYPES.includes(type));
  if (wrong === undefined) return;
  const meant = typeof wrong === 'string' ? TYPES.find((type) => type.startsWith(wrong.toLowerCase())) : undefined;
  const choices = meant === undefined ? listOf(TYPES.map(quote)) : `'${meant}'`;
  throw new SchemaError(`${quote(wrong)} is not a type; write ${choices}`, at);
}

function patternsOf(keyword: string, value: Value): string[] {
  if (keyword === 'pattern') return [value as string];
  return keyword === 'patternProperties' ? Object.keys(value as object) : [];
}

function inlineReferences(
  copies: Map<Pointer, ValueObject>,
  resolve: ReferenceResolver,
): PreparedSchema['remoteReferences'] {
  const ids = [...copies.values()].flatMap(({ $id }) => (typeof $id === 'string' ? [$id] : []));
  const inlined: PreparedSchema['remoteReferences'] = [];
  for (const [at, copy] of copies) {
    const replacement = typeof copy.$ref === 'string' ? resolve(copy.$ref, ids) : undefined;
    if (replacement === undefined) continue;
    delete copy.$ref;
    Object.assign(copy, replacement);
    inlined.push({ pointer: child(at, '$ref'), replacement });
  }
  return inlined;
}
