/**
 * The only module that knows the two YAML libraries. js-yaml alone decides what a text means and where its parts lie.
 * `yaml`, ten times slower and loaded on need, does what js-yaml cannot: it finds comments, and writes `1.0` as it is.
 */
import {
  CHOMPING_MODE,
  COLLECTION_STYLE,
  EVENT_ID,
  getScalarValue,
  parseEvents,
  SCALAR_STYLE,
  YAMLException,
} from 'js-yaml';
import type { Event, ScalarEvent } from 'js-yaml';
import type { Span } from '../findings/finding.js';
import { LIMITS } from '../base/limits.js';
import { formatFloat } from '../value/json.js';
import { resolvePlain } from './scalar.js';
import { entriesOf, isObject, WholeFloat, type Value } from '../value/value.js';

export type { AliasEvent, Event, MappingEvent, ScalarEvent, SequenceEvent } from 'js-yaml';

export const EVENT = EVENT_ID;
export const STYLE = SCALAR_STYLE;
export const COLLECTION = COLLECTION_STYLE;

export interface ParseFailure {
  reason: string;
  offset: number;
}

export function tryParse(text: string): Event[] | ParseFailure {
  try {
    // The parser counts levels in its own way, so the exact limit is applied when values are built.
    return parseEvents(text, { maxDepth: LIMITS.depth + 8 });
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    return { reason: error.reason, offset: Math.min(error.mark?.position ?? 0, text.length) };
  }
}

/** With its lines folded and its escapes undone. */
export function textOfScalar(source: string, event: ScalarEvent): string {
  const text = getScalarValue(source, event);
  return event.valueEnd === source.length && gainsLineBreak(source, event) ? text.slice(0, -1) : text;
}

/** js-yaml ends a block scalar with a line break even where the file ends without one, and dsc does not. */
function gainsLineBreak(source: string, { style, chomping, indent, valueStart }: ScalarEvent): boolean {
  if (style !== STYLE.LITERAL_BLOCK && style !== STYLE.FOLDED_BLOCK) return false;
  const lastLine = source.length - Math.max(valueStart, source.lastIndexOf('\n') + 1, source.lastIndexOf('\r') + 1);
  if (chomping === CHOMPING_MODE.KEEP) return lastLine > 0;
  return chomping === CHOMPING_MODE.CLIP && indent >= 0 && lastLine > indent;
}

interface Comment {
  text: string;
  range: Span;
}

/** The lexer's marks for the start of a document, the end of a flow collection and a scalar. They take up no text. */
const SCALAR_MARK = '\x1f';
const MARKS = new Set(['\x02', '\x18', SCALAR_MARK]);

/** True comments only: a line of a script in a block scalar may start with `#` too. */
export async function commentsOf(source: string): Promise<Comment[]> {
  const { Lexer } = await import('yaml');
  const comments: Comment[] = [];
  let offset = 0;
  let previous = '';
  for (const token of new Lexer().lex(source)) {
    if (token.startsWith('#') && previous !== SCALAR_MARK) {
      comments.push({ text: token, range: [offset, offset + token.length] });
    }
    if (!MARKS.has(token)) offset += token.length;
    previous = token;
  }
  return comments;
}

export async function toYaml(document: Value): Promise<string> {
  const { Scalar, stringify } = await import('yaml');
  const node = (value: Value): unknown => {
    if (Array.isArray(value)) return value.map(node);
    if (isObject(value)) return new Map(entriesOf(value).map(([key, member]) => [node(key), node(member)]));
    if (value instanceof WholeFloat) {
      return Object.assign(
        new Scalar(value.value),
        formatFloat(value.value).includes('e') ? { format: 'EXP' } : { minFractionDigits: 1 },
      );
    }
    // dsc takes some text for a number that YAML 1.2 does not, such as `0b11`.
    const misread = typeof value === 'string' && (value === '<<' || resolvePlain(value) !== value);
    return misread ? Object.assign(new Scalar(value), { type: Scalar.QUOTE_DOUBLE }) : value;
  };
  return stringify(node(document), { lineWidth: 0, aliasDuplicateObjects: false });
}
