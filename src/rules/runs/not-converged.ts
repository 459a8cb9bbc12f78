import type { Rule } from '../rule.js';

export const notConverged: Rule = {
  id: 'not-converged',
  level: 'error',
  summary: 'An instance still drifts after apply.',
  help: 'Its resource did not reach the desired state, reports it in another form, or a later instance undid it.',
};
