import type { Rule } from '../rule.js';

export const undeclaredParameter: Rule = {
  id: 'undeclared-parameter',
  level: 'error',
  summary: 'An include passes a value for a parameter that the included document does not declare.',
  help: 'dsc refuses it. Fix the name, or remove the value.',
};
