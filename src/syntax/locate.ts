/** Finds the line and column of a location in a file's value. */
import type { Span, Location } from '../findings/finding.js';
import { countUpTo } from '../base/sorted.js';
import { ParseError, readEvents } from './events.js';
import { EVENT, STYLE, textOfScalar, type Event, type ScalarEvent } from './parsers.js';
import { segmentsOf } from '../value/pointer.js';
import { startOf, type NodeEvent } from './yaml.js';

/** Lines and columns count from 1, columns in UTF-16 units. `endColumn` is one past the last character. */
export interface Position {
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}

/** A member of a map or a list, as the indexes of its key and value in the list of events. */
interface Member {
  key?: number;
  value: number;
}

/** The visible characters of a scalar: where each is in the value, and where it starts and ends in the file. */
interface VisibleCharacters {
  inValue: number[];
  starts: number[];
  ends: number[];
}

const locators = new WeakMap<object, Locator>();

/** The file is parsed again on first use, so that files without findings never pay for positions. */
export function locatorOf(file: { text: string }): Locator {
  let locator = locators.get(file);
  if (locator === undefined) locators.set(file, (locator = new Locator(file.text)));
  return locator;
}

export class Locator {
  readonly #lineStarts: number[];
  #tree: Tree | undefined;

  constructor(private readonly text: string) {
    this.#lineStarts = [0, ...Array.from(text.matchAll(/\r\n?|\n/g), (match) => match.index + match[0].length)];
  }

  get lineCount(): number {
    return this.#lineStarts.length;
  }

