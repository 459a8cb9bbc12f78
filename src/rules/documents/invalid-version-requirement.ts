import { requirementError, satisfiesEngine } from '../../manifest/resource-versions.js';
import { RELEASE_FACTS } from '../../dsc/versions.js';
import type { DocumentRule, Visit } from './visit.js';

export const invalidVersionRequirement: DocumentRule = {
  id: 'invalid-version-requirement',
  level: 'error',
  summary: 'A version requirement is malformed, or the target release of DSC does not meet it.',
  help: "Each comparator in requireVersion needs an operator, as in '>=1.2, <2'. directives.version must admit dsc-version.",
  dialect: 'dsc',
  check(visit) {
    checkEngine(visit);
    for (const { requireVersion, source, pointer } of visit.scope.instances) {
      if (requireVersion === undefined) continue;
      if (source.requireVersion !== undefined && source.apiVersion !== undefined) {
        const message =
          "'apiVersion' is another spelling of 'requireVersion', and dsc refuses both together. Remove it.";
        visit.report({ rule: this.id, pointer: `${pointer}/apiVersion`, onKey: true, message });
      }
      const message = requirementError(requireVersion);
      const key = source.requireVersion == null ? 'apiVersion' : 'requireVersion';
      if (message !== undefined) visit.report({ rule: this.id, pointer: `${pointer}/${key}`, message });
    }
  },
};

function checkEngine(visit: Visit): void {
  const { engineVersion: requirement, pointer } = visit.scope;
  const { release, exact } = visit.request.version;
  const compared = RELEASE_FACTS[release].engineVersion;
  if (requirement === undefined || compared === undefined) return;
  const fault = { rule: invalidVersionRequirement.id, pointer: `${pointer}/directives/version` };
  const met = satisfiesEngine(compared, requirement);
  if (met === undefined) {
    visit.report({ ...fault, message: `'${requirement}' is not a version requirement. Write one such as '>=3.2'.` });
  } else if (!met && satisfiesEngine(exact.replace(/-.*/, ''), requirement) === true) {
    const message = `dsc ${exact} fails here, as it compares the requirement with ${compared} and not with its own version. Write one that admits ${compared}.`;
    visit.report({ ...fault, rule: 'dsc-defect', message, dscOnly: 'defect' });
  } else if (!met) {
    const message = `The document asks for DSC '${requirement}', but the target is ${exact}. Change this or dsc-version.`;
    visit.report({ ...fault, message });
  }
}
