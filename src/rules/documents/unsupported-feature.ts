import type { Rule } from '../rule.js';

export const unsupportedFeature: Rule = {
  id: 'unsupported-feature',
  level: 'error',
  summary: 'A file uses a feature that the target release of DSC lacks.',
  help: 'Set dsc-version to the release that your machines run, or do without the feature.',
};
