/** Finds the members of a group, assertion, include or adapter, for evaluation and for runs. */
import type { Instance, Scope } from '../document/document.js';
import { membersOf } from '../document/load.js';
import { containerOf } from '../dsc/builtin-types.js';
import type { Kind } from '../dsc/kinds.js';
import type { DscVersion } from '../dsc/versions.js';

/** The members of an include depend on its evaluated properties, so `resolveInclude` finds their scope. */
export type Members = { role: 'group' | 'assertion' | 'adapter'; scope: Scope } | { role: 'include' };

export type MemberRole = Members['role'];

/** The role of an instance that holds others by the document language alone, so that it needs no resource. */
export function builtinRole({ type, isGroup }: Instance): 'group' | 'assertion' | 'include' | undefined {
  const role = containerOf(type);
  return isGroup === true && role !== 'assertion' ? 'group' : role;
}

/** Undefined for an instance that holds no others. `kind` is that of the instance's resource, where it is known. */
export function findMembers(instance: Instance, kind: Kind | undefined, version: DscVersion): Members | undefined {
  const role = builtinRole(instance) ?? kind;
  if (role === 'include') return { role };
  if (role !== 'group' && role !== 'assertion' && role !== 'adapter') return undefined;
  const scope = membersOf(instance, role === 'adapter' ? 'adapter' : 'group', version);
  return scope && { role, scope };
}
