import { isSecretName } from '../../schema/secret-names.js';
import type { DocumentRule } from './visit.js';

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
      const message = `Parameter '${name}' is named like a secret, and dsc logs values of type '${type}'. Make it a '${secure}'.`;
      visit.report({ rule: this.id, pointer: `${pointer}/type`, message });
    }
  },
};
