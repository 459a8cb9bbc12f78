import type { Rule } from '../rule.js';

export const invalidArgumentValue: Rule = {
  id: 'invalid-argument-value',
  level: 'error',
  summary: 'A function is given a value that it cannot work with.',
  help: 'dsc fails when it reaches the call. Correct the value; if() does not guard it, since both branches are evaluated.',
};
