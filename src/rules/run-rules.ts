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

/** A rule with one of its checks. */
interface RuleCheck<C extends Check> {
  rule: Rule;
  run: NonNullable<Checks[C]>;
  dialect: Dialect | undefined;
}

const byCheck = new Map<Check, unknown>();

/** The rules that have this check. The list is cached, because a large repository asks for it thousands of times. */
function rulesWith<C extends Check>(check: C): readonly RuleCheck<C>[] {
  if (!byCheck.has(check)) {
    const rules = RULES.filter((rule) => rule[check] !== undefined);
    byCheck.set(
      check,
      rules.map((rule) => ({ rule, run: rule[check], dialect: rule.dialect })),
    );
  }
  return byCheck.get(check) as RuleCheck<C>[];
}

/** Calls one check of every rule that has it on each subject, and returns what the rules report. */
export function runRules<C extends Check>(
  check: C,
  subjects: readonly Subjects[C][],
  { version, mode, sensitive }: RuleRequest,
  originOf?: (subject: Subjects[C]) => Origin,
): Finding[] {
  const findings: Finding[] = [];
  const rules = rulesWith(check);
  let current: Rule;
  let origin: Origin | undefined;
  const report: RuleContext['report'] = (finding) => {
    findings.push({ ...finding, rule: finding.rule ?? current.id, file: finding.file ?? origin?.file.path });
  };
  const context = { version, mode, sensitive, report };
  for (const subject of subjects) {
    origin = originOf?.(subject);
    // This loop runs for every instance, and an iterator would take longer than most checks.
    for (let index = 0; index < rules.length; index++) {
      const { rule, run, dialect } = rules[index] as RuleCheck<C>;
      if (dialect !== undefined && dialect !== (origin?.dialect ?? dialect)) continue;
      current = rule;
      run.call(rule, subject, context);
    }
  }
  return findings;
}
