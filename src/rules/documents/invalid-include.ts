import type { Rule } from '../rule.js';

export const invalidInclude: Rule = {
  id: 'invalid-include',
  level: 'error',
  summary: "An include's properties are not what dsc needs.",
  help: "Give configurationFile or configurationContent as a string. A relative path may not hold '..' or leave the repository through a link.",
};
