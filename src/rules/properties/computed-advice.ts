import { releaseNote, type DscVersion } from '../../dsc/versions.js';
import { valueAt } from '../../schema/certainty.js';
import type { Pointer } from '../../value/pointer.js';
import { isCall } from '../../value/search.js';
import type { ValueObject } from '../../value/value.js';

/** For each type of JSON Schema: DSC's name for it, and the function that gives a value of it. */
const DSC_TYPES = [
  { schemaType: 'boolean', type: 'bool', conversion: 'equals' },
  { schemaType: 'integer', type: 'int', conversion: 'int' },
  { schemaType: 'number', type: 'int', conversion: 'int' },
  { schemaType: 'string', type: 'string', conversion: 'string' },
  { schemaType: 'array', type: 'array', conversion: 'createArray' },
];

const ONE_NAME = /^\[(parameters|variables)\('([^']+)'\)\]$/;

/** How to give a computed property one of these types. Undefined if the value at the pointer is written out. */
export function adviceOnComputed(
  properties: ValueObject | undefined,
  pointer: Pointer,
  types: readonly string[],
  version: DscVersion,
): string | undefined {
  const written = valueAt(properties ?? null, pointer);
  const wanted = DSC_TYPES.find(({ schemaType }) => types.includes(schemaType));
  if (wanted === undefined || typeof written !== 'string' || !isCall(written)) return undefined;
  const [, section, name = ''] = ONE_NAME.exec(written) ?? [];
  if (section === 'parameters')
    return `Declare the parameter '${name}' with 'type: ${wanted.type}', and give it such a value.`;
  if (section === 'variables') return `Give the variable '${name}' a value of that type.`;
  return `Make the expression give that type, as ${wanted.conversion}() does.${releaseNote(version, wanted.conversion)}`;
}
