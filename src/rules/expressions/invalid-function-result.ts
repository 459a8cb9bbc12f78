import type { Rule } from '../rule.js';

export const invalidFunctionResult: Rule = {
  id: 'invalid-function-result',
  level: 'error',
  summary: 'A user function gives a value of another type than its output declares.',
  help: 'dsc checks the result of each call. Change the type or the value.',
};
