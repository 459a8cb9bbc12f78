/** A resource type in words: its properties, and an instance to paste. */
import { printable } from '../../base/printable.js';
import type { KnownType } from '../../catalog/known-type.js';
import { containerOf } from '../../dsc/builtin-types.js';
import { DOCUMENT_SCHEMA } from '../../dsc/preview-forms.js';
import { within, type DscVersion } from '../../dsc/versions.js';
import { INTEGER_RANGES, type PowerShellProperty, type PowerShellResource } from '../../powershell/resource.js';
import { toYaml } from '../../syntax/parsers.js';
import { arrayAt, objectAt, textAt } from '../../value/fields.js';
import { asText } from '../../value/json.js';
import { entriesOf, get, isObject, objectOf, type Value, type ValueObject } from '../../value/value.js';
import { INCLUDE_PROPERTIES } from './document-schema.js';
import { readSchema, type WrittenSchema } from './every-type.js';
import { powerShellType } from './powershell-properties.js';

interface PropertyRow {
  name: string;
  type: string;
  notes: string[];
  description?: string;
  /** Its value in the instance to paste, if it is there. */
  sample?: Value;
}

const RESOURCES = { type: 'array', description: 'The instances that it runs.' };
/** Placeholders for properties of which validation asks more than their schema does. */
const SAMPLES = new Map<string, ValueObject>([['Microsoft.Windows/Registry', { keyPath: 'HKCU\\Software\\<key>' }]]);
/** A schema may require an object that requires itself. */
const DEEPEST_SAMPLE = 4;

export async function describeType(known: KnownType, version: DscVersion): Promise<string> {
  const { type, kind, capabilities, deprecation, powerShell } = known;
  const schema = readSchema(containerSchema(known) ?? (await known.writtenSchema?.()));
  const rows = powerShell?.properties.filter(({ role }) => role !== 'internal').map(powerShellRow);
  const all = rows ?? (schema && rowsOf(schema, schema.root, 0)) ?? [];
  const properties = Object.assign(sampleOf(all), SAMPLES.get(type));
  const instance = { name: type.slice(type.indexOf('/') + 1), type, properties };
  const lines = [
    known.version === undefined ? type : `${type} ${known.version}`,
    `Kind: ${kind}. Capabilities: ${capabilities.join(', ')}.`,
    ...(deprecation === undefined ? [] : [`Deprecated: ${deprecation}`]),
    '',
    ...(all.length === 0 ? ['No properties are known.'] : ['Properties:', ...table(all)]),
    '',
    "An instance to paste under 'resources':",
    '',
  ];
  return `${lines.map(printable).join('\n')}\n${await toYaml([withAdapter(instance, powerShell, version)])}`;
}

function containerSchema({ type, kind }: KnownType): Value | undefined {
  if (containerOf(type) === 'include')
    return {
      anyOf: [{ required: ['configurationFile'] }, { required: ['configurationContent'] }],
      properties: INCLUDE_PROPERTIES,
    };
  if (kind === 'adapter') return { required: ['resources'], properties: { resources: RESOURCES } };
  const $schema = { type: 'string', default: DOCUMENT_SCHEMA };
  return kind === 'group'
    ? { required: ['$schema', 'resources'], properties: { $schema, resources: RESOURCES } }
    : undefined;
}

function table(rows: readonly PropertyRow[]): string[] {
  const widthOf = (key: 'name' | 'type'): number => rows.reduce((most, row) => Math.max(most, row[key].length), 0);
  const [names, types] = [widthOf('name'), widthOf('type')];
  return rows.flatMap(({ name, type, notes, description }) => [
    `  ${name.padEnd(names)}  ${type.padEnd(types)}  ${notes.join('; ')}`.trimEnd(),
    ...(description === undefined ? [] : [`      ${description.trim().replace(/\s+/g, ' ')}`]),
  ]);
}

function sampleOf(rows: readonly PropertyRow[]): ValueObject {
  return objectOf(rows.flatMap(({ name, sample }) => (sample === undefined ? [] : [[name, sample] as const])));
}

