import type { DesiredInstance } from '../../evaluate/desired-state.js';
import type { Rule } from '../rule.js';

export const existFalseUnsupported: Rule = {
  id: 'exist-false-unsupported',
  level: 'warning',
  summary: "An instance sets '_exist: false', but its resource cannot remove anything.",
  help: "It can be tested, but applying it fails, so in apply this is an error. The manifest needs a 'delete' command, or 'handlesExist' on its 'set'.",
  checkInstance({ desired, known, schemaProblems }, { mode, report }) {
    if (known === undefined || known.powerShell !== undefined || schemaProblems.length > 0) return;
    if (desired.properties?._exist !== false || desired.adapter !== undefined || desired.skipped) return;
    const { capabilities, type } = known;
    if (capabilities.includes('delete') || capabilities.includes('setHandlesExist')) return;
    // What is only ever tested may well assert that something is absent.
    if (!capabilities.includes('set') || isAsserted(desired)) return;
    report({
      pointer: `${desired.instance.pointer}/properties/_exist`,
      level: mode === 'apply' ? 'error' : undefined,
      message: `'${type}' cannot remove an instance, so applying '_exist: false' fails. Its manifest needs a 'delete' command, or 'handlesExist' on its 'set'.`,
    });
  },
};

export function isAsserted({ instance }: DesiredInstance): boolean {
  for (let owner = instance.scope.owner; owner !== undefined; owner = owner.scope.owner) {
    if (owner.type.toLowerCase() === 'microsoft.dsc/assertion') return true;
  }
  return false;
}
