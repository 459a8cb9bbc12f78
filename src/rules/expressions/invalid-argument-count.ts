import type { Rule } from '../rule.js';

export const invalidArgumentCount: Rule = {
  id: 'invalid-argument-count',
  level: 'error',
  summary: 'A function is given too few or too many arguments.',
  help: 'dsc fails when it reaches the call. Give the function the arguments that it takes.',
};
