import type { Rule } from '../rule.js';

export const uncheckedInclude: Rule = {
  id: 'unchecked-include',
  level: 'warning',
  summary: 'An included document could not be followed.',
  help: 'It lies outside the repository or, as a notice, only a run can compute its path. Use a fixed relative path to have it checked.',
};
