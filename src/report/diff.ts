/** Turns a difference into the lines of a diff, from the actual value to the new one. */
import { diffArrays } from 'diff';
import { count } from '../base/count.js';
import { aroundDifference, printable, printableLines } from '../base/printable.js';
import type { Difference } from '../engine/instance-result.js';
import { stringifyJson } from '../value/json.js';
import { entriesOf, get, isObject, objectOf, type Value } from '../value/value.js';
import { inline } from './findings.js';

export interface DiffLine {
  mark: '-' | '+' | ' ';
  text: string;
}

const CONTEXT = 2;
const MOST_LINES = 40;
const LONGEST_LINE = 240;
/** The search for the shortest diff is quadratic, so past this many edits both sides are shown instead. */
const MOST_EDITS = 200;

/** The property's new value: the one that the resource's what-if or set returned, or else the desired one. */
export function resultOf({ desired, after }: Difference): Value | undefined {
  return after === undefined ? desired : after.value;
}

/** The diff of one property. Unchanged stretches, long lines and long diffs are cut, with a note that says so. */
export function diffLines(difference: Difference): DiffLine[] {
  const { property, actual } = difference;
  const desired = resultOf(difference);
  if (fitsOneLine(desired) && fitsOneLine(actual)) return wholeLines(difference);
  const [before, after] = [linesOf(inOrderOf(desired, actual)), linesOf(desired)];
  const changes = diffArrays(before, after, { maxEditLength: MOST_EDITS }) ?? [
    { value: before, removed: true, added: false },
    { value: after, removed: false, added: true },
  ];
  const lines = changes.flatMap(({ value, added, removed }, i): DiffLine[] => {
    if (added || removed) return marked(added ? '+' : '-', capped(value, MOST_LINES / 2, 0));
    return marked(' ', capped(value, i === 0 ? 0 : CONTEXT, i === changes.length - 1 ? 0 : CONTEXT, 'unchanged'));
  });
  const rest = lines.slice(MOST_LINES + 2).length;
  const note = changes.some(({ added, removed }) => added || removed) ? '' : ` ${unseenChange(desired, actual)}`;
  return [
    { mark: ' ', text: `${printable(property)}:${note}` },
    ...withinWidth(lines.slice(0, MOST_LINES + 2)),
    ...marked(' ', rest > 0 ? ['… the rest of the diff is cut'] : []),
  ];
}

/** Both sides in full, for values that may not be shown in part. */
export function wholeLines(difference: Difference): DiffLine[] {
  const { property, actual } = difference;
  const side = (mark: '-' | '+', value: Value | undefined): DiffLine[] => {
    const name = printable(property);
    if (typeof value !== 'string' || !value.trimEnd().includes('\n'))
      return [{ mark, text: `${name}: ${inline(value)}` }];
    return [{ mark, text: `${name}:` }, ...marked(mark, printableLines(value))];
  };
  return [...side('-', actual), ...side('+', resultOf(difference))];
}

function fitsOneLine(value: Value | undefined): boolean {
  if (typeof value === 'string') return value.length <= LONGEST_LINE && !value.trimEnd().includes('\n');
  return inline(value).length <= 60;
}

function linesOf(value: Value | undefined): string[] {
  if (value === undefined) return [];
  if (typeof value === 'string') return printableLines(value.replace(/\r?\n$/, ''));
  // Without commas, an item added at the end does not change the line before it.
  return printableLines(stringifyJson(value, '  ')).map((line) => line.replace(/,$/, ''));
}

/** The value with its keys in the order of `model`, so that a different order does not show as a change. */
function inOrderOf(model: Value | undefined, value: Value | undefined): Value | undefined {
  if (Array.isArray(model) && Array.isArray(value))
    return value.map((item, i) => inOrderOf(model[i] ?? model[0], item) ?? null);
  if (!isObject(model) || !isObject(value)) return value;
  const shared = entriesOf(model).filter(([key]) => get(value, key) !== undefined);
  return objectOf(
    [...shared, ...entriesOf(value)].map(([key]) => [key, inOrderOf(get(model, key), get(value, key)) ?? null]),
  );
}

function unseenChange(desired: Value | undefined, actual: Value | undefined): string {
  const endings = typeof desired === 'string' && typeof actual === 'string' && desired !== actual;
  return endings ? '(differs only in line endings)' : '(differs in what is not shown)';
}

function marked(mark: DiffLine['mark'], lines: string[]): DiffLine[] {
  return lines.map((text) => ({ mark, text: `  ${text}` }));
}

function capped(lines: string[], head: number, tail: number, kind = 'more'): string[] {
  const hidden = lines.length - head - tail;
  if (hidden <= 1) return lines;
  return [...lines.slice(0, head), `… ${count(hidden, `${kind} line`)}`, ...lines.slice(head + hidden)];
}

/** Cuts long lines. A changed line is cut around the first character in which it differs from its counterpart. */
function withinWidth(lines: DiffLine[]): DiffLine[] {
  return lines.map(({ mark, text }, i) => {
    const other = lines[mark === '-' ? i + 1 : i - 1];
    const paired = mark !== ' ' && other?.mark === (mark === '-' ? '+' : '-');
    return { mark, text: aroundDifference(text, paired ? other.text : '', LONGEST_LINE) };
  });
}