  position(location: Location): Position {
    const [from, to] = location.range ?? (this.#tree ??= new Tree(this.text)).range(location);
    const start = this.#point(from);
    const last = this.#point(Math.max(from, to - 1));
    const endColumn = Math.min(last.column, this.line(last.line).length) + 1;
    return { ...start, endLine: last.line, endColumn };
  }

  /** The exact position of a range, which may be empty or hold line breaks. */
  between([from, to]: Span): Position {
    const [line, endLine] = [countUpTo(this.#lineStarts, from), countUpTo(this.#lineStarts, to)];
    const columnOf = (offset: number, number: number): number => offset - (this.#lineStarts[number - 1] ?? 0) + 1;
    return { line, column: columnOf(from, line), endLine, endColumn: columnOf(to, endLine) };
  }

  /** The text of a line, without its line break. */
  line(number: number): string {
    return this.text
      .slice(this.#lineStarts[number - 1] ?? this.text.length, this.#lineStarts[number])
      .replace(/\r?\n?$/, '');
  }

  /** The end of the file counts as its last character, so that no position names a line that is not there. */
  #point(offset: number): { line: number; column: number } {
    const at = Math.max(0, Math.min(offset, this.text.length - 1));
    const line = countUpTo(this.#lineStarts, at);
    return { line, column: Math.min(at - (this.#lineStarts[line - 1] ?? 0), this.line(line).length) + 1 };
  }
}

class Tree {
  readonly #events: Event[] = [];
  /** For each collection, the index after its end. For each alias, the index of what it stands for. */
  readonly #links: Int32Array;
  readonly #members = new Map<number, Map<string, Member>>();
  readonly #visibleCharacters = new Map<ScalarEvent, VisibleCharacters>();

  constructor(private readonly text: string) {
    try {
      this.#events = readEvents(text);
    } catch (error) {
      if (!(error instanceof ParseError)) throw error;
    }
    this.#links = new Int32Array(this.#events.length);
    const open: number[] = [];
    const anchors = new Map<string, number>();
    this.#events.forEach((event, index) => {
      if (event.type === EVENT.POP) this.#links[open.pop() ?? 0] = index + 1;
      else if (event.type !== EVENT.SCALAR && event.type !== EVENT.ALIAS) open.push(index);
      if (event.type === EVENT.POP || event.type === EVENT.DOCUMENT || event.anchorStart < 0) return;
      const name = text.slice(event.anchorStart, event.anchorEnd);
      if (event.type === EVENT.ALIAS) this.#links[index] = anchors.get(name) ?? index;
      else anchors.set(name, index);
    });
  }

  range(location: Location): Span {
    if (this.#events.length === 0) return [0, 1];
    let member: Member = { value: 1 };
    let outer = member;
    let reached = true;
    for (const segment of segmentsOf(location.pointer)) {
      const next = this.#membersOf(this.#target(member.value)).get(segment);
      reached = next !== undefined;
      if (next === undefined) break;
      [outer, member] = [member, next];
    }
    const target = this.#node(this.#target(member.value));
    if (reached && location.span !== undefined && target.type === EVENT.SCALAR && target.valueStart >= 0) {
      return this.#spanIn(target, location.span);
    }
    const value = this.#node(member.value);
    const standsAlone = value.type === EVENT.SCALAR && value.valueStart >= 0 && value.style < STYLE.LITERAL_BLOCK;
    if (member.key !== undefined && (location.onKey === true || !standsAlone))
      return this.#extent(this.#node(member.key));
    return this.#extent(startOf(value) < 0 ? this.#node(outer.value) : value);
  }

  #node(index: number): NodeEvent {
    return this.#events[index] as NodeEvent;
  }

  /** What lies behind an alias is located at its anchor, where it can be fixed. */
  #target(index: number): number {
    return this.#node(index).type === EVENT.ALIAS ? (this.#links[index] ?? index) : index;
  }

  #after(index: number): number {
    const { type } = this.#node(index);
    return type === EVENT.SCALAR || type === EVENT.ALIAS ? index + 1 : (this.#links[index] ?? 0);
  }

  #membersOf(index: number): Map<string, Member> {
    let members = this.#members.get(index);
    if (members !== undefined) return members;
    this.#members.set(index, (members = new Map<string, Member>()));
    const isMapping = this.#node(index).type === EVENT.MAPPING;
    for (let at = index + 1, end = this.#after(index) - 1; at < end; at = this.#after(at)) {
      if (!isMapping) members.set(String(members.size), { value: at });
      else {
        const [key, name] = [at, this.#node(this.#target(at))];
        at = this.#after(at);
        if (name.type === EVENT.SCALAR) members.set(textOfScalar(this.text, name), { key, value: at });
      }
    }
    return members;
  }

  /** A scalar with its quotes, or the first line of anything else. */
  #extent(event: NodeEvent): Span {
    const start = Math.max(0, startOf(event));
    if (event.type === EVENT.SCALAR && event.style < STYLE.LITERAL_BLOCK) {
      const quote = event.style === STYLE.PLAIN ? 0 : 1;
      return [start - quote, event.valueEnd + quote];
    }
    return [start, start + (/^.*/.exec(this.text.slice(start, start + 200))?.[0].trimEnd().length ?? 0)];
  }

  /** Folding and indentation change only white space, so the nth visible character of the value is the file's nth. */
  #spanIn(event: ScalarEvent, [from, to]: Span): Span {
    // Most values stand in the file as they are, and most spans start and end on a visible character.
    const [start, end] = [event.valueStart + from, event.valueStart + to];
    const isVerbatim = event.fast && start < end && end <= event.valueEnd;
    if (isVerbatim && /^\S\S$/.test(this.text.charAt(start) + this.text.charAt(end - 1))) return [start, end];
    let characters = this.#visibleCharacters.get(event);
    if (characters === undefined) this.#visibleCharacters.set(event, (characters = this.#visibleCharactersOf(event)));
    const first = Math.min(countUpTo(characters.inValue, from - 1), characters.starts.length - 1);
    const last = Math.max(first, countUpTo(characters.inValue, to - 1) - 1);
    return [characters.starts[first] ?? event.valueStart, characters.ends[last] ?? event.valueEnd];
  }

  #visibleCharactersOf(event: ScalarEvent): VisibleCharacters {
    const visible = (text: string): number[] => Array.from(text.matchAll(/\S/g), (match) => match.index);
    const characters: VisibleCharacters = { inValue: visible(textOfScalar(this.text, event)), starts: [], ends: [] };
    const units = UNITS[event.style] ?? /\S/g;
    for (const { 0: unit, index } of this.text.slice(event.valueStart, event.valueEnd).matchAll(units)) {
      const valueStart = event.valueStart + index;
      const valueEnd = valueStart + unit.length;
      const count = unit.length === 1 ? 1 : visible(textOfScalar(this.text, { ...event, valueStart, valueEnd })).length;
      for (let i = 0; i < count; i++) {
        characters.starts.push(valueStart);
        characters.ends.push(valueEnd);
      }
    }
    return characters;
  }
}

/** One character of a quoted value as the file spells it. */
const UNITS: Partial<Record<number, RegExp>> = {
  [STYLE.SINGLE_QUOTED]: /''|\S/g,
  [STYLE.DOUBLE_QUOTED]: /\\(?:x..|u.{4}|U.{8}|.)|[^\s\\]/g,
};
