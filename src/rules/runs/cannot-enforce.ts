import type { Rule } from '../rule.js';

export const cannotEnforce: Rule = {
  id: 'cannot-enforce',
  level: 'error',
  summary: 'apply was given an instance whose resource cannot set or delete it.',
  help: 'Put an instance that only checks the machine inside a Microsoft.DSC/Assertion, where it is tested and never set.',
};
