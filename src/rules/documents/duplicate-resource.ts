import type { Rule } from '../rule.js';

export const duplicateResource: Rule = {
  id: 'duplicate-resource',
  level: 'error',
  summary: 'Two adjacent instances have the same type and name.',
  help: 'Rename one. WinGet needs unique names across types. Where different expressions give one name, dsc runs both, and this is a warning.',
};
