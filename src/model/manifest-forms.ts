/** Brings a manifest as it is written to today's plain form, so that nothing later knows of the others. */
import type { Problem } from '../finding.js';
import { child, type Pointer } from '../source/pointer.js';
import type { SourceFile } from '../source/source-file.js';
import { entriesOf, get, isObject, objectOf, type Value, type ValueObject } from '../source/value.js';
import { OPERATIONS } from './manifest.js';

/** The forms of the preview generation: the keys that lead to each, and today's key or value. */
const OLD_FORMS: readonly { path: readonly string[]; value?: string; today: string }[] = [
  { path: ['kind'], value: 'Resource', today: 'resource' },
  { path: ['kind'], value: 'Adapter', today: 'adapter' },
  { path: ['kind'], value: 'Group', today: 'group' },
  { path: ['kind'], value: 'Import', today: 'importer' },
  { path: ['kind'], value: 'Importer', today: 'importer' },
  { path: ['provider'], today: 'adapter' },
  ...OPERATIONS.map((name) => ({ path: [name, 'input'], value: 'args', today: 'stdin' })),
];

export function hasDatedSchema(manifest: Value): boolean {
  const uri = get(manifest, '$schema');
  return typeof uri === 'string' && /\/202[34]\/\d\d\//.test(uri);
}

/** Changes the manifest in place. An old form is a warning under a dated `$schema`, and otherwise an error. */
export function mapOldForms(manifest: ValueObject, pointer: Pointer): Problem[] {
  const problems: Problem[] = [];
  const isDated = hasDatedSchema(manifest);
  for (const { path, value, today } of OLD_FORMS) {
    const key = path.at(-1) ?? '';
    const holder = path.slice(0, -1).reduce<Value | undefined>(get, manifest);
    const written = get(holder, key);
    if (!isObject(holder) || written === undefined) continue;
    if (value === undefined ? holder[today] !== undefined : written !== value) continue;
    if (value === undefined) Reflect.deleteProperty(Object.assign(holder, { [today]: written }), key);
    else holder[key] = today;
    const advice = key === 'input' ? "Read JSON from 'stdin', or from a 'jsonInputArg'" : `Write '${today}'`;
    problems.push({
      rule: isDated ? 'old-manifest-form' : 'invalid-manifest',
      pointer: path.reduce(child, pointer),
      onKey: value === undefined,
      message: `'${value ?? key}' is a form from the previews of DSC 3, and dsc fails to load a manifest with it. ${advice}.`,
    });
  }
  return problems;
}

/** Keys whose content is the author's own, or that dsc does not let be null. */
const KEPT_WHOLE = /^(\$schema|type|version|executable|tags|exitCodes|includeQuotes|embedded|metadata|content)$/;

/**
 * A copy in which optional keys that are null are absent, as dsc reads them, and in which a YAML tag such as
 * `!embedded` is the key that it stands for.
 */
export function plainForm(value: Value, pointer: Pointer, file: SourceFile, isAdapted: boolean): Value {
  if (Array.isArray(value)) return value.map((item, i) => plainForm(item, child(pointer, i), file, isAdapted));
  if (!isObject(value)) return value;
  const entries: [string, Value][] = [];
  for (const [key, member] of entriesOf(value)) {
    const at = child(pointer, key);
    const tag = key === 'schema' && !isAdapted ? schemaTagAt(file, at) : undefined;
    if (tag === 'embedded') entries.push([key, { embedded: member }]);
    else if (tag === 'command') entries.push([key, { command: plainForm(member, at, file, isAdapted) }]);
    else if (member === null && key !== 'metadata' && KEPT_WHOLE.test(key)) entries.push([key, member]);
    else if (member === null) continue;
    else if (KEPT_WHOLE.test(key) || (isAdapted && key === 'schema')) entries.push([key, member]);
    else entries.push([key, plainForm(member, at, file, isAdapted)]);
  }
  return objectOf(entries);
}

export function schemaTagAt(file: SourceFile, pointer: Pointer): 'embedded' | 'command' | undefined {
  const name = file.tags.find((tag) => tag.pointer === pointer)?.name.replace(/^!/, '');
  return pointer.endsWith('/schema') && (name === 'embedded' || name === 'command') ? name : undefined;
}

/** The pointer into the file for a pointer into the plain form. */
export function pointerAsWritten(file: SourceFile, pointer: Pointer): Pointer {
  return pointer.replace(/^(.*?\/schema)\/(?:embedded|command)(?=\/|$)/, (whole, schema: string) =>
    schemaTagAt(file, schema) === undefined ? whole : schema,
  );
}
