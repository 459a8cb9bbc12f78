import type { Rule } from '../rule.js';

export const nothingChecked: Rule = {
  id: 'nothing-checked',
  level: 'error',
  summary: 'No file was checked, or a run could run no document or test no instance.',
  help: 'A gate that checks nothing must not pass. Check out the repository first, and look at paths, the settings and the reasons why instances are blocked.',
};
