/** The synthetic test: which of the desired properties an actual state fails to meet. */
import type { SensitiveValues } from '../../secrets/sensitive.js';
import { get, isObject, keysOf, type Value, type ValueObject } from '../../value/value.js';
import { pairsUp, scalarKey, type ItemMatcher } from './pairing.js';
import { unwrap } from './secret-match.js';
import { secretTolerances, STRICT, type Tolerance } from './tolerance.js';

export interface CompareOptions {
  /** Top-level properties that the resource takes but never reports. */
  writeOnly?: readonly string[];
  /** The `properties` of the resource's schema. */
  declared?: Value;
  /** Whether a property that the actual state lacks is compared with its default in `declared`. */
  usesDefaults?: boolean;
  /** Top-level properties that hold a secret without a wrapper. If it is left out, names do not mark secrets either. */
  secure?: ReadonlySet<string>;
  /** The known secrets, which tell the secret parts of a secure property from its other parts. */
  sensitive?: SensitiveValues;
  ignored?: ReadonlySet<string>;
}

export interface StateComparison {
  differing: string[];
  uncompared: string[];
  /** The differing properties in which only wholly secret values differ. */
  secretOnly: string[];
}

/** Properties that instruct the engine or the resource, and are not state even if a schema has them. */
const NOT_STATE = new Set([
  '$schema',
  '_inDesiredState',
  '_metadata',
  '_purge',
  '_rebootRequested',
  '_restartRequired',
  '_securityContext',
]);

/**
 * Compares desired and actual state. Objects match on the desired keys alone, arrays as multisets, and numbers by exact
 * value.
 */
export function compare(desired: ValueObject, actual: Value, options: CompareOptions = {}): StateComparison {
  const comparison: StateComparison = { differing: [], uncompared: [], secretOnly: [] };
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

/** The desired properties that the actual state does not repeat exactly, though the comparison may accept them. */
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

/** A member of a state, in which `_exist` defaults to true. */
export function memberOf(state: Value | undefined, key: string): Value | undefined {
  return key === '_exist' ? (get(state, key) ?? true) : get(state, key);
}

/** Whether a key that begins with `_` or `$` is state, because the schema declares it and the resource returns it. */
export function isState(key: string, actual: Value, { declared, writeOnly }: CompareOptions): boolean {
  if (NOT_STATE.has(key) || writeOnly?.includes(key) === true) return false;
  return get(declared, key) !== undefined && get(actual, key) !== undefined;
}

function comparedKeys(desired: ValueObject, actual: Value, options: CompareOptions): string[] {
  // An instance that must be absent has no other state: its remaining keys only identify it.
  if (desired._exist === false) return ['_exist'];
  const keys = keysOf(desired).filter(
    (key) => !isReserved(key) || key === '_exist' || key === '_purge' || isState(key, actual, options),
  );
  return Object.hasOwn(desired, '_exist') ? keys : [...keys, '_exist'];
}

/** A property's default in the schema. As in dsc, a default that is an object is not used. */
function defaultOf(key: string, { declared, usesDefaults }: CompareOptions): Value | undefined {
  const value = usesDefaults === true ? get(get(declared, key), 'default') : undefined;
  return isObject(value) ? undefined : value;
}

function compareProperty(
  key: string,
  desired: ValueObject,
  actual: Value,
  options: CompareOptions,
): 'same' | keyof StateComparison {
  const written = memberOf(desired, key) ?? null;
  if (key === '_purge') return written === true ? 'uncompared' : 'same';
  if (key === '_exist' && !isObject(actual)) return 'differing';
  if (key !== '_exist' && options.writeOnly?.includes(key) === true) return 'uncompared';
  const wrapped: Value[] = [];
  const wanted = unwrap(written, (content) => wrapped.push(content));
  const returned = memberOf(actual, key);
  const found = returned === undefined ? undefined : unwrap(returned);
  if (matches(wanted, found, STRICT)) return 'same';
  const isSecure = wrapped.length > 0 || options.secure?.has(key) === true;
  if (!isSecure && found === undefined && isIdentical(wanted, defaultOf(key, options))) return 'same';
  if (!isSecure && options.secure === undefined) return 'differing';
  const { hidden, changed } = secretTolerances(wanted, wrapped, isSecure, options.sensitive);
  const passes = (tolerance: Tolerance): boolean =>
    tolerance.excusesMember(key, wanted, found, desired) || matches(wanted, found, tolerance);
  if (passes(hidden)) return 'uncompared';
  return isSecure && passes(changed) ? 'secretOnly' : 'differing';
}

function matches(desired: Value, actual: Value | undefined, tolerance: Tolerance): boolean {
  if (tolerance.excuses(desired, actual)) return true;
  if (Array.isArray(desired)) {
    const matcher: ItemMatcher = { fits: (a, b) => matches(a, b, tolerance), isWildcard: tolerance.isWildcard };
    return Array.isArray(actual) && pairsUp(desired, actual, matcher);
  }
  if (!isObject(desired)) return actual !== undefined && scalarKey(desired) === scalarKey(actual);
  const fits = (key: string): boolean => {
    const [wanted, found] = [memberOf(desired, key) ?? null, memberOf(actual, key)];
    return matches(wanted, found, tolerance) || tolerance.excusesMember(key, wanted, found, desired);
  };
  return isObject(actual) && Object.keys(desired).every(fits) && (Object.hasOwn(desired, '_exist') || fits('_exist'));
}
