import type { Rule } from '../rule.js';

export const missingSecret: Rule = {
  id: 'missing-secret',
  level: 'error',
  summary: 'No secret extension gave one value for a call of secret().',
  help: 'Install an extension that knows the secret, or name the vault if several do. An extension in the repository runs only from resource-path.',
};
