/** How the desired state differs from the base's. */
import { count } from '../../../base/count.js';
import { listOf } from '../../../base/list.js';
import { once } from '../../../base/once.js';
import { printable } from '../../../base/printable.js';
import { stringifyJson } from '../../../value/json.js';
import { equal } from '../../../value/value.js';
import { buildReport } from '../../build.js';
import type { Change, ChangeDifference } from '../../change.js';
import { diffLines, wholeLines, type DiffLine } from '../../diff.js';
import type { Block, TextContext } from '../context.js';

/** One change, with the environments and documents that it reaches. */
interface ChangeGroup {
  change: Change;
  /** The change as it is published. */
  withheld: Change | undefined;
  environments: Set<string>;
  documents: Set<string>;
}

export function changesSection(page: TextContext): Block[] {
  const { report, colours } = page;
  const { comparison, changes = [] } = report;
  if (comparison === undefined) return [];
  if (comparison.unavailable !== undefined) return [[colours.yellow(printable(comparison.unavailable))]];

  const published = buildReport(page.run, 'published').changes ?? [];
  const groups = new Map<string, ChangeGroup>();
  changes.forEach((change, index) => {
    const { environment, document, previous } = change;
    const movedFrom = previous && { ...previous, document: previous.document === document ? '' : previous.document };
    const key = stringifyJson({ ...change, environment: undefined, document: '', previous: movedFrom });
    const group = once(groups, key, () => ({
      change,
      withheld: published[index],
      environments: new Set<string>(),
      documents: new Set<string>(),
    }));
    if (environment !== undefined) group.environments.add(environment);
    group.documents.add(document);
  });
  const since = `since ${comparison.base?.slice(0, 7) ?? 'the base'}`;
  const uncompared = comparison.uncompared.map(({ document, environment, reason }) =>
    colours.yellow(printable(`${document}${environment === undefined ? '' : ` in ${environment}`}: ${reason}`)),
  );
  const none = `No change to the desired state ${since}${uncompared.length > 0 ? ' was found in what could be compared' : ''}.`;
  const title = groups.size === 0 ? none : `${count(groups.size, 'change')} to the desired state ${since}`;
  return [[colours.bold(title), ...uncompared], ...[...groups.values()].map((group) => blockOf(group, page))];
}

function blockOf({ change, withheld, environments, documents }: ChangeGroup, { colours }: TextContext): Block {
  const { action, previous, note, file, line } = change;
  const paints = { '-': colours.red, '+': colours.green, ' ': colours.dim };
  const actionPaints = {
    added: colours.green,
    removed: colours.red,
    modified: colours.yellow,
    renamed: colours.yellow,
  };
  const word = change.deletes === true ? colours.red('deleted') : actionPaints[action](action);
  const reach = environments.size === 0 ? '' : ` in ${[...environments].join(', ')}`;
  const isShared = documents.size > 1;
  const pathOf = ({ document, scope, name }: NonNullable<Change['previous']>): string =>
    [...(isShared && document === change.document ? [] : [document]), ...scope, name].join(' > ');
  const details = [
    colours.dim(printable(`${file}:${line}${change.atBase === true ? ' at the base' : ''}`)),
    ...(isShared ? [printable(`It is used by ${listOf([...documents], 'and')}.`)] : []),
    ...(previous === undefined ? [] : [printable(`It was ${pathOf(previous)}.`)]),
    ...(note === undefined ? [] : [printable(note)]),
    ...change.differences
      .flatMap((difference, index) => linesOf(difference, withheld?.differences[index]))
      .map(({ mark, text }) => paints[mark](`${mark} ${text}`)),
  ];
  const subject = `${colours.bold(printable(pathOf(change)))} ${printable(`(${change.type})${reach}`)}`;
  return [`${word} ${subject}`, ...details.map((text) => `    ${text}`)];
}

/** A supplied value is shown whole, so that a runner's mask for it matches. A side that lacks the property has no line. */
function linesOf({ property, before, after }: ChangeDifference, published: ChangeDifference | undefined): DiffLine[] {
  const isSupplied = !equal(before, published?.before) || !equal(after, published?.after);
  const lines = (isSupplied ? wholeLines : diffLines)({ property, actual: before, desired: after });
  return lines.filter(({ mark }) => (mark !== '-' || before !== undefined) && (mark !== '+' || after !== undefined));
}
