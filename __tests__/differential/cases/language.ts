import { after, idOf, item } from '../../support/store-resources.js';
import { DIFFERS, one } from '../case.js';

/** The instance is compliant only if the expression gives this value. */
const gives = (expression, value, more) => one(expression, { v: expression }, { v: value }, 'compliant', more);
const parameter = (name, definition, supplied) => ({
  head: { parameters: { [name]: definition } },
  parameters: supplied === undefined ? {} : { [name]: supplied },
});
const closed = (name, properties, more) => item(name, properties, { type: 'Closed', ...more });
const loop = (count) => ({ copy: { name: 'each', count } });
const NTH = "[format('n{0}', copyIndex())]";
const label = {
  parameters: [{ name: 'n', type: 'int' }],
  output: { type: 'string', value: "[format('no. {0}', parameters('n'))]" },
};

export default [
  gives("[parameters('colour')]", 'teal', parameter('colour', { type: 'string', defaultValue: 'teal' })),
  gives("[parameters('size')]", 9, parameter('size', { type: 'int', defaultValue: 1 }, 9)),
  gives("[parameters('enabled')]", false, parameter('enabled', { type: 'bool' }, false)),
  gives("[parameters('oneItem')]", ['only'], parameter('oneItem', { type: 'array' }, ['only'])),
  gives("[parameters('limits').soft]", 3, parameter('limits', { type: 'object' }, { soft: 3 })),
  gives("[parameters('bracketed')]", '[concat(1)]', parameter('bracketed', { type: 'string' }, '[concat(1)]')),
  gives("[parameters('computed')]", 6, parameter('computed', { type: 'int', defaultValue: '[mul(2, 3)]' })),
  gives("[variables('b')]", 'x-y', { head: { variables: { a: 'x', b: "[concat(variables('a'), '-y')]" } } }),
  gives("[variables('o').inner]", '[text]', { head: { variables: { o: { inner: '[text]' } } } }),
  gives('[site.label(4)]', 'no. 4', { head: { functions: [{ namespace: 'site', members: { label } }] } }),
  gives('[[kept]', '[kept]'),
  gives('[div(-7, 2)]', -3),
  gives("[length('é')]", 2),
  gives("[base64('gate')]", 'Z2F0ZQ=='),
  gives("[if(equals('a', 'A'), 'same', 'other')]", 'other'),
  gives("[coalesce(tryGet(createObject('k', 1), 'other'), 'fallback')]", 'fallback'),
  gives("[join(map(range(1, 3), lambda('n', mul(lambdaVariables('n'), 2))), '+')]", '2+4+6'),
  gives('[string(json(\'{"b": 1.0, "1": null}\'))]', '{"b":1.0,"1":null}'),
  gives("[cidrSubnet('10.8.0.0/16', 24, 3)]", '10.8.3.0/24'),
  gives("[resourceId('Store/Item', 'two words')]", 'Store/Item:two%20words'),
  gives("[envvar('STORE_GREETING')]", 'good morning'),
  gives("[secret('door')]", 'vault-door-value'),
  one('an unset environment variable', { v: "[envvar('STORE_UNSET')]" }, {}, 'failed'),
  one('expressions at depth', { v: [{ w: '[add(1, 1)]' }] }, { v: [{ w: 2 }] }, 'compliant'),
  one('a secure value that the resource does not return', { v: "[parameters('pin')]" }, {}, 'compliant', {
    ...parameter('pin', { type: 'secureString' }, 'correct horse'),
    differs: DIFFERS.specialKeys,
    embedded: 'always-runs',
  }),
  {
    title: 'a computed name',
    resources: [item("[concat('we', 'b')]", { id: 'a' })],
    state: { a: {} },
    dsc: { web: 'compliant' },
  },
  {
    title: 'true and false conditions',
    resources: [item('a', {}, { condition: '[less(1, 2)]' }), item('b', {}, { condition: '[less(2, 1)]' })],
    dsc: { a: 'drifted _exist', b: 'skipped' },
  },
  {
    title: 'the dependent of a skipped instance',
    resources: [item('a', {}, { condition: '[false()]' }), item('b', {}, after('a'))],
    state: { b: {} },
    dsc: { a: 'skipped', b: 'compliant' },
  },
  {
    title: 'a condition on an earlier result',
    resources: [item('a'), item('b', {}, { condition: `[reference(${idOf('a')}).on]`, ...after('a') })],
    state: { a: { on: false } },
    dsc: { a: 'compliant', b: 'skipped' },
  },
  {
    title: 'a copy loop',
    resources: [closed(NTH, { text: '[copyIndex(10)]' }, loop(3))],
    state: { n0: { text: 10 }, n1: { text: 0 }, n2: { text: 12 } },
    dsc: { n0: 'compliant', n1: 'drifted text', n2: 'compliant' },
  },
  { title: 'a loop without copies', resources: [closed(NTH, {}, loop(0)), item('a')], dsc: { a: 'drifted _exist' } },
  {
    title: 'a dependency on one copy',
    resources: [closed(NTH, {}, loop(2)), item('a', {}, after('n1', 'Store/Closed'))],
    state: { n0: {}, n1: {}, a: {} },
    dsc: { n0: 'compliant', n1: 'compliant', a: 'compliant' },
  },
  {
    title: 'a copy of a resource with an open schema',
    resources: [item(NTH, {}, loop(1))],
    state: { n0: {} },
    dsc: { n0: 'drifted _metadata' },
    differs: DIFFERS.defect,
    embedded: { n0: 'compliant' },
    backend: { n0: 'always-runs' },
  },
  {
    title: 'a reference reads the actual state',
    resources: [item('a', { v: 1 }), item('b', { v: `[reference(${idOf('a')}).v]` }, after('a'))],
    state: { a: { v: 2 }, b: { v: 2 } },
    dsc: { a: 'drifted v', b: 'compliant' },
  },
  {
    title: 'a reference to a later instance that is depended on',
    resources: [item('b', { v: `[reference(${idOf('a')}).list[1]]` }, after('a')), item('a')],
    state: { a: { list: [5, 6] }, b: { v: 6 } },
    dsc: { a: 'compliant', b: 'compliant' },
  },
  {
    title: 'a reference to a key that is not there',
    resources: [item('a'), item('b', { v: `[reference(${idOf('a')}).nothing]` }, after('a'))],
    state: { a: {} },
    dsc: { a: 'compliant', b: 'failed' },
  },
  {
    title: 'a reference to a later instance, without dependsOn',
    resources: [item('b', { v: `[reference(${idOf('a')}).v]` }), item('a')],
    state: { a: { v: 1 }, b: { v: 1 } },
    dsc: { b: 'failed', a: 'blocked' },
    differs: DIFFERS.order,
    embedded: { a: 'compliant', b: 'compliant' },
    backend: null,
  },
  {
    title: 'a reference through actualState',
    resources: [item('a'), item('b', { v: `[reference(${idOf('a')}).actualState.v]` }, after('a'))],
    state: { a: { v: 1 }, b: { v: 1 } },
    dsc: { a: 'compliant', b: 'failed' },
    differs: DIFFERS.defect,
    embedded: { a: 'compliant', b: 'compliant' },
    backend: null,
  },
  {
    title: 'a forward chain that dsc takes for a cycle',
    resources: [item('a', {}, after('b')), item('c'), item('b', {}, after('c'))],
    state: { a: {}, b: {}, c: {} },
    dsc: { a: 'failed', b: 'failed', c: 'failed' },
    differs: DIFFERS.order,
    embedded: { a: 'compliant', b: 'compliant', c: 'compliant' },
    backend: null,
  },
];
