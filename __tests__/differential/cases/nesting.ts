import { after, assertion, documentOf, group, idOf, include, item } from '../../support/store-resources.js';
import { DIFFERS, one } from '../case.js';

const GROUP = 'Microsoft.DSC/Group';
const part = (defaultValue) =>
  documentOf([item('a', { v: "[parameters('level')]" })], { parameters: { level: { type: 'int', defaultValue } } });
const included = (title, properties, files, v) => ({
  title,
  resources: [include('i', properties)],
  files,
  state: { a: { v } },
  dsc: { 'i/a': 'compliant' },
});
const full = (name, v) => item(name, { v }, { type: 'Adapted/Full' });
const adapter = (resources) => ({ name: 'x', type: 'Store/FullAdapter', properties: { resources } });

export default [
  {
    title: 'a group with a compliant and a drifted member',
    resources: [group('g', [item('a', { v: 1 }), item('b', { v: 1 })])],
    state: { a: { v: 1 }, b: { v: 2 } },
    dsc: { 'g/a': 'compliant', 'g/b': 'drifted v' },
  },
  {
    title: 'groups three deep',
    resources: [group('g', [group('h', [group('k', [item('a')]), item('b')])])],
    state: { b: {} },
    dsc: { 'g/h/k/a': 'drifted _exist', 'g/h/b': 'compliant' },
  },
  {
    title: 'one name in three scopes',
    resources: [item('a'), group('g', [item('a', { id: 'b' })]), group('h', [item('a', { v: 1 })])],
    state: { a: {} },
    dsc: { a: 'compliant', 'g/a': 'drifted _exist', 'h/a': 'drifted v' },
  },
  {
    title: 'a group with its own parameters',
    resources: [group('g', part(3).resources, { parameters: part(3).parameters })],
    state: { a: { v: 3 } },
    dsc: { 'g/a': 'compliant' },
  },
  {
    title: 'a reference and a condition inside a group',
    resources: [
      group('g', [
        item('b', { v: `[reference(${idOf('a')}).v]` }, after('a')),
        item('a'),
        item('c', {}, { condition: '[false()]' }),
      ]),
    ],
    state: { a: { v: 4 }, b: { v: 4 } },
    dsc: { 'g/a': 'compliant', 'g/b': 'compliant', 'g/c': 'skipped' },
  },
  {
    title: "a reference to a group's member, through the group",
    resources: [
      group('g', [item('a')]),
      item('b', { v: `[reference(${idOf('g', GROUP)})[0].result.actualState.v]` }, after('g', GROUP)),
    ],
    state: { a: { v: 4 }, b: { v: 4 } },
    dsc: { 'g/a': 'compliant', b: 'compliant' },
  },
  {
    title: 'a skipped group',
    resources: [group('g', [item('a')], {}, { condition: '[false()]' }), item('b')],
    dsc: { 'g/a': 'skipped', b: 'drifted _exist' },
  },
  included('an included file', { configurationFile: 'part.json' }, { 'part.json': part(1) }, 1),
  included('included text', { configurationContent: JSON.stringify(part(1)) }, {}, 1),
  included(
    'an include with a parameters file',
    { configurationFile: 'sub/part.json', parametersFile: 'values.json' },
    { 'sub/part.json': part(1), 'values.json': { parameters: { level: 2 } } },
    2,
  ),
  included(
    'an include with computed parameters',
    { configurationFile: 'part.json', parametersContent: "[concat('parameters: {level: ', string(add(2, 3)), '}')]" },
    { 'part.json': part(1) },
    5,
  ),
  {
    title: 'a nested include is relative to the outermost document',
    resources: [include('i', { configurationFile: 'sub/outer.json' })],
    files: { 'sub/outer.json': documentOf([include('j', { configurationFile: 'part.json' })]), 'part.json': part(1) },
    state: { a: { v: 2 } },
    dsc: { 'i/j/a': 'drifted v' },
  },
  {
    title: 'an assertion that holds',
    resources: [assertion('s', [item('a', { v: 1 })]), item('b', {}, after('s', 'Microsoft.DSC/Assertion'))],
    state: { a: { v: 1 } },
    dsc: { 's/a': 'compliant', b: 'drifted _exist' },
  },
  {
    title: 'an assertion that fails',
    resources: [assertion('s', [item('a', { v: 1 })]), item('b', {}, after('s', 'Microsoft.DSC/Assertion')), item('c')],
    state: { a: { v: 2 }, b: {}, c: {} },
    dsc: { s: 'failed', b: 'blocked', c: 'blocked' },
    differs: DIFFERS.assertion,
    embedded: { 's/a': 'drifted v', b: 'blocked', c: 'compliant' },
    backend: { 's/a': 'drifted v', b: 'blocked', c: 'blocked' },
  },
  one('a type behind a single adapter', { v: 1 }, { v: 1 }, 'compliant', {
    type: 'Adapted/Single',
    differs: DIFFERS.pretest,
    backend: 'always-runs',
  }),
  one('drift behind a single adapter', { v: 1 }, { v: 2 }, 'drifted v', { type: 'Adapted/Single' }),
  one('a type behind a full adapter', { v: 1 }, { v: 1 }, 'compliant', {
    type: 'Adapted/Full',
    differs: DIFFERS.pretest,
    backend: 'always-runs',
  }),
  one('drift behind a full adapter', { v: 1 }, { v: 2 }, 'drifted v', { type: 'Adapted/Full' }),
  {
    title: 'an adapter that is required by name',
    resources: [item('a', { v: 1 }, { type: 'Adapted/Single', directives: { requireAdapter: 'Store/SingleAdapter' } })],
    dsc: { a: 'drifted v _exist' },
  },
  {
    title: 'the members of an explicit adapter',
    resources: [adapter([full('a', '[add(1, 1)]'), full('b', 1)])],
    state: { a: { v: 2 }, b: { v: 2 } },
    dsc: { x: 'drifted resources metadata' },
    differs: DIFFERS.members,
    embedded: { 'x/a': 'compliant', 'x/b': 'drifted v' },
    backend: { 'x/a': 'always-runs', 'x/b': 'drifted v' },
  },
];
