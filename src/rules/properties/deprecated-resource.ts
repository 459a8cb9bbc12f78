import { editionOfAdapter } from '../../dsc/powershell-adapters.js';
import type { Rule } from '../rule.js';

export const deprecatedResource: Rule = {
  id: 'deprecated-resource',
  level: 'warning',
  summary: 'An instance uses a resource type that is deprecated.',
  help: 'It works today, but a later release may drop it. Move to the type that replaces it.',
  checkInstance({ desired, known }, { report }) {
    if (known?.deprecation === undefined) return;
    const edition = editionOfAdapter(known.type);
    // WinGet passes no directives on to dsc, which then tries each adapter.
    const advice =
      edition !== undefined && desired.instance.scope.dialect !== 'dsc'
        ? 'Write the adapted types directly, and dsc finds their adapter.'
        : known.deprecation;
    report({
      pointer: `${desired.instance.pointer}/type`,
      message: `'${known.type}' is deprecated. ${advice}`,
    });
  },
};
