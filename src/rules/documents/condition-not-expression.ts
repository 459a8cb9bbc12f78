import type { Rule } from '../rule.js';

export const conditionNotExpression: Rule = {
  id: 'condition-not-expression',
  level: 'error',
  summary: 'A condition is not an expression that gives a boolean.',
  help: 'dsc refuses a bare boolean, and silently skips the instance for any other value but true.',
};
