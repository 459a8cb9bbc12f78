import { isSecretName } from '../../secrets/secret-names.js';
import { supports } from '../../dsc/versions.js';
import type { DocumentRule } from './visit.js';

const UNWRAPPING =
  " Where a resource or function takes only plain text, read it with tryGet(parameters(…), 'secureString').";

export const preferSecureType: DocumentRule = {
  id: 'prefer-secure-type',
  level: 'warning',
  summary: 'A parameter is named like a secret, but has a plain type.',
  help: 'dsc logs the values of plain parameters. Use secureString or secureObject.',
  dialect: 'dsc',
  check(visit) {
    for (const [name, { type, pointer, allowedValues }] of visit.scope.parameters) {
      if ((type !== 'string' && type !== 'object') || allowedValues !== undefined || !isSecretName(name)) continue;
      const secure = type === 'string' ? 'secureString' : 'secureObject';
      const isWrapped = type === 'string' && supports(visit.request.version, 'secureWrappers');
      const message = `Parameter '${name}' is named like a secret, and dsc logs values of type '${type}'. Make it a '${secure}'.${isWrapped ? UNWRAPPING : ''}`;
      visit.report({ rule: this.id, pointer: `${pointer}/type`, message });
    }
  },
};
