import type { Rule } from '../rule.js';

export const secureAccessor: Rule = {
  id: 'secure-accessor',
  level: 'error',
  summary: 'An expression reads into a secure object in a way that dsc gets wrong.',
  help: 'dsc wraps the value after each step, so it fails or wraps twice. The embedded engine gives the value meant. Take one step in each call.',
};
