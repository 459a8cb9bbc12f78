import type { Rule } from '../rule.js';

export const runRefused: Rule = {
  id: 'run-refused',
  level: 'error',
  summary: 'Running the documents is not safe on this event.',
  help: 'The files were only validated. Use another event or runner, or set trust-pull-request if you trust the author.',
};
