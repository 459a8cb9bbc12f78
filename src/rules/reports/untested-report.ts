import type { Rule } from '../rule.js';

export const untestedReport: Rule = {
  id: 'untested-report',
  level: 'warning',
  summary: 'A report is of a run that tested no machine.',
  help: 'Run the mode test on each machine, and leave other reports out of the paths.',
};
