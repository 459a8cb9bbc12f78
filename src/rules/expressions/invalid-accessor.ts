import type { Rule } from '../rule.js';

export const invalidAccessor: Rule = {
  id: 'invalid-accessor',
  level: 'error',
  summary: 'An expression reads a member or an item that is not there.',
  help: 'Keys are case-sensitive and indexes count from 0. Correct the accessor, or use tryGet() for what may be absent.',
};
