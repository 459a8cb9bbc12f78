import { supports, type DscVersion } from '../../dsc/versions.js';
import type { Finding } from '../../findings/finding.js';
import type { Manifest } from '../../manifest/manifest.js';
import { isDateVersion } from '../../manifest/resource-versions.js';
import type { Rule } from '../rule.js';

export const rule: Rule = {
  id: 'outdated-manifest',
  level: 'notice',
  summary: 'A manifest uses a form that dsc still loads but warns about.',
  help: "Use a semantic version in place of a date, and a 'whatIfArg' on 'set' in place of a 'whatIf' command.",
};

export function outdatedManifest(manifest: Manifest, version: DscVersion): Finding[] {
  const problems: Finding[] = [];
  if (isDateVersion(manifest.version)) {
    const message =
      'dsc warns about a date as a version, and ranks it below any semantic one. Write one such as 1.0.0.';
    problems.push({ rule: rule.id, pointer: `${manifest.pointer}/version`, message });
  }
  if (manifest.form === 'resource' && manifest.whatIf !== undefined && supports(version, 'whatIfOperationDeprecated')) {
    const message = "A separate 'whatIf' command is deprecated. Add a 'whatIfArg' to the 'args' of 'set' instead.";
    problems.push({ rule: rule.id, pointer: `${manifest.pointer}/whatIf`, onKey: true, message });
  }
  return problems;
}
