import { reportUnused } from './unused.js';
import type { Rule } from '../rule.js';

export const noUnusedVariables: Rule = {
  id: 'no-unused-variables',
  level: 'warning',
  summary: 'No expression reads a variable.',
  help: 'It is often what is left of a rename. Use it or remove it.',
  checkDesiredState(state, context) {
    reportUnused(state, 'variables', context);
  },
};
