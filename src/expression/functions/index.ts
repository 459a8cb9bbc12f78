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

/** The functions of every release, by name. versions.ts says which release brought each. */
export const BUILTINS: ReadonlyMap<string, Builtin> = new Map(FAMILIES.flatMap((family) => Object.entries(family)));
