import type { Rule } from '../rule.js';

export const referenceActualState: Rule = {
  id: 'reference-actual-state',
  level: 'warning',
  summary: 'An expression reads actualState from reference(), which is already the state.',
  help: 'Older documentation shows this form, and dsc fails on it. The embedded engine accepts it. Remove the accessor.',
};
