import type { Rule } from '../rule.js';

export const emptyString: Rule = {
  id: 'empty-string',
  level: 'error',
  summary: 'An empty string stands where the target version of DSC fails on one.',
  help: "Before 3.3, dsc cannot evaluate an empty string. Write \"[concat('', '')]\", or leave the value out.",
};
