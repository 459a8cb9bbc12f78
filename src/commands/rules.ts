/** `dsc-gate rules` */
import { didYouMean } from '../base/suggest.js';
import { UsageError } from '../base/usage-error.js';
import { RULE_FIXES } from '../rules/fixes/index.js';
import { RULE_FAMILIES, RULES } from '../rules/index.js';
import type { Rule } from '../rules/rule.js';

const LEGEND =
  "fixable: 'dsc-gate validate --fix' removes the findings that have a safe fix. offered: reports only offer a fix.\n";

function fixMark({ id }: Rule): string {
  const fixes = RULE_FIXES[id];
  if (fixes === undefined) return '';
  return fixes.safe ? 'fixable' : 'offered';
}

export function describeRules(id: string | undefined): string {
  if (id !== undefined) return describeRule(id);
  const width = Math.max(...RULES.map((rule) => rule.id.length));
  const sections = Object.entries(RULE_FAMILIES).map(([family, rules]) => {
    const lines = rules.map(
      (rule) => `  ${rule.id.padEnd(width)}  ${rule.level.padEnd(7)}  ${fixMark(rule).padEnd(7)}  ${rule.summary}\n`,
    );
    return `${family}\n${lines.join('')}`;
  });
  return [...sections, LEGEND].join('\n');
}

function describeRule(id: string): string {
  const rule = RULES.find((candidate) => candidate.id === id);
  if (rule !== undefined)
    return `${rule.id} (${[rule.level, fixMark(rule)].filter(Boolean).join(', ')})\n${rule.summary}\n${rule.help}\n`;
  const ids = RULES.map((candidate) => candidate.id);
  throw new UsageError(`There is no rule '${id}'.${didYouMean(id, ids)}`);
}
