import { previewForm, todaysForm } from '../../dsc/preview-forms.js';
import type { DocumentRule } from './visit.js';

/** In a dated file the loader has mapped the old forms, and reported them. These are the type names left in other files. */
export const previewFormRule: DocumentRule = {
  id: 'preview-form',
  level: 'warning',
  summary: "A file uses a form of DSC's preview releases, on which today's dsc fails.",
  help: "Write today's form. The embedded engine reads the old one under a 2023 or 2024 $schema; under any other, or with engine dsc, this is an error.",
  dialect: 'dsc',
  check(visit) {
    for (const { type, pointer } of visit.scope.instances) {
      const today = todaysForm('resourceType', type);
      if (today === undefined || visit.request.kindOf(type) !== undefined) continue;
      visit.report(previewForm(`${pointer}/type`, type, today, false));
    }
  },
};
