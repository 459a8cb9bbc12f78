/** Keeps track of what is sensitive as it passes through a resource. */
import { looksSecret } from '../../secrets/secret-names.js';
import { mergeTaints, type SensitiveValues, type Taint } from '../../secrets/sensitive.js';
import { entriesOf, get, isObject, mapLeaves, type Value } from '../../value/value.js';
import type { ResultNode, InstanceRun } from './state.js';

/** What dsc's own resources return in place of a secret. */
const REDACTED = '<secureValue>';

export function strongest(taints: Iterable<Taint | undefined>): Taint | undefined {
  let found: Taint | undefined;
  for (const taint of taints) found = mergeTaints(found, taint);
  return found;
}

function leavesOf(value: Value | undefined): Value[] {
  const leaves: Value[] = [];
  mapLeaves(value ?? null, (leaf) => (leaves.push(leaf), leaf));
  return leaves;
}

/**
 * Records the values under an instance's sensitive properties, in each of these states. `secretProperties` are those
 * that its schema marks as secret.
 */
export function registerStates(
  { details }: ResultNode,
  sensitive: SensitiveValues,
  states: readonly (Value | undefined)[],
  secretProperties: readonly string[] = [],
): void {
  const taints = new Map(details.taints);
  for (const property of secretProperties) {
    const taint = { secret: true, source: `property ${property}` };
    taints.set(property, mergeTaints(taints.get(property), taint) ?? taint);
    sensitive.add(get(details.desiredState, property) ?? null, taint);
  }
  for (const [property, taint] of taints) {
    // The desired value's own tainted parts are known, and its other parts are in the repository for all to read.
    const known = new Set([REDACTED, ...leavesOf(get(details.desiredState, property))]);
    for (const leaf of states.flatMap((state) => leavesOf(get(state, property)))) {
      if (!known.has(leaf)) sensitive.add(leaf, taint);
    }
  }
  if (taints.size > 0) details.taints = taints;
}

/** Sets what `reference()` gives. A resource may return a sensitive input under any key, so each key is searched. */
export function setState(instance: InstanceRun, state: Value): void {
  const { desiredState, taints } = instance.details;
  const { sensitive } = instance.scopeRun.documentRun.environment;
  const given = [...(taints?.keys() ?? [])]
    .flatMap((property) => leavesOf(get(desiredState, property)))
    .filter((leaf) => typeof leaf === 'string')
    .filter((text) => sensitive.all.has(text));
  const heldIn = (value: Value): Taint | undefined => {
    if (given.length === 0) return undefined;
    const texts = leavesOf(value).filter((leaf) => typeof leaf === 'string');
    const held = given.filter((text) => texts.some((leaf) => leaf.includes(text)));
    return strongest(held.map((text) => sensitive.all.get(text)));
  };
  instance.state = state;
  if (!isObject(state)) {
    instance.taint = strongest(taints?.values() ?? []);
    return;
  }
  const parts = new Map<string, Taint>();
  for (const [key, value] of entriesOf(state)) {
    const isNamedSecret = typeof value === 'string' && value !== REDACTED && looksSecret(key, value, state);
    const named = isNamedSecret ? { secret: true, source: `property ${key}` } : undefined;
    const taint = strongest([taints?.get(key), named, heldIn(value)]);
    if (taint !== undefined) parts.set(key, taint);
  }
  instance.parts = parts;
  instance.taint = strongest(parts.values());
}
