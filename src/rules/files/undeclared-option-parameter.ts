import type { Rule } from '../rule.js';

export const undeclaredOptionParameter: Rule = {
  id: 'undeclared-option-parameter',
  level: 'error',
  summary: 'A value is supplied for a parameter that no selected document declares.',
  help: 'The value would be dropped and a default used in its place. Correct the name, or remove the value.',
};
