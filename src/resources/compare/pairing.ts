/** Pairs the items of two arrays in any order, in time that grows with their length and not with its square. */
import { get, isObject, WholeFloat, type Value } from '../../value/value.js';

/** The parts of a desired value that any match must have too. `any` stands for a part that cannot narrow the search. */
type CommonShape = 'any' | 'scalar' | { items: CommonShape } | { members: [string, CommonShape][] };

export interface ItemMatcher {
  fits(desired: Value, actual: Value): boolean;
  /** Whether a desired part may fit an actual one that does not equal it, as a secret fits its mask. */
  isWildcard(desired: Value): boolean;
}

/** A text that is the same for equal scalars, however a number is held. An array or an object has none. */
export function scalarKey(value: Value | undefined): string | undefined {
  if (typeof value === 'string') return JSON.stringify(value);
  const plain = value instanceof WholeFloat ? value.value : value;
  if (plain === undefined || (typeof plain === 'object' && plain !== null)) return undefined;
  return String(typeof plain === 'number' && Number.isInteger(plain) ? BigInt(plain) : plain);
}

/** Whether each desired item can have an actual item of its own, with none left over. */
export function pairsUp(desired: Value[], actual: Value[], matcher: ItemMatcher): boolean {
  if (desired.length !== actual.length) return false;
  if (desired.length <= 1) return desired.every((item, i) => matcher.fits(item, actual[i] ?? null));
  // Items can fit only if they agree in the parts that all the desired ones have.
  const shape = commonShape(desired, matcher);
  const partners = groupBy(actual, (item) => project(item, shape));
  return [...groupBy(desired, (item) => project(item, shape))].every(([key, wanted]) => {
    const offered = partners.get(key) ?? [];
    if (wanted.length !== offered.length) return false;
    if (wanted.length === 1) return matcher.fits(wanted[0] ?? null, offered[0] ?? null);
    const [unpaired, left] = withoutEqualPairs(wanted, offered);
    return hasMatching(candidatesAmong(unpaired, left, matcher), (i, j) =>
      matcher.fits(unpaired[i] ?? null, left[j] ?? null),
    );
  });
}

function groupBy<T>(items: Iterable<T>, keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (groups.get(key)?.push(item) === undefined) groups.set(key, [item]);
  }
  return groups;
}

function commonShape(values: Value[], matcher: ItemMatcher): CommonShape {
  if (values.length === 0 || values.some((value) => matcher.isWildcard(value))) return 'any';
  if (values.every((value) => Array.isArray(value))) return { items: commonShape(values.flat(), matcher) };
  if (!values.every(isObject)) return values.every((value) => scalarKey(value) !== undefined) ? 'scalar' : 'any';
  // `_exist` has a default, so an item that lacks it may still fit.
  const keys = Object.keys(values[0] ?? {}).filter(
    (key) => key !== '_exist' && values.every((value) => Object.hasOwn(value, key)),
  );
  const under = (key: string): Value[] => values.map((value) => get(value, key) ?? null);
  return { members: keys.sort().map((key) => [key, commonShape(under(key), matcher)]) };
}

/** A text that is the same for values that agree in the parts of a shape. */
function project(value: Value | undefined, shape: CommonShape): string {
  if (shape === 'any') return '';
  if (shape === 'scalar') return scalarKey(value) ?? '?';
  if ('members' in shape) return `{${shape.members.map(([key, part]) => project(get(value, key), part)).join()}}`;
  const items = Array.isArray(value) ? value.map((item) => project(item, shape.items)) : ['?'];
  return `[${items.sort().join()}]`;
}

/** A text that is the same for values that differ at most in the order of their keys and items. */
function canonical(value: Value): string {
  if (Array.isArray(value)) return `[${value.map(canonical).sort().join()}]`;
  if (!isObject(value)) return scalarKey(value) ?? '?';
  const members = Object.entries(value).map(([key, member]) => `${JSON.stringify(key)}:${canonical(member)}`);
  return `{${members.sort().join()}}`;
}

/** Removes the pairs of equal items. That loses no matching, since equal items fit the same partners. */
function withoutEqualPairs(desired: Value[], actual: Value[]): [Value[], Value[]] {
  const left = groupBy(actual, canonical);
  const unpaired = desired.filter((item) => left.get(canonical(item))?.pop() === undefined);
  return [unpaired, [...left.values()].flat()];
}

/** For each desired item, the indexes of the actual items that agree with it in its own shape. */
function candidatesAmong(desired: Value[], actual: Value[], matcher: ItemMatcher): number[][] {
  const holders = new Map<string, number[]>();
  actual.forEach((item, index) => {
    for (const key of isObject(item) ? Object.keys(item) : []) {
      if (holders.get(key)?.push(index) === undefined) holders.set(key, [index]);
    }
  });
  const all = [...actual.keys()];
  const indexes = new Map<string, Map<string, number[]>>();
  return desired.map((item) => {
    const shape = commonShape([item], matcher);
    const name = JSON.stringify(shape);
    let index = indexes.get(name);
    if (index === undefined) {
      const pool = (typeof shape === 'object' && 'members' in shape ? shape.members : [])
        .flatMap(([key, part]) => (part === 'any' ? [] : [holders.get(key) ?? []]))
        .reduce((shortest, list) => (list.length < shortest.length ? list : shortest), all);
      indexes.set(name, (index = groupBy(pool, (at) => project(actual[at], shape))));
    }
    return index.get(project(item, shape)) ?? [];
  });
}

/**
 * Finds a bipartite matching by augmenting paths. Taking the first partner that fits is not enough, since an object
 * matches by subset and may take the only partner of another: earlier items are then moved along.
 */
function hasMatching(candidates: number[][], fits: (desired: number, actual: number) => boolean): boolean {
  const ownerOf = new Map<number, number>();
  const partnerOf = new Map<number, number>();
  // Items of one shape share a list of candidates. The start of a list that is already paired is skipped only once.
  const firstFree = new Map<number[], number>();
  const freePartner = (item: number): number | undefined => {
    const list = candidates[item] ?? [];
    let at = firstFree.get(list) ?? 0;
    while (ownerOf.has(list[at] ?? -1)) at++;
    firstFree.set(list, at);
    for (let actual; (actual = list[at]) !== undefined; at++) {
      if (!ownerOf.has(actual) && fits(item, actual)) return actual;
    }
    return undefined;
  };
  return candidates.every((_, first) => {
    const wantedBy = new Map<number, number>();
    const queue = [first];
    for (const item of queue) {
      let taken = freePartner(item);
      if (taken !== undefined) {
        for (let mover: number | undefined = item; mover !== undefined && taken !== undefined;) {
          const vacated = partnerOf.get(mover);
          ownerOf.set(taken, mover);
          partnerOf.set(mover, taken);
          [taken, mover] = [vacated, vacated === undefined ? undefined : wantedBy.get(vacated)];
        }
        return true;
      }
      for (const actual of candidates[item] ?? []) {
        const owner = ownerOf.get(actual);
        if (owner === undefined || owner === item || wantedBy.has(actual) || !fits(item, actual)) continue;
        wantedBy.set(actual, item);
        queue.push(owner);
      }
    }
    return false;
  });
}
