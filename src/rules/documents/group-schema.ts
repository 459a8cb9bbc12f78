import { containerOf } from '../../dsc/builtin-types.js';
import { DOCUMENT_SCHEMA, isDated, previewForm } from '../../dsc/preview-forms.js';
import { RELEASE_FACTS } from '../../dsc/versions.js';
import type { Rule } from '../rule.js';

const RECOGNISED =
  /^https:\/\/(?:aka\.ms\/dsc|raw\.githubusercontent\.com\/PowerShell\/DSC\/main)\/schemas\/([^/]+)\/(?:config\/document|bundled\/config\/document(?:\.vscode)?)\.json$/;

export const groupSchema: Rule = {
  id: 'group-schema',
  level: 'error',
  summary: "A group's $schema is not one that the target release knows.",
  help: 'dsc ignores the $schema of a file, but checks that of each group and assertion. The v3 URI works in every release.',
  dialect: 'dsc',
  checkScope(evaluated, context) {
    const { role, owner, source, dated } = evaluated.scope;
    const { $schema: uri } = source;
    if (role !== 'group' || typeof uri !== 'string' || containerOf(owner?.type ?? '') === undefined) return;
    const { release } = context.version;
    const pointer = `${evaluated.scope.pointer}/$schema`;
    if (isDated(uri))
      context.report(previewForm(pointer, uri, DOCUMENT_SCHEMA, dated || owner?.scope.dialect === 'winget'));
    else if (!RELEASE_FACTS[release].schemaVersions.includes(RECOGNISED.exec(uri)?.[1] ?? '')) {
      const message = `DSC ${release} does not know this $schema, and so refuses the group. Write '${DOCUMENT_SCHEMA}'.`;
      context.report({ pointer, message });
    }
  },
};
