/** The words for what a schema keyword asks of a value. */
import type { ErrorObject } from 'ajv';
import { count } from '../base/count.js';
import { listOf } from '../base/list.js';
import { stringifyJson } from '../value/json.js';
import { isObject, type Value } from '../value/value.js';

const SCHEMA_TYPES: Partial<Record<string, string>> = {
  string: 'a string',
  integer: 'an integer',
  number: 'a number',
  boolean: 'a boolean',
  array: 'an array',
  object: 'an object',
};

export function quote(value: Value): string {
  return typeof value === 'string' ? `'${value}'` : stringifyJson(value);
}

/** Lists JSON Schema types in words. Null is left out where it only marks a value as optional. */
export function typesInWords(types: readonly string[]): string {
  const named = types.flatMap((type) => SCHEMA_TYPES[type] ?? []);
  return named.length === 0 ? 'null' : listOf(named);
}

export function valuesInWords(values: readonly Value[]): string {
  return listOf(values.filter((value) => value !== null || values.length === 1).map(quote));
}

/** What a keyword requires, as the rest of a sentence that starts with the value's name. */
export function requirementOf({ keyword, schema, params }: ErrorObject): string {
  const limit = Number(params.limit);
  if (/^min(Length|Items|Properties)$/.test(keyword) && limit === 1) return 'must not be empty';
  switch (keyword) {
    case 'minimum':
      return `must be at least ${limit}`;
    case 'maximum':
      return `must be at most ${limit}`;
    case 'exclusiveMinimum':
      return `must be greater than ${limit}`;
    case 'exclusiveMaximum':
      return `must be less than ${limit}`;
    case 'multipleOf':
      return `must be a multiple of ${String(schema)}`;
    case 'minLength':
      return `must have at least ${count(limit, 'character')}`;
    case 'maxLength':
      return `must have at most ${count(limit, 'character')}`;
    case 'minItems':
      return `must have at least ${count(limit, 'item')}`;
    case 'maxItems':
    case 'items':
    case 'additionalItems':
    case 'unevaluatedItems':
      return `must have at most ${count(limit, 'item')}`;
    case 'minProperties':
      return `must have at least ${count(limit, 'key')}`;
    case 'maxProperties':
      return `must have at most ${count(limit, 'key')}`;
    case 'pattern':
      return `must match the pattern '${String(schema)}'`;
    case 'format':
      return `must be in the '${String(schema)}' format`;
    case 'contains':
      return 'does not hold the items that its schema requires';
    case 'dependencies':
    case 'dependentRequired':
      return `has '${String(params.property)}', so it needs '${String(params.missingProperty)}' too`;
    case 'false schema':
      return 'is not allowed here. Remove it';
    case 'not':
      return exclusion([schema], 'has a value that its schema rules out');
    case 'oneOf':
      if (params.passingSchemas === null) return 'fits none of the forms that its schema allows';
      return exclusion(
        (params.passingSchemas as number[]).map((index) => (schema as unknown[])[index]),
        'fits more than one of the forms that its schema allows, and must fit exactly one',
      );
    default:
      return 'fits none of the forms that its schema allows';
  }
}

/** Words schemas that only have `required` as keys that exclude each other, and gives `otherwise` for any others. */
function exclusion(schemas: unknown[], otherwise: string): string {
  const keys = schemas.map((schema) => (schema as { required?: string[] }).required ?? []);
  if (keys.some((required) => required.length === 0)) return otherwise;
  const names = [...new Set(keys.flat())].map(quote);
  return `must not have ${listOf(names, 'and')}${names.length > 1 ? ' together' : ''}`;
}

/** A sentence on how to fix a wrong type that comes from one of YAML's common typos. */
export function adviceOnType(value: Value, types: readonly string[]): string | undefined {
  if (value === null || isObject(value)) return undefined;
  if (typeof value === 'string') {
    if (types.includes('boolean') && /^(true|false|yes|no|on|off)$/i.test(value)) {
      return 'Write true or false, without quotes.';
    }
    if ((types.includes('integer') || types.includes('number')) && /^-?\d+$/.test(value)) {
      return 'Write the number without quotes or leading zeros.';
    }
  } else if (types.includes('string') && !Array.isArray(value)) return 'Put it in quotes.';
  return types.includes('array') ? 'Write it as a list, even of one item.' : undefined;
}
