/** The overview for a terminal or a job's log. Nothing is cut from its lists of machines. */
import { count } from '../../base/count.js';
import { printable } from '../../base/printable.js';
import type { Overview } from './overview.js';
import { countsOf, factsOf, fleetTotals, instanceName, valueLines, words } from './wording.js';

const WIDEST_COLUMN = 40;

export function renderOverviewText(overview: Overview): string {
  const { machines, differences, failures, findings, notes, verdict } = overview;
  const width = machines.reduce((widest, { name }) => Math.min(Math.max(widest, name.length), WIDEST_COLUMN), 0);
  const statusWidth = machines.reduce((widest, { status }) => Math.max(widest, status.length), 0);
  const list = (names: string[]): string => printable(names.join(', '));
  const on = (names: string[]): string => `  On ${count(names.length, 'machine')}: ${list(names)}`;

  const blocks = [
    machines.map((machine) => {
      const facts = [countsOf(machine.instances), ...factsOf(machine, String)].filter(Boolean).join('; ');
      return printable(
        `${machine.name.padEnd(width)}  ${words(machine.status).padEnd(statusWidth)}  ${facts}`,
      ).trimEnd();
    }),
    ...failures.map(({ file, line = 1, message, machines: names }) => [
      printable(`${file === undefined ? '' : `${file}:${line}: `}${message}`),
      on(names),
    ]),
    ...differences.map((difference) => {
      const { file, line, type, property } = difference;
      const where = property === undefined ? '' : ` in '${property}'`;
      return [
        printable(`${file}:${line}: '${instanceName(difference)}' (${type}) has drifted${where}.`),
        on(difference.machines),
        ...valueLines(difference, list).map((text) => `  ${text}`),
      ];
    }),
    findings.map(({ level, message, rule }) => printable(`${level}: ${message} [${rule}]`)),
    [...notes, `report ${verdict}: ${fleetTotals(overview)}`],
  ];
  return blocks.flatMap((lines) => (lines.length === 0 ? [] : `${lines.join('\n')}\n`)).join('\n');
}
