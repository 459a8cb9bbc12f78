import type { Rule } from '../rule.js';

export const missingResource: Rule = {
  id: 'missing-resource',
  level: 'error',
  summary: 'No resource of this type was found on the machine.',
  help: 'Install the resource, name its folder in resource-path, or give the document an os in the settings so that it runs only where it belongs.',
};
