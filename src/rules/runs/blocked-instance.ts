import type { Rule } from '../rule.js';

export const blockedInstance: Rule = {
  id: 'blocked-instance',
  level: 'warning',
  summary: 'An instance could not be tested, so nothing is known of its state.',
  help: 'Something that it depends on failed or is not applied yet, or it requires a security context that the run lacks. It fails test, and fails what-if when no instance could be tested.',
};
