import { functionIntroducedIn, type Release } from '../../dsc/versions.js';
import { ARRAYS } from './arrays.js';
import type { Builtin } from './builtin.js';
import { ENCODINGS } from './encodings.js';
import { FORMAT } from './format.js';
import { LAMBDAS } from './lambdas.js';
import { LOGIC } from './logic.js';
import { LOOKUPS } from './lookups.js';
import { MACHINE } from './machine.js';
import { NETWORKS } from './networks.js';
import { NUMBERS } from './numbers.js';
import { OBJECTS } from './objects.js';
import { SETS } from './sets.js';
import { STRINGS } from './strings.js';

const FAMILIES = [
  ARRAYS,
  ENCODINGS,
  FORMAT,
  LAMBDAS,
  LOGIC,
  LOOKUPS,
  MACHINE,
  NETWORKS,
  NUMBERS,
  OBJECTS,
  SETS,
  STRINGS,
];

/** Every entry gets every field, in one order, since objects of a single shape are much quicker to read. */
function entry([name, builtin]: [string, Builtin]): [string, Builtin & { since: Release }] {
  // eslint-disable-next-line @typescript-eslint/unbound-method -- methods only so that each can narrow its arguments
  const { takes, least, rest, alike, returns, needs, effort, makes, check, run } = builtin;
  const since = functionIntroducedIn(name);
  return [name, { since, takes, least, rest, alike, returns, needs, effort, makes, check, run }];
}

/** The functions of every release, by name. */
export const BUILTINS = new Map(FAMILIES.flatMap((family) => Object.entries(family).map(entry)));
