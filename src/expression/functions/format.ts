/** `format()`, whose placeholders are Rust's and not .NET's. */
import { typeOf, Unknown, type Value } from '../../value/value.js';
import type { Invocation } from '../invocation.js';
import { BOOL, INT, STRING } from '../signature.js';
import { COST } from '../work.js';
import type { Family, Int } from './builtin.js';
import { textOf } from './strings.js';

const TOKEN = /\{\{|\}\}|\{(\d*)(?::([<^>]?\+?#?\d*(?:\.\d+)?)([?oxXbeE]?))?\}|[{}]/g;
const RADIXES: Record<string, number> = { b: 2, o: 8, x: 16, X: 16 };

function formatInteger(value: bigint, style: string): string {
  const radix = RADIXES[style];
  const text = radix === undefined ? scientific(value) : BigInt.asUintN(64, value).toString(radix);
  return style === 'X' || style === 'E' ? text.toUpperCase() : text;
}

function scientific(value: bigint): string {
  const digits = String(value < 0n ? -value : value);
  const fraction = digits.slice(1).replace(/0+$/, '');
  return `${value < 0n ? '-' : ''}${digits.charAt(0)}${fraction && '.'}${fraction}e${digits.length - 1}`;
}

function fill(value: Value, position: number, style: string, call: Invocation): string {
  if (style !== '' && (typeOf(value) ?? 'int') !== 'int') {
    throw call.badType(position + 1, `A placeholder of format() with ':${style}' takes only an integer.`);
  }
  if (style === '?') {
    call.remark(0, {
      rule: 'dsc-crash',
      message: "dsc crashes on a placeholder with ':?'. Remove that.",
      dscOnly: 'defect',
    });
  }
  if (value instanceof Unknown) return '';
  return style === '' || style === '?' ? textOf(value) : formatInteger(BigInt(value as Int), style);
}

function format(template: string, values: Value[], call: Invocation): string {
  let next = 0;
  let result = '';
  let end = 0;
  for (const { 0: token, 1: number, 2: layout, 3: style = '', index } of template.matchAll(TOKEN)) {
    let text = token.charAt(0);
    if (token.length === 1) {
      const message =
        "A placeholder of format() is written {0}, or {0:x} for a base. A brace that is meant as text is doubled, and .NET's {0:D2} and {0,5} do not exist.";
      throw call.badArgument(0, message);
    }
    if (number !== undefined) {
      const position = number === '' ? next++ : Number(number);
      const value = values[position];
      if (value === undefined) {
        throw call.badArgument(
          0,
          `format() has a placeholder with no value: it is given ${values.length}, and they count from {0}.`,
        );
      }
      if (layout) {
        const message =
          'format() ignores width, alignment, sign, prefix and precision, so nothing is padded. Remove them from the placeholder.';
        call.remark(0, { rule: 'ignored-format', message, level: 'warning' });
      }
      text = fill(value, position, style, call);
    }
    call.spend(COST.value + text.length);
    result += template.slice(end, index) + text;
    end = index + token.length;
  }
  return result + template.slice(end);
}

export const FORMAT: Family = {
  format: {
    takes: [STRING],
    least: 2,
    rest: STRING | INT | BOOL,
    returns: 'string',
    needs: 'nothing',
    run(args, call) {
      const [template, ...values] = args;
      const text = typeof template === 'string' ? format(template, values, call) : '';
      return args.some((arg) => arg instanceof Unknown) ? new Unknown('string') : text;
    },
  },
};
