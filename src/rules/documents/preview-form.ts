import { previewForm, todaysForm } from '../../dsc/preview-forms.js';
import type { Rule } from '../rule.js';

/** In a dated file the loader has mapped the old forms, and reported them. This check finds old type names in other files. */
export const previewFormRule: Rule = {
  id: 'preview-form',
  level: 'warning',
  summary: "A file uses a form of DSC's preview releases, on which today's dsc fails.",
  help: "Write today's form. The embedded engine reads the old one under a 2023 or 2024 $schema; under any other, or with engine dsc, this is an error.",
  dialect: 'dsc',
  checkScope(evaluated, context) {
    for (const { type, pointer } of evaluated.scope.instances) {
      const today = todaysForm('resourceType', type);
      if (today === undefined || evaluated.kindOf(type) !== undefined) continue;
      context.report(previewForm(`${pointer}/type`, type, today, false));
    }
  },
};
