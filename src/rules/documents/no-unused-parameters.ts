import { reportUnused } from './unused.js';
import type { DocumentRule } from './visit.js';

export const noUnusedParameters: DocumentRule = {
  id: 'no-unused-parameters',
  level: 'warning',
  summary: 'No expression reads a parameter.',
  help: 'A value given for it changes nothing. Use it or remove it.',
  dialect: 'dsc',
  check(visit) {
    reportUnused(visit, 'parameters', this.id, 'Parameter');
  },
};
