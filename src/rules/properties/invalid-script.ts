import type { Rule } from '../rule.js';

export const invalidScript: Rule = {
  id: 'invalid-script',
  level: 'error',
  summary: "A PowerShell script has a syntax error, or its param block does not fit the instance's 'input'.",
  help: "The script fails when its turn comes. Fix the syntax, and give each script one parameter if the instance has 'input'.",
};
