import type { Rule } from '../rule.js';

export const invalidArgumentType: Rule = {
  id: 'invalid-argument-type',
  level: 'error',
  summary: 'A function is given an argument of a type that it does not take.',
  help: 'dsc converts nothing by itself. Convert the value with string(), int() or bool().',
};
