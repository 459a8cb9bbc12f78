import { after, assertion, documentOf, group, idOf, include, item } from '../../support/store-resources.js';
import { DIFFERS, one } from '../case.js';

const via = (type, title, desired, actual, row, calls, more) =>
  one(title, desired, actual, row, { type, calls, ...more });
const untouched = { differs: DIFFERS.pretest, embedded: 'compliant', embeddedCalls: [], backend: 'changed' };

const CASES = [
  via('Item', 'nothing to change', { v: 1 }, { v: 1 }, 'compliant', []),
  via('Item', 'a change', { v: 1, w: 1 }, { v: 2, w: 1 }, 'changed v', ['set a']),
  via('ByArgument', 'a set that returns nothing', { v: 1 }, { v: 2 }, 'changed v', ['set a']),
  via('Diff', 'a set that returns stateAndDiff', { v: 1 }, { v: 2 }, 'changed v', ['set a']),
  via('Pretest', 'drift under implementsPretest', { v: 1 }, { v: 2 }, 'changed v', ['set a']),
  via('Pretest', 'no drift under implementsPretest', { v: 1 }, { v: 1 }, 'compliant', ['set a'], untouched),
  via('Item', 'removal through delete', { _exist: false }, {}, 'changed _exist', ['delete a']),
  via('HandlesExist', 'removal through set', { _exist: false }, {}, 'changed _exist', ['set a']),
  via('HandlesExist', 'set does not remove what is absent', { _exist: false }, undefined, 'compliant', []),
  via('Item', 'delete of what is absent', { _exist: false }, undefined, 'compliant', ['delete a'], untouched),
  via('Adapted/Single', 'a change behind a single adapter', { v: 1 }, { v: 2 }, 'changed v', ['set a']),
  via('Adapted/Full', 'a change behind a full adapter', { v: 1 }, { v: 2 }, 'changed v', ['set a']),
  via('ReadOnly', 'drift without a set', { v: 1 }, { v: 2 }, 'failed', []),
  {
    title: 'a dependency is set first, and a reference reads its new state',
    resources: [item('b', { v: `[reference(${idOf('a')}).v]` }, after('a')), item('a', { v: 5 })],
    state: { a: { v: 1 }, b: { v: 1 } },
    dsc: { a: 'changed v', b: 'changed v' },
    calls: ['set a', 'set b'],
  },
  {
    title: 'changes in groups and includes',
    resources: [
      group('g', [item('a', { v: 1 }), group('h', [item('b', { v: 1 })])]),
      include('i', { configurationFile: 'part.json' }),
    ],
    files: { 'part.json': documentOf([item('c', { v: 1 })]) },
    state: { a: { v: 1 }, b: { v: 0 }, c: { v: 0 } },
    dsc: { 'g/a': 'compliant', 'g/h/b': 'changed v', 'i/c': 'changed v' },
    calls: ['set b', 'set c'],
  },
  {
    title: 'an assertion sets nothing, and a false condition neither',
    resources: [assertion('s', [item('a')]), item('b', {}, { condition: '[false()]' }), item('c', { v: 1 })],
    state: { a: {}, c: { v: 0 } },
    dsc: { 's/a': 'compliant', b: 'skipped', c: 'changed v' },
    calls: ['set c'],
  },
  {
    title: 'a failure stops the rest',
    resources: [item('a', { v: 1 }), item('b', { v: 1 }), item('c', { v: 1 })],
    state: { a: { v: 0 }, b: { failsOn: ['set'] }, c: { v: 0 } },
    dsc: { a: 'changed v', b: 'failed', c: 'not-reached' },
    calls: ['set a'],
  },
  {
    title: 'a forward chain that dsc runs out of order',
    resources: [item('a', { v: 1 }, after('b')), item('b', { v: 1 }, after('c')), item('c', { v: 1 })],
    state: { a: { v: 0 }, b: { v: 0 }, c: { v: 0 } },
    dsc: { a: 'changed v', b: 'changed v', c: 'changed v' },
    calls: ['set b', 'set a', 'set c'],
    differs: DIFFERS.order,
    embeddedCalls: ['set c', 'set b', 'set a'],
    backend: null,
  },
];

export default CASES.map((entry) => ({ ...entry, mode: 'apply' }));
