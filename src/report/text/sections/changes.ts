/** How the desired state differs from the base's. */
import { count } from '../../../base/count.js';
import { once } from '../../../base/once.js';
import { printable } from '../../../base/printable.js';
import { stringifyJson } from '../../../value/json.js';
import { equal } from '../../../value/value.js';
import { buildReport } from '../../build.js';
import type { Change, ChangeDifference } from '../../change.js';
import { diffLines, wholeLines, type DiffLine } from '../../diff.js';
import type { Block, TextContext } from '../context.js';

export function changesSection(page: TextContext): Block[] {
  const { report, colours } = page;
  const { comparison, changes = [] } = report;
  if (comparison === undefined) return [];
  if (comparison.unavailable !== undefined) return [[colours.yellow(printable(comparison.unavailable))]];

  const published = buildReport(page.run, 'published').changes ?? [];
  /** Each change once, with the environments that it reaches. */
  const groups = new Map<string, { change: Change; withheld?: Change; environments: string[] }>();
  changes.forEach((change, index) => {
    const key = stringifyJson({ ...change, environment: undefined });
    const group = once(groups, key, () => ({ change, withheld: published[index], environments: [] }));
    if (change.environment !== undefined) group.environments.push(change.environment);
  });
  const since = `since ${comparison.base?.slice(0, 7) ?? 'the base'}`;
  const uncompared = comparison.uncompared.map(({ document, environment, reason }) =>
    colours.yellow(printable(`${document}${environment === undefined ? '' : ` in ${environment}`}: ${reason}`)),
  );
  const none = `No change to the desired state ${since}${uncompared.length > 0 ? ' was found in what could be compared' : ''}.`;
  const title = groups.size === 0 ? none : `${count(groups.size, 'change')} to the desired state ${since}`;
  return [
    [colours.bold(title), ...uncompared],
    ...[...groups.values()].map(({ change, withheld, environments }) => blockOf(change, withheld, environments, page)),
  ];
}

function blockOf(
  change: Change,
  withheld: Change | undefined,
  environments: string[],
  { colours }: TextContext,
): Block {
  const { action, previous, note, file, line } = change;
  const paints = { '-': colours.red, '+': colours.green, ' ': colours.dim };
  const actionPaints = {
    added: colours.green,
    removed: colours.red,
    modified: colours.yellow,
    renamed: colours.yellow,
  };
  const word = change.deletes === true ? colours.red('deleted') : actionPaints[action](action);
  const reach = environments.length === 0 ? '' : ` in ${environments.join(', ')}`;
  const details = [
    colours.dim(printable(`${file}:${line}${change.atBase === true ? ' at the base' : ''}`)),
    ...(previous === undefined ? [] : [printable(`It was ${pathOf(previous)}.`)]),
    ...(note === undefined ? [] : [printable(note)]),
    ...change.differences
      .flatMap((difference, index) => linesOf(difference, withheld?.differences[index]))
      .map(({ mark, text }) => paints[mark](`${mark} ${text}`)),
  ];
  const subject = `${colours.bold(printable(pathOf(change)))} ${printable(`(${change.type})${reach}`)}`;
  return [`${word} ${subject}`, ...details.map((text) => `    ${text}`)];
}

function pathOf({ document, scope, name }: NonNullable<Change['previous']>): string {
  return [document, ...scope, name].join(' > ');
}

/** A supplied value is shown whole, so that a runner's mask for it matches. A side that lacks the property has no line. */
function linesOf({ property, before, after }: ChangeDifference, published: ChangeDifference | undefined): DiffLine[] {
  const isSupplied = !equal(before, published?.before) || !equal(after, published?.after);
  const lines = (isSupplied ? wholeLines : diffLines)({ property, actual: before, desired: after });
  return lines.filter(({ mark }) => (mark !== '-' || before !== undefined) && (mark !== '+' || after !== undefined));
}
