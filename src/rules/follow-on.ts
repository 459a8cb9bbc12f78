/** A value that a document rule has found wrong often breaks its resource's schema too. One cause gives one finding. */
import type { Finding } from '../findings/finding.js';
import { isFatal } from '../document/fault.js';

/** The rules that name why a value is not what its author meant. */
const CAUSES =
  /^(?:unevaluated-expression|unexpanded-config-root|nested-array|empty-string|undefined-\w+|\w+-function|invalid-(?:expression|accessor|lambda|argument-\w+))$/;
const EFFECTS = new Set(['property-schema-mismatch', 'dsc-defect']);

function spotOf({ file = '', pointer }: Finding): string {
  return `${file} ${pointer}`;
}

export function withoutDoubles(ofDocument: readonly Finding[], ofProperties: readonly Finding[]): Finding[] {
  const findings = [...ofDocument];
  const causes = new Map<string, number>();
  findings.forEach((finding, index) => CAUSES.test(finding.rule) && causes.set(spotOf(finding), index));
  const seen = new Set<string>();
  for (const effect of ofProperties) {
    // A loop repeats a mismatch for each copy, with another value each time.
    const place = `${effect.rule} ${effect.level ?? ''} ${spotOf(effect)} ${effect.message.replace(/, but is .*/s, '')}`;
    if (seen.has(place)) continue;
    seen.add(place);
    const index = EFFECTS.has(effect.rule) ? (causes.get(spotOf(effect)) ?? -1) : -1;
    const cause = findings[index];
    if (cause === undefined) findings.push(effect);
    else if (isFatal(cause)) continue;
    // Brackets in the middle of text may be harmless, but not once the schema refuses that text.
    else if (cause.rule === 'unevaluated-expression' && isFatal(effect)) findings[index] = { ...cause, level: 'error' };
    else findings.push(effect);
  }
  return findings;
}
