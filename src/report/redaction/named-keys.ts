/** Cuts a resource's state down to the keys that the document names. */
import { stringifyJson } from '../../value/json.js';
import { entriesOf, equal, get, isObject, isSecure, objectOf, type Value } from '../../value/value.js';

export const UNNAMED = '<not named in the document>';
export const UNNAMED_NEW = '<not named in the document: new value>';

type Shape = Map<string, Shape>;

/** The value less the keys, at any depth, that the desired value does not name. */
export function namedPart(value: Value, desired: Value | undefined): Value {
  return prune(value, shapeOf(desired));
}

/** Like `namedPart`, for one side of a change. A key in which the sides differ stays, with `placeholder` as its value. */
export function changedPart(value: Value, other: Value | undefined, desired: Value, placeholder: string): Value {
  const visit = (side: Value, counterpart: Value | undefined, shape: Shape): Value => {
    if (Array.isArray(side)) {
      // An item's counterpart is the same item, or else one that is the same in all that the document names.
      const others = Array.isArray(counterpart) ? counterpart : [];
      const same = new Map(others.map((item) => [stringifyJson(item), item]));
      const alike = new Map(others.map((item) => [stringifyJson(prune(item, shape)), item]));
      return side.map((item) =>
        visit(item, same.get(stringifyJson(item)) ?? alike.get(stringifyJson(prune(item, shape))), shape),
      );
    }
    if (!isObject(side) || isSecure(side)) return side;
    return objectOf(
      entriesOf(side).flatMap(([key, member]): [string, Value][] => {
        const inner = shape.get(key);
        if (inner !== undefined) return [[key, visit(member, get(counterpart, key), inner)]];
        return equal(member, get(counterpart, key)) ? [] : [[key, placeholder]];
      }),
    );
  };
  return visit(value, other, shapeOf(desired));
}

/** The keys of a value at every depth. The items of an array match in any order, so they share one shape. */
function shapeOf(value: Value | undefined, shape: Shape = new Map()): Shape {
  if (Array.isArray(value)) for (const item of value) shapeOf(item, shape);
  else if (isObject(value))
    for (const [key, member] of entriesOf(value)) shape.set(key, shapeOf(member, shape.get(key)));
  return shape;
}

function prune(value: Value, shape: Shape): Value {
  if (Array.isArray(value)) return value.map((item) => prune(item, shape));
  if (!isObject(value) || isSecure(value)) return value;
  return objectOf(
    entriesOf(value).flatMap(([key, member]) => {
      const inner = shape.get(key);
      return inner === undefined ? [] : [[key, prune(member, inner)] as const];
    }),
  );
}
