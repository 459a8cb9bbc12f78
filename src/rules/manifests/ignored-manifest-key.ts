import type { Rule } from '../rule.js';

export const ignoredManifestKey: Rule = {
  id: 'ignored-manifest-key',
  level: 'error',
  summary: 'A key inside a manifest is one that dsc silently ignores.',
  help: 'What it was meant to do does not happen. Fix or remove it. It is a warning unless it is nearly a real key.',
};
