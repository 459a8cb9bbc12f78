import type { Rule } from '../rule.js';

export const undefinedParameter: Rule = {
  id: 'undefined-parameter',
  level: 'error',
  summary: 'parameters() names a parameter that is not declared there.',
  help: 'Names are case-sensitive. Groups and included documents inherit no parameters.',
};
