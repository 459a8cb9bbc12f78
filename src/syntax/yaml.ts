/** YAML or JSON text to a value, as dsc reads it. */
import { LIMITS } from '../base/limits.js';
import type { Finding, Span } from '../findings/finding.js';
import type { RuleId } from '../findings/rule-ids.js';
import { child, type Pointer } from '../value/pointer.js';
import { float, isInt, set, typeOf, type Value, type ValueObject, type ValueType } from '../value/value.js';
import { ParseError, readEvents, tooDeep, tooManyValues } from './events.js';
import {
  EVENT,
  STYLE,
  textOfScalar,
  type AliasEvent,
  type Event,
  type MappingEvent,
  type ScalarEvent,
  type SequenceEvent,
} from './parsers.js';
import { resolvePlain } from './scalar.js';
import type { SourceFile, Tag } from './source-file.js';

export type ParsedYaml = Pick<SourceFile, 'value' | 'problems' | 'tags'>;
export type NodeEvent = ScalarEvent | MappingEvent | SequenceEvent | AliasEvent;

export const EMPTY_FILE = 'The file is empty. Give it content, or delete it.';

/** What differs between the programs that read YAML. */
export interface YamlReader {
  program: string;
  /** The value of an unquoted scalar. Undefined for an integer that the program cannot read. */
  resolve: (text: string) => Value | undefined;
  /** Whether the program reads the first of several YAML documents, instead of refusing the file. */
  skipsLaterDocuments?: boolean;
}

const DSC: YamlReader = { program: 'dsc', resolve: resolvePlain };

/** Parsing never throws: text that cannot be read gives no value and one problem. */
export function parseYaml(text: string, reader: YamlReader = DSC): ParsedYaml {
  try {
    return new Builder(text, readEvents(text), reader).build();
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    const { rule, message, offset } = error;
    return { value: undefined, problems: [{ rule, message, pointer: '', range: [offset, offset + 1] }], tags: [] };
  }
}

export function startOf(event: NodeEvent): number {
  if (event.type === EVENT.ALIAS) return event.anchorStart - 1;
  return event.type === EVENT.SCALAR ? event.valueStart : event.start;
}

const TAGGED_TYPES: Record<string, ValueType> = {
  '!!int': 'int',
  '!!float': 'float',
  '!!bool': 'bool',
  '!!null': 'null',
};

/** How many characters of a string weigh as much as one value. */
const CHARACTERS_PER_VALUE = 16;

/** Short texts that were seen lately, by length and first character. */
const recent = new Array<string>(1024).fill('');

/** Keys and types repeat. V8 hashes a string once, and compares it with itself at no cost. */
function reused(text: string): string {
  if (text.length > 63 || text === '') return text;
  const slot = (text.length << 4) | (text.charCodeAt(0) & 15);
  const known = recent[slot];
  return known === text ? known : (recent[slot] = text);
}

interface Anchored {
  value: Value;
  /** The anchored node's text, if it is a scalar. */
  text?: string;
  weight: number;
  height: number;
}

class Builder {
  readonly #problems: Finding[] = [];
  readonly #tags: Tag[] = [];
  readonly #anchors = new Map<string, Anchored>();
  readonly #path: (string | number)[] = [];
  #next = 1;
  /** What the aliases so far stand for, in values. */
  #expanded = 0;
  #deepest = 0;

  constructor(
    private readonly text: string,
    private readonly events: Event[],
    private readonly reader: YamlReader,
  ) {}

