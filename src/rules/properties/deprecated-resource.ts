import type { Rule } from '../rule.js';

export const deprecatedResource: Rule = {
  id: 'deprecated-resource',
  level: 'warning',
  summary: 'An instance uses a resource type that is deprecated.',
  help: 'It works today, but a later release may drop it. Move to the type that replaces it.',
  checkInstance({ desired, known }, { report }) {
    if (known?.deprecation === undefined) return;
    report({
      pointer: `${desired.instance.pointer}/type`,
      message: `'${known.type}' is deprecated. ${known.deprecation}`,
    });
  },
};
