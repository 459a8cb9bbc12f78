/** Shows all that a what-if or a set changed, which may be more than the drift that led to it. */
import { isIdentical, isReserved } from '../../resources/compare/compare.js';
import { unwrap } from '../../resources/compare/secret-match.js';
import { respell, hasState } from '../../resources/protocol/test-result.js';
import { get, isObject, keysOf, type Value } from '../../value/value.js';
import type { OtherChange } from '../instance-result.js';
import type { InstanceDetails } from './state.js';

/** Records the change from `before` to `after`. A second call for the same change replaces the first. */
export function recordChange(details: InstanceDetails, before: Value, after: Value): void {
  const desired = details.desiredState ?? {};
  const [old, now] = [respell(before, desired), respell(after, desired)];
  // Creating or removing an instance changes all of its keys, which `_exist` already says.
  const exists = (state: Value): boolean => hasState(state) && get(state, '_exist') !== false;
  if (!isObject(old) || !isObject(now) || !exists(old) || !exists(now)) return;

  const others: OtherChange[] = [];
  const differences = new Map(
    details.differences.map(({ property, desired, actual }) => [property, { property, desired, actual }]),
  );
  details.differences = [...differences.values()];
  for (const property of new Set([...keysOf(old), ...keysOf(now)])) {
    const [wanted, actual, value] = [desired, old, now].map((state) => get(state, property));
    const isKept = isIdentical(unwrap([actual ?? null]), unwrap([value ?? null]));
    if (isKept || property === '_exist' || property === 'InDesiredState') continue;
    if (wanted === undefined) {
      const change = actual === undefined ? 'added' : value === undefined ? 'removed' : 'altered';
      if (!isReserved(property)) others.push({ property, change });
    } else if (value !== undefined || wanted === null) {
      const known = differences.get(property);
      const isAsWritten = typeof value !== 'object' && isIdentical(unwrap(wanted), value);
      if (known !== undefined) Object.assign(known, !isAsWritten && { after: { value } });
      // A resource may repeat an input that it never reports, such as a write-only one, which shows no change.
      else if (actual !== undefined) details.differences.push({ property, desired: wanted, actual, after: { value } });
    }
  }
  details.otherChanges = others.length > 0 ? others : undefined;
}
