/** Reuses the evaluated members of a group or include for another instance that holds the same scope. */
import { scopeOfMembers, type Address, type AddressSegment } from './address.js';
import type { DesiredInstance } from './desired-state.js';

type NewOwner = Pick<DesiredInstance, 'address' | 'skipped' | 'securityContext'>;

/** `members` has the instances at every depth, each before its own members. The copies lie under `owner`. */
export function copyMembers(members: readonly DesiredInstance[], owner: NewOwner): DesiredInstance[] {
  const depth = members[0]?.address.scope.length ?? 0;
  const ownerPath = scopeOfMembers(owner.address);
  const paths = new Map<readonly AddressSegment[], readonly AddressSegment[]>();
  const moved = (address: Address): Address => {
    const scope = paths.get(address.scope) ?? [...ownerPath, ...address.scope.slice(depth)];
    paths.set(address.scope, scope);
    return { ...address, scope };
  };
  /** The latest copy at each depth, which is the owner of whatever comes next one level deeper. */
  const owners: NewOwner[] = [owner];
  return members.map((member) => {
    const { instance, address, condition, isEmptyLoop } = member;
    const level = address.scope.length - depth;
    const outer = owners[level] ?? owner;
    const copy: DesiredInstance = {
      ...member,
      address: moved(address),
      dependsOn: member.dependsOn.map(moved),
      securityContext: instance.securityContext ?? instance.scope.securityContext ?? outer.securityContext,
      skipped: outer.skipped || isEmptyLoop || condition?.value === false,
    };
    owners[level + 1] = copy;
    return copy;
  });
}
