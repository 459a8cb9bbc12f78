import type { Rule } from '../rule.js';

export const assertionFailed: Rule = {
  id: 'assertion-failed',
  level: 'error',
  summary: 'A member of a Microsoft.DSC/Assertion is not in its desired state, which stops apply.',
  help: 'An assertion is a precondition and is never enforced. Bring the machine into that state, or run the document elsewhere. In what-if on a hosted runner, which is not the target machine, it is a warning.',
};
