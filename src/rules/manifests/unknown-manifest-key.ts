import type { Rule } from '../rule.js';

export const unknownManifestKey: Rule = {
  id: 'unknown-manifest-key',
  level: 'error',
  summary: 'A manifest has a key that stops dsc from loading it.',
  help: "Fix or remove the key. Data of your own belongs under 'metadata'.",
};
