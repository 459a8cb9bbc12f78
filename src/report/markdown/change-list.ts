/** A report's changes as pieces of Markdown. They are plain JSON, so that the lists of several jobs can be merged. */
import type { Change, ChangeDifference, Comparison } from '../change.js';
import { diffLines } from '../diff.js';
import type { Report } from '../report.js';
import { code, fence, fileLink, prose } from './escape.js';

/** One change in one document and environment. */
export interface ChangeEntry extends Pick<Change, 'environment' | 'document' | 'scope' | 'name' | 'type' | 'file'> {
  kind: Change['action'] | 'deleted';
  /** Markdown: the line that caused the change. */
  link: string;
  /** Markdown: the diff and the remarks. */
  details: string;
}

export interface ChangeList extends Omit<Comparison, 'hasChanges'> {
  entries: ChangeEntry[];
}

/** The URLs that a file's path is appended to, for the commit that was checked and for its base. */
export interface CommitLinks {
  head?: string;
  base?: string;
}

const MOST_DIFF_LINES = 60;

/** Undefined if the report compared nothing and was not asked to. */
export function listChanges({ comparison, changes = [] }: Report, links: CommitLinks = {}): ChangeList | undefined {
  if (comparison === undefined) return undefined;
  const { base, unavailable, uncompared, environments } = comparison;
  return { base, unavailable, uncompared, environments, entries: changes.map((change) => entryOf(change, links)) };
}

function entryOf(change: Change, links: CommitLinks): ChangeEntry {
  const { environment, document, scope, name, type, file, line, action, deletes, atBase } = change;
  const link = fileLink(atBase ? links.base : links.head, file, line);
  const kind = deletes ? 'deleted' : action;
  return { environment, document, scope, name, type, file, kind, link, details: detailsOf(change) };
}

function detailsOf({ differences, previous, document, note }: Change): string {
  const lines = differences.flatMap(linesOf);
  if (lines.length > MOST_DIFF_LINES) lines.splice(MOST_DIFF_LINES, lines.length, '  … the rest of the diff is cut');
  const remarks = note === undefined ? [] : [prose(note)];
  if (previous !== undefined) {
    const from = previous.document === document ? '' : ` in ${code(previous.document)}`;
    remarks.unshift(`It was ${code([...previous.scope, previous.name].join(' › '))}${from}.`);
  }
  const blocks = remarks.length === 0 ? [] : [`> ${remarks.join(' ')}`];
  if (lines.length > 0) blocks.push(fence('diff', lines));
  return blocks.join('\n\n');
}

/** A side that lacks the property has no line. */
function linesOf({ property, before, after }: ChangeDifference): string[] {
  const absent = before === after ? undefined : before === undefined ? '-' : after === undefined ? '+' : undefined;
  return diffLines({ property, actual: before, desired: after })
    .filter(({ mark }) => mark !== absent)
    .map(({ mark, text }) => `${mark} ${text}`);
}
