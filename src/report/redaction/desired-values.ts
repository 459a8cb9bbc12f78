/** Prepares the values of a desired state for the redactor: unknown values become their expressions. */
import { printExpression } from '../../expression/print.js';
import { WRAPPED } from '../../expression/taint.js';
import { SECRET } from '../../secrets/secret-matcher.js';
import { looksSecret } from '../../secrets/secret-names.js';
import type { Taint, View } from '../../secrets/sensitive.js';
import { entriesOf, get, isKnown, isObject, isSecure, mapLeaves, objectOf, Unknown } from '../../value/value.js';
import type { Value } from '../../value/value.js';
import type { ShownInstance } from '../change.js';
import type { Redactor } from './redactor.js';

/** Secret parameters were evaluated as unknown values, so the known parts of a value with their taint hold no secret. */
function isWithheldAlready({ secret, source }: Taint): boolean {
  return secret && source !== WRAPPED.source && !source.startsWith('property ');
}

/** `owner` is given for one of an instance's properties, and not for a key such as `condition`. */
export function showValue(redactor: Redactor, view: View, key: string, value: Value, owner?: ShownInstance): Value {
  const taint = owner?.taints.get(key);
  if (looksSecret(key, value, owner?.properties)) return SECRET;
  const mayShow = (each: Taint): boolean => isWithheldAlready(each) || (!each.secret && view === 'log');
  const printed = mapLeaves(value, (leaf) =>
    leaf instanceof Unknown ? printExpression({ value: leaf }, mayShow) : leaf,
  );
  const isPrinted = taint !== undefined && (isWithheldAlready(taint) || (value instanceof Unknown && !taint.secret));
  return redactor.value(printed, view, isPrinted ? undefined : taint);
}

/** A value that takes the place of a secret, or that a secret replaces, may be that very secret, and is withheld too. */
export function besideSecret(value: Value, other: Value | undefined, taint: Taint | undefined): Value {
  if (taint?.secret !== true || other === undefined) return value;
  if (isObject(value) && isObject(other) && !isSecure(other)) {
    return objectOf(entriesOf(value).map(([key, member]) => [key, besideSecret(member, get(other, key), taint)]));
  }
  if (Array.isArray(value) && Array.isArray(other) && value.length === other.length) {
    return value.map((item, index) => besideSecret(item, other[index], taint));
  }
  const holdsSecret = !isKnown(other) || !isWithheldAlready(taint) || isSecure(other);
  return holdsSecret && isKnown(value) ? SECRET : value;
}
