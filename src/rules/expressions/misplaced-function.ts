import type { Rule } from '../rule.js';

export const misplacedFunction: Rule = {
  id: 'misplaced-function',
  level: 'error',
  summary: 'A function is called where dsc does not allow it.',
  help: 'Some functions work only in one place, such as utcNow() in a default and copyIndex() in a loop. Move the call.',
};
