import { SCHEMA } from '../../support/repo.js';
import { DIFFERS, one } from '../case.js';

const value = (title, desired, actual, row, more) => one(title, { v: desired }, { v: actual }, row, more);

/** For numbers that JavaScript cannot write. */
const exact = (title, desired, actual, row, more) => ({
  ...one(title, {}, `{"id":"a","v":${actual}}`, row, more),
  text: `$schema: ${SCHEMA}\nresources:\n- {name: a, type: Store/Item, properties: {id: a, v: ${desired}}}\n`,
});

const exactly = (embedded) => ({ differs: DIFFERS.exactValues, embedded });
const special = (embedded, more) => ({ differs: DIFFERS.specialKeys, embedded, ...more });

export default [
  value('equal strings', 'blue', 'blue', 'compliant'),
  value('strings that differ in case', 'blue', 'Blue', 'drifted v'),
  value('strings that differ in a line ending', 'x\ny', 'x\r\ny', 'drifted v'),
  value('composed and decomposed accents', '\u00e9', 'e\u0301', 'drifted v'),
  value('a number and its text', 8, '8', 'drifted v'),
  value('a boolean and its text', true, 'true', 'drifted v'),
  value('false and zero', false, 0, 'drifted v'),
  value('null and null', null, null, 'compliant'),
  value('null and a missing key', null, undefined, 'drifted v'),
  value('equal floats', 0.25, 0.25, 'compliant'),
  value('close floats', 0.25, 0.26, 'drifted v'),
  value('an object that is a subset', { x: 1 }, { x: 1, y: 2 }, 'compliant'),
  value('an object that is a superset', { x: 1, y: 2 }, { x: 1 }, 'drifted v'),
  value('a difference three levels down', { x: { y: { z: 1 } } }, { x: { y: { z: 2 } } }, 'drifted v'),
  value('an empty object and any object', {}, { x: 1 }, 'compliant'),
  value('an empty object and a missing key', {}, undefined, 'drifted v'),
  value('an object and an array', { x: 1 }, [1], 'drifted v'),
  value('an array in another order', [1, 2, 3], [3, 1, 2], 'compliant'),
  value('a longer actual array', [1], [1, 2], 'drifted v'),
  value('empty arrays', [], [], 'compliant'),
  value('an array and its only item', ['x'], 'x', 'drifted v'),
  value('objects in an array, as subsets', [{ x: 1 }, { x: 2 }], [{ x: 2, y: 0 }, { x: 1 }], 'compliant'),
  value('a repeated actual item', ['x', 'y'], ['x', 'x'], 'drifted v'),
  value('a repeated desired item', ['x', 'x'], ['x', 'y'], 'compliant', exactly('drifted v')),
  value('close floats in an array', [0.25], [0.26], 'compliant', exactly('drifted v')),
  exact('1 and 1.0', '1', '1.0', 'drifted v', exactly('compliant')),
  exact('equal 64-bit integers', '9007199254740993', '9007199254740993', 'compliant'),
  exact('neighbouring 64-bit integers', '9007199254740993', '9007199254740992', 'drifted v'),
  exact('digits with a leading zero', '0640', '"0640"', 'compliant'),
  exact('a hexadecimal integer', '0x1f', '31', 'compliant'),
  one('keys that only the actual state has', { v: 1 }, { v: 1, w: 2 }, 'compliant'),
  one('several properties, in the desired order', { z: 1, m: 1, b: 1 }, { b: 2, m: 1, z: 2 }, 'drifted z b'),
  one('keys that differ in case', { Port: 1 }, { port: 1 }, 'drifted Port'),
  one(
    'keys that JavaScript objects inherit',
    { constructor: 'x', toString: 'y' },
    { toString: 'y' },
    'drifted constructor',
  ),
  one('a $schema key', { $schema: 'one' }, { $schema: 'two' }, 'compliant'),
  one('another $ key', { $note: 'one' }, {}, 'drifted $note', special('compliant')),
  one('an underscore key', { _hint: 'one' }, {}, 'drifted _hint', special('compliant')),
  one('_purge', { _purge: true }, {}, 'drifted _purge', special('always-runs')),
  one('a write-only key', { seed: 1 }, {}, 'drifted seed', special('always-runs', { type: 'WriteOnly' })),
  one('absent, with _exist left out', {}, undefined, 'drifted _exist'),
  one('absent, with properties', { v: 1 }, undefined, 'drifted v _exist'),
  one('present, where only the document says so', { _exist: true }, {}, 'compliant'),
  one('present but unwanted', { _exist: false }, {}, 'drifted _exist'),
  one('absent and unwanted', { _exist: false }, undefined, 'compliant', {
    differs: DIFFERS.pretest,
    backend: 'always-runs',
  }),
  one('absent and unwanted, with leftovers', { _exist: false, v: 1 }, undefined, 'drifted v', special('compliant')),
  one('a null _exist', {}, { _exist: null }, 'compliant'),
  value('a nested underscore key', { _x: 1 }, { _x: 2 }, 'drifted v'),
  value('a nested $ key', { $x: 1 }, {}, 'drifted v'),
  value('different items that do not exist', [{ x: 1, _exist: false }], [{ x: 2, _exist: false }], 'drifted v'),
  value('a nested object that does not exist', { x: 1 }, { x: 1, _exist: false }, 'drifted v'),
];
