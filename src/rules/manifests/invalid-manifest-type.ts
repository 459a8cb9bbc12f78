import type { Rule } from '../rule.js';

export const invalidManifestType: Rule = {
  id: 'invalid-manifest-type',
  level: 'error',
  summary: "A manifest's type name is malformed.",
  help: 'Write Owner/Name or Owner.Area/Name, each part of letters, digits and underscores.',
};
