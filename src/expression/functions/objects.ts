import { entriesOf, get, isObject, keysOf, objectOf, typeOf, Unknown } from '../../value/value.js';
import type { Value, ValueObject } from '../../value/value.js';
import { ANY, ARRAY, describe, INT, OBJECT, STRING } from '../signature.js';
import { checkItems, nothing, type Family } from './builtin.js';

/** Later members win, and a key keeps its first place. */
export function merge(objects: ValueObject[]): ValueObject {
  return objectOf(objects.flatMap(entriesOf));
}

/** Keys become values here, so they are recorded as sensitive here. */
function keysOfArgument(_: Value, [object]: Value[]): Value {
  return keysOf(object as ValueObject);
}

export const OBJECTS: Family = {
  createObject: {
    takes: [],
    rest: ANY,
    returns: 'object',
    needs: 'nothing',
    makes: nothing,
    check(args, call) {
      if (args.length % 2 === 1) {
        throw call.misuse(
          'invalid-argument-count',
          'createObject() takes keys and values in pairs, but its last key has no value.',
        );
      }
      const wrong = args.findIndex((arg, index) => index % 2 === 0 && (typeOf(arg) ?? 'string') !== 'string');
      if (wrong >= 0) {
        throw call.badType(
          wrong,
          `A key of createObject() must be a string, but this is ${describe(args[wrong] as Value)}.`,
        );
      }
    },
    run(args) {
      const keys = args.filter((_, index) => index % 2 === 0);
      if (!keys.every((key) => typeof key === 'string')) return new Unknown('object');
      return objectOf(keys.map((key, index) => [key, args[2 * index + 1] as Value]));
    },
  },
  items: {
    takes: [OBJECT],
    returns: 'array',
    needs: 'surface',
    makes: keysOfArgument,
    run: ([object]: [ValueObject]) => entriesOf(object).map(([key, value]) => ({ key, value })),
  },
  objectKeys: { takes: [OBJECT], returns: 'array', needs: 'surface', run: ([object]: [ValueObject]) => keysOf(object) },
  shallowMerge: {
    takes: [ARRAY],
    returns: 'object',
    needs: 'surface',
    makes: nothing,
    check: (_, call) => checkItems(call, 0, ['object'], 'objects'),
    run: ([items]: [Value[]]) => (items.every(isObject) ? merge(items) : new Unknown('object')),
  },
  tryGet: {
    takes: [ARRAY | OBJECT, STRING | INT],
    needs: 'surface',
    effort: 0,
    makes: nothing,
    check(args, call) {
      const [container, key] = args.map(typeOf);
      if (container === undefined || key === undefined || (container === 'object') === (key === 'string')) return;
      throw call.badType(1, 'tryGet() takes a string key for an object, and an integer index for an array.', 0);
    },
    run([container, key], call) {
      // The one key of a wrapper always holds the type that it names.
      call.typeVaries = key !== 'secureString' && key !== 'secureObject';
      return (Array.isArray(container) ? container[Number(key)] : get(container, key as string)) ?? null;
    },
  },
};
