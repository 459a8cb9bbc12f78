/** DSC's canonical properties, such as `_exist`, to which a resource's schema may refer by URL. */
import type { ValueObject } from '../value/value.js';

const CANONICAL_URI = /(?:dsc\/schemas|DSC\/main\/schemas)\/.+(\/resource\/properties\/(\w+)\.json)#?$/i;
const CANONICAL = new Map<string, ValueObject>([
  ['exist', { type: 'boolean', default: true }],
  ['inDesiredState', { type: ['boolean', 'null'], readOnly: true }],
  ['purge', { type: ['boolean', 'null'], writeOnly: true }],
  ['rebootRequested', { type: ['boolean', 'null'], readOnly: true }],
  ['ensure', { type: 'string', enum: ['Absent', 'Present'] }],
  ['name', { type: 'string' }],
]);

/** The definition that a `$ref` to a canonical property stands for, unless the schema bundles it under one of its ids. */
export function canonicalProperty(reference: string, ids: readonly string[]): ValueObject | undefined {
  const [, ending = '', name = ''] = CANONICAL_URI.exec(reference) ?? [];
  return ids.some((id) => id.endsWith(ending)) ? undefined : CANONICAL.get(name);
}
