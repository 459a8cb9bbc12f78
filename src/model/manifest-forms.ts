/** Brings a manifest as it is written to today's plain form, so that nothing later knows of the others. */
import type { Problem } from '../finding.js';
import { valueAt } from '../schema/certainty.js';
import { child, type Pointer } from '../source/pointer.js';
import type { SourceFile } from '../source/source-file.js';
import { entriesOf, isObject, objectOf, type Value, type ValueObject } from '../source/value.js';
import { OPERATIONS } from './manifest.js';
import { isDated, previewForm, todaysForm } from './preview-forms.js';

/** Changes the manifest in place. An old form is a warning under a dated `$schema`, and otherwise an error. */
export function mapOldForms(manifest: ValueObject, pointer: Pointer): Problem[] {
  const problems: Problem[] = [];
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
  if (
    pointer.includes('/adapter') &&
    valueAt(file.value ?? null, pointer.replace(/\/adapter\b.*/, '/provider')) !== undefined
  ) {
    return pointer.replace('/adapter', '/provider');
  }
  return pointer.replace(/^(.*?\/schema)\/(?:embedded|command)(?=\/|$)/, (whole, schema: string) =>
    schemaTagAt(file, schema) === undefined ? whole : schema,
  );
}
