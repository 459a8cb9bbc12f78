import type { Rule } from '../rule.js';

export const limitExceeded: Rule = {
  id: 'limit-exceeded',
  level: 'error',
  summary: 'Input is past a limit of size or nesting.',
  help: 'The limits lie well above real use. Look for a runaway alias, loop or expression, or split the file.',
};
