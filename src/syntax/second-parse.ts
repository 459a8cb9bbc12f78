/** Parses YAML again that js-yaml refuses for its indentation and that dsc accepts. */
import { countUpTo } from '../base/sorted.js';
import { EVENT, tryParse, type Event, type ParseFailure } from './parsers.js';

/** js-yaml's reason for refusing such text. */
export const UNDER_INDENTED = 'deficient indentation';
/** Characters that may be parsed again for one file. */
const REPARSE_BUDGET = 24 * 1024 * 1024;

/**
 * dsc lets the inside of brackets and quotes be indented less than YAML requires, as in a `]` under its key.
 * Such lines are indented for the parser, and the events' offsets are then moved back to the real text.
 */
export function parseIndented(text: string, first: ParseFailure): Event[] | ParseFailure {
  let width = 2;
  for (const [margin] of text.matchAll(/^[ -]+/gm)) width = Math.max(width, margin.length + 2);
  // A line of closing brackets is the common case, and safe to indent unseen unless it opens a block scalar.
  const closers = text.matchAll(/([|>][-+\d]{0,2})?[ \r]{0,80}\n(?=[ \t]*[\]}][\]}, \r]*$)/gm);
  const lines = new Set(Array.from(closers).flatMap((match) => (match[1] ? [] : [match.index + match[0].length])));
  let offset = first.offset;
  for (let spent = 0; (spent += text.length + lines.size * width) < REPARSE_BUDGET;) {
    lines.add(text.lastIndexOf('\n', offset - 1) + 1);
    const starts = [...lines].sort((a, b) => a - b);
    const padded = [0, ...starts].map((start, i) => text.slice(start, starts[i])).join(' '.repeat(width));
    const result = tryParse(padded);
    const moved = starts.map((start, i) => start + i * width);
    const restore = (at: number): number => {
      const before = countUpTo(moved, at);
      return before === 0 ? at : Math.max(at - before * width, starts[before - 1] ?? 0);
    };
    if (Array.isArray(result)) return result.map((event) => shift(event, restore));
    offset = restore(result.offset);
    if (result.reason !== UNDER_INDENTED || lines.has(text.lastIndexOf('\n', offset - 1) + 1)) break;
  }
  return first;
}

function shift(event: Event, restore: (offset: number) => number): Event {
  if (event.type === EVENT.POP || event.type === EVENT.DOCUMENT) return event;
  const fields = Object.entries(event).map(([key, value]: [string, number]) =>
    /(start|end)$/i.test(key) ? [key, restore(value)] : [key, value],
  );
  return Object.fromEntries(fields) as Event;
}
