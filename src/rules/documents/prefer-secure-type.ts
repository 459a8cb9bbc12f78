import { isSecretName } from '../../secrets/secret-names.js';
import { supports } from '../../dsc/versions.js';
import type { Rule } from '../rule.js';

const UNWRAPPING =
  " Where a resource or function takes only plain text, read it with tryGet(parameters(…), 'secureString').";

export const preferSecureType: Rule = {
  id: 'prefer-secure-type',
  level: 'warning',
  summary: 'A parameter is named like a secret, but has a plain type.',
  help: 'dsc logs the values of plain parameters. Use secureString or secureObject.',
  dialect: 'dsc',
  checkScope(evaluated, context) {
    for (const [name, { type, pointer, allowedValues }] of evaluated.scope.parameters) {
      if ((type !== 'string' && type !== 'object') || allowedValues !== undefined || !isSecretName(name)) continue;
      const secure = type === 'string' ? 'secureString' : 'secureObject';
      const isWrapped = type === 'string' && supports(context.version, 'secureWrappers');
      const message = `Parameter '${name}' is named like a secret, and dsc logs values of type '${type}'. Make it a '${secure}'.${isWrapped ? UNWRAPPING : ''}`;
      context.report({ pointer: `${pointer}/type`, message });
    }
  },
};
