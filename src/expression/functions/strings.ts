import { stringifyJson } from '../../value/json.js';
import type { Value } from '../../value/value.js';
import { ANY, ARRAY, INT, STRING } from '../signature.js';
import { checkItems, newText, sharedType, type Builtin, type Family, type Int } from './builtin.js';
import { advance } from './code-points.js';

/** Unicode's white space, which has U+0085 and lacks U+FEFF, unlike JavaScript's. */
const WHITE_SPACE = /[^\S\ufeff]|\x85/;

export function textOf(value: Value): string {
  return typeof value === 'string' ? value : stringifyJson(value);
}

function append(text: string, part: string): string {
  return text + part;
}

function trim(text: string): string {
  let start = 0;
  let end = text.length;
  while (start < end && WHITE_SPACE.test(text.charAt(start))) start++;
  while (start < end && WHITE_SPACE.test(text.charAt(end - 1))) end--;
  return text.slice(start, end);
}

/** A function from one string to another. */
export function textFunction(change: (text: string) => string, effort?: number): Builtin {
  return { takes: [STRING], returns: 'string', effort, run: ([text]: [string]) => change(text) };
}

function textTest(test: (text: string, part: string) => boolean): Builtin {
  return { takes: [STRING, STRING], returns: 'bool', run: ([text, part]: [string, string]) => test(text, part) };
}

export const STRINGS: Family = {
  concat: {
    takes: [STRING | ARRAY, STRING | ARRAY],
    rest: STRING | ARRAY,
    alike: true,
    returns: sharedType,
    needs: 'surface',
    makes: newText,
    check(args, call) {
      if (typeof args[0] !== 'string') args.forEach((_, index) => checkItems(call, index, ['string'], 'strings'));
    },
    run: (args) => (typeof args[0] === 'string' ? (args as string[]).reduce(append) : args.flat()),
  },
  string: { takes: [ANY], returns: 'string', effort: 2, run: ([value]: [Value]) => textOf(value) },
  join: {
    takes: [ARRAY, STRING],
    returns: 'string',
    check: (_, call) => checkItems(call, 0, ['string', 'int', 'float', 'bool'], 'strings, numbers and booleans'),
    run([items, separator]: [Value[], string], call) {
      call.spend(items.length * separator.length);
      return items.map(textOf).join(separator);
    },
  },
  substring: {
    takes: [STRING, INT, INT],
    least: 2,
    returns: 'string',
    check(args, call) {
      const negative = args.findIndex((arg, index) => index > 0 && Number(arg) < 0);
      if (negative > 0) throw call.badArgument(negative, 'The start and length of substring() cannot be negative.');
    },
    run([text, start, length]: [string, Int] | [string, Int, Int], call) {
      const from = advance(text, 0, Number(start));
      if (from === undefined) throw call.badValue(1, 'substring() starts past the end of the text.');
      const to = length === undefined ? text.length : advance(text, from, Number(length));
      if (to === undefined)
        throw call.badValue(2, 'substring() runs past the end of the text. take() stops there instead.');
      return text.slice(from, to);
    },
  },
  startsWith: textTest((text, part) => text.startsWith(part)),
  endsWith: textTest((text, part) => text.endsWith(part)),
  toLower: textFunction((text) => text.toLowerCase()),
  toUpper: textFunction((text) => text.toUpperCase()),
  trim: textFunction(trim, 2),
};
