/** Finds the address of each instance that dsc reports on. dsc gives only a type and an evaluated name. */
import { keyOf } from '../../../resources/resource.js';
import type { ExpectedInstance } from '../backend.js';
import type { TranscriptEntry } from './transcript.js';

/** Gives a function that is called with dsc's entries in their order, and matches each expected instance once. */
export function instanceMatcher(
  expected: readonly ExpectedInstance[],
): (entry: TranscriptEntry) => ExpectedInstance | undefined {
  const unmatched = new Map<string, ExpectedInstance[]>();
  for (const instance of expected.toReversed()) {
    const key = instance.isNameUnknown ? instance.address.type.toLowerCase() : keyOf(instance.address);
    const sameKey = unmatched.get(key) ?? [];
    sameKey.push(instance);
    unmatched.set(key, sameKey);
  }
  return (entry) => unmatched.get(keyOf(entry))?.pop() ?? unmatched.get(entry.type.toLowerCase())?.pop();
}
