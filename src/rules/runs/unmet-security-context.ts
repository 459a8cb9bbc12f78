import type { Rule } from '../rule.js';

export const unmetSecurityContext: Rule = {
  id: 'unmet-security-context',
  level: 'error',
  summary: 'apply lacks the security context that a document, instance or resource requires.',
  help: 'dsc-gate never elevates or drops privileges. Start it as the right user, or remove the requirement.',
};
