import type { Rule } from '../rule.js';

export const invalidIgnore: Rule = {
  id: 'invalid-ignore',
  level: 'warning',
  summary: 'An ignore comment lacks its reason or names no rule that can be silenced.',
  help: "It silences nothing. Write '# dsc-gate-ignore <rule>: reason'.",
};
