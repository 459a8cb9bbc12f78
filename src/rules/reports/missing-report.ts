import type { Rule } from '../rule.js';

export const missingReport: Rule = {
  id: 'missing-report',
  level: 'error',
  summary: 'An expected machine has not reported, or a path of report names no file.',
  help: "Check the machine's runner and its job, and upload each report with if: always().",
};
