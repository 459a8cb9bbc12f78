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
/** A heading for many instances lists one of them for each so many bytes of the page. */
const BYTES_FOR_EACH_LISTED = 1000;

/** The same change in each document and environment that it reaches. */
type SharedChange = [ChangeEntry, ...ChangeEntry[]];

/** Changes that are shown under one heading. */
type ChangeBatch = [SharedChange, ...SharedChange[]];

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
  const batches = batchesOf(changes, list);
  const entryOf = (batch: ChangeBatch): string => batchBlock(batch, list, limit / BYTES_FOR_EACH_LISTED);
  const open = entriesWithin(limit / 4, batches.slice(0, MOST_OPEN), entryOf).entries;
  const rest = batches.slice(open.length);
  const more = { title: `${rest.flat().length} more: ${countKinds(rest.flat())}`, collapsed: true };
  return fitPage([...head, ...open], [{ ...more, ...entriesWithin(limit, rest, entryOf) }], limit);
}

/** Puts many instances with the same diff under one heading, so that a change that differs from them stands out. */
function batchesOf(changes: readonly SharedChange[], list: ChangeList): ChangeBatch[] {
  const batches = new Map<unknown, SharedChange[]>();
  for (const change of changes) {
    const [{ kind, type, details }] = change;
    const key = kind === 'modified' ? JSON.stringify([type, details, reachOf(change, list)]) : change;
    once(batches, key, () => []).push(change);
  }
  return [...batches.values()].flatMap((batch) =>
    batch.length > MOST_OPEN ? [batch as ChangeBatch] : batch.map((change): ChangeBatch => [change]),
  );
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

function batchBlock(batch: ChangeBatch, list: ChangeList, mostListed: number): string {
  const [change] = batch;
  const [{ kind, type, file, link, details }] = change;
  const heading = (subject: string, facts: string[]): string =>
    `${KINDS[kind]} ${subject}${reachOf(change, list)}<br>${[code(type), ...facts].join(' · ')}`;
  if (batch.length > 1) {
    const items = batch.slice(0, mostListed).map((one) => `- ${nameOf(one)} · ${one[0].link}`);
    if (items.length < batch.length) items.push(`- _… ${batch.length - items.length} more not shown._`);
    const instances = `<details><summary>The instances</summary>\n\n${items.join('\n')}\n\n</details>`;
    return [heading(count(batch.length, 'instance'), ['the same change in each']), details, instances].join('\n\n');
  }
  const documents = [...new Set(change.map(({ document }) => document))];
  const users = documents.length > 1 ? count(documents.length, 'document') : names(documents);
  const facts = documents.some((document) => document !== file) ? [link, `used by ${users}`] : [link];
  return [heading(nameOf(change), facts), details].filter(Boolean).join('\n\n');
}

/** The groups around the instance are named only if they are the same wherever the change reaches. */
function nameOf(change: SharedChange): string {
  const [{ scope, name }] = change;
  const hasOneScope = change.every((entry) => String(entry.scope) === String(scope));
  return code([...(hasOneScope ? scope : []), name].join(' › '));
}

/** Such as ` in dev, prod`, in the order of the table. Empty where the change is in no environment. */
function reachOf(change: SharedChange, { environments }: ChangeList): string {
  const own = new Set(change.map(({ environment }) => environment));
  const reached = environments.map(({ name }) => name).filter((name) => own.has(name));
  if (reached.length > MOST_NAMES && reached.length === environments.length)
    return ` in all ${reached.length} environments`;
  return reached.length === 0 ? '' : ` in ${names(reached)}`;
}

function names(all: readonly string[]): string {
  const shown = all.slice(0, 2 * MOST_NAMES).map(code);
  return shown.join(', ') + (shown.length < all.length ? ` and ${all.length - shown.length} more` : '');
}
