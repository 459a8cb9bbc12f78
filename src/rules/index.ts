import { DOCUMENT_RULES } from './documents/index.js';
import { EXPRESSION_RULES } from './expressions/index.js';
import { FILE_RULES } from './files.js';
import { MANIFEST_RULES } from './manifests/index.js';
import { PROPERTY_RULES } from './properties/index.js';
import type { Rule } from './rule.js';
import { RUN_RULES } from './runs/index.js';

/** By the name of the family's page in the manual. */
export const RULE_FAMILIES: Record<string, readonly Rule[]> = {
  files: FILE_RULES,
  documents: DOCUMENT_RULES,
  expressions: EXPRESSION_RULES,
  properties: PROPERTY_RULES,
  manifests: MANIFEST_RULES,
  runs: RUN_RULES,
};

export const RULES: readonly Rule[] = Object.values(RULE_FAMILIES).flat();

const BY_ID = new Map<string, Rule>(RULES.map((rule) => [rule.id, rule]));

export function ruleOf(id: string): Rule {
  const rule = BY_ID.get(id);
  if (rule === undefined) throw new Error(`A finding names the unregistered rule '${id}'.`);
  return rule;
}
