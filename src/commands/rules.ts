/** `dsc-gate rules` */
import { didYouMean } from '../base/suggest.js';
import { UsageError } from '../base/usage-error.js';
import { RULE_FAMILIES, RULES } from '../rules/index.js';

export function describeRules(id: string | undefined): string {
  if (id !== undefined) return describeRule(id);
  const width = Math.max(...RULES.map((rule) => rule.id.length));
  const sections = Object.entries(RULE_FAMILIES).map(([family, rules]) => {
    const lines = rules.map((rule) => `  ${rule.id.padEnd(width)}  ${rule.level.padEnd(7)}  ${rule.summary}\n`);
    return `${family}\n${lines.join('')}`;
  });
  return sections.join('\n');
}

function describeRule(id: string): string {
  const rule = RULES.find((candidate) => candidate.id === id);
  if (rule !== undefined) return `${rule.id} (${rule.level})\n${rule.summary}\n${rule.help}\n`;
  const ids = RULES.map((candidate) => candidate.id);
  throw new UsageError(`There is no rule '${id}'.${didYouMean(id, ids)}`);
}
