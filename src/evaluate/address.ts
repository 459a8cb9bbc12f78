/** The identity of an instance, which stays the same from one evaluation or run to the next. */

/** One instance within its scope. */
export interface AddressSegment {
  /** As the document spells it. */
  type: string;
  /** Evaluated, or as it is written where only a run can compute it. It may hold a sensitive value. */
  name: string;
  /** Counts from 2, and is set only where an earlier instance of the scope has the same type and name. */
  occurrence?: number;
}

export interface Address extends AddressSegment {
  /** The selected document that the instance runs through. */
  document: string;
  /** The groups, includes and adapters around the instance, outermost first. All members of a scope share one array. */
  scope: readonly AddressSegment[];
}

/** The part of an address that all the instances of one scope share. */
export type ScopeAddress = Pick<Address, 'document' | 'scope'>;

/** Sets `occurrence` wherever an address repeats an earlier one. The addresses are those of one scope, in order. */
export function numberRepeats(addresses: readonly Address[]): void {
  if (new Set(addresses.map(({ name }) => name)).size === addresses.length) return;
  const counts = new Map<string, number>();
  for (const address of addresses) {
    const key = `${address.type.toLowerCase()}\n${address.name}`;
    const count = (counts.get(key) ?? 0) + 1;
    counts.set(key, count);
    if (count > 1) address.occurrence = count;
  }
}

/** The `scope` of the members of a group, include or adapter. */
export function scopeOfMembers({ scope, type, name, occurrence }: Address): readonly AddressSegment[] {
  return [...scope, { type, name, occurrence }];
}

/** Such as `site.dsc.yaml > Microsoft.DSC/Group "Pages" > Example/File "Robots"`. */
export function formatAddress(address: Address): string {
  return [address.document, ...[...address.scope, address].map(formatSegment)].join(' > ');
}

/** A key for maps. Two addresses have the same key when they name the same instance; types ignore letter case. */
export function addressKey(address: Address): string {
  const segments = [...address.scope, address];
  return JSON.stringify([
    address.document,
    ...segments.map(({ type, name, occurrence = 1 }) => [type.toLowerCase(), name, occurrence]),
  ]);
}

function formatSegment({ type, name, occurrence }: AddressSegment): string {
  return `${type} ${JSON.stringify(name)}${occurrence === undefined ? '' : ` #${occurrence}`}`;
}
