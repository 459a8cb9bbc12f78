import { reportUnused } from './unused.js';
import type { DocumentRule } from './visit.js';

export const noUnusedVariables: DocumentRule = {
  id: 'no-unused-variables',
  level: 'warning',
  summary: 'No expression reads a variable.',
  help: 'It is often what is left of a rename. Use it or remove it.',
  dialect: 'dsc',
  check(visit) {
    reportUnused(visit, 'variables', this.id, 'Variable');
  },
};
