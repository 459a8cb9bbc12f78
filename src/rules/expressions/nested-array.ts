import type { Rule } from '../rule.js';

export const nestedArray: Rule = {
  id: 'nested-array',
  level: 'error',
  summary: 'An array stands directly inside an array in properties.',
  help: 'dsc refuses it, with or without expressions. Move the outer array into a variable.',
};
