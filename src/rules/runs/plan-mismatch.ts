import type { Rule } from '../rule.js';

export const planMismatch: Rule = {
  id: 'plan-mismatch',
  level: 'error',
  summary: 'apply would do something that its plan file does not hold.',
  help: 'Find out what changed since the preview. Then make a new plan with what-if, and have that one reviewed.',
};