  build(): ParsedYaml {
    if (this.events.length === 0) throw new ParseError(EMPTY_FILE, 0);
    this.#expand(0, 0);
    const value = this.#node(this.#take() as NodeEvent);
    if (this.#next + 1 < this.events.length) {
      const markers = Array.from(this.text.matchAll(/^---(?=\s|$)/gm), (match) => match.index);
      const first = this.events[0];
      const second = markers[first?.type === EVENT.DOCUMENT && first.explicitStart ? 1 : 0] ?? 0;
      const { program, skipsLaterDocuments = false } = this.reader;
      const reads = skipsLaterDocuments ? 'only the first' : 'only files with one';
      const message = `The file holds more than one YAML document, and ${program} reads ${reads}. Remove this '---'.`;
      const problem: Finding = { rule: 'syntax', message, pointer: '', range: [second, second + 3] };
      // A document's start, one empty scalar and its end hold nothing that could be lost.
      const isHarmless = skipsLaterDocuments && this.events.length - this.#next <= 4;
      if (!isHarmless) this.#problems.push(problem);
    }
    return { value, problems: this.#problems, tags: this.#tags };
  }

  /** The next node of the collection that is being built, or undefined at its end. */
  #take(): NodeEvent | undefined {
    const event = this.events[this.#next++];
    return event === undefined || event.type === EVENT.POP ? undefined : (event as NodeEvent);
  }

  #pointer(): Pointer {
    return this.#path.reduce<Pointer>(child, '');
  }

  #node(event: NodeEvent): Value {
    if (event.type === EVENT.ALIAS) return this.#alias(event).value;
    if (event.anchorStart < 0) return this.#content(event);
    const name = this.text.slice(event.anchorStart, event.anchorEnd);
    const [first, expanded, deepest] = [this.#next - 1, this.#expanded, this.#deepest];
    this.#anchors.delete(name);
    this.#deepest = this.#path.length;
    const value = this.#content(event);
    const text = event.type === EVENT.SCALAR ? textOfScalar(this.text, event) : undefined;
    const weight = this.#weightOf(first, this.#next) + this.#expanded - expanded;
    this.#anchors.set(name, { value, text, weight, height: this.#deepest - this.#path.length });
    this.#deepest = Math.max(deepest, this.#deepest);
    return value;
  }

