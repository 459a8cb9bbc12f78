import type { Rule } from '../rule.js';

export const missingDocument: Rule = {
  id: 'missing-document',
  level: 'warning',
  summary: 'An entry of paths selects no DSC file.',
  help: 'Correct the path or remove it. In apply and export this is an error.',
};
