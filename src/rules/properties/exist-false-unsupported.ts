import type { KnownType } from '../../catalog/known-type.js';
import type { Mode } from '../../config/options.js';
import type { DesiredInstance } from '../../document/document.js';
import type { Finding } from '../../findings/finding.js';
import type { Rule } from '../rule.js';

export const rule: Rule = {
  id: 'exist-false-unsupported',
  level: 'warning',
  summary: "An instance sets '_exist: false', but its resource cannot remove anything.",
  help: "It can be tested, but applying it fails, so in apply this is an error. The manifest needs a 'delete' command, or 'handlesExist' on its 'set'.",
};

export function existFalseUnsupported(one: DesiredInstance, known: KnownType, mode: Mode): Finding | undefined {
  if (one.properties?._exist !== false || one.adapter !== undefined || one.skipped === true) return undefined;
  const { capabilities, type } = known;
  if (capabilities.includes('delete') || capabilities.includes('setHandlesExist')) return undefined;
  // What is only ever tested may well assert that something is absent.
  if (!capabilities.includes('set') || isAsserted(one)) return undefined;
  return {
    rule: rule.id,
    pointer: `${one.instance.pointer}/properties/_exist`,
    level: mode === 'apply' ? 'error' : undefined,
    message: `'${type}' cannot remove an instance, so applying '_exist: false' fails. Its manifest needs a 'delete' command, or 'handlesExist' on its 'set'.`,
  };
}

function isAsserted({ instance }: DesiredInstance): boolean {
  for (let owner = instance.scope.owner; owner !== undefined; owner = owner.scope.owner) {
    if (owner.type.toLowerCase() === 'microsoft.dsc/assertion') return true;
  }
  return false;
}
