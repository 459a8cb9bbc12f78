import { supports } from '../../dsc/versions.js';
import { isDateVersion } from '../../manifest/resource-versions.js';
import type { Rule } from '../rule.js';

export const outdatedManifest: Rule = {
  id: 'outdated-manifest',
  level: 'notice',
  summary: 'A manifest uses a form that dsc still loads but warns about.',
  help: "Use a semantic version in place of a date, and a 'whatIfArg' on 'set' in place of a 'whatIf' command.",
  checkManifest(manifest, { version, report }) {
    if (isDateVersion(manifest.version)) {
      const message =
        'dsc warns about a date as a version, and ranks it below any semantic one. Write one such as 1.0.0.';
      report({ pointer: `${manifest.pointer}/version`, message });
    }
    if (
      manifest.form === 'resource' &&
      manifest.whatIf !== undefined &&
      supports(version, 'whatIfOperationDeprecated')
    ) {
      const message = "A separate 'whatIf' command is deprecated. Add a 'whatIfArg' to the 'args' of 'set' instead.";
      report({ pointer: `${manifest.pointer}/whatIf`, onKey: true, message });
    }
  },
};
