import { MIN_INT } from '../../value/json.js';
import { int, isInt, typeOf, type Value } from '../../value/value.js';
import type { Invocation } from '../invocation.js';
import { ARRAY, INT, STRING } from '../signature.js';
import { isTooLarge, MAX_INT } from '../types.js';
import { checkItems, type Builtin, type Family, type Int } from './builtin.js';

const DECIMAL = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;

/** Overflow wraps around, as in dsc. */
function arithmetic(operate: (a: bigint, b: bigint) => bigint, check?: Builtin['check']): Builtin {
  return {
    takes: [INT, INT],
    returns: 'int',
    check,
    run: ([a, b]: [Int, Int]) => int(BigInt.asIntN(64, operate(BigInt(a), BigInt(b)))),
  };
}

function checkDivision([dividend, divisor]: Value[], call: Invocation): void {
  if (divisor === 0) throw call.badArgument(1, `${call.label} cannot divide by zero.`);
  if (dividend !== MIN_INT || divisor !== -1) return;
  if (call.node.name === 'div') throw call.badValue(1, 'The result of div() does not fit 64 bits.');
  const message = 'dsc crashes on the remainder of the lowest 64-bit integer by -1, which is 0. Divide by 1 instead.';
  call.remark(1, { rule: 'dsc-crash', message, dscOnly: 'defect' });
}

function extreme(beats: (a: Int, b: Int) => boolean): Builtin {
  return {
    takes: [INT | ARRAY],
    rest: INT | ARRAY,
    returns: 'int',
    check(args, call) {
      const [first] = args as [Value];
      const stray = args.length === 1 ? (typeOf(first) === 'int' ? 0 : -1) : args.map(typeOf).indexOf('array');
      if (stray >= 0) throw call.badType(stray, `${call.label} takes either one array or at least two integers.`);
      checkItems(call, 0, ['int'], 'integers');
      if (Array.isArray(first) && (first.length === 0 || first.some(isTooLarge))) {
        throw call.badArgument(0, `${call.label} needs at least one integer, and each must fit 64 bits with a sign.`);
      }
    },
    run: (args) => (args.flat() as Int[]).reduce((best, next) => (beats(next, best) ? next : best)),
  };
}

export const NUMBERS: Family = {
  add: arithmetic((a, b) => a + b),
  sub: arithmetic((a, b) => a - b),
  mul: arithmetic((a, b) => a * b),
  div: arithmetic((a, b) => a / b, checkDivision),
  mod: arithmetic((a, b) => a % b, checkDivision),
  min: extreme((a, b) => a < b),
  max: extreme((a, b) => a > b),
  int: {
    takes: [STRING | INT],
    returns: 'int',
    run([value]: [string | Int], call) {
      if (isInt(value)) return value;
      // dsc reads the text as a float, so it loses digits past 2^53 too.
      const number = DECIMAL.test(value) ? Math.trunc(Number(value)) : NaN;
      if (number >= MIN_INT && number <= MAX_INT) return int(BigInt(number));
      throw call.badValue(0, `int() cannot read ${call.quote(0, 'this text')} as a decimal number that fits 64 bits.`);
    },
  },
};
