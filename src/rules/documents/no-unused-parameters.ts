import { reportUnused } from './unused.js';
import type { Rule } from '../rule.js';

export const noUnusedParameters: Rule = {
  id: 'no-unused-parameters',
  level: 'warning',
  summary: 'No expression reads a parameter.',
  help: 'A value given for it changes nothing. Use it or remove it.',
  checkDesiredState(state, context) {
    reportUnused(state, 'parameters', context);
  },
};
