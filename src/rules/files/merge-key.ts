import type { Rule } from '../rule.js';

export const mergeKey: Rule = {
  id: 'merge-key',
  level: 'error',
  summary: "A map uses YAML's '<<' merge, which dsc does not perform.",
  help: "dsc takes '<<' for an ordinary key. Write the members out, or alias the whole map.",
};
