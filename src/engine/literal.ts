/** Writes a value so that a document's evaluation gives it back unchanged. */
import { isPlainText } from '../expression/plain-text.js';
import { stringifyJson } from '../value/json.js';
import { entriesOf, isInt, isObject, objectOf, typeOf, type Value, type ValueObject } from '../value/value.js';
import { functionIntroducedIn, within, type DscVersion } from '../dsc/versions.js';
import { ResourceError } from '../resources/resource.js';

export function literalProperties(properties: ValueObject, version: DscVersion): ValueObject {
  return objectOf(entriesOf(properties).map(([key, value]) => [key, literal(value, version)]));
}

function literal(value: Value, version: DscVersion): Value {
  if (typeof value === 'string') return literalText(value, version);
  if (isObject(value)) return literalProperties(value, version);
  if (!Array.isArray(value)) return value;
  // dsc refuses an array directly inside an array, unless an expression makes it.
  if (!value.some((item) => Array.isArray(item))) return value.map((item) => literal(item, version));
  return `[${hasJson(version) ? fromJson(value) : builtUp(value, version)}]`;
}

export function literalText(text: string, version: DscVersion): string {
  if (text !== '' && isPlainText(text) && !/^\ufeff|\0/.test(text)) return text;
  if (/^\[[^\0\n]*$/.test(text)) return `[${text}`;
  if (text === '') return "[concat('', '')]";
  return `[${hasJson(version) && text.includes('\0') ? fromJson(text) : `concat(${builtUp(text, version)}, '')`}]`;
}

function hasJson(version: DscVersion): boolean {
  return within(version, functionIntroducedIn('json'));
}

export function quote(text: string): string {
  return `'${text.replaceAll("'", "''")}'`;
}

function fromJson(value: Value): string {
  return `json(${quote(stringifyJson(value))})`;
}

/** An expression for the value, from the little that every release has. */
function builtUp(value: Value, version: DscVersion): string {
  if (typeof value === 'string' && !value.includes('\0')) return quote(value);
  if (isInt(value) && value >= -(2 ** 31) && value < 2 ** 31) return String(value);
  if (Array.isArray(value) && new Set(value.map(typeOf)).size <= 1) {
    return `createArray(${value.map((item) => builtUp(item, version)).join(', ')})`;
  }
  const needed = functionIntroducedIn('json');
  throw new ResourceError(
    `It exported a value that no document for DSC ${version.release} can hold. Set dsc-version to ${needed} or later.`,
  );
}
