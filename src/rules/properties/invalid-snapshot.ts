import type { Rule } from '../rule.js';

export const invalidSnapshot: Rule = {
  id: 'invalid-snapshot',
  level: 'error',
  summary: 'The snapshot of resource schemas has a mistake, or a format that this release cannot read.',
  help: "None of it is used. Write it again with 'dsc-gate schemas'.",
};
