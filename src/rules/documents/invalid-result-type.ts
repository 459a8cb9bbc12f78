import type { Rule } from '../rule.js';

export const invalidResultType: Rule = {
  id: 'invalid-result-type',
  level: 'error',
  summary: 'A name, a loop count or an output gives a value of the wrong type.',
  help: 'dsc converts nothing. Use string() or int(), or declare the type that it has.',
};
