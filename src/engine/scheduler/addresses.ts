import { numberRepeats, scopeOfMembers, type Address, type AddressSegment } from '../../evaluate/address.js';

/** The addresses of members that only a resource knows: those of a third-party group or of an exporter. */
export function memberAddresses(owner: Address, members: readonly AddressSegment[]): Address[] {
  const scope = scopeOfMembers(owner);
  const addresses = members.map(({ type, name }) => ({ document: owner.document, scope, type, name }));
  numberRepeats(addresses);
  return addresses;
}
