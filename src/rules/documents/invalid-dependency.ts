import type { Rule } from '../rule.js';

export const invalidDependency: Rule = {
  id: 'invalid-dependency',
  level: 'error',
  summary: 'A dependency or reference does not have the form that the dialect needs.',
  help: "dsc needs resourceId('Owner/Name', 'name'), and WinGet needs the bare name.",
};
