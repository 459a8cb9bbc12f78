/** Merges the changes that jobs found, since each may have checked other documents or another environment. */
import { createHash } from 'node:crypto';
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { LIMITS } from '../base/limits.js';
import type { ChangeList } from '../report/markdown/change-list.js';
import { renderChanges } from '../report/markdown/sections/changes.js';
import { writeBlock, type ChangesBlock } from './changes-block.js';
import type { JobChanges } from './comment.js';

/** What a block keeps hidden. All of it is the published view. */
interface BlockData {
  /** The job that wrote the block, if no other has added to it. */
  job?: string;
  /** A hash of each list that the block accounts for. */
  merged: string[];
  /** How many entries the list has. */
  size: number;
  /** Absent when it is too large to keep. */
  list?: ChangeList;
}

/** The most that the hidden data takes of a block. */
const DATA_SHARE = 0.4;
const INCOMPLETE = '> [!NOTE]\n> Other jobs found changes that may not be listed here. Their summaries have them.\n\n';
/** Room for the lines around the data and the Markdown, and for the notice above. */
const FRAME = 400;

export function jobChanges(list: ChangeList, commit: string, job: string): JobChanges {
  const hash = createHash('sha256').update(JSON.stringify(list)).digest('hex').slice(0, 12);
  const own: BlockData = { job, merged: [hash], size: list.entries.length, list };

  const mergeInto = (blocks: readonly ChangesBlock[], limit: number): string => {
    const current = blocks
      .filter((block) => block.commit === commit && !block.isMarked)
      .flatMap(({ text, data }) => decode(data).map((decoded) => ({ ...decoded, text })))
      // A job that is run again replaces what it alone wrote.
      .filter((block) => block.job !== job || block.merged.includes(hash));
    const [first] = current;
    const parts = [...current, own];
    const merged = [...new Set(parts.flatMap((part) => part.merged))];
    if (first?.merged.length === merged.length) return first.text;

    const whole = parts.flatMap((part) => part.list ?? []).reduce(mergeLists);
    const large = current.filter((block) => block.list === undefined).sort((a, b) => b.size - a.size)[0];
    if (first?.list !== undefined && !large && JSON.stringify(first.list) === JSON.stringify(whole)) return first.text;
    // A list that was too large to keep cannot be added to, so the longer one stands.
    if (large !== undefined && large.size >= whole.entries.length) {
      const markdown = large.text.slice(large.text.indexOf('\n\n') + 2, large.text.lastIndexOf('<!--'));
      const noted = markdown.endsWith(INCOMPLETE) ? markdown : markdown + INCOMPLETE;
      const kept = writeBlock(commit, encode({ merged, size: large.size }), noted);
      return kept.length <= limit ? kept : large.text;
    }

    const facts = { job: first === undefined ? job : undefined, merged, size: whole.entries.length };
    const withList = encode({ ...facts, list: whole });
    const data = large === undefined && withList.length <= limit * DATA_SHARE ? withList : encode(facts);
    return writeBlock(commit, data, renderChanges(whole, limit - data.length - FRAME) + (large ? INCOMPLETE : ''));
  };
  return { hasContent: list.entries.length + list.uncompared.length > 0, mergeInto };
}

/** Where both lists have a change of the same instance, the first one's stands. */
function mergeLists(first: ChangeList, second: ChangeList): ChangeList {
  if (second.unavailable !== undefined) return first;
  if (first.unavailable !== undefined) return second;
  const environments = [...first.environments, ...second.environments];
  const affected = new Set(environments.filter((one) => one.affected).map(({ name }) => name));
  return {
    ...first,
    uncompared: union(first.uncompared, second.uncompared, (one) => [one.environment, one.document]),
    environments: [...new Set(environments.map(({ name }) => name))].map((name) => ({
      name,
      affected: affected.has(name),
    })),
    entries: union(first.entries, second.entries, (one) => [
      one.environment,
      one.document,
      one.scope,
      one.type,
      one.name,
      one.kind,
    ]),
  };
}

function union<T>(first: readonly T[], second: readonly T[], keyOf: (item: T) => unknown[]): T[] {
  const known = new Set(first.map((item) => JSON.stringify(keyOf(item))));
  return [...first, ...second.filter((item) => !known.has(JSON.stringify(keyOf(item))))];
}

function encode(data: BlockData): string {
  // The entries repeat each other from far apart, which Brotli finds. Its default quality is far slower.
  const params = { [constants.BROTLI_PARAM_QUALITY]: 5 };
  return brotliCompressSync(JSON.stringify(data), { params }).toString('base64');
}

/** Empty if someone has edited the data, so that the block is written anew. */
function decode(data: string): BlockData[] {
  try {
    const bytes = brotliDecompressSync(Buffer.from(data, 'base64'), { maxOutputLength: LIMITS.fileBytes });
    return [JSON.parse(bytes.toString()) as BlockData];
  } catch {
    return [];
  }
}
