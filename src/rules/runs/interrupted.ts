import type { Rule } from '../rule.js';

export const interrupted: Rule = {
  id: 'interrupted',
  level: 'error',
  summary: 'The run was stopped by a signal before it finished.',
  help: 'The report says what was done. An instance that was being set may be half changed, so run it again.',
};
