/** Tells DSC files from other YAML and JSON, by content wherever the name does not decide. */
import { isNamedLikeDocument } from './names.js';
import type { SourceFile } from './source-file.js';
import { isTypeName } from './type-name.js';
import { get, isObject, type Value } from './value.js';

export type Content = 'document' | 'winget-0.2' | 'parameters' | 'misnamed-manifest' | 'other';

const DOCUMENT_URI = /\bdsc\/(main\/)?schemas\/\S{0,40}config\/document|configuration-dsc-schema\//i;
const MANIFEST_URI = /\bdsc\/(main\/)?schemas\/\S{0,40}(resource|extension)\/manifest/i;
const TELLTALE = /\bresources["']?\s{0,80}:|dsc\\?\/(main\\?\/)?schemas|configurationVersion/i;

/** A cheap test that spares unrelated files from being parsed. */
export function mayHoldDsc(name: string, text: string): boolean {
  return isNamedLikeDocument(name) || TELLTALE.test(text);
}

export function classify({ path, text, value }: SourceFile): Content {
  if (value === undefined) return isNamedLikeDocument(path) || declaresDocument(text) ? 'document' : 'other';
  const declared = get(value, '$schema');
  const schema = typeof declared === 'string' ? declared : '';
  const resources = get(value, 'resources');
  if (resources === undefined && get(get(value, 'properties'), 'configurationVersion') !== undefined) {
    // A JSON Schema that describes the format has the same two keys.
    return /json-schema\.org/.test(schema) ? 'other' : 'winget-0.2';
  }
  if (DOCUMENT_URI.test(schema)) return 'document';
  if (MANIFEST_URI.test(schema) && resources === undefined && !isNamedLikeDocument(path)) return 'misnamed-manifest';
  if (isNamedLikeDocument(path)) return isParameters(value) ? 'parameters' : 'document';
  // Azure's templates have the same outline.
  return Array.isArray(resources) && !/azure\.com/i.test(schema) && resources.some(isInstance) ? 'document' : 'other';
}

function declaresDocument(text: string): boolean {
  const line = /^\s{0,80}\{?\s{0,80}["']?\$schema["']?\s{0,80}:(.*)/m.exec(text);
  return DOCUMENT_URI.test(line?.[1] ?? '');
}

function isParameters(value: Value): boolean {
  return isObject(value) && Object.keys(value).join() === 'parameters';
}

function isInstance(item: Value): boolean {
  const type = get(item, 'type');
  if (typeof type !== 'string' || !isTypeName(type) || get(item, 'apiVersion') !== undefined) return false;
  // `text/html` is a type name too, but DSC's have a capital or an instance's keys around them.
  return get(item, 'properties') !== undefined || (get(item, 'name') !== undefined && type !== type.toLowerCase());
}
