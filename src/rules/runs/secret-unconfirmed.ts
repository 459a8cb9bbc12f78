import type { Rule } from '../rule.js';

export const secretUnconfirmed: Rule = {
  id: 'secret-unconfirmed',
  level: 'warning',
  summary: 'A secret still differs straight after its resource set it.',
  help: 'The resource may return the secret in another form, such as encrypted, so that each test reports drift. Mark the property writeOnly in its schema, or list it under ignore-drift.',
};
