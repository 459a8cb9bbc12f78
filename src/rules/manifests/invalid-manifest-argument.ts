import type { Rule } from '../rule.js';

export const invalidManifestArgument: Rule = {
  id: 'invalid-manifest-argument',
  level: 'error',
  summary: "An item of a command's 'args' has a form that this command does not take.",
  help: 'Use a string, or one of the objects that the message lists.',
};
