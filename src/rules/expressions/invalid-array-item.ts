import type { Rule } from '../rule.js';

export const invalidArrayItem: Rule = {
  id: 'invalid-array-item',
  level: 'error',
  summary: 'An expression that is an item of an array in properties gives something other than a string.',
  help: 'dsc fails on such an item. Build the whole array in one expression.',
};
