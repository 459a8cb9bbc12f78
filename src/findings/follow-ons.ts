/** Removes findings that only follow from another, so that one mistake gives one finding. */
import type { Pointer } from '../value/pointer.js';
import type { Finding } from './finding.js';
import { isFatal } from './levels.js';
import type { RuleId } from './rule-ids.js';

/** The rules that say why a value is not what its author meant. Such a value often breaks its resource's schema too. */
const VALUE_RULES: ReadonlySet<RuleId> = new Set([
  'unevaluated-expression',
  'unexpanded-config-root',
  'nested-array',
  'empty-string',
  'undefined-parameter',
  'undefined-variable',
  'invalid-function',
  'unknown-function',
  'misplaced-function',
  'invalid-expression',
  'invalid-accessor',
  'invalid-lambda',
  'invalid-argument-count',
  'invalid-argument-type',
  'invalid-argument-value',
]);
const SCHEMA_RULES: ReadonlySet<RuleId> = new Set(['property-schema-mismatch', 'dsc-defect']);
const KEY_RULES: ReadonlySet<RuleId> = new Set(['document-schema', 'unknown-key', 'ignored-key']);

function valueOf({ file = '', pointer }: Finding): string {
  return `${file} ${pointer}`;
}

/** Joins a document's findings with those about its properties, except where the former explain the latter. */
export function withPropertyFindings(ofDocument: readonly Finding[], ofProperties: readonly Finding[]): Finding[] {
  const findings = [...ofDocument];
  const causes = new Map<string, number>();
  findings.forEach((finding, index) => {
    if (VALUE_RULES.has(finding.rule)) causes.set(valueOf(finding), index);
  });
  for (const effect of ofProperties) {
    const index = SCHEMA_RULES.has(effect.rule) ? (causes.get(valueOf(effect)) ?? -1) : -1;
    const cause = findings[index];
    if (cause === undefined) findings.push(effect);
    else if (isFatal(cause)) continue;
    // Brackets in the middle of text may be harmless, but not once the schema refuses that text.
    else if (cause.rule === 'unevaluated-expression' && isFatal(effect)) findings[index] = { ...cause, level: 'error' };
    else findings.push(effect);
  }
  return findings;
}

/**
 * Drops the findings about a document's keys that follow from a `<<`, or from a key that is indented too far.
 * `parserFindingsOf` gives the parser's findings for a file.
 */
export function withoutKeyFollowOns(
  findings: readonly Finding[],
  parserFindingsOf: (file: string) => readonly Finding[],
): Finding[] {
  const ignored = new Set(findings.filter(({ rule }) => rule === 'ignored-key').map(valueOf));
  return findings.filter((finding) => {
    if (!KEY_RULES.has(finding.rule)) return true;
    if (finding.rule === 'unknown-key' && ignored.has(valueOf(finding))) return false;
    return !followsFromMerge(parserFindingsOf(finding.file ?? ''), finding);
  });
}

const mergeKeys = new WeakMap<readonly Finding[], Set<Pointer>>();

/** Whether a finding about an object's keys only follows from a `<<` in it, which the parser has reported. */
export function followsFromMerge(ofParser: readonly Finding[], { pointer }: Finding): boolean {
  let keys = mergeKeys.get(ofParser);
  keys ??= new Set(ofParser.filter(({ rule }) => rule === 'merge-key').map((merge) => merge.pointer));
  mergeKeys.set(ofParser, keys);
  return keys.has(pointer) || keys.has(`${pointer}/<<`);
}
