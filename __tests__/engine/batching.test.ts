/** The calls that a `full` adapter gets for its members, seen through the built command line. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { cli, ownMachine, report } from '../support/bundle.js';
import { makeRepo, MANIFEST_SCHEMA, SCHEMA, writeFiles } from '../support/repo.js';

/** Keeps one value for each member, answers as PowerShell's adapter does, and logs each call. */
const ADAPTER = `
const fs = require('node:fs');
const [operation, json = fs.readFileSync(0, 'utf8')] = process.argv.slice(2).filter((word) => word !== '--input');
const { resources } = JSON.parse(json);
const state = JSON.parse(fs.readFileSync('state.txt', 'utf8'));
fs.appendFileSync('calls.txt', operation + ' ' + resources.map(({ name }) => name).join('') + '\\n');
const result = resources.map(({ name, type, properties: { value, fails, warns, needs, undoes, vague } }) => {
  if (fails === operation || (needs && operation === 'test' && !state[needs])) {
    console.error(JSON.stringify({ error: name + ' is broken' }));
    process.exit(1);
  }
  if (warns) console.error(JSON.stringify({ warn: name + ' is old' }));
  if (operation === 'set') fs.writeFileSync('state.txt', JSON.stringify(Object.assign(state, { [name]: value }, undoes && { [undoes]: 'undone' })));
  const matches = state[name] === value;
  return { name, type, matches, properties: operation === 'test' && !vague ? { InDesiredState: matches } : { value: state[name] ?? null } };
});
const verdict = operation === 'test' && { _inDesiredState: result.every(({ matches }) => matches) };
console.log(JSON.stringify(operation === 'validate' ? { valid: true } : { result: result.reverse(), ...verdict }));`;

const member = (name, more = {}, rest = {}) => ({
  name,
  type: 'Lab/Item',
  properties: { value: 'on', ...more },
  ...rest,
});
const adapter = (resources, name = 'all') => ({ name, type: 'Lab/Adapter', properties: { resources } });

function lab(resources, state = {}, input = { input: 'stdin' }) {
  const command = (name) => ({
    executable: process.execPath,
    ...input,
    args: ['adapter.cjs', name, ...(input.args ?? [])],
  });
  const repo = makeRepo({
    'adapter.cjs': ADAPTER,
    'state.txt': JSON.stringify(state),
    'adapter.dsc.resource.json': {
      ...{ $schema: MANIFEST_SCHEMA, type: 'Lab/Adapter', version: '1.0.0', kind: 'adapter' },
      adapter: { list: { executable: process.execPath, args: ['-e', ''] }, config: 'full' },
      ...{ get: command('get'), set: command('set'), validate: command('validate') },
      test: { ...command('test'), return: 'state' },
    },
    'site.dsc.json': { $schema: SCHEMA, resources },
  });
  const machine = ownMachine();
  const run = (mode, ...args) => {
    writeFiles(repo, { 'calls.txt': '' });
    const result = report(repo, [mode, 'site.dsc.json', ...args], machine);
    const calls = readFileSync(join(repo, 'calls.txt'), 'utf8').split('\n').slice(0, -1);
    const members = result.instances.filter(({ type }) => type === 'Lab/Item');
    const sets = calls.filter((call) => call.startsWith('set'));
    return { ...result, calls, sets, members, statuses: members.map(({ status }) => status) };
  };
  return Object.assign(run, { repo });
}

const letters = (text) => [...text].map((name) => member(name));

describe('a preview', () => {
  test('asks once for all ready members, whatever the concurrency, and gives each its row', () => {
    const { calls, members } = lab([adapter(letters('abc'))], { a: 'on', b: 'off', c: 'on' })(
      'what-if',
      '--concurrency',
      '1',
    );
    expect(calls).toEqual(['validate abc', 'test abc', 'get abc']);
    expect(members).toMatchObject([
      { status: 'compliant' },
      { status: 'drifted', differences: [{ property: 'value', desired: 'on', actual: 'off' }] },
      { status: 'compliant' },
    ]);
  });

  test('shows a call for several members as that of none, since each has its own values to hide', () => {
    const { stderr } = cli(lab([adapter(letters('ab'))]).repo, ['test', 'site.dsc.json', '--verbose']);
    expect(stderr).toMatch(/The test command of 'Lab\/Adapter' exited.*\n.*\n {2}input: 1 line not shown/);
  });

  test('keeps the members of two instances apart', () => {
    const { calls } = lab([adapter(letters('ab')), adapter(letters('cd'), 'other')])('test');
    expect(calls.filter((call) => call.startsWith('test')).sort()).toEqual(['test ab', 'test cd']);
  });

  test('puts a failure on its own member', () => {
    const { statuses } = lab([adapter([member('a'), member('b', { fails: 'test' }), member('c')])], { a: 'on' })(
      'test',
    );
    expect(statuses).toEqual(['compliant', 'failed', 'drifted']);
  });

  test('puts a warning on its own member', () => {
    const { members } = lab([adapter([member('a'), member('b', { warns: true })])])('test');
    expect(members.map(({ messages = [] }) => messages.map(({ message }) => message))).toEqual([[], ['b is old']]);
  });

  test('asks each member alone when the adapter gives one verdict for all', () => {
    const { statuses } = lab([adapter([...'ab'].map((name) => member(name, { vague: true })))], { a: 'on' })('test');
    expect(statuses).toEqual(['compliant', 'drifted']);
  });
});

