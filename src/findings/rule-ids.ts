/** The id of every rule. Ids are stable, because users' settings and ignore comments name them. */
import { didYouMean } from '../base/suggest.js';

/** The rules about what happens to an instance in a run. */
export const RUN_RULE_IDS = [
  'resource-failed',
  'missing-resource',
  'missing-secret',
  'blocked-instance',
  'unmet-security-context',
  'cannot-enforce',
  'plan-mismatch',
  'assertion-failed',
  'not-converged',
  'secret-unconfirmed',
  'interrupted',
] as const;

/** The rules about the reports that `report` joins. It reads no settings, so their levels are fixed. */
export const REPORT_RULE_IDS = ['unreadable-report', 'missing-report', 'untested-report'] as const;

export const RULE_IDS = [
  // Files
  'syntax',
  'duplicate-key',
  'merge-key',
  'yaml-tag',
  'file-encoding',
  'unreadable-file',
  'limit-exceeded',
  'invalid-settings',
  'invalid-ignore',
  'undeclared-option-parameter',
  'missing-document',
  'nothing-checked',
  'run-refused',
  'drift',
  // Documents
  'document-schema',
  'unknown-key',
  'unsupported-feature',
  'deprecated-form',
  'condition-not-expression',
  'invalid-result-type',
  'invalid-function',
  'undefined-parameter',
  'undefined-variable',
  'invalid-parameter-value',
  'invalid-parameters-file',
  'undeclared-parameter',
  'duplicate-resource',
  'invalid-dependency',
  'unresolved-dependency',
  'circular-dependency',
  'invalid-include',
  'missing-include',
  'include-cycle',
  'unchecked-include',
  'external-reference',
  'ignored-key',
  'preview-form',
  'group-schema',
  'invalid-version-requirement',
  'invalid-security-context',
  'unevaluated-expression',
  'dependency-order',
  'reference-without-depends-on',
  'reference-to-skipped',
  'dsc-defect',
  'wrong-dialect',
  'misplaced-treat-as-array',
  'unexpanded-config-root',
  'missing-parameter',
  'invalid-parameter-definition',
  'secure-parameter-default',
  'prefer-secure-type',
  'no-unused-parameters',
  'no-unused-variables',
  // Expressions
  'invalid-expression',
  'empty-string',
  'unknown-function',
  'misplaced-function',
  'invalid-argument-count',
  'invalid-argument-type',
  'invalid-argument-value',
  'invalid-accessor',
  'invalid-lambda',
  'invalid-function-result',
  'invalid-array-item',
  'nested-array',
  'missing-envvar',
  'ignored-format',
  'reference-actual-state',
  'secure-accessor',
  'dsc-crash',
  // Properties
  'property-schema-mismatch',
  'misspelt-property',
  'unknown-resource-type',
  'resource-not-shipped',
  'unmet-require-version',
  'exist-false-unsupported',
  'invalid-script',
  'invalid-registry-hive',
  'literal-secret',
  'untested-set-script',
  'compared-when-absent',
  'conflicting-instances',
  'deprecated-resource',
  'wrong-adapter',
  'schema-too-costly',
  'invalid-snapshot',
  // Manifests
  'invalid-manifest',
  'unknown-manifest-key',
  'ignored-manifest-key',
  'invalid-manifest-type',
  'invalid-manifest-version',
  'invalid-manifest-argument',
  'invalid-manifest-condition',
  'kind-method-mismatch',
  'missing-instance-schema',
  'adapter-kind-not-stated',
  'unconnected-command',
  'invalid-resource-schema',
  'invalid-schema-default',
  'remote-schema-reference',
  'untagged-yaml-schema',
  'duplicate-manifest',
  'unconventional-manifest',
  'outdated-manifest',
  'missing-resource-file',
  ...RUN_RULE_IDS,
  ...REPORT_RULE_IDS,
] as const;

export type RuleId = (typeof RULE_IDS)[number];

/** The rules that no setting or ignore comment can change, since the gate would pass on what it never checked. */
export const FIXED_RULES: ReadonlySet<string> = new Set([
  'syntax',
  'unreadable-file',
  'limit-exceeded',
  'invalid-settings',
  'nothing-checked',
  'run-refused',
  'interrupted',
]);

/** Why a setting or an ignore comment may not name this id, if it may not. */
export function whyNotAdjustable(id: string): string | undefined {
  if (FIXED_RULES.has(id)) return `The rule '${id}' is always an error. Fix its cause, or exclude the files.`;
  if (REPORT_RULE_IDS.some((known) => known === id)) return `The rule '${id}' is of report, which reads no settings.`;
  if (RULE_IDS.some((known) => known === id)) return undefined;
  return `There is no rule '${id}'.${didYouMean(id, RULE_IDS) || " 'dsc-gate rules' lists them."}`;
}
