import { expect, it } from '@jest/globals';
import { report } from '../../support/bundle.js';
import { makeRepo, MANIFEST_SCHEMA, SCHEMA } from '../../support/repo.js';

const manifest = (type, required) =>
  JSON.stringify({
    $schema: MANIFEST_SCHEMA,
    type,
    version: '1.0.0',
    get: { executable: 'node', args: ['-p', 'JSON.stringify({ path: "motd", _exist: false })'], input: 'stdin' },
    set: { executable: 'node', input: 'stdin', handlesExist: true },
    schema: { embedded: { type: 'object', required, properties: { path: {}, content: {}, mode: {}, _exist: {} } } },
  });
const document = (resources) => ({ $schema: SCHEMA, resources });
const file = (name, properties, rest = {}) => ({
  name,
  type: 'Shop/File',
  properties: { path: 'motd', ...properties },
  ...rest,
});
const holder = (name, type, members, rest = {}) => ({
  name,
  type: `Microsoft.DSC/${type}`,
  properties: document(members),
  ...rest,
});
const include = (name, rest = {}) => ({
  name,
  type: 'Microsoft.DSC/Include',
  properties: { configurationFile: 'part.txt.json' },
  ...rest,
});
const on = (value) => ({ condition: `[equals(envvar('ROLE'), '${value}')]` });
const registry = (name, keyPath, valueName, text) => ({
  name,
  type: 'Microsoft.Windows/Registry',
  properties: { keyPath, valueName, valueData: { String: text } },
});
const [one, two] = [{ content: 'one' }, { content: 'two' }];

const CASES = {
  'different values': [1, file('a', one), file('b', two)],
  'a removal': [1, file('a', one), file('b', { _exist: false })],
  'an include': [1, file('a', two), include('i')],
  'one undecided condition': [1, file('a', one, on('web')), file('b', two)],
  'the same undecided condition': [1, file('a', one, on('web')), file('b', two, on('web'))],
  'keys that ignore case': [1, registry('a', 'HKCU\\A', 'x', '1'), registry('b', 'HKCU\\a', 'X', '2')],
  'another key': [0, registry('a', 'HKCU\\A', 'x', '1'), registry('b', 'HKCU\\A', 'y', '2')],
  'the same value': [0, file('a', { content: [1, 2] }), file('b', { content: [2, 1] })],
  'other properties': [0, file('a', one), file('b', { mode: '0600' })],
  'another path': [0, file('a', one), file('b', { ...two, path: 'MOTD' })],
  'an unknown value': [0, file('a', one), file('b', { content: "[envvar('TEXT')]" })],
  'a false condition': [0, file('a', one), file('b', two, { condition: '[false()]' })],
  'exclusive conditions': [0, file('a', one, on('web')), file('b', two, on('db'))],
  'exclusive containers': [0, holder('g', 'Group', [file('a', two)], on('web')), include('i', on('db'))],
  'an assertion': [0, holder('g', 'Assertion', [file('a', one)]), file('b', two)],
  'no identity': [0, file('a', one, { type: 'Shop/Line' }), file('b', two, { type: 'Shop/Line' })],
};
const pathOf = (name) => `${name.replaceAll(' ', '-')}.dsc.json`;
const repo = makeRepo({
  'file.dsc.resource.json': manifest('Shop/File', ['path']),
  'line.dsc.resource.json': manifest('Shop/Line', ['path', 'content']),
  'part.txt.json': JSON.stringify(document([file('part', one)])),
  'new.dsc.json': JSON.stringify(document([file('new', { ...one, mode: '0600' })])),
  ...Object.fromEntries(
    Object.entries(CASES).map(([name, [, ...resources]]) => [pathOf(name), JSON.stringify(document(resources))]),
  ),
});

it.each(Object.entries(CASES))('counts the conflicts with %s', (name, [count]) => {
  const { findings } = report(repo, ['validate', pathOf(name)]);
  expect(findings.map(({ rule }) => rule)).toEqual(Array(count).fill('conflicting-instances'));
});

it('gives one finding for an instance that does not exist', () => {
  expect(report(repo, ['what-if', 'new.dsc.json']).findings).toMatchObject([
    { rule: 'drift', instance: 0, message: "'new' does not exist, so apply would create it." },
  ]);
});

it.each([
  ['assertions', []],
  ['resources', ['conflicting-instances']],
])("compares a WinGet 0.2 unit under '%s' with a later resource only if it is applied", (list, rules) => {
  const unit = (Ensure) => ({ resource: 'PSDscResources/Environment', settings: { Name: 'EDITOR', Ensure } });
  const properties = { configurationVersion: '0.2.0', assertions: [], resources: [unit('Present')] };
  properties[list].unshift(unit('Absent'));
  const { findings } = report(makeRepo({ 'a.winget': JSON.stringify({ properties }) }), ['validate']);
  expect(findings.map(({ rule }) => rule)).toEqual(rules);
});
