/** Normalises a manifest's older and YAML-only forms to the current one, so that later code handles one form. */
import { isDated, previewForm, todaysForm } from '../dsc/preview-forms.js';
import type { Finding } from '../findings/finding.js';
import { valueAt } from '../schema/certainty.js';
import type { SourceFile } from '../syntax/source-file.js';
import { asText, parseJson } from '../value/json.js';
import { child, type Pointer } from '../value/pointer.js';
import { entriesOf, isObject, mapLeaves, objectOf, type Value, type ValueObject } from '../value/value.js';
import { OPERATIONS } from './manifest.js';

/** Replaces the forms of DSC's previews in place. Each is a warning under a dated `$schema`, and otherwise an error. */
export function mapOldForms(manifest: ValueObject, pointer: Pointer): Finding[] {
  const problems: Finding[] = [];
  const dated = isDated(manifest.$schema);
  const kind = todaysForm('kind', manifest.kind);
  if (kind !== undefined) {
    problems.push(previewForm(`${pointer}/kind`, manifest.kind as string, kind, dated));
    manifest.kind = kind;
  }
  for (const [key, value] of entriesOf(manifest)) {
    const today = todaysForm('manifestKey', key);
    if (today === undefined || manifest[today] !== undefined) continue;
    problems.push({ ...previewForm(child(pointer, key), key, today, dated), onKey: true });
    manifest[today] = value;
    Reflect.deleteProperty(manifest, key);
  }
  for (const name of OPERATIONS) {
    const operation = manifest[name];
    if (!isObject(operation) || operation.input !== 'args') continue;
    const problem = previewForm(`${pointer}/${name}/input`, 'args', 'stdin', dated);
    problems.push({ ...problem, message: `${problem.message} The command must then read its input as JSON.` });
    operation.input = 'stdin';
  }
  return problems;
}

/** Keys that hold the author's own data, which is not normalised. */
const KEPT_WHOLE = new Set(['embedded', 'metadata', 'content']);
const NEVER_NULL = new Set(['$schema', 'type', 'version', 'executable', 'includeQuotes', 'embedded']);
/** Keys under which dsc reads any YAML scalar as text, and an empty value as an empty collection. */
const FREE_TEXT = new Set(['description', 'deprecationMessage', 'author', 'executable', 'tags', 'exitCodes']);

export function isJson(file: SourceFile): boolean {
  return /\.json$/i.test(file.path);
}

/** dsc reads a JSON manifest with a real JSON parser, which takes escapes and integers that its YAML parser refuses. */
export function asManifestFile(file: SourceFile): SourceFile {
  const problems = file.problems.filter(({ rule }) => rule !== 'syntax');
  if (!isJson(file) || file.value === undefined || problems.length === file.problems.length) return file;
  try {
    return { ...file, value: parseJson(file.text), problems };
  } catch {
    return file;
  }
}

/**
 * A copy in which optional keys that are null are absent, as dsc reads them, and in which a YAML tag such as
 * `!embedded` is the key that it stands for.
 */
export function plainForm(value: Value, pointer: Pointer, file: SourceFile, isAdapted: boolean): Value {
  if (Array.isArray(value)) return value.map((item, i) => plainForm(item, child(pointer, i), file, isAdapted));
  if (!isObject(value)) return value;
  const plainMember = (key: string, member: Value): Value | undefined => {
    const at = child(pointer, key);
    const isCollection = key === 'tags' || key === 'exitCodes';
    if (member === null) return NEVER_NULL.has(key) || (isCollection && isJson(file)) ? null : undefined;
    if (KEPT_WHOLE.has(key) || (isAdapted && key === 'schema')) return member;
    if (FREE_TEXT.has(key)) return isJson(file) ? member : mapLeaves(member, asText);
    const tag = key === 'schema' ? schemaTagAt(file, at) : undefined;
    if (tag === 'embedded') return { embedded: member };
    const plain = plainForm(member, at, file, isAdapted);
    return tag === 'command' ? { command: plain } : plain;
  };
  return objectOf(
    entriesOf(value).flatMap(([key, member]) => {
      const plain = plainMember(key, member);
      return plain === undefined ? [] : [[key, plain] as const];
    }),
  );
}

export function schemaTagAt(file: SourceFile, pointer: Pointer): 'embedded' | 'command' | undefined {
  const name = file.tags.find((tag) => tag.pointer === pointer)?.name.replace(/^!/, '');
  return pointer.endsWith('/schema') && (name === 'embedded' || name === 'command') ? name : undefined;
}

/** The pointer into the file for a pointer into the plain form. */
export function pointerAsWritten(file: SourceFile, pointer: Pointer): Pointer {
  const provider = /^(.*?)\/adapter(?=\/|$)/.exec(pointer)?.[1]?.concat('/provider');
  if (provider !== undefined && valueAt(file.value ?? null, provider) !== undefined) {
    return provider + pointer.slice(provider.length - 1);
  }
  return pointer.replace(/^(.*?\/schema)\/(?:embedded|command)(?=\/|$)/, (whole, schema: string) =>
    schemaTagAt(file, schema) === undefined ? whole : schema,
  );
}
