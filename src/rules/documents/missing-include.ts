import type { Rule } from '../rule.js';

export const missingInclude: Rule = {
  id: 'missing-include',
  level: 'error',
  summary: 'An include names a file that does not exist.',
  help: "Paths are relative to the outermost document's folder, in nested includes too.",
};
