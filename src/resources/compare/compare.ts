/** The synthetic test: which of the desired properties an actual state fails to meet. */
import type { SensitiveValues } from '../../secrets/sensitive.js';
import { get, isObject, keysOf, mapLeaves, type Value, type ValueObject } from '../../value/value.js';
import { pairsUp, scalarKey, type ItemMatcher } from './pairing.js';
import { isHidden, isHiddenInPlace, secretsIn, unwrap } from './secret-match.js';

export interface CompareOptions {
  /** Top-level properties that the resource takes but never reports. */
  writeOnly?: readonly string[];
  /** The `properties` of the resource's schema. */
  declared?: Value;
  /** Whether the default in `declared` stands for a property that the actual state lacks. */
  usesDefaults?: boolean;
  /** Top-level properties that hold a secret without a wrapper. */
  secure?: ReadonlySet<string>;
  /** Tells the secrets inside such a property from its other parts. */
  sensitive?: SensitiveValues;
  ignored?: ReadonlySet<string>;
}

export interface Comparison {
  differing: string[];
  uncompared: string[];
  /** The differing properties in which only wholly secret values differ. */
  secretOnly: string[];
}

/** Properties that speak to the engine or give the resource an order, and are not state even if a schema has them. */
const NOT_STATE = new Set([
  '$schema',
  '_inDesiredState',
  '_metadata',
  '_purge',
  '_rebootRequested',
  '_restartRequired',
  '_securityContext',
]);

/** Objects match on the desired keys alone, arrays as multisets, and numbers by exact value. */
export function compare(desired: ValueObject, actual: Value, options: CompareOptions = {}): Comparison {
  const comparison: Comparison = { differing: [], uncompared: [], secretOnly: [] };
  for (const key of comparedKeys(desired, actual, options)) {
    if (options.ignored?.has(key) === true) continue;
    const result = compareProperty(key, desired, actual, options);
    if (result !== 'same') comparison[result === 'uncompared' ? result : 'differing'].push(key);
    if (result === 'secretOnly') comparison.secretOnly.push(key);
  }
  return comparison;
}

/** Top-level keys that begin with `_` or `$` are, as a rule, for the engine or the resource, and are not state. */
export function isReserved(key: string): boolean {
  return key.startsWith('_') || key.startsWith('$');
}

/** The desired properties that the actual state does not repeat exactly, though the comparison may let them pass. */
export function inexactProperties(desired: ValueObject, actual: Value, options: CompareOptions): string[] {
  if (desired._exist === false) return [];
  return keysOf(desired).filter((key) => {
    if (key === '_exist' || NOT_STATE.has(key) || options.ignored?.has(key) === true) return false;
    const returned = get(actual, key);
    const found = returned === undefined ? defaultOf(key, options) : unwrap(returned);
    return !isIdentical(unwrap(get(desired, key) ?? null), found);
  });
}

/** Equality in which the order of items counts, that of keys does not, and `1` is `1.0`. */
export function isIdentical(a: Value | undefined, b: Value | undefined): boolean {
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((x, i) => isIdentical(x, b[i]));
  if (!isObject(a)) return a === b || (scalarKey(a) !== undefined && scalarKey(a) === scalarKey(b));
  return isObject(b) && Object.keys({ ...a, ...b }).every((key) => isIdentical(memberOf(a, key), memberOf(b, key)));
}

/** An instance, or an object in it, exists unless it says otherwise. */
export function memberOf(state: Value | undefined, key: string): Value | undefined {
  return key === '_exist' ? (get(state, key) ?? true) : get(state, key);
}

/** Whether a reserved key is state all the same, which the schema declares and the resource returns. */
export function isState(key: string, actual: Value, { declared, writeOnly }: CompareOptions): boolean {
  if (NOT_STATE.has(key) || writeOnly?.includes(key) === true) return false;
  return get(declared, key) !== undefined && get(actual, key) !== undefined;
}

function comparedKeys(desired: ValueObject, actual: Value, options: CompareOptions): string[] {
  // What is meant to be absent has no other state: its remaining keys only identify it.
  if (desired._exist === false) return ['_exist'];
  const keys = keysOf(desired).filter(
    (key) => !isReserved(key) || key === '_exist' || key === '_purge' || isState(key, actual, options),
  );
  return Object.hasOwn(desired, '_exist') ? keys : [...keys, '_exist'];
}

/** As in dsc, the default of an object is not used. */
function defaultOf(key: string, { declared, usesDefaults }: CompareOptions): Value | undefined {
  const value = usesDefaults === true ? get(get(declared, key), 'default') : undefined;
  return isObject(value) ? undefined : value;
}

