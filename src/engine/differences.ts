/** The properties in which an instance's actual state differs from its desired state. */
import { memberOf } from '../resources/compare/compare.js';
import type { Value } from '../value/value.js';
import type { Difference } from './instance-result.js';

export function differencesOf(properties: readonly string[], desired: Value | undefined, actual: Value): Difference[] {
  return properties.map((property) => ({
    property,
    desired: memberOf(desired, property),
    actual: memberOf(actual, property),
  }));
}

export function quotedList(properties: readonly string[]): string {
  return properties.map((property) => `'${property}'`).join(', ');
}

/** The end of a sentence that names the differing properties, if there are any. */
export function inProperties(differences: readonly Difference[]): string {
  return differences.length === 0 ? '' : ` in ${quotedList(differences.map(({ property }) => property))}`;
}
