import type { Rule } from '../rule.js';

export const undefinedVariable: Rule = {
  id: 'undefined-variable',
  level: 'error',
  summary: 'variables() names a variable that is not defined there.',
  help: 'A variable can use only those above it. Groups and included documents inherit none.',
};