function compareProperty(
  key: string,
  desired: ValueObject,
  actual: Value,
  options: CompareOptions,
): 'same' | keyof Comparison {
  const written = memberOf(desired, key) ?? null;
  if (key === '_purge') return written === true ? 'uncompared' : 'same';
  if (key === '_exist' && !isObject(actual)) return 'differing';
  if (key !== '_exist' && options.writeOnly?.includes(key) === true) return 'uncompared';
  const wrapped: Value[] = [];
  const wanted = unwrap(written, (content) => wrapped.push(content));
  const returned = memberOf(actual, key);
  const found = returned === undefined ? undefined : unwrap(returned);
  if (matches(wanted, found, STRICT)) return 'same';
  if (wrapped.length === 0 && options.secure?.has(key) !== true) {
    return found === undefined && isIdentical(wanted, defaultOf(key, options)) ? 'same' : 'differing';
  }
  const { isSecret, partsOf } = secretParts(wanted, wrapped, options.sensitive);
  const hides = (part: Value, other: Value | undefined): boolean =>
    isHidden(part, other) ||
    (typeof part === 'string' && typeof other === 'string' && isHiddenInPlace(part, other, partsOf(part)));
  if (matches(wanted, found, { isSecret, excuses: hides })) return 'uncompared';
  const excuses = (part: Value, other: Value | undefined): boolean =>
    hides(part, other) || (scalarKey(part) !== undefined && partsOf(part).length === 0);
  return matches(wanted, found, { isSecret, excuses }) ? 'secretOnly' : 'differing';
}

/** Which differences in a secret part of the desired value are let pass. */
interface Tolerance {
  isSecret: (desired: Value) => boolean;
  excuses: (desired: Value, actual: Value | undefined) => boolean;
}

const STRICT: Tolerance = { isSecret: () => false, excuses: () => false };

function matches(desired: Value, actual: Value | undefined, tolerance: Tolerance): boolean {
  if (tolerance.isSecret(desired) && tolerance.excuses(desired, actual)) return true;
  if (Array.isArray(desired)) {
    const matcher: ItemMatcher = { fits: (a, b) => matches(a, b, tolerance), isWildcard: tolerance.isSecret };
    return Array.isArray(actual) && pairsUp(desired, actual, matcher);
  }
  if (!isObject(desired)) return actual !== undefined && scalarKey(desired) === scalarKey(actual);
  const fits = (key: string): boolean => matches(memberOf(desired, key) ?? null, memberOf(actual, key), tolerance);
  return isObject(actual) && Object.keys(desired).every(fits) && (Object.hasOwn(desired, '_exist') || fits('_exist'));
}

/** Booleans and nulls are never recorded as secrets, even inside a secure object. */
function textsAndNumbers(value: Value): Value[] {
  const leaves: Value[] = [];
  mapLeaves(value, (leaf) => (leaf === null || typeof leaf === 'boolean' || leaves.push(leaf), leaf));
  return leaves;
}

/**
 * Finds the parts of a secure property in which each value holds a secret. Where none can be told apart, all do.
 * `partsOf` gives the secrets in a longer text, and none for a value that is wholly secret.
 */
function secretParts(
  property: Value,
  wrapped: Value[],
  sensitive: SensitiveValues | undefined,
): { isSecret: Tolerance['isSecret']; partsOf: (leaf: Value) => string[] } {
  const parts = new Map<Value, string[]>();
  const partsOf = (leaf: Value): string[] => {
    if (!parts.has(leaf)) parts.set(leaf, typeof leaf === 'string' && sensitive ? secretsIn(leaf, sensitive) : []);
    return parts.get(leaf) ?? [];
  };
  const secure = new Set([...wrapped, ...wrapped.flatMap(textsAndNumbers)]);
  const holdsSecret = (leaf: Value): boolean =>
    secure.has(leaf) ||
    sensitive?.all.get(typeof leaf === 'string' ? leaf : (scalarKey(leaf) ?? ''))?.secret === true ||
    partsOf(leaf).length > 0;
  if (wrapped.length === 0 && !textsAndNumbers(property).some(holdsSecret)) return { isSecret: () => true, partsOf };
  const isSecret = (part: Value): boolean => {
    const leaves = textsAndNumbers(part);
    return secure.has(part) || (leaves.length > 0 && leaves.every(holdsSecret));
  };
  return { isSecret, partsOf };
}
