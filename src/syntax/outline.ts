/** Where each key and value of a file starts and ends in its text. */
import { segmentsOf, type Pointer } from '../value/pointer.js';
import { readEvents } from './events.js';
import { COLLECTION, EVENT, STYLE, textOfScalar, type Event, type ScalarEvent } from './parsers.js';

export interface TextNode {
  kind: 'scalar' | 'map' | 'list';
  /** Quotes and brackets are inside the range. An empty value has the range of the place after its key. */
  start: number;
  end: number;
  /** Whether a map or a list is written in brackets. */
  isFlow: boolean;
  scalar?: ScalarEvent;
  /** For an alias, the node that it stands for. */
  target?: TextNode;
  members: TextMember[];
}

/** A member of a map, or an item of a list, which has its index as its name and no key. */
export interface TextMember {
  name: string;
  key?: TextNode;
  value: TextNode;
}

/** What may stand between the last member of a flow collection and its closing bracket. */
const BEFORE_BRACKET = /(?:[\s,:]|#.*)*/y;

export function outlineOf(text: string): TextNode {
  return new Outliner(text, readEvents(text)).node(0);
}

/** The member at a pointer. What lies behind an alias is found at its anchor. */
export function memberAt(root: TextNode, pointer: Pointer): TextMember | undefined {
  let member: TextMember | undefined = { name: '', value: root };
  for (const segment of segmentsOf(pointer)) {
    const node: TextNode = member.value.target ?? member.value;
    member = node.kind === 'list' ? node.members[Number(segment)] : node.members.find(({ name }) => name === segment);
    if (member === undefined) return undefined;
  }
  return member;
}

class Outliner {
  /** The first event starts the document. */
  #next = 1;
  readonly #anchors = new Map<string, TextNode>();

  constructor(
    private readonly text: string,
    private readonly events: readonly Event[],
  ) {}

  /** Reads one node. `after` is where an empty value counts as standing. */
  node(after: number): TextNode {
    const event = this.events[this.#next++];
    const node: TextNode = { kind: 'scalar', start: after, end: after, isFlow: false, members: [] };
    if (event === undefined || event.type === EVENT.POP || event.type === EVENT.DOCUMENT) return node;
    const anchor = event.anchorStart < 0 ? undefined : this.text.slice(event.anchorStart, event.anchorEnd);
    if (event.type === EVENT.ALIAS) {
      return { ...node, start: event.anchorStart - 1, end: event.anchorEnd, target: this.#anchors.get(anchor ?? '') };
    }
    if (anchor !== undefined) this.#anchors.set(anchor, node);
    if (event.type === EVENT.SCALAR) this.#readScalar(node, event);
    else {
      node.kind = event.type === EVENT.MAPPING ? 'map' : 'list';
      node.isFlow = event.style === COLLECTION.FLOW;
      node.start = event.start;
      this.#readMembers(node);
    }
    return node;
  }

  #readScalar(node: TextNode, event: ScalarEvent): void {
    node.scalar = event;
    if (event.valueStart < 0) return;
    const quote = event.style === STYLE.SINGLE_QUOTED || event.style === STYLE.DOUBLE_QUOTED ? 1 : 0;
    node.start = event.valueStart - quote;
    node.end = event.valueEnd + quote;
    // A block scalar takes in the line breaks after it.
    while (event.style >= STYLE.LITERAL_BLOCK && /\s/.test(this.text.charAt(node.end - 1))) node.end--;
  }

  #readMembers(node: TextNode): void {
    node.end = node.start + 1;
    while (this.#next < this.events.length && this.events[this.#next]?.type !== EVENT.POP) {
      const key = node.kind === 'map' ? this.node(node.end) : undefined;
      const value = this.node(key?.end ?? node.end);
      const scalar = (key?.target ?? key)?.scalar;
      const name = scalar === undefined ? String(node.members.length) : textOfScalar(this.text, scalar);
      node.members.push({ name, key, value });
      node.end = value.end;
    }
    this.#next++;
    if (!node.isFlow) return;
    BEFORE_BRACKET.lastIndex = node.end;
    node.end += (BEFORE_BRACKET.exec(this.text)?.[0].length ?? 0) + 1;
  }
}
