import type { Rule } from '../rule.js';

export const unknownKey: Rule = {
  id: 'unknown-key',
  level: 'error',
  summary: 'A document has a key that dsc refuses.',
  help: 'Keys are case-sensitive. Fix its spelling or indentation, or remove it.',
};
