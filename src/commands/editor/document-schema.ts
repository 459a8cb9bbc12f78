/** One JSON Schema for documents of every dialect, with the properties of every known type. */
import DSC_STRUCTURE from '../../../schemas/document.schema.json' with { type: 'json' };
import WINGET_STRUCTURE from '../../../schemas/winget.schema.json' with { type: 'json' };
import { once } from '../../base/once.js';
import type { KnownType } from '../../catalog/known-type.js';
import { moduleOf } from '../../catalog/near-miss.js';
import { WINGET_SCHEMA } from '../../dsc/winget-format.js';
import { containerOf } from '../../dsc/builtin-types.js';
import { DOCUMENT_SCHEMA } from '../../dsc/preview-forms.js';
import { stringifyJson } from '../../value/json.js';
import type { Value, ValueObject } from '../../value/value.js';
import { readSchema, type ListedType, type WrittenSchema } from './every-type.js';
import { anyCase, COMPUTED, LenientSchema, reference } from './lenient-schema.js';
import { powerShellSchema } from './powershell-properties.js';

/** The `$comment` by which an earlier schema is recognised, and may be replaced. */
export const EDITOR_MARKER = "Written by 'dsc-gate schemas --editor'. Run that again to update it.";

export const INCLUDE_PROPERTIES: ValueObject = {
  configurationFile: {
    type: 'string',
    description: 'The path of the document to include, from the folder of this one.',
  },
  configurationContent: { type: 'string', description: 'The text of the document to include.' },
  parametersFile: { type: 'string', description: 'The path of a file with the values of its parameters.' },
  parametersContent: { type: 'string', description: 'The text of such a file.' },
};

type Definitions = Map<string, Value>;

const having = (key: string, schema: Value): ValueObject => ({
  type: 'object',
  required: [key],
  properties: { [key]: schema },
});
const listing = (items: Value): ValueObject => ({ properties: { resources: { items } } });
const withProperties = (schema: Value): ValueObject => ({ properties: { properties: schema } });

export async function renderEditorSchema(types: readonly ListedType[]): Promise<string> {
  const definitions: Definitions = new Map([['computed', COMPUTED]]);
  const dsc = defineStructure('dsc', withPreviewForms(DSC_STRUCTURE), definitions);
  const winget = defineStructure('winget', WINGET_STRUCTURE, definitions);
  const adapted = types.flatMap((listed) => listed.adapted ?? []);
  const plain = types.map(({ known }) => known).filter(({ isAdapted }) => !isAdapted);
  const hasAdapter = having('directives', having('requireAdapter', { type: 'string' }));

  definitions.set('member', { allOf: [{ anyOf: [dsc.instance, winget.instance] }, reference('typed')] });
  definitions.set('typed', {
    properties: { type: { examples: types.map(({ type }) => type) } },
    allOf: [
      // An adapter finds its resources itself, so a command resource of the same name says nothing about them.
      { if: hasAdapter, then: reference('adapted'), else: await byType(plain, definitions, reference('adapted')) },
      {
        if: having('metadata', having('isGroup', { const: true })),
        then: withProperties(listing(reference('member'))),
      },
    ],
  });
  definitions.set('adapterMember', {
    properties: { name: {}, type: { examples: adapted.map(({ type }) => type) }, properties: {} },
    allOf: [reference('adapted')],
  });
  definitions.set('adapted', await byType(adapted, definitions));

  return render(
    {
      $schema: 'http://json-schema.org/draft-07/schema#',
      $comment: EDITOR_MARKER,
      title: 'DSC configuration document',
      // WinGet's older format keeps its resources under `properties`.
      if: { required: ['properties'], not: { required: ['resources'] } },
      else: {
        allOf: [
          // dsc also runs files that have WinGet's URI.
          {
            if: having('$schema', { const: WINGET_SCHEMA }),
            then: { anyOf: [winget.document, dsc.document] },
            else: dsc.document,
          },
          listing(reference('typed')),
        ],
      },
    },
    definitions,
  );
}

