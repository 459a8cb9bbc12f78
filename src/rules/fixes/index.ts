/** The fix of a finding. Fixes that can be worked out from a finding's file alone are made only when they are asked for. */
import type { Finding } from '../../findings/finding.js';
import type { Fix } from '../../findings/fix.js';
import type { RuleId } from '../../findings/rule-ids.js';
import type { Value } from '../../value/value.js';
import { fixDependencyForm, fixDependencyList, fixDependencyTarget } from './dependencies.js';
import { fixDeclaredName, fixFunctionName, offerEscape, offerWholeState } from './expressions.js';
import { fixIgnoredKey, fixTreatAsArray } from './misplaced-keys.js';
import { fixPreviewForm } from './preview-forms.js';

interface RuleFixes {
  /** Whether some of the rule's fixes are safe. The others are only offered. */
  safe: boolean;
  /** Absent where the stage that raises the finding gives it its fix. */
  make?: (finding: Finding, root: Value) => Fix | undefined;
}

/** The rules whose findings may have a fix. */
export const RULE_FIXES: Partial<Record<RuleId, RuleFixes>> = {
  'document-schema': { safe: true, make: fixDependencyList },
  'unknown-key': { safe: true, make: fixIgnoredKey },
  'ignored-key': { safe: true, make: fixIgnoredKey },
  'misplaced-treat-as-array': { safe: true, make: fixTreatAsArray },
  'preview-form': { safe: true, make: fixPreviewForm },
  'invalid-dependency': { safe: true, make: fixDependencyForm },
  'unresolved-dependency': { safe: true, make: fixDependencyTarget },
  'reference-without-depends-on': { safe: true },
  'undefined-parameter': { safe: true, make: fixDeclaredName },
  'undefined-variable': { safe: true, make: fixDeclaredName },
  'unknown-function': { safe: true, make: fixFunctionName },
  'invalid-expression': { safe: false, make: offerEscape },
  'reference-actual-state': { safe: false, make: offerWholeState },
  'property-schema-mismatch': { safe: true },
  'misspelt-property': { safe: false },
  'unknown-resource-type': { safe: false },
  'invalid-manifest': { safe: true },
  'unknown-manifest-key': { safe: true },
  'ignored-manifest-key': { safe: false },
};

/** `root` is the value of the finding's file. */
export function fixOf(finding: Finding, root: Value): Fix | undefined {
  const fixes = RULE_FIXES[finding.rule];
  const fix = fixes && (fixes.make?.(finding, root) ?? finding.fix);
  return fix && { ...fix, safe: fix.safe && fixes.safe };
}
