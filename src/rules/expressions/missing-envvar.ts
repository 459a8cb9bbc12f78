import type { Rule } from '../rule.js';

export const missingEnvvar: Rule = {
  id: 'missing-envvar',
  level: 'error',
  summary: 'A run reads an environment variable that is not set.',
  help: 'envvar() has no fallback. Set the variable, or use a parameter with a default.',
};
