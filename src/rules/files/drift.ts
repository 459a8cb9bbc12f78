import type { Rule } from '../rule.js';

export const drift: Rule = {
  id: 'drift',
  level: 'warning',
  summary: "An instance's actual state differs from its desired state.",
  help: 'Apply the document, change it, or name the property under ignore-drift. Where drift fails the gate, it is an error.',
};
