import type { Rule } from '../rule.js';

export const invalidExpression: Rule = {
  id: 'invalid-expression',
  level: 'error',
  summary: 'A string that dsc takes for an expression is not a valid one.',
  help: 'dsc evaluates every string that starts with a bracket. Fix the syntax, or double the first bracket to keep a single line as text.',
};
