import type { Rule } from '../rule.js';

export const unknownFunction: Rule = {
  id: 'unknown-function',
  level: 'error',
  summary: 'An expression calls a function that neither DSC nor the document defines.',
  help: "Function names are case-sensitive, and DSC lacks some of ARM's. Correct the name.",
};
