/** The one runner of rules. */
import type { Dialect } from '../dsc/dialect.js';
import type { Finding } from '../findings/finding.js';
import type { SourceFile } from '../syntax/source-file.js';
import { RULES } from './index.js';
import type { Check, Checks, Rule, RuleContext, RuleRequest, Subjects } from './rule.js';

/** Where a subject is written. Its findings get this file, and rules of another dialect skip it. */
interface Origin {
  file: SourceFile;
  dialect?: Dialect;
}

const rulesByCheck = new Map<Check, readonly Rule[]>();

function rulesWith(check: Check): readonly Rule[] {
  const rules = rulesByCheck.get(check) ?? RULES.filter((rule) => rule[check] !== undefined);
  rulesByCheck.set(check, rules);
  return rules;
}

/** Calls one check of every rule that has it on each subject, and returns what the rules report. */
export function runRules<C extends Check>(
  check: C,
  subjects: readonly Subjects[C][],
  { version, mode, sensitive }: RuleRequest,
  originOf?: (subject: Subjects[C]) => Origin,
): Finding[] {
  const findings: Finding[] = [];
  for (const rule of rulesWith(check)) {
    let origin: Origin | undefined;
    const report: RuleContext['report'] = (finding) => {
      findings.push({ ...finding, rule: finding.rule ?? rule.id, file: finding.file ?? origin?.file.path });
    };
    const context = { version, mode, sensitive, report };
    const checks: Checks = rule;
    for (const subject of subjects) {
      origin = originOf?.(subject);
      if (rule.dialect === undefined || rule.dialect === (origin?.dialect ?? rule.dialect))
        checks[check]?.call(rule, subject, context);
    }
  }
  return findings;
}
