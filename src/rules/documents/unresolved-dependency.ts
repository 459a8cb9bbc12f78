import type { Rule } from '../rule.js';

export const unresolvedDependency: Rule = {
  id: 'unresolved-dependency',
  level: 'error',
  summary: 'A dependency or reference names an instance that does not exist, or gives the wrong type for it.',
  help: 'Names are case-sensitive, and so is the type in reference().',
};
