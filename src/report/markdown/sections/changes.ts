/** The changes to the desired state: a table of environments, and then each change once. */
import { count } from '../../../base/count.js';
import { once } from '../../../base/once.js';
import type { ChangeEntry, ChangeList } from '../change-list.js';
import { code, prose } from '../escape.js';
import { entriesWithin, fitPage } from '../fit.js';

/** The kinds of change, in the order in which they are shown. */
const KINDS: Record<ChangeEntry['kind'], string> = {
  deleted: '🗑️ **Deleted**',
  removed: '➖ **Removed**',
  modified: '✏️ **Modified**',
  added: '➕ **Added**',
  renamed: '🔀 **Renamed**',
};
/** Past this many changes the rest is collapsed, so that the findings below them stay in reach. */
const MOST_OPEN = 8;
const MOST_ROWS = 20;
const MOST_NAMES = 6;

/** The same change in each document and environment that it reaches. */
type SharedChange = [ChangeEntry, ...ChangeEntry[]];

/** Markdown of at most `limit` bytes, which ends with an empty line. */
export function renderChanges(list: ChangeList, limit: number): string {
  const { unavailable, uncompared, base } = list;
  if (unavailable !== undefined) return `❔ **The changes are not known.** ${prose(unavailable)}\n\n`;
  const changes = groupChanges(list.entries);
  const compared = base === undefined ? 'the base' : code(base.slice(0, 7));
  if (changes.length + uncompared.length === 0) {
    const where = names(list.environments.map(({ name }) => name));
    return `🟰 **No change to the desired state**${where && ` in ${where}`}, compared with ${compared}.\n\n`;
  }

  const title =
    changes.length === 0 ? 'Not all could be compared' : `${count(changes.length, 'change')} to the desired state`;
  const head = [`## ${title}`, ...environmentTable(list, changes), ...uncomparedBlocks(list)];
  const entryOf = (change: SharedChange): string => changeBlock(change, list.environments.length);
  const open = entriesWithin(limit / 4, changes.slice(0, MOST_OPEN), entryOf).entries;
  const rest = changes.slice(open.length);
  const more = { title: `${rest.length} more: ${countKinds(rest)}`, collapsed: true };
  return fitPage([...head, ...open], [{ ...more, ...entriesWithin(limit, rest, entryOf) }], limit);
}

function groupChanges(entries: readonly ChangeEntry[]): SharedChange[] {
  const groups = new Map<string, ChangeEntry[]>();
  for (const entry of entries) {
    const { kind, file, type, name, details } = entry;
    once(groups, JSON.stringify([kind, file, type, name, details]), () => []).push(entry);
  }
  const all = [...groups.values()] as SharedChange[];
  return Object.keys(KINDS).flatMap((kind) => all.filter(([first]) => first.kind === kind));
}

function countKinds(changes: readonly SharedChange[]): string {
  return Object.keys(KINDS)
    .map((kind) => ({ kind, number: changes.filter(([first]) => first.kind === kind).length }))
    .flatMap(({ kind, number }) => (number === 0 ? [] : `${number} ${kind}`))
    .join(', ');
}

function environmentTable({ environments, uncompared }: ChangeList, changes: readonly SharedChange[]): string[] {
  if (environments.length === 0) return [];
  const cellOf = (name: string | undefined): string => {
    const own = changes.filter((change) => change.some(({ environment }) => environment === name));
    const unknown = uncompared.filter(({ environment }) => environment === name).length;
    return [countKinds(own), unknown > 0 && `${count(unknown, 'document')} not compared`].filter(Boolean).join(', ');
  };
  const shown = environments.toSorted((a, b) => Number(b.affected) - Number(a.affected)).slice(0, MOST_ROWS);
  const rows = shown.map(({ name }) => `| ${code(name).replaceAll('|', '\\|')} | ${cellOf(name) || 'no change'} |`);
  const affected = (some: typeof shown): number => some.filter((one) => one.affected).length;
  if (shown.length < environments.length)
    rows.push(`| ${environments.length - shown.length} more | ${affected(environments) - affected(shown)} affected |`);
  if (cellOf(undefined) !== '') rows.push(`| In no environment | ${cellOf(undefined)} |`);
  return [['| Environment | Changes |', '| --- | --- |', ...rows].join('\n')];
}

function uncomparedBlocks({ uncompared }: ChangeList): string[] {
  const sentences = [...new Set(uncompared.map(({ document, reason }) => `${code(document)}: ${prose(reason)}`))];
  if (sentences.length === 0) return [];
  const lines = sentences.slice(0, MOST_NAMES).map((sentence) => `> - ${sentence}`);
  if (sentences.length > MOST_NAMES) lines.push(`> - ${sentences.length - MOST_NAMES} more`);
  return [['> [!WARNING]', '> These documents were not compared, and may have changes too.', ...lines].join('\n')];
}

function changeBlock(change: SharedChange, allEnvironments: number): string {
  const [{ kind, scope, name, type, file, link, details }] = change;
  const hasOneScope = change.every((entry) => String(entry.scope) === String(scope));
  const fullName = [...(hasOneScope ? scope : []), name].join(' › ');
  const environments = [...new Set(change.flatMap(({ environment }) => environment ?? []))];
  const documents = [...new Set(change.map(({ document }) => document))];
  const isEverywhere = environments.length > MOST_NAMES && environments.length === allEnvironments;
  const reach = isEverywhere ? `all ${allEnvironments} environments` : names(environments);
  const facts = [code(type), link];
  if (documents.some((document) => document !== file))
    facts.push(`used by ${documents.length > 2 ? count(documents.length, 'document') : names(documents)}`);
  const heading = `${KINDS[kind]} ${code(fullName)}${reach && ` in ${reach}`}<br>${facts.join(' · ')}`;
  return details === '' ? heading : `${heading}\n\n${details}`;
}

function names(all: readonly string[]): string {
  const shown = all.slice(0, 2 * MOST_NAMES).map(code);
  return shown.join(', ') + (shown.length < all.length ? ` and ${all.length - shown.length} more` : '');
}
