/** Comments of the form `# dsc-gate-ignore <rule>: reason`. */
import type { Finding } from '../findings/finding.js';
import { whyNotAdjustable } from '../findings/rule-ids.js';
import { locatorOf, type Locator } from '../syntax/locate.js';
import { commentsOf } from '../syntax/parsers.js';
import type { SourceFile } from '../syntax/source-file.js';

export interface IgnoreComments {
  silences(problem: Finding): boolean;
  problems: Finding[];
}

const DIRECTIVE = /^#\s*dsc-gate-ignore([\w-]*)([^:]*)(?::(.*))?/;
const NO_VARIANTS =
  "This comment silences nothing, as 'dsc-gate-ignore' takes no suffix. Write '# dsc-gate-ignore <rule>: why' on or above the line.";

export async function readIgnoreComments(file: SourceFile): Promise<IgnoreComments> {
  const locator = locatorOf(file);
  const rulesByLine = new Map<number, Set<string>>();
  let target = 0;
  const problems: Finding[] = [];
  for (const { text, range } of await commentsOf(file.text)) {
    const [directive, suffix = '', list = '', reason = ''] = DIRECTIVE.exec(text) ?? [];
    if (directive === undefined) continue;
    const rules = list.split(/[\s,]+/).filter((id) => id !== '');
    const message = suffix === '' ? errorIn(rules, reason) : NO_VARIANTS;
    if (message !== undefined) {
      problems.push({ rule: 'invalid-ignore', message, pointer: '', range });
      continue;
    }
    // A comment is about its own line or, if it stands alone, the next one that is not blank.
    target = Math.max(target, locator.position({ pointer: '', range }).line);
    while (target < locator.lineCount && isBlank(locator.line(target))) target++;
    rulesByLine.set(target, new Set([...(rulesByLine.get(target) ?? []), ...rules]));
  }
  const blocks = new Map<string, Set<number>>();
  for (const [first, rules] of rulesByLine) {
    const last = endOfBlock(locator, first);
    for (const rule of rules) {
      const lines = blocks.get(rule) ?? new Set();
      for (let line = first; line <= last; line++) lines.add(line);
      blocks.set(rule, lines);
    }
  }
  return { problems, silences: (problem) => blocks.get(problem.rule)?.has(locator.position(problem).line) === true };
}

function errorIn(rules: string[], reason: string): string | undefined {
  if (rules.length === 0 || reason.trim() === '') {
    return "This comment silences nothing until it names a rule and a reason. Write '# dsc-gate-ignore <rule>: why'.";
  }
  return rules.map(whyNotAdjustable).find((error) => error !== undefined);
}

function isBlank(line: string): boolean {
  return /^\s*(#|$)/.test(line);
}

/** The last line that is nested under a line. A list may stand at the indentation of its key. */
function endOfBlock(locator: Locator, first: number): number {
  const indent = locator.line(first).search(/\S/);
  const startsItem = (line: string): boolean => /^-(\s|$)/.test(line.slice(indent, indent + 2));
  const isKey = !startsItem(locator.line(first));
  const isNested = (line: string): boolean =>
    isBlank(line) || line.search(/\S/) > indent || (isKey && line.search(/\S/) === indent && startsItem(line));
  let last = first;
  while (last < locator.lineCount && isNested(locator.line(last + 1))) last++;
  return last;
}
