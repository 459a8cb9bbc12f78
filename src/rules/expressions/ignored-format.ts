import type { Rule } from '../rule.js';

export const ignoredFormat: Rule = {
  id: 'ignored-format',
  level: 'warning',
  summary: 'A format asks for something that dsc silently leaves undone.',
  help: 'format() pads nothing, and utcNow() copies the tokens that it does not know. The text will not be what it seems to ask for.',
};
