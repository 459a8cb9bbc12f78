import type { Rule } from '../rule.js';

export const invalidLambda: Rule = {
  id: 'invalid-lambda',
  level: 'error',
  summary: 'A lambda is malformed, gives the wrong type, or reads a variable that it does not have.',
  help: 'A lambda has one or two quoted names and a call as its body, and is passed to map() or filter().',
};
