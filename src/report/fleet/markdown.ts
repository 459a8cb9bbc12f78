/** The overview as the job summary or the drift issue. */
import { count } from '../../base/count.js';
import { listOf } from '../../base/list.js';
import { printable, shorten } from '../../base/printable.js';
import type { MarkdownOptions } from '../markdown/context.js';
import { code, fence, prose } from '../markdown/escape.js';
import { entriesWithin, fitPage } from '../markdown/fit.js';
import type { FleetDifference, FleetFailure, FleetMachine, MachineStatus, Overview } from './overview.js';
import { countsOf, factsOf, fleetTotals, instanceName, valueLines, words } from './wording.js';

/** Bytes in a step's summary, past which the runner drops it whole. */
export const OVERVIEW_LIMIT = 1024 * 1024;
/** The names under one difference. The log and the JSON have them all. */
const MOST_NAMES = 50;
const LONGEST_LINE = 500;

const ICONS: Record<MachineStatus, string> = {
  failed: '❌',
  missing: '❓',
  drifted: '⚠️',
  'restart-pending': '🔁',
  partial: '➖',
  compliant: '✅',
};

export function renderOverviewMarkdown(
  overview: Overview,
  { limit, label, runUrl }: Pick<MarkdownOptions, 'limit' | 'label' | 'runUrl'>,
): string {
  const { verdict, machines, differences, failures, findings, notes } = overview;
  const head = [
    `## ${verdict === 'passed' ? '✅' : '❌'} dsc-gate report ${verdict}${label ? ` · ${code(label)}` : ''}`,
    `**${fleetTotals(overview)}**${runUrl === undefined ? '' : ` · [full report](${runUrl})`}`,
    ...notes.map(prose),
  ];
  const sections = [
    {
      title: 'Problems with the reports',
      ...entriesWithin(limit, findings, ({ level, message }) => `- **${level}:** ${prose(message)}`),
    },
    { title: 'Machines', ...entriesWithin(limit, machines, machineEntry) },
    { title: 'Failures', ...entriesWithin(limit, failures, failureEntry) },
    { title: 'Differences', ...entriesWithin(limit, differences, differenceEntry) },
  ];
  return fitPage(head, sections, limit);
}

function machineEntry(machine: FleetMachine): string {
  const { name, status, instances } = machine;
  const facts = [`**${words(status)}**`, countsOf(instances), ...factsOf(machine, code)];
  return `- ${ICONS[status]} ${code(name)} ${facts.filter(Boolean).join(' · ')}`;
}

function on(machines: string[]): string {
  const more = machines.length > MOST_NAMES ? ` and ${machines.length - MOST_NAMES} more` : '';
  return `On ${count(machines.length, 'machine')}: ${machines.slice(0, MOST_NAMES).map(code).join(', ')}${more}`;
}

function failureEntry({ file, line = 1, message, machines }: FleetFailure): string {
  return `- ${file === undefined ? '' : `${code(`${file}:${line}`)} `}${prose(message)} ${on(machines)}`;
}

function differenceEntry(difference: FleetDifference): string {
  const { file, line, type, machines } = difference;
  const lines = valueLines(difference, (names) => printable(listOf(names, 'and')));
  return [
    `**${code(instanceName(difference))}** · ${code(type)} · ${code(`${file}:${line}`)}`,
    on(machines),
    fence(
      'diff',
      lines.map((text) => shorten(text, LONGEST_LINE)),
    ),
  ].join('\n\n');
}