/** Before 3.2 an adapted instance stands inside its adapter. Since then, only Windows PowerShell has to be named. */
function withAdapter(instance: ValueObject, resource: PowerShellResource | undefined, version: DscVersion): Value {
  if (resource === undefined) return instance;
  const isDesktop = resource.implementation !== 'class' || resource.edition === 'Desktop';
  if (!within(version, '3.2')) {
    const type = isDesktop ? 'Microsoft.Windows/WindowsPowerShell' : 'Microsoft.DSC/PowerShell';
    return { name: 'PowerShell resources', type, properties: { resources: [instance] } };
  }
  return isDesktop ? { ...instance, directives: { requireAdapter: 'Microsoft.Adapter/WindowsPowerShell' } } : instance;
}

function powerShellRow(property: PowerShellProperty): PropertyRow {
  const { name, type, role, values, range, isArray } = property;
  const notes = [
    { key: 'key', mandatory: 'required', readOnly: 'read-only', internal: [] }[role ?? 'internal'],
    values === undefined ? [] : `one of: ${values.join(', ')}`,
    range === undefined ? [] : `from ${range[0]} to ${range[1]}`,
  ].flat();
  const others: Partial<Record<string, Value>> = {
    boolean: true,
    hashtable: {},
    credential: { username: '<username>', password: '<password>' },
  };
  const isNumber = type === 'number' || type in INTEGER_RANGES;
  const value = values?.[0] ?? (isNumber ? (range?.[0] ?? 0) : (others[type] ?? `<${name}>`));
  const isRequired = role === 'key' || role === 'mandatory';
  return { name, type: powerShellType(property), notes, sample: isRequired ? (isArray ? [value] : value) : undefined };
}

/** The schema with those that it refers to or combines. `keywords` names the combinations to follow. */
function partsOf(written: WrittenSchema, schema: Value, keywords: readonly string[]): ValueObject[] {
  const parts = new Set([schema]);
  for (const part of parts) {
    parts.add(written.targetOf(part));
    for (const keyword of keywords) for (const one of arrayAt(part, keyword) ?? []) parts.add(one);
  }
  return [...parts].filter((part) => isObject(part));
}

function rowsOf(written: WrittenSchema, schema: Value, depth: number): PropertyRow[] {
  const parts = partsOf(written, schema, ['allOf', 'anyOf', 'oneOf']);
  const requiredBy = (part: Value | undefined): Value[] => arrayAt(part, 'required') ?? [];
  const required = partsOf(written, schema, ['allOf']).flatMap(requiredBy);
  const ofFirstChoice = requiredBy((arrayAt(schema, 'anyOf') ?? arrayAt(schema, 'oneOf'))?.[0]);
  const properties = new Map<string, Value>();
  for (const part of parts)
    for (const [name, one] of entriesOf(objectAt(part, 'properties') ?? {}))
      if (!properties.has(name)) properties.set(name, one);

  return Array.from(properties, ([name, property]) => {
    const forms = partsOf(written, property, ['allOf', 'anyOf', 'oneOf']);
    const all = (keyword: string): Value[] => forms.flatMap((form) => get(form, keyword) ?? []);
    const values = [...all('enum'), ...all('const')].filter((value) => value !== null);
    const types = [...new Set(all('type').map(asText))].filter((type) => type !== 'null');
    const preset = forms.find((form) => (form.default ?? null) !== null)?.default;
    const keys = new Set(all('properties').flatMap((members) => (isObject(members) ? Object.keys(members) : [])));
    const notes = [
      required.includes(name) ? 'required' : [],
      all('readOnly').includes(true) ? 'read-only' : [],
      values.length === 0 ? [] : `one of: ${values.map(asText).join(', ')}`,
      keys.size === 0 ? [] : `keys: ${[...keys].join(', ')}`,
      preset === undefined ? [] : `default: ${asText(preset)}`,
    ].flat();
    const placeholder = (): Value => {
      if (types[0] === 'object') return depth < DEEPEST_SAMPLE ? sampleOf(rowsOf(written, property, depth + 1)) : {};
      const number = all('minimum')[0] ?? 0;
      const byType: Partial<Record<string, Value>> = { boolean: true, array: [], integer: number, number };
      return byType[types[0] ?? ''] ?? `<${name}>`;
    };
    const isShown = required.includes(name) || ofFirstChoice.includes(name);
    return {
      name,
      type: types.join(' or ') || (values.length === 0 ? 'any' : typeof values[0]),
      notes,
      description: forms.map((form) => textAt(form, 'description')).find((text) => text !== undefined),
      sample: isShown ? (preset ?? all('examples')[0] ?? values[0] ?? placeholder()) : undefined,
    };
  });
}
