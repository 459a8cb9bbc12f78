/** Describes the properties of a PowerShell resource, for editors and for people. */
import { COMMON_PROPERTIES } from '../../catalog/powershell-schema.js';
import type { PowerShellProperty, PowerShellResource } from '../../powershell/resource.js';
import { objectOf, type ValueObject } from '../../value/value.js';
import { anyCase, orComputed } from './lenient-schema.js';

export function powerShellType({ type, isArray }: PowerShellProperty): string {
  return isArray === true ? `${type}[]` : type;
}

/** PowerShell converts most values and ignores the letter case of names, so only unknown names and choices are refused. */
export function powerShellSchema(resource: PowerShellResource, isEnforced: boolean): ValueObject {
  const offered = resource.properties.filter(({ role }) => role !== 'readOnly' && role !== 'internal');
  const properties = objectOf(offered.map((property) => [property.name, propertySchema(property, isEnforced)]));
  if (!isEnforced || resource.isOpen === true) return { properties };
  const names = resource.properties.map(({ name }) => name);
  if (resource.implementation === 'mof') names.push(...COMMON_PROPERTIES);
  const patternProperties = { [`^(${names.map(anyCase).join('|')})$`]: {} };
  return { properties, patternProperties, additionalProperties: false };
}

function propertySchema(property: PowerShellProperty, isEnforced: boolean): ValueObject {
  const { type, role, values, isArray } = property;
  const description = powerShellType(property) + (role === undefined ? '' : `, ${role}`);
  const examples = values ?? (type === 'boolean' ? [true, false] : undefined);
  if (examples === undefined) return { description };
  const pattern = isEnforced ? choicePattern(property) : undefined;
  const patternErrorMessage = `Expected one of: ${examples.join(', ')}.`;
  const value: ValueObject = pattern === undefined ? { examples } : { examples, pattern, patternErrorMessage };
  return isArray === true ? { description, items: orComputed(value) } : orComputed({ description, ...value });
}

/** An enum also takes numbers, lists of names and the start of a name. */
function choicePattern({ type, values }: PowerShellProperty): string | undefined {
  if (values === undefined) return undefined;
  if (type === 'string') return `^(${values.map(anyCase).join('|')})$`;
  if (type !== 'enum') return undefined;
  const starts = values.map((value) =>
    Array.from(value).reduceRight((rest, letter) => anyCase(letter) + (rest && `(${rest})?`), ''),
  );
  return `,|^\\s*([-+\\d.]+|${starts.join('|')})\\s*$`;
}
