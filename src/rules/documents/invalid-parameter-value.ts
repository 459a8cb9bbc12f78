import type { Rule } from '../rule.js';

export const invalidParameterValue: Rule = {
  id: 'invalid-parameter-value',
  level: 'error',
  summary: "A default or a supplied value breaks its parameter's type or constraints.",
  help: 'dsc checks every value before anything runs, converts nothing, and measures strings in UTF-8 bytes.',
};
