/**
 * For showing and comparing desired states, a secret parameter is evaluated as an unknown value. No name, condition or
 * property can then depend on the secret, so nothing that is reported can reveal it.
 */
import { resultOfCall } from '../expression/unknown.js';
import { isKnown, typeOf, Unknown, type Value } from '../value/value.js';

const sources = new WeakMap<Unknown, Value>();

/** `written` is the repository's text for the secret, and is absent for a secret that comes from outside. */
export function withholdSecret(name: string, value: Value, written: string | undefined): Unknown {
  const withheld = resultOfCall(new Unknown(typeOf(value)), 'parameters', [{ value: name }]);
  sources.set(withheld, isKnown(value) ? (written ?? null) : value);
  return withheld;
}

/**
 * What a withheld secret is made from: its text in the repository, the expression that a run computes it from, or null.
 * Undefined for any other unknown value. It tells whether a secret was edited, and is never shown.
 */
export function sourceOfSecret(unknown: Unknown): Value | undefined {
  return sources.get(unknown);
}
