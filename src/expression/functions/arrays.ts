import { equal, get, int, isObject, typeOf, Unknown, type Value, type ValueObject } from '../../value/value.js';
import { ARRAY, DATA, INT, OBJECT, STRING } from '../signature.js';
import { COST, isWhollyKnown } from '../work.js';
import { newText, nothing, type Builtin, type Family, type Int } from './builtin.js';
import { advance, lastCodePoint } from './code-points.js';
import { textOf } from './strings.js';

const LONGEST_RANGE = 10_000;
const RANGE_END = 2n ** 31n - 1n;

type Sequence = string | Value[];
type Collection = Sequence | ValueObject;

/** Functions that count or pick, and so accept unknown items and do not visit the others. */
const SHALLOW = { needs: 'surface', effort: 0 } as const;

function characterOrItem([sequence]: Value[]): 'string' | undefined {
  return typeOf(sequence as Value) === 'string' ? 'string' : undefined;
}

/** `take` and `skip`: the count is clamped to the length. */
function cut(part: (sequence: Sequence, at: number) => Sequence): Builtin {
  return {
    takes: [ARRAY | STRING, INT],
    returns: ([sequence]) => typeOf(sequence as Value),
    needs: 'surface',
    makes: newText,
    run([sequence, count]: [Sequence, Int]) {
      const wanted = Math.max(0, Number(count));
      return part(sequence, typeof sequence === 'string' ? (advance(sequence, 0, wanted) ?? sequence.length) : wanted);
    },
  };
}

function search(method: 'findIndex' | 'findLastIndex'): Builtin {
  return {
    takes: [ARRAY, DATA],
    returns: 'int',
    run: ([items, wanted]: [Value[], Value]) => items[method]((item) => equal(item, wanted)),
  };
}

export const ARRAYS: Family = {
  array: { takes: [DATA], returns: 'array', needs: 'nothing', makes: nothing, run: (args) => args },
  createArray: {
    takes: [],
    rest: DATA,
    alike: true,
    returns: 'array',
    needs: 'nothing',
    makes: nothing,
    run: (args) => args,
  },
  range: {
    takes: [INT, INT],
    returns: 'array',
    check([, count], call) {
      if (Number(count) < 0 || Number(count) > LONGEST_RANGE) {
        throw call.badArgument(1, `The count of range() must be from 0 to ${LONGEST_RANGE}.`);
      }
    },
    // Counting up to a secret makes no secrets of the numbers below it.
    makes: (result, [start]) => (start === 0 || start === 1 ? null : result),
    run([start, count]: [Int, number], call) {
      if (BigInt(start) + BigInt(count) > RANGE_END) {
        throw call.badValue(0, `The start and count of range() must add up to at most ${String(RANGE_END)}.`);
      }
      return Array.from({ length: count }, (_, i) => (typeof start === 'number' ? start + i : int(start + BigInt(i))));
    },
  },
  length: {
    ...SHALLOW,
    takes: [ARRAY | OBJECT | STRING],
    returns: 'int',
    run([value]: [Collection], call) {
      if (Array.isArray(value)) return value.length;
      const length = typeof value === 'string' ? Buffer.byteLength(value) : Object.keys(value).length;
      call.spend(typeof value === 'string' ? length : length * COST.value);
      return length;
    },
  },
  empty: {
    ...SHALLOW,
    takes: [ARRAY | OBJECT | STRING],
    returns: 'bool',
    run([value]: [Collection], call) {
      if (!isObject(value)) return value.length === 0;
      const { length } = Object.keys(value);
      call.spend(length * COST.value);
      return length === 0;
    },
  },
  contains: {
    ...SHALLOW,
    takes: [ARRAY | OBJECT | STRING, STRING | INT],
    returns: 'bool',
    run([container, wanted]: [Collection, string | Int], call) {
      if (isObject(container)) return get(container, textOf(wanted)) !== undefined;
      call.spend(container.length);
      if (typeof container === 'string') return container.includes(textOf(wanted));
      return container.includes(wanted) || (isWhollyKnown(container) ? false : new Unknown('bool'));
    },
  },
  first: {
    ...SHALLOW,
    takes: [ARRAY | STRING],
    returns: characterOrItem,
    makes: newText,
    run([sequence]: [Sequence], call) {
      if (sequence.length === 0)
        throw call.badValue(0, 'first() fails on an empty array or string. take(…, 1) does not.');
      call.typeVaries ||= Array.isArray(sequence);
      return typeof sequence === 'string' ? sequence.slice(0, advance(sequence, 0, 1)) : (sequence[0] as Value);
    },
  },
  last: {
    ...SHALLOW,
    takes: [ARRAY | STRING],
    returns: characterOrItem,
    makes: newText,
    run([sequence]: [Sequence], call) {
      call.typeVaries ||= Array.isArray(sequence);
      return typeof sequence === 'string' ? lastCodePoint(sequence) : (sequence.at(-1) ?? null);
    },
  },
  take: cut((sequence, at) => sequence.slice(0, at)),
  skip: cut((sequence, at) => sequence.slice(at)),
  indexOf: search('findIndex'),
  lastIndexOf: search('findLastIndex'),
  tryIndexFromEnd: {
    ...SHALLOW,
    takes: [ARRAY, INT],
    makes: nothing,
    run: ([items, place]: [Value[], Int]) => items[items.length - Number(place)] ?? null,
  },
};
