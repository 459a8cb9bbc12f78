/** Text that dsc can read, as a flat list of events with offsets. Values and positions both come from this one list. */
import { LIMITS } from '../base/limits.js';
import { tryParse, type Event, type ParseFailure } from './parsers.js';
import { parseIndented, UNDER_INDENTED } from './second-parse.js';

/** Text that cannot be read. The message is a whole sentence, and never quotes the text. */
export class ParseError extends Error {
  constructor(
    message: string,
    readonly offset: number,
    readonly rule: 'syntax' | 'limit-exceeded' = 'syntax',
  ) {
    super(message);
  }
}

export function tooDeep(offset: number): ParseError {
  return new ParseError(
    `The file is nested more than ${LIMITS.depth} levels deep. Flatten it.`,
    offset,
    'limit-exceeded',
  );
}

const ADVICE: [RegExp, string][] = [
  [/^deficient/, 'a quote or bracket above is still open here. Close it, or indent this line further'],
  [/^bad indentation/, "this line does not fit the one above. Check its indentation, and quote text that holds ': '"],
  [/escape|hexadecimal/, 'this backslash is no valid escape. Use single quotes, or double the backslash'],
  [/^null byte/, 'it holds a NUL character. Save the file as UTF-8'],
  [/^tab/, 'a tab is used for indentation. Use spaces'],
  [/^missed comma/, 'a comma is missing here. If this is an expression, put quotes around it'],
];

export function tooManyValues(offset: number): ParseError {
  const message = `With its aliases expanded, the file holds more than ${LIMITS.values} values. Split it up.`;
  return new ParseError(message, offset, 'limit-exceeded');
}

/** Each mark that may start a value counts as one, since parsing millions of them only to refuse them takes a gigabyte. */
function isTooDense(text: string): boolean {
  if (text.length <= 3 * LIMITS.values) return false;
  const marks = /[,[{]|[-?:]\s/g;
  let count = 0;
  while (count <= LIMITS.values && marks.test(text)) count++;
  return count > LIMITS.values;
}

export function readEvents(text: string): Event[] {
  if (isTooDense(text)) throw tooManyValues(0);
  const events = tryParse(text);
  if (Array.isArray(events)) return events;
  const error = events.reason === UNDER_INDENTED ? parseIndented(text, events) : events;
  if (Array.isArray(error)) return error;
  if (error.reason.includes('maxDepth')) throw tooDeep(error.offset);
  throw new ParseError(`This is not valid YAML or JSON: ${adviceOn(error, text)}.`, error.offset);
}

/** A no-break space as indentation, or after a key or a dash. Text that is copied from a web page often has one. */
const MISPLACED_NO_BREAK_SPACE = /^ *(-|"?[\w$]+"?:)?\u00a0/;

function adviceOn({ reason, offset }: ParseFailure, text: string): string {
  // The parser may notice only on the next line.
  const lines = text.slice(Math.max(0, offset - 1000), offset + 1).split('\n');
  if (lines.slice(-2).some((line) => MISPLACED_NO_BREAK_SPACE.test(line))) {
    return 'this line or the one above has a no-break space (U+00A0) where a space belongs. Replace it';
  }
  return ADVICE.find(([pattern]) => pattern.test(reason))?.[1] ?? reason.replace(/[:"].*/s, '').trim();
}
