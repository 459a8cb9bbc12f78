/** Which differences between a desired and an actual property are due to the secrets in it. */
import { isNamedSecret, looksSecret } from '../../secrets/secret-names.js';
import type { SensitiveValues } from '../../secrets/sensitive.js';
import { entriesOf, isObject, type Value, type ValueObject } from '../../value/value.js';
import { scalarKey } from './pairing.js';
import { isConcealed, isHidden, isHiddenInPlace, isMasked, isTaggedHash, secretsIn } from './secret-match.js';

/** The differences that a comparison accepts. */
export interface Tolerance {
  /** Whether a part of the desired value may match a value that it does not equal. */
  isWildcard: (desired: Value) => boolean;
  /** Whether a difference is accepted because the desired part is a known secret. */
  excuses: (desired: Value, actual: Value | undefined) => boolean;
  /** Whether a difference is accepted because of the key that the desired part has in `holder`. */
  excusesMember: (key: string, desired: Value, actual: Value | undefined, holder: ValueObject) => boolean;
}

export const STRICT: Tolerance = { isWildcard: () => false, excuses: () => false, excusesMember: () => false };

/** The members, at any depth, that a test of their name accepts. */
export function membersNamed(value: Value, test: typeof looksSecret): Value[] {
  if (Array.isArray(value)) return value.flatMap((item) => membersNamed(item, test));
  if (!isObject(value)) return [];
  return entriesOf(value).flatMap(([key, member]) => [
    ...(test(key, member, value) ? [member] : []),
    ...membersNamed(member, test),
  ]);
}

/**
 * `hidden` accepts secrets that the resource omits, masks or hashes. `changed` also accepts another value in the place
 * of a wholly secret one. `wrapped` has the contents of the property's secure wrappers.
 */
export function secretTolerances(
  property: Value,
  wrapped: Value[],
  isSecure: boolean,
  sensitive: SensitiveValues | undefined,
): Record<'hidden' | 'changed', Tolerance> {
  const embeddedIn = embeddedSecrets(sensitive);
  const isWhole = (part: Value): boolean => embeddedIn(part).length === 0;
  const isSecret = isSecure ? secretTest(property, wrapped, sensitive, isWhole) : () => false;
  const named = new Set(membersNamed(property, looksSecret));

  const isHiddenPart = (part: Value, actual: Value | undefined): boolean => {
    if (scalarKey(part) === undefined) return isConcealed(part, actual);
    if (typeof part !== 'string' || isWhole(part)) return isHidden(part, actual);
    return isConcealed(part, actual) || (typeof actual === 'string' && isHiddenInPlace(part, actual, embeddedIn(part)));
  };
  const hidden: Tolerance = {
    isWildcard: (part) => named.has(part) || isSecret(part),
    excuses: (part, actual) => isSecret(part) && isHiddenPart(part, actual),
    excusesMember: (key, part, actual, holder) => {
      if (isNamedSecret(key, part, holder)) return isHiddenPart(part, actual) || isTaggedHash(part, actual);
      // An ambiguous name proves nothing, unless the resource confirms it with a mask.
      return looksSecret(key, part, holder) && isMasked(part, actual);
    },
  };
  const changed: Tolerance = {
    isWildcard: hidden.isWildcard,
    excuses: (part, actual) =>
      hidden.excuses(part, actual) || (isSecret(part) && scalarKey(part) !== undefined && isWhole(part)),
    excusesMember: (key, part, actual, holder) =>
      hidden.excusesMember(key, part, actual, holder) ||
      (typeof part === 'string' && isNamedSecret(key, part, holder) && isWhole(part)),
  };
  return { hidden, changed };
}

/** Makes a cached look-up of the secrets inside a longer text. A wholly secret value has none inside it. */
function embeddedSecrets(sensitive: SensitiveValues | undefined): (part: Value) => string[] {
  const cache = new Map<string, string[]>();
  return (part) => {
    if (typeof part !== 'string' || sensitive === undefined) return [];
    if (!cache.has(part)) cache.set(part, secretsIn(part, sensitive));
    return cache.get(part) ?? [];
  };
}

/** Booleans and nulls are left out because they are never recorded as secrets, even inside a secure object. */
function textsAndNumbers(value: Value): Value[] {
  if (Array.isArray(value) || isObject(value)) return Object.values(value).flatMap(textsAndNumbers);
  return value === null || typeof value === 'boolean' ? [] : [value];
}

/** Makes a test for the parts of a secure property in which every value holds a secret. */
function secretTest(
  property: Value,
  wrapped: Value[],
  sensitive: SensitiveValues | undefined,
  isWhole: (part: Value) => boolean,
): (part: Value) => boolean {
  const secure = new Set([...wrapped, ...wrapped.flatMap(textsAndNumbers)]);
  const holdsSecret = (scalar: Value): boolean =>
    secure.has(scalar) ||
    sensitive?.all.get(typeof scalar === 'string' ? scalar : (scalarKey(scalar) ?? ''))?.secret === true ||
    !isWhole(scalar);
  const hasSecretPart =
    wrapped.length > 0 ||
    textsAndNumbers(property).some(holdsSecret) ||
    membersNamed(property, isNamedSecret).length > 0;
  // If no part of a secure property can be singled out, the whole property is the secret.
  if (!hasSecretPart) return () => true;
  return (part) => {
    const scalars = textsAndNumbers(part);
    return secure.has(part) || (scalars.length > 0 && scalars.every(holdsSecret));
  };
}