/** Documents of DSC's preview generation spell the secure types in lower case. They are accepted, and not offered. */
function withPreviewForms(structure: ValueObject): ValueObject {
  const definitions = structure.definitions as ValueObject;
  const valueType = { anyOf: [definitions.valueType ?? {}, { type: 'string', pattern: '^secure(string|object)$' }] };
  return { ...structure, definitions: { ...definitions, valueType } };
}

function defineStructure(
  name: string,
  structure: ValueObject,
  definitions: Definitions,
): { document: ValueObject; instance: ValueObject } {
  const written = readSchema(structure) as WrittenSchema;
  const schema = new LenientSchema(written, name, definitions, true);
  const instance = schema.define(written.targetOf(reference('instance')), 'instance');
  return { document: schema.define(), instance };
}

/**
 * Applies to an instance the schema of its type, and `otherwise` if none of these types is its own. The owner is tested
 * first, so that an editor makes tens of comparisons for each instance and not hundreds.
 */
async function byType(types: readonly KnownType[], definitions: Definitions, otherwise?: Value): Promise<ValueObject> {
  const typed = (pattern: string): ValueObject => having('type', { type: 'string', pattern });
  const owners = new Map<string, Value[]>();
  for (const known of types) {
    const rule = { if: typed(`^${anyCase(known.type)}$`), then: await instanceOf(known, definitions) };
    once(owners, moduleOf(known.type), () => []).push(rule);
  }
  const rules: Value[] = [...owners].map(([owner, allOf]) => {
    const name = `${otherwise === undefined ? 'adapted' : 'plain'}-${nameOf(owner)}`;
    definitions.set(name, { allOf });
    return { if: typed(`^${anyCase(owner)}/`), then: reference(name) };
  });
  if (otherwise !== undefined)
    rules.push({ if: typed(`^(${types.map(({ type }) => anyCase(type)).join('|')})$`), else: otherwise });
  return { allOf: rules };
}

/** What an instance of the type must be like. */
async function instanceOf(known: KnownType, definitions: Definitions): Promise<ValueObject> {
  if (containerOf(known.type) === 'include') return withProperties({ properties: INCLUDE_PROPERTIES });
  if (known.kind === 'adapter') return withProperties(listing(reference('adapterMember')));
  if (known.kind === 'group') {
    const properties = { $schema: { examples: [DOCUMENT_SCHEMA] }, resources: { items: reference('member') } };
    return withProperties({ properties });
  }
  const written = known.powerShell === undefined ? readSchema(await known.writtenSchema?.()) : undefined;
  const define = (isChecked: boolean): ValueObject => {
    // The name is derived from the type, so that a new type changes few lines of a committed schema.
    const name = `${nameOf(known.type)}${known.isAdapted ? '-adapted' : ''}${isChecked ? '' : '-offered'}`;
    if (written !== undefined) return new LenientSchema(written, name, definitions, isChecked).define();
    if (known.powerShell === undefined) return {};
    definitions.set(name, powerShellSchema(known.powerShell, isChecked));
    return reference(name);
  };
  // Where validation only warns of a mismatch, the properties are offered and not checked.
  if (!known.isEnforced || known.exportTakesFilters === true) return withProperties(define(false));
  const checked = {
    if: having('properties', { type: 'object' }),
    then: withProperties(define(true)),
    else: withProperties(define(false)),
  };
  if (known.version === undefined) return checked;
  const picksVersion = { anyOf: ['requireVersion', 'apiVersion'].map((key) => having(key, { type: 'string' })) };
  return { if: picksVersion, then: checked.else, else: checked };
}

/** A name that needs no escaping in a reference, and that no other type has. */
function nameOf(type: string): string {
  return type.replace('/', '..').replace(/[^\w.]/gu, (letter) => `-u${letter.codePointAt(0) ?? ''}-`);
}

/** Each definition has one line, which keeps the file small and its changes readable. */
function render(head: ValueObject, definitions: Definitions): string {
  const lines = (entries: Iterable<[string, Value]>, indent: string): string =>
    Array.from(entries, ([key, value]) => `${indent}${JSON.stringify(key)}: ${stringifyJson(value)}`).join(',\n');
  return `{\n${lines(Object.entries(head), '  ')},\n  "definitions": {\n${lines(definitions, '    ')}\n  }\n}\n`;
}
