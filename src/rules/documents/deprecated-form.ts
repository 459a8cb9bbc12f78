import type { Rule } from '../rule.js';

export const deprecatedForm: Rule = {
  id: 'deprecated-form',
  level: 'notice',
  summary: 'A document uses a form that dsc has deprecated.',
  help: 'It still works, with a warning in the log. The message gives the new form.',
};
