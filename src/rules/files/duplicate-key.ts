import type { Rule } from '../rule.js';

export const duplicateKey: Rule = {
  id: 'duplicate-key',
  level: 'error',
  summary: 'A key is given twice in one map.',
  help: 'dsc keeps the last value and drops the other without a word. Remove one of them.',
};
