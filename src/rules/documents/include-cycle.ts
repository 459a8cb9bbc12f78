import type { Rule } from '../rule.js';

export const includeCycle: Rule = {
  id: 'include-cycle',
  level: 'error',
  summary: 'A document includes itself, directly or through others.',
  help: 'dsc would start itself without end. Remove one of the includes.',
};
