/**
 * For showing and comparing desired states, a secret parameter is evaluated as an unknown value. No name, condition or
 * property can then depend on the secret, so nothing that is reported can reveal it.
 */
import { resultOfCall } from '../expression/unknown.js';
import { isKnown, typeOf, Unknown, type Value } from '../value/value.js';

const sources = new WeakMap<Unknown, Value>();

/** `origin` is where the secret is written, and is absent for a secret that an option gives. */
export function withholdSecret(name: string, value: Value, origin: { file: string } | undefined): Unknown {
  const withheld = resultOfCall(new Unknown(typeOf(value)), 'parameters', [{ value: name }]);
  // With the file's name in it, only two versions of one file's text are ever compared, and never a guess with a secret.
  const written = origin === undefined ? null : [origin.file, value];
  sources.set(withheld, isKnown(value) ? written : value);
  return withheld;
}

/**
 * What a withheld secret is made from: its text in the repository, the expression that a run computes it from, or null.
 * Undefined for any other unknown value. It tells whether a secret was edited, and is never shown.
 */
export function sourceOfSecret(unknown: Unknown): Value | undefined {
  return sources.get(unknown);
}