  #alias(event: AliasEvent): Anchored {
    const anchored = this.#anchors.get(this.text.slice(event.anchorStart, event.anchorEnd));
    if (anchored === undefined) {
      const message = "This alias names no anchor that ends before it. If it is text that starts with '*', quote it.";
      throw new ParseError(message, startOf(event));
    }
    this.#descend(event, anchored.height);
    this.#expand(anchored.weight, startOf(event));
    return anchored;
  }

  #descend(event: NodeEvent, levels: number): void {
    this.#deepest = Math.max(this.#deepest, this.#path.length + levels);
    if (this.#deepest > LIMITS.depth) throw tooDeep(startOf(event));
  }

  #weightOf(first: number, end: number): number {
    let weight = end - first;
    for (const event of this.events.slice(first, end)) {
      if (event.type === EVENT.SCALAR) weight += (event.valueEnd - event.valueStart) / CHARACTERS_PER_VALUE;
    }
    return weight;
  }

  #expand(weight: number, offset: number): void {
    if (this.events.length + (this.#expanded += weight) > LIMITS.values) throw tooManyValues(offset);
  }

  #content(event: Exclude<NodeEvent, AliasEvent>): Value {
    const tag = event.tagStart < 0 ? undefined : this.#tag([event.tagStart, event.tagEnd]);
    if (event.type === EVENT.SCALAR) return this.#scalar(event, tag);
    this.#descend(event, 1);
    return event.type === EVENT.MAPPING ? this.#mapping() : this.#sequence();
  }

  /** Gives a standard tag, and notes any other. */
  #tag(range: Span): string | undefined {
    const name = this.text.slice(...range).replace(/^!<tag:yaml\.org,2002:(.*)>$/, '!!$1');
    if (name.startsWith('!!')) return name;
    this.#tags.push({ name, pointer: this.#pointer(), range });
    return undefined;
  }

  #text(event: ScalarEvent): string {
    const text = textOfScalar(this.text, event);
    if (event.style === STYLE.DOUBLE_QUOTED && !event.fast) this.#checkEscapes(event);
    return reused(text);
  }

  #checkEscapes(event: ScalarEvent): void {
    const escapes = this.text.slice(event.valueStart, event.valueEnd).matchAll(/\\(ud[89a-f][\da-f]{2}|.)/gi);
    const surrogate = Array.from(escapes).find(([escape]) => escape.length > 2);
    if (surrogate === undefined) return;
    const start = event.valueStart + surrogate.index;
    const message = `${this.reader.program} cannot read an escaped surrogate pair, even in JSON. Write the character itself.`;
    this.#problems.push({ rule: 'syntax', message, pointer: this.#pointer(), range: [start, start + 6] });
  }

  #scalar(event: ScalarEvent, tag: string | undefined): Value {
    const text = this.#text(event);
    const required = tag === undefined ? undefined : TAGGED_TYPES[tag];
    if (required === undefined && (tag !== undefined || event.style !== STYLE.PLAIN)) return text;
    const value = required === undefined ? this.reader.resolve(text) : resolvePlain(text);
    if (required === 'float' && isInt(value)) return float(Number(value));
    if (value !== undefined && (required === undefined || typeOf(value) === required)) return value;
    const message =
      value === undefined
        ? 'This integer does not fit in 64 bits, so dsc cannot read it. Put quotes around it.'
        : `This value is not what its ${tag ?? ''} tag says. Remove the tag.`;
    this.#problems.push({ rule: 'syntax', message, pointer: this.#pointer() });
    return text;
  }

  #sequence(): Value[] {
    const items: Value[] = [];
    for (let event = this.#take(); event !== undefined; event = this.#take()) {
      items.push(this.#member(items.length, event));
    }
    // An array that grew keeps room for sixteen more.
    return items.slice();
  }

  #mapping(): ValueObject {
    const object: ValueObject = {};
    for (let event = this.#take(); event !== undefined; event = this.#take()) {
      const key = this.#key(event);
      if (Object.hasOwn(object, key)) {
        this.#onKey(
          event,
          key,
          'duplicate-key',
          `'${key}' is given twice, and only this last value counts. Remove one.`,
        );
      } else if (key === '<<' && event.type === EVENT.SCALAR && event.style === STYLE.PLAIN) {
        const message = `${this.reader.program} does not merge with '<<', and takes it for an ordinary key. Write the members out.`;
        this.#onKey(event, key, 'merge-key', message);
      }
      set(object, key, this.#member(key, this.#take() as NodeEvent));
    }
    return object;
  }

  #member(key: string | number, event: NodeEvent): Value {
    // Most members are a line of text, in which nothing can be wrong.
    if (event.type === EVENT.SCALAR && event.fast && event.anchorStart < 0 && event.tagStart < 0) {
      const text = this.#text(event);
      const value = event.style === STYLE.PLAIN ? this.reader.resolve(text) : text;
      if (value !== undefined) return value;
    }
    this.#path.push(key);
    const value = this.#node(event);
    this.#path.pop();
    return value;
  }

  #onKey(event: NodeEvent, key: string, rule: RuleId, message: string): void {
    const end = event.type === EVENT.SCALAR ? event.valueEnd : event.anchorEnd;
    this.#problems.push({
      rule,
      message,
      pointer: child(this.#pointer(), key),
      range: [Math.max(0, startOf(event)), end],
    });
  }

  /** A key keeps its text: `0x10` and `True` are not resolved. */
  #key(event: NodeEvent): string {
    if (event.type === EVENT.SCALAR) {
      if (event.anchorStart >= 0) this.#node(event);
      return this.#text(event);
    }
    const text = event.type === EVENT.ALIAS ? this.#alias(event).text : undefined;
    if (text !== undefined) return text;
    const message = "A key must be text, and this one is a list or a map. If it is a '{{ template }}', quote it.";
    throw new ParseError(message, startOf(event));
  }
}
