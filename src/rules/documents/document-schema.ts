import type { Rule } from '../rule.js';

export const documentSchema: Rule = {
  id: 'document-schema',
  level: 'error',
  summary: 'A part of a document is missing or has the wrong shape.',
  help: 'dsc or WinGet refuses the whole file. The message says what is expected there.',
};
