import { requirementError, satisfiesEngine } from '../../manifest/resource-versions.js';
import { RELEASE_FACTS } from '../../dsc/versions.js';
import type { Rule, RuleContext, ScopeSubject } from '../rule.js';

export const invalidVersionRequirement: Rule = {
  id: 'invalid-version-requirement',
  level: 'error',
  summary: 'A version requirement is malformed, or the target release of DSC does not meet it.',
  help: "Each comparator in requireVersion needs an operator, as in '>=1.2, <2'. directives.version must admit dsc-version.",
  dialect: 'dsc',
  checkScope(evaluated, context) {
    checkEngine(evaluated, context);
    for (const { requireVersion, source, pointer } of evaluated.scope.instances) {
      if (requireVersion === undefined) continue;
      if (source.requireVersion !== undefined && source.apiVersion !== undefined) {
        const message =
          "'apiVersion' is another spelling of 'requireVersion', and dsc refuses both together. Remove it.";
        context.report({ pointer: `${pointer}/apiVersion`, onKey: true, message });
      }
      const message = requirementError(requireVersion);
      const key = source.requireVersion == null ? 'apiVersion' : 'requireVersion';
      if (message !== undefined) context.report({ pointer: `${pointer}/${key}`, message });
    }
  },
};

function checkEngine(evaluated: ScopeSubject, context: RuleContext): void {
  const { engineVersion: requirement, pointer } = evaluated.scope;
  const { release, exact } = context.version;
  const compared = RELEASE_FACTS[release].engineVersion;
  if (requirement === undefined || compared === undefined) return;
  const location = { pointer: `${pointer}/directives/version` };
  const met = satisfiesEngine(compared, requirement);
  if (met === undefined) {
    context.report({
      ...location,
      message: `'${requirement}' is not a version requirement. Write one such as '>=3.2'.`,
    });
  } else if (!met && satisfiesEngine(exact.replace(/-.*/, ''), requirement) === true) {
    const message = `dsc ${exact} fails here, as it compares the requirement with ${compared} and not with its own version. Write one that admits ${compared}.`;
    context.report({ ...location, rule: 'dsc-defect', message, dscOnly: 'defect' });
  } else if (!met) {
    const message = `The document asks for DSC '${requirement}', but the target is ${exact}. Change this or dsc-version.`;
    context.report({ ...location, message });
  }
}
