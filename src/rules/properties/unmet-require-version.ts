import { listOf } from '../../base/list.js';
import { requirementError } from '../../manifest/resource-versions.js';
import { valueAt } from '../../schema/certainty.js';
import type { Rule } from '../rule.js';

export const unmetRequireVersion: Rule = {
  id: 'unmet-require-version',
  level: 'warning',
  summary: "No version of the resource in the repository or its snapshot meets an instance's requireVersion.",
  help: 'Unless another version is installed on the machine, the resource will not be found. Fix the requirement or the version.',
  checkInstance({ desired: { instance }, known, candidates }, { report }) {
    if (known !== undefined || candidates.length === 0) return;
    const { requireVersion = '', pointer, type, scope } = instance;
    // A malformed requirement is reported by invalid-version-requirement.
    if (requirementError(requireVersion) !== undefined) return;
    const isAlias = valueAt(scope.file.value ?? null, `${pointer}/apiVersion`) !== undefined;
    const versions = listOf(
      candidates.flatMap(({ version }) => version ?? []),
      'and',
    );
    report({
      pointer: `${pointer}/${isAlias ? 'apiVersion' : 'requireVersion'}`,
      message: `No known version of '${type}' meets '${requireVersion}'. The repository has ${versions}.`,
    });
  },
};
