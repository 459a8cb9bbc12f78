/** How a file shows which of WinGet's formats it has. */
import { arrayAt, objectAt, textAt } from '../value/fields.js';
import { get, type Value } from '../value/value.js';

/** The one `$schema` that WinGet knows. It selects WinGet's format for DSC v3. */
export const WINGET_SCHEMA =
  'https://raw.githubusercontent.com/PowerShell/DSC/main/schemas/2023/08/config/document.json';

/** The lists of units in a 0.1 or 0.2 file, in the order that WinGet runs them. */
export const UNIT_LISTS = ['assertions', 'parameters', 'resources'] as const;

/** Whether the value has, or is plainly meant to have, the format 0.1 or 0.2. */
export function hasUnitFormat(value: Value | undefined): boolean {
  const body = objectAt(value, 'properties');
  if (body === undefined) return false;
  const schema = textAt(value, '$schema');
  // A JSON Schema that describes the format has the same keys.
  if (schema === WINGET_SCHEMA || schema?.includes('json-schema.org') === true) return false;
  if (schema !== undefined && get(value, 'resources') !== undefined) return false;
  const isUnit = (item: Value): boolean =>
    textAt(item, 'resource') !== undefined && (get(item, 'settings') ?? get(item, 'directives')) !== undefined;
  return body.configurationVersion !== undefined || UNIT_LISTS.some((list) => arrayAt(body, list)?.some(isUnit));
}
