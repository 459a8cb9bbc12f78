import type { Rule } from '../rule.js';

export const invalidSettings: Rule = {
  id: 'invalid-settings',
  level: 'error',
  summary: 'The settings file has a mistake.',
  help: 'Until it is fixed, files are validated with the default settings and nothing is run.',
};
