import type { Rule } from '../rule.js';

export const unreadableFile: Rule = {
  id: 'unreadable-file',
  level: 'error',
  summary: 'A file or folder cannot be opened, or is a link that leads out of the repository.',
  help: 'Fix its permissions, replace the link with the file, or exclude it.',
};
