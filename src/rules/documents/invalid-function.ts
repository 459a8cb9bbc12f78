import type { Rule } from '../rule.js';

export const invalidFunction: Rule = {
  id: 'invalid-function',
  level: 'error',
  summary: 'A user function is defined twice, or has a name that cannot be called.',
  help: 'Give each function one definition, and a name of letters and digits.',
};
