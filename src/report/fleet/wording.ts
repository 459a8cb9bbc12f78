/** The sentences that the overview's text and Markdown share. They are plain text. */
import { count } from '../../base/count.js';
import { diffLines } from '../diff.js';
import type { FleetDifference, FleetMachine, Overview } from './overview.js';

export function words(status: string): string {
  return status.replace('-', ' ');
}

/** Such as `2 drifted, 5 compliant`. */
export function countsOf(counts: Partial<Record<string, number>>): string {
  return Object.entries(counts)
    .flatMap(([status, number]) => (number ? `${number} ${words(status)}` : []))
    .join(', ');
}

/** The counts in words. They hold no text of a user's. */
export function fleetTotals({ summary, machines, differences, findings }: Overview): string {
  const unreadable = findings.filter(({ rule }) => rule === 'unreadable-report').length;
  return [
    count(machines.length, 'machine') + (machines.length > 0 ? ` (${countsOf(summary.machines)})` : ''),
    count(differences.length, 'difference'),
    ...(unreadable > 0 ? [count(unreadable, 'unreadable report')] : []),
  ].join(', ');
}

/** What a machine's line says after its counts. `quote` is given each text that comes from a report. */
export function factsOf(machine: FleetMachine, quote: (text: string) => string): string[] {
  const { name, label, modes, environments, commits, time, reports, restarts } = machine;
  const listed = (title: string, texts: string[]): string[] =>
    texts.length === 0 ? [] : [`${title} ${texts.map(quote).join(', ')}`];
  const shortCommits = commits.map((commit) => commit.slice(0, 7));
  return [
    ...listed('restart required:', restarts),
    ...(reports.length > 1 ? [count(reports.length, 'report')] : []),
    ...modes,
    ...listed('label', label === undefined || name.includes(label) ? [] : [label]),
    ...listed('environment', environments),
    ...listed('commit', shortCommits),
    ...(time === undefined ? [] : [quote(time.replace(/\.\d+Z$/, 'Z'))]),
  ];
}

export function instanceName({ scope, name }: Pick<FleetDifference, 'scope' | 'name'>): string {
  return [...scope, name].join(' › ');
}

/** The lines of a diff for each pair of values. Where machines differ from each other, a line names them first. */
export function valueLines(difference: FleetDifference, list: (machines: string[]) => string): string[] {
  const { property, values, moreValues } = difference;
  if (property === undefined) return ["  The resource's own test names no property."];
  const lines = values.flatMap(({ machines, ...sides }) => [
    ...(values.length > 1 ? [`  On ${list(machines)}:`] : []),
    ...diffLines({ property, ...sides }).map(({ mark, text }) => `${mark} ${text}`),
  ]);
  return moreValues ? [...lines, '  Other machines have other values, which are in their own reports.'] : lines;
}
