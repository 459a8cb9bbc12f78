import type { Rule } from '../rule.js';

export const invalidManifest: Rule = {
  id: 'invalid-manifest',
  level: 'error',
  summary: 'A manifest lacks a required key, or has a value of the wrong form.',
  help: 'dsc skips the file without a word, and later says only that the type was not found. Fix the value as the message says.',
};
