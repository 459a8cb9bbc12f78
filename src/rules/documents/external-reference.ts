import type { Rule } from '../rule.js';

export const externalReference: Rule = {
  id: 'external-reference',
  level: 'error',
  summary: 'A dependency or reference names an instance that is not adjacent.',
  help: 'Instances see only those in their own resources list. Depend on the group that holds the other, or move one of them.',
};
