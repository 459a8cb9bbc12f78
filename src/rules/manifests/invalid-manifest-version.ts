import type { Rule } from '../rule.js';

export const invalidManifestVersion: Rule = {
  id: 'invalid-manifest-version',
  level: 'error',
  summary: "A manifest's version is not a semantic version.",
  help: 'Write three numbers, such as 1.0.0. dsc refuses two and four.',
};
