import { listOf } from '../../base/list.js';
import type { KnownType } from '../../catalog/known-type.js';
import type { DesiredInstance } from '../../document/document.js';
import type { Finding } from '../../findings/finding.js';
import { requirementError } from '../../manifest/resource-versions.js';
import { valueAt } from '../../schema/certainty.js';
import type { Rule } from '../rule.js';

export const rule: Rule = {
  id: 'unmet-require-version',
  level: 'warning',
  summary: "No version of the resource in the repository or its snapshot meets an instance's requireVersion.",
  help: 'Unless another version is installed on the machine, the resource will not be found. Fix the requirement or the version.',
};

export function unmetRequireVersion({ instance }: DesiredInstance, known: readonly KnownType[]): Finding | undefined {
  const { requireVersion = '', pointer, type, scope } = instance;
  // A malformed requirement is the document rules' to report.
  if (requirementError(requireVersion) !== undefined) return undefined;
  const isAlias = valueAt(scope.file.value ?? null, `${pointer}/apiVersion`) !== undefined;
  const versions = listOf(
    known.flatMap(({ version }) => version ?? []),
    'and',
  );
  return {
    rule: rule.id,
    pointer: `${pointer}/${isAlias ? 'apiVersion' : 'requireVersion'}`,
    message: `No known version of '${type}' meets '${requireVersion}'. The repository has ${versions}.`,
  };
}