describe('apply', () => {
  test('sets the drifted members, and only those, in one call', () => {
    const { status, sets, statuses } = lab([adapter(letters('abcd'))], { a: 'on', c: 'on' })('apply');
    expect({ status, sets }).toEqual({ status: 0, sets: ['set bd'] });
    expect(statuses).toEqual(['compliant', 'changed', 'compliant', 'changed']);
  });

  test('sets a member only after those that it depends on', () => {
    const dependent = member('c', {}, { dependsOn: ["[resourceId('Lab/Item', 'a')]"] });
    expect(lab([adapter([...letters('ab'), dependent, member('d')])])('apply').sets).toEqual(['set ab', 'set cd']);
  });

  test.each([
    ['undoes it', [member('a', { undoes: 'b' }), member('b')], { b: 'on' }],
    ['makes its test work', [member('a'), member('b', { needs: 'a' })], {}],
  ])('tests a member again when an earlier one %s', (_, members, state) => {
    expect(lab([adapter(members)], state)('apply')).toMatchObject({ status: 0, sets: ['set a', 'set b'] });
  });

  test('finds the member that failed by testing, and sets nothing twice', () => {
    const result = lab([adapter([member('a'), member('b', { fails: 'set' }), member('c')])])('apply');
    expect(result).toMatchObject({ status: 1, sets: ['set abc'], statuses: ['changed', 'failed', 'not-reached'] });
    const errors = result.findings.filter(({ level }) => level === 'error');
    expect(errors.map(({ message }) => message)).toEqual([expect.stringMatching(/^'b' failed.*b is broken/)]);
  });

  test('sets nothing after a member whose test fails', () => {
    const result = lab([adapter([member('a'), member('b', { fails: 'test' }), member('c')])])('apply');
    expect(result).toMatchObject({ sets: ['set a'], statuses: ['changed', 'failed', 'not-reached'] });
  });

  test('sets only the members that the option only selects', () => {
    expect(lab([adapter(letters('abc'))])('apply', '--only', 'a', '--only', 'c').sets).toEqual(['set ac']);
  });

  test('sets what a plan allows in one call, and nothing once another member has drifted', () => {
    const run = lab([adapter(letters('abc'))], { b: 'on' });
    run('what-if', '--plan-file', 'plan.json');
    writeFiles(run.repo, { 'state.txt': '{}' });
    expect(run('apply', '--plan-file', 'plan.json')).toMatchObject({ status: 1, sets: [] });
    writeFiles(run.repo, { 'state.txt': '{"b":"on"}' });
    expect(run('apply', '--plan-file', 'plan.json')).toMatchObject({ status: 0, sets: ['set ac'] });
  });

  test('does not set a member that an earlier one undid, if the plan leaves it alone', () => {
    const run = lab([adapter([member('a', { undoes: 'b' }), member('b')])], { b: 'on' });
    run('what-if', '--plan-file', 'plan.json');
    expect(run('apply', '--plan-file', 'plan.json')).toMatchObject({ status: 1, sets: ['set a'] });
  });

  test('remembers for the retry which members a failed call changed', () => {
    const condition = "[stateChanged(resourceId('Lab/Adapter', 'all'))]";
    const reload = { ...adapter([member('r')], 'reload'), condition };
    const run = lab([adapter([member('a'), member('b', { fails: 'set' })]), reload]);
    expect(run('apply', '--dsc-version', '3.3')).toMatchObject({ status: 1, sets: ['set ab'] });
    writeFiles(run.repo, { 'site.dsc.json': { $schema: SCHEMA, resources: [adapter([member('a')]), reload] } });
    expect(run('apply', '--dsc-version', '3.3')).toMatchObject({
      status: 0,
      sets: ['set r'],
      statuses: ['compliant', 'changed'],
    });
  });

  test('splits members that would not fit on a command line', () => {
    const members = [...'abc'].map((name) => member(name, { value: 'x'.repeat(1500) }));
    const result = lab([adapter(members)], {}, { args: [{ jsonInputArg: '--input' }] })('apply');
    expect(result).toMatchObject({ status: 0, sets: ['set ab', 'set c'] });
  });
});
