import { equal, typeOf, Unknown, type Value } from '../../value/value.js';
import { supports, type Feature } from '../../dsc/versions.js';
import type { Invocation } from '../invocation.js';
import { ANY, BOOL, DATA, INT, NULL, STRING, wrongType } from '../signature.js';
import { commonType, nothing, type Builtin, type Family, type Int } from './builtin.js';

function constant(value: boolean | null): Builtin {
  return { takes: [], returns: typeOf(value), run: () => value };
}

/** Strings are ordered by their UTF-8 bytes, which is not the order of their UTF-16 units. */
function comparison(holds: (order: number) => boolean): Builtin {
  return {
    takes: [INT | STRING, INT | STRING],
    alike: true,
    returns: 'bool',
    run([a, b]: [string, string] | [Int, Int]) {
      if (typeof a === 'string') return holds(Buffer.compare(Buffer.from(a), Buffer.from(b as string)));
      return holds(Number(BigInt(a) - BigInt(b)));
    },
  };
}

/** Refuses a type that only some releases take, from the argument at `from` on. */
function onlyWith(feature: Feature, type: 'null' | 'bool', from: number): Builtin['check'] {
  return (args: Value[], call: Invocation) => {
    const index = args.findIndex((arg, at) => at >= from && typeOf(arg) === type);
    if (index < 0 || supports(call.version, feature)) return;
    throw call.badType(index, wrongType(DATA, index, args[index] as Value, call));
  };
}

export const LOGIC: Family = {
  true: constant(true),
  false: constant(false),
  null: constant(null),
  and: { takes: [BOOL, BOOL], rest: BOOL, returns: 'bool', needs: 'nothing', run: (args) => decide(args, false) },
  or: { takes: [BOOL, BOOL], rest: BOOL, returns: 'bool', needs: 'nothing', run: (args) => decide(args, true) },
  not: { takes: [BOOL], returns: 'bool', run: ([value]) => value === false },
  bool: {
    takes: [STRING | INT],
    returns: 'bool',
    run([value], call) {
      if (typeof value !== 'string') return value !== 0;
      if (/^(true|false)$/i.test(value)) return value.toLowerCase() === 'true';
      throw call.badValue(0, `bool() reads only 'true' and 'false', not ${call.quote(0, 'this text')}.`);
    },
  },
  equals: {
    takes: [DATA | NULL, DATA | NULL],
    returns: 'bool',
    check: onlyWith('equalsNull', 'null', 0),
    run: ([a, b]) => equal(a, b),
  },
  less: comparison((order) => order < 0),
  lessOrEquals: comparison((order) => order <= 0),
  greater: comparison((order) => order > 0),
  greaterOrEquals: comparison((order) => order >= 0),
  if: {
    takes: [BOOL, DATA | BOOL, DATA | BOOL],
    needs: 'nothing',
    effort: 0,
    makes: nothing,
    check: onlyWith('booleanBranches', 'bool', 1),
    run([condition, yes, no]: [Value, Value, Value], call) {
      const type = commonType([yes, no]);
      call.typeVaries = type === undefined || call.args.slice(1).some((arg) => arg.typeVaries === true);
      if (condition instanceof Unknown) return new Unknown(type);
      return condition === true ? yes : no;
    },
  },
  coalesce: {
    takes: [ANY],
    rest: ANY,
    needs: 'nothing',
    effort: 0,
    makes: nothing,
    run(args) {
      const first = args.find((arg) => typeOf(arg) !== 'null') ?? null;
      // A value of unknown type may be null, so the result depends on the later arguments too.
      return typeOf(first) === undefined ? new Unknown() : first;
    },
  },
};

/** One known argument can settle the answer whatever the unknown ones are. */
function decide(args: Value[], decisive: boolean): Value {
  if (args.includes(decisive)) return decisive;
  return args.some((arg) => arg instanceof Unknown) ? new Unknown('bool') : !decisive;
}
