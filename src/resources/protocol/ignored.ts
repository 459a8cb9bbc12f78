/** What becomes of the properties under `ignore-drift` when their instance is set for another reason. */
import {
  entriesOf,
  get,
  isObject,
  isSecure,
  keysOf,
  objectOf,
  type Value,
  type ValueObject,
} from '../../value/value.js';
import { compare, isIdentical, type CompareOptions } from '../compare/compare.js';
import type { ResourceInput } from '../resource.js';
import { unwrap } from '../compare/secret-match.js';

/** The ignored properties that a set of this instance would write. */
export function ignoredIn({ properties = {}, ignored }: ResourceInput): string[] {
  return properties._exist === false ? [] : keysOf(properties).filter((key) => key !== '_exist' && ignored.has(key));
}

/**
 * The ignored properties whose desired value may differ from the machine's, so that a set could overwrite it. An absent
 * instance has none.
 */
export function ignoredAtRisk(call: ResourceInput, state: Value): string[] {
  if (get(state, '_exist') === false) return [];
  const found = unwrap(state);
  return ignoredIn(call).filter((key) => !isIdentical(unwrap(get(call.properties, key) ?? null), get(found, key)));
}

/** Whether the state has the property's real value, and not a mask, a hash or nothing. */
export function isReadable(key: string, desired: ValueObject, state: Value, options: CompareOptions): boolean {
  const only = objectOf([[key, get(desired, key) ?? null]]);
  return get(state, key) !== undefined && compare(only, state, options).uncompared.length === 0;
}

/** The properties with the machine's value for one of them, which stays secure if the document's is. */
export function withMachineValue(properties: ValueObject, key: string, state: Value): ValueObject {
  const [written, found = null] = [get(properties, key), get(state, key)];
  const wrapper = isObject(written) && isSecure(written) && !isSecure(found) ? keysOf(written)[0] : undefined;
  return objectOf([...entriesOf(properties), [key, wrapper === undefined ? found : { [wrapper]: found }]]);
}
