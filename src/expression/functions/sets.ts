/** `union()` and `intersection()`, in linear time. */
import { stringifyJson } from '../../value/json.js';
import { entriesOf, equal, get, isObject, objectOf, typeOf, Unknown, WholeFloat } from '../../value/value.js';
import type { Value, ValueObject } from '../../value/value.js';
import { ARRAY, checkAlike, OBJECT } from '../signature.js';
import { isWhollyKnown } from '../work.js';
import { nothing, sharedType, type Builtin, type Family } from './builtin.js';
import { merge } from './objects.js';

/** A text that two values share exactly when they are equal. */
function identity(value: Value): string {
  if (Array.isArray(value)) return `[${value.map(identity).join()}]`;
  if (value instanceof WholeFloat && value.value === 0) return '0.0';
  if (!isObject(value)) return stringifyJson(value);
  const members = entriesOf(value).map(([key, member]) => JSON.stringify(key) + identity(member));
  return `{${members.sort().join()}}`;
}

function distinct(items: Value[]): Map<string, Value> {
  const seen = new Map<string, Value>();
  for (const item of items) {
    const key = identity(item);
    if (!seen.has(key)) seen.set(key, item);
  }
  return seen;
}

function intersect(collections: Value[]): Value[] | ValueObject {
  const [first, ...others] = collections;
  if (!Array.isArray(first)) {
    const members = entriesOf(first as ValueObject);
    return objectOf(
      others.reduce<typeof members>(
        (left, other) => left.filter(([key, value]) => equal(value, get(other, key))),
        members,
      ),
    );
  }
  let left = [...distinct(first)];
  for (const other of others) {
    const present = distinct(other as Value[]);
    left = left.filter(([key]) => present.has(key));
  }
  return left.map(([, item]) => item);
}

const SET_FUNCTION = {
  takes: [ARRAY | OBJECT, ARRAY | OBJECT],
  rest: ARRAY | OBJECT,
  returns: sharedType,
  effort: 3,
  makes: nothing,
} satisfies Partial<Builtin>;

export const SETS: Family = {
  union: {
    ...SET_FUNCTION,
    alike: true,
    needs: 'surface',
    run(args) {
      if (args.every(isObject)) return merge(args);
      return args.every(isWhollyKnown) ? [...distinct(args.flat()).values()] : new Unknown('array');
    },
  },
  intersection: {
    ...SET_FUNCTION,
    check(args, call) {
      if (!args.every(isWhollyKnown)) checkAlike(args, call);
    },
    run(args, call) {
      const stray = args.findIndex((arg) => typeOf(arg) !== typeOf(args[0] as Value));
      if (stray < 0) return intersect(args);
      // dsc looks at an argument only while something is left to look for.
      const left = intersect(args.slice(0, stray));
      if (Object.keys(left).length > 0) checkAlike(args, call);
      const message =
        'intersection() mixes arrays and objects, which works only while the result is empty. Give it one or the other.';
      call.remark(stray, { rule: 'invalid-argument-type', message, level: 'warning' });
      return left;
    },
  },
};
