import type { Rule } from '../rule.js';

export const dscCrash: Rule = {
  id: 'dsc-crash',
  level: 'error',
  summary: 'A function is given a value on which dsc crashes.',
  help: 'The embedded engine gives the value meant, but dsc aborts with no result. Avoid the value.',
};
