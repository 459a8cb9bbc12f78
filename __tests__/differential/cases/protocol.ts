import { after, item } from '../../support/store-resources.js';
import { DIFFERS, one } from '../case.js';

const via = (type, title, desired, actual, row, more) => one(title, desired, actual, row, { type, ...more });

/** The resource returns `given` from the store, and as `seen` the text of the variable that it received. */
const environment = (title, given, seen, row = 'compliant') => ({
  ...via('ByEnvironment', `input in the environment: ${title}`, { given, seen }, {}, row),
  state: { given },
});

const version = (requireVersion, chosen, row = 'compliant') => ({
  title: `the version chosen for ${requireVersion ?? 'no requirement'}`,
  resources: [{ name: 'a', type: 'Store/Versioned', requireVersion, properties: { version: chosen } }],
  dsc: { a: row },
});

export default [
  via('ByArgument', 'input as an argument', { v: 'a "b" \\ c' }, { v: 'a "b" \\ c' }, 'compliant'),
  via('ByArgument', 'input as an argument, with drift', { v: 1 }, { v: 2 }, 'drifted v'),
  via('ByBoth', 'input as an argument and on stdin', { v: 1 }, { v: 1 }, 'compliant'),
  via('Mirror', 'text outside ASCII on stdin', { v: 'größe 大 \u2028' }, {}, 'compliant'),
  via('Mirror', 'input larger than a pipe', { v: 'x'.repeat(200_000) }, {}, 'compliant'),
  { ...via('NoInput', 'no input channel', { v: 1 }, {}, 'drifted id'), state: { fixed: { v: 1 } } },
  environment('a string', 'two words', 'two words'),
  environment('a number', 12, '12'),
  environment('a boolean', false, 'false'),
  environment('an array', ['x', 'y,z'], 'x,y,z'),
  environment('null', null, null),
  environment('an object', { x: 1 }, null, 'failed'),
  via('OwnTest', 'a test that returns a matching state', { v: 1 }, { v: 1 }, 'compliant'),
  via('OwnTest', 'a test that returns another state', { v: 1 }, { v: 2 }, 'drifted v'),
  via('OwnTest', '_inDesiredState against a difference', { v: 1 }, { v: 2, _inDesiredState: true }, 'compliant'),
  via('OwnTest', '_inDesiredState against a match', { v: 1 }, { v: 1, _inDesiredState: false }, 'drifted'),
  via('OwnTest', '_inDesiredState that is no boolean', {}, { _inDesiredState: 'yes' }, 'failed'),
  via('Item', '_inDesiredState in the output of get', { v: 1 }, { v: 2, _inDesiredState: true }, 'drifted v'),
  via('Diff', 'stateAndDiff without a difference', { v: 1 }, { v: 1 }, 'compliant'),
  via('Diff', 'stateAndDiff with a difference', { v: 1, w: 1 }, { v: 1, w: 2 }, 'drifted w'),
  via('Diff', 'stateAndDiff is taken at its word', { v: 1, w: 1 }, { v: 2, w: 1, reports: ['w'] }, 'drifted w'),
  via('Silent', 'a test that returns nothing', { v: 1 }, { v: 2 }, 'drifted v'),
  via('Item', 'a state over several lines', { v: 1 }, '{\r\n"id": "a",\r\n"v": 1\r\n}', 'compliant'),
  via('Item', 'a state with _metadata', { v: 1 }, { v: 1, _metadata: { took: 3 } }, 'compliant'),
  via('ReadOnly', 'a resource without set', { v: 1 }, { v: 2 }, 'drifted v'),
  via('store/ITEM', 'a type in another letter case', { v: 1 }, { v: 1 }, 'compliant'),
  via('SchemaCommand', 'a schema from a command', { port: 80 }, { port: 81 }, 'drifted port'),
  via('SchemaCommand', 'input that breaks the schema', { port: 'http' }, { port: 80 }, 'failed'),
  via('SchemaCommand', 'output that breaks the schema', { port: 80 }, { port: 'http' }, 'failed'),
  via('Validated', 'a validate command that accepts', { port: 80 }, { port: 80 }, 'compliant'),
  via('Validated', 'a validate command that refuses', { port: 0 }, { port: 80 }, 'failed'),
  via('Closed', 'output with a key that a closed schema lacks', {}, { extra: 1 }, 'failed'),
  via('Item', 'a resource that exits with an error', {}, { failsOn: ['get'] }, 'failed'),
  via('ExitCodes', 'an exit code with a text', {}, { failsOn: ['get'], exitCode: 7 }, 'failed'),
  via('Item', 'output that is not JSON', {}, 'all is well', 'failed'),
  via('Item', 'no output', {}, '', 'failed'),
  via('Diff', 'a test that fails', {}, { failsOn: ['test'] }, 'failed'),
  via('Unbuilt', 'a missing executable', {}, {}, 'failed'),
  via('Hidden', 'a manifest whose condition is false', {}, {}, 'failed'),
  via('Nowhere/Found', 'a missing type', {}, {}, 'failed'),
  version(undefined, '2.0.0-beta.1'),
  version('^1.2', '1.10.0'),
  version('~1.2', '1.2.0'),
  version('>=1.0, <1.5', '1.2.0'),
  version('2026-03-01', '2026-03-01'),
  version('>=3', 'none', 'failed'),
  {
    title: 'instances around a failure',
    resources: [item('a'), item('b'), item('c', {}, after('b')), item('d')],
    state: { a: {}, b: { failsOn: ['get'] }, c: {}, d: {} },
    dsc: { a: 'compliant', b: 'failed', c: 'blocked', d: 'blocked' },
    differs: DIFFERS.goesOn,
    embedded: { a: 'compliant', b: 'failed', c: 'blocked', d: 'compliant' },
  },
  {
    title: 'metadata that a closed schema has no room for',
    resources: [item('a', {}, { type: 'Closed', metadata: { owner: 'web' } })],
    state: { a: {} },
    dsc: { a: 'compliant' },
  },
];
