import type { Rule } from '../rule.js';

export const unreadableReport: Rule = {
  id: 'unreadable-report',
  level: 'error',
  summary: 'A file that report was given is cut short, is no report, or is too large.',
  help: 'Give report the files that report-file writes, and check the job that uploaded this one.',
};
