import type { Rule } from '../rule.js';

export const invalidParametersFile: Rule = {
  id: 'invalid-parameters-file',
  level: 'error',
  summary: 'A parameters file is not a map of values under the key parameters.',
  help: "Put the values under 'parameters:'. Only dsc-gate's own options can do without it.",
};
