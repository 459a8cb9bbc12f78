/** Edits that move or add a member of a map or a list, in block style and in brackets, as in JSON. */
import { spell } from './edit-scalar.js';
import type { TextMember, TextNode } from './outline.js';
import { STYLE } from './parsers.js';
import { insertion, lineBreakAt, lineEnd, lineStart, type TextEdit } from './text-edit.js';

function startOf({ key, value }: TextMember): number {
  return (key ?? value).start;
}

function columnAt(text: string, offset: number): number {
  return offset - lineStart(text, offset);
}

/** The white space that starts the line of an offset. */
function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(lineStart(text, offset), offset))?.[0] ?? '';
}

function startsLine(text: string, offset: number): boolean {
  return indentAt(text, offset).length === columnAt(text, offset);
}

/** Replaces one indentation with another on each line but the first. */
function reindented(lines: string, from: string, to: string): string {
  return lines.replace(/(?<=[\r\n])[ \t]*(?=[^\s])/g, (indent) => to + indent.slice(from.length));
}

/** The indentation of a block collection's keys or dashes. */
function blockIndent(text: string, { members, kind, start }: TextNode): string {
  const first = members[0];
  return ' '.repeat(columnAt(text, kind === 'map' && first !== undefined ? startOf(first) : start));
}

/** Adds a member after the last one. `indent` is the indentation that the member's later lines are written against. */
function addMember(text: string, collection: TextNode, member: string, indent = ''): TextEdit[] {
  const last = collection.members.at(-1);
  const lineBreak = lineBreakAt(text, collection.end);
  if (!collection.isFlow) {
    const own = blockIndent(text, collection);
    return [insertion(lineEnd(text, collection.end), lineBreak + own + reindented(member, indent, own))];
  }
  if (last === undefined) return [insertion(collection.start + 1, member)];
  const start = startOf(last);
  const own = indentAt(text, start);
  const separator = startsLine(text, start) ? `,${lineBreak}${own}` : ', ';
  return [insertion(last.value.end, separator + reindented(member, indent, own))];
}

/** Takes a member out of a map in brackets, with one of the commas beside it. Comments stay. */
function removeFromFlow(text: string, map: TextNode, member: TextMember): TextEdit[] {
  const [start, end] = [startOf(member), member.value.end];
  const previous = map.members[map.members.indexOf(member) - 1];
  const commaAfter = /^[ \t]*,[ \t]*/.exec(text.slice(end, lineEnd(text, end)))?.[0];
  const stop = end + (commaAfter?.length ?? 0);
  const isWholeLines = startsLine(text, start) && text.slice(stop, lineEnd(text, stop)).trim() === '';
  const from = isWholeLines ? lineStart(text, start) - lineBreakAt(text, start).length : start;
  if (commaAfter !== undefined || previous === undefined) return [{ range: [from, stop], text: '' }];
  const gap = text.slice(previous.value.end, start);
  if (!gap.includes('#')) return [{ range: [previous.value.end, stop], text: '' }];
  const comma = previous.value.end + gap.indexOf(',');
  return [
    { range: [comma, comma + 1], text: '' },
    { range: [from, stop], text: '' },
  ];
}

/** Moves a member of the map that `owner` holds into another map. In block style, its comments move with it. */
export function moveMember(
  text: string,
  owner: TextMember,
  member: TextMember,
  into: TextNode,
): TextEdit[] | undefined {
  const map = owner.value;
  const start = startOf(member);
  const indent = indentAt(text, start);
  if (map.isFlow) {
    return [
      ...removeFromFlow(text, map, member),
      ...addMember(text, into, text.slice(start, member.value.end), indent),
    ];
  }
  if (!startsLine(text, start)) return undefined;
  const end = into.isFlow ? member.value.end : lineEnd(text, member.value.end);
  const lines = text.slice(start, end);
  const first = lineStart(text, start);
  // Without members, the map would become null.
  const colon = text.indexOf(':', owner.key?.end) + 1;
  const emptied = map.members.length === 1 ? [insertion(colon, ' {}')] : [];
  const previous = map.members[map.members.indexOf(member) - 1];
  if (!into.isFlow && (previous?.value === into || (map.members.at(-1) === member && isWithin(map, into)))) {
    const own = blockIndent(text, into);
    return [...emptied, { range: [first, end], text: own + reindented(lines, indent, own) }];
  }
  const hasComment = end < lineEnd(text, end);
  const removal: TextEdit = { range: [hasComment ? start : first - lineBreakAt(text, start).length, end], text: '' };
  return [...emptied, removal, ...addMember(text, into, lines, indent)];
}

function isWithin(inner: TextNode, outer: TextNode): boolean {
  return outer.members.some(({ value }) => value === inner);
}

/** Adds a string to the list under a key of a map, and makes the list if the map has no such key. */
export function appendItem(text: string, map: TextNode, key: string, item: string): TextEdit[] | undefined {
  const list = map.members.find(({ name }) => name === key)?.value;
  const written = spell(item, list?.members.at(-1)?.value.scalar?.style ?? STYLE.DOUBLE_QUOTED);
  if (list !== undefined) {
    return list.kind === 'list' ? addMember(text, list, list.isFlow ? written : `- ${written}`) : undefined;
  }
  const name = spell(key, map.members[0]?.key?.scalar?.style);
  return addMember(
    text,
    map,
    map.isFlow ? `${name}: [${written}]` : `${name}:${lineBreakAt(text, map.end)}  - ${written}`,
  );
}
