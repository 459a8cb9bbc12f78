import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { cli, PROJECT, report } from '../support/bundle.js';
import { makeRepo, MANIFEST_SCHEMA, SCHEMA } from '../support/repo.js';
import { describeWith } from '../support/tools.js';

const RESOURCE = readFileSync(join(PROJECT, '__tests__/e2e/record-resource.cjs'), 'utf8');
const SECRET = 'violet-Anchor-42';
const KEY = "[parameters('key')]";
const inText = (before) => `[concat('${before}', tryGet(parameters('key'), 'secureString'), ';end')]`;
const instance = (name, properties) => ({ name, type: 'Lab/Record', properties });

/** A repository with one instance of `desired`, or with `resources`, on a machine that has `record`. */
function machine(desired, record, { view, schema = {}, set, whatIf, ignore, args = [], resources } = {}) {
  const command = (...more) => ({ executable: 'node', args: ['record.cjs', ...more], input: 'stdin' });
  const root = makeRepo({
    'lab/record.cjs': RESOURCE,
    'lab/record.dsc.resource.json': {
      $schema: MANIFEST_SCHEMA,
      type: 'Lab/Record',
      version: '1.0.0',
      get: command('get'),
      set: { ...command('set', ...(whatIf ? [{ whatIfArg: '--what-if' }] : [])), return: 'state', ...set },
      schema: { embedded: { type: 'object', properties: schema } },
    },
    'site.dsc.json': {
      $schema: SCHEMA,
      parameters: { key: { type: 'secureString' } },
      resources: resources ?? [instance('a', desired)],
    },
    ...(record && { 'record.json': record }),
    ...(view && { 'view.json': view }),
    ...(ignore && { '.dsc-gate.yml': { 'ignore-drift': [{ name: 'a', properties: ignore }] } }),
  });
  const commandLine = (mode) => [mode, 'site.dsc.json', '--parameters', `key: ${SECRET}`, ...args];
  return {
    run(mode) {
      const { status, instances, findings } = report(root, commandLine(mode));
      const raised = findings.filter(({ rule }) => !/parameter|secure/.test(rule));
      const [first] = instances;
      return {
        ...first,
        exit: status,
        instances,
        rules: raised.map(({ rule, level }) => `${level} ${rule}`),
        differing: first.differences.map(({ property }) => property),
      };
    },
    output: (mode, format = 'text') => Object.values(cli(root, [...commandLine(mode), '--format', format])).join('\n'),
    record: () => JSON.parse(readFileSync(join(root, 'record.json'), 'utf8')),
    wasSet: () => existsSync(join(root, 'sets.log')),
  };
}

describe('keys that start with _ or $', () => {
  test('nested ones are data, and are set', () => {
    const desired = { env: { _OPTS: 'big', $DIR: '/new' } };
    const lab = machine(desired, { env: { _OPTS: 'small', $DIR: '/new' } });
    expect(lab.run('test')).toMatchObject({ exit: 1, status: 'drifted', differing: ['env'] });
    expect(lab.run('apply')).toMatchObject({ exit: 0, status: 'changed' });
    expect(lab.record()).toEqual(desired);
  });

  test('two different items do not match because both have _exist: false', () => {
    const lab = machine({ rules: [{ name: 'x', _exist: false }] }, { rules: [{ name: 'y', _exist: false }] });
    expect(lab.run('test').differing).toEqual(['rules']);
  });

  test.each([
    ['declared and returned', { _mode: {} }, { _mode: 'old' }, 'drifted'],
    ['declared but not returned', { _mode: {} }, { id: 1 }, 'compliant'],
    ['returned but not declared', {}, { _mode: 'old' }, 'compliant'],
  ])('a top-level one that is %s', (_title, schema, record, status) => {
    const result = machine({ _mode: 'new' }, record, { schema }).run('test');
    expect(result.status).toBe(status);
    expect(result.messages.some(({ message }) => /'_mode' is not compared/.test(message))).toBe(status === 'compliant');
  });
});

describe('secrets', () => {
  test.each([
    [SECRET, 'compliant'],
    ['overwritten-Value-7', 'drifted'],
    ['', 'drifted'],
    [null, 'always-runs'],
    ['********', 'always-runs'],
    ['****r-42', 'always-runs'],
    ['****r-43', 'drifted'],
    ['$6$saltsalt$0123456789abcdefghij', 'always-runs'],
    [createHash('sha256').update(SECRET).digest('base64'), 'always-runs'],
  ])('one that is returned as %j is %s', (text, status) => {
    const result = machine({ id: 1, text: KEY }, { id: 1 }, { view: { text } }).run('test');
    expect(result).toMatchObject({ status, exit: status === 'drifted' ? 1 : 0 });
  });

  test.each([
    [`tls=on;key=${SECRET};end`, 'compliant'],
    [`tls=off;key=${SECRET};end`, 'drifted'],
    ['tls=on;key=other;end', 'drifted'],
    ['tls=on;key=****;end', 'always-runs'],
    ['tls=off;key=****;end', 'drifted'],
  ])('text that holds one, returned as %j, is %s', (text, status) => {
    expect(machine({ text: inText('tls=on;key=') }, { text }).run('test').status).toBe(status);
  });

  test.each(['text', 'json', 'markdown', 'sarif'])('neither side of its drift is shown as %s', (format) => {
    const lab = machine({ text: KEY }, { text: 'overwritten-Value-7' }, { whatIf: true });
    for (const mode of ['what-if', 'apply']) expect(lab.output(mode, format)).not.toMatch(/violet|overwritten-V/);
    expect(lab.record()).toEqual({ text: SECRET });
  });

  test('one that still differs straight after its set is a warning', () => {
    const result = machine({ text: KEY }, { text: 'x' }, { view: { text: 'sealed:terces' } }).run('apply');
    expect(result).toMatchObject({ exit: 0, status: 'changed', rules: ['warning secret-unconfirmed'] });
  });

  test('text that holds one must converge', () => {
    const result = machine({ text: inText('tls=on;') }, { text: 'x' }, { view: { text: 'tls=off' } }).run('apply');
    expect(result).toMatchObject({ exit: 1, rules: ['error not-converged'] });
  });

  test('one that a later instance overwrites has not converged', () => {
    const resources = [instance('a', { text: KEY }), instance('b', { text: 'plain words' })];
    expect(machine({}, { text: 'x' }, { resources }).run('apply').rules).toEqual(['error not-converged']);
  });
});

describe('implementsPretest without a test', () => {
  const set = { implementsPretest: true };

  test.each([
    [{ order: [1, 2] }, { order: [2, 1] }],
    [{ users: { kim: 'rw' } }, { users: { kim: 'rw', lee: 'rw' } }],
  ])('%j is set over %j, and then left alone', (desired, record) => {
    const lab = machine(desired, record, { set });
    expect(lab.run('test')).toMatchObject({ exit: 0, status: 'always-runs' });
    expect(lab.run('apply')).toMatchObject({ exit: 0, status: 'changed', differing: Object.keys(desired) });
    expect(lab.record()).toEqual(desired);
    expect(lab.run('apply').status).toBe('compliant');
  });

  test('without it, a loose match is compliant, as under dsc', () => {
    const lab = machine({ order: [1, 2] }, { order: [2, 1] });
    expect([lab.run('apply').status, lab.wasSet()]).toEqual(['compliant', false]);
  });
});

describe('a diff shows all that changes', () => {
  test.each(['what-if', 'apply'])('in %s', (mode) => {
    const desired = { level: 2, users: { kim: 'ro' }, groups: { ops: 1 } };
    const record = { level: 1, users: { kim: 'rw', lee: 'rw' }, groups: { ops: 1, guests: 1 }, owner: 'x' };
    const output = machine(desired, record, { whatIf: true }).output(mode);
    for (const removed of ['lee', 'guests', 'owner']) expect(output).toContain(removed);
  });

  test('an instance that complies before its dependency is set says that it may change', () => {
    const second = { ...instance('b', { id: 1 }), dependsOn: ["[resourceId('Lab/Record', 'a')]"] };
    const { instances } = machine({}, { id: 1 }, { resources: [instance('a', { level: 2 }), second] }).run('what-if');
    expect(instances[1]).toMatchObject({ status: 'compliant', messages: [{ message: expect.stringMatching(/'a'/) }] });
  });
});

describe('ignore-drift', () => {
  const desired = { note: 'default', level: 2 };

  test("keeps the machine's value when the instance is set for another reason", () => {
    const lab = machine(desired, { note: 'edited', level: 1 }, { ignore: ['note'], whatIf: true });
    expect(lab.run('what-if').differing).toEqual(['level']);
    expect(lab.run('apply')).toMatchObject({ exit: 0, differing: ['level'] });
    expect(lab.record()).toEqual({ note: 'edited', level: 2 });
  });

  test("creates an instance with the document's value", () => {
    const lab = machine(desired, undefined, { ignore: ['note'] });
    expect(lab.run('apply').exit).toBe(0);
    expect(lab.record()).toEqual(desired);
  });

  test.each([
    ['is not returned', desired, { note: null }],
    ['is masked', { ...desired, note: KEY }, { note: '*****' }],
  ])('previews the overwrite of a value that %s', (_title, properties, view) => {
    const lab = machine(properties, { note: 'edited', level: 1 }, { ignore: ['note'], view });
    expect(lab.run('test').differing).toEqual(['level']);
    expect(lab.run('what-if').differing).toEqual(['level', 'note']);
    lab.run('apply');
    expect(lab.record().note).toBe(properties.note === KEY ? SECRET : 'default');
  });
});

test.each([
  ['3.3', true, 'compliant'],
  ['3.3', false, 'drifted'],
  ['3.2', true, 'drifted'],
])('under %s, on: %s against a schema default of true is %s', (version, on, status) => {
  const options = { schema: { on: { default: true } }, args: ['--dsc-version', version] };
  expect(machine({ id: 1, on }, { id: 1 }, options).run('test').status).toBe(status);
});

describe.each([
  ['embedded', describe],
  ['dsc', describeWith('dsc')],
])('engine: %s', (engine, suite) => {
  suite('a failed assertion', () => {
    test('is marked, and has one finding of its own', () => {
      const properties = { $schema: SCHEMA, resources: [instance('a', { level: 2 })] };
      const resources = [{ name: 'guard', type: 'Microsoft.DSC/Assertion', properties }];
      const result = machine({}, { level: 1 }, { resources, args: ['--engine', engine] }).run('what-if');
      expect(result).toMatchObject({ exit: 1, rules: ['error assertion-failed'] });
      expect(result.instances.map(({ failedAssertion }) => failedAssertion)).toEqual([true, true]);
    });
  });
});

describeWith('dsc')('engine: dsc', () => {
  const args = ['--engine', 'dsc'];

  test('a changed secret is drift, and apply does not pass while dsc leaves it', () => {
    const lab = machine({ text: KEY }, { text: 'overwritten-Value-7' }, { args });
    expect(lab.run('test')).toMatchObject({ exit: 1, differing: ['text'] });
    expect(lab.run('apply')).toMatchObject({ exit: 1, rules: ['error not-converged'] });
    expect(lab.output('apply')).toContain('embedded engine');
  });

  test('the preview shows that an ignored property is overwritten', () => {
    const lab = machine({ note: 'default', level: 2 }, { note: 'edited', level: 1 }, { ignore: ['note'], args });
    expect(lab.run('what-if').differing).toEqual(['level', 'note']);
    expect(lab.run('apply').differing).toEqual(['level', 'note']);
  });

  test('apply shows what the set removed', () => {
    expect(machine({ users: { kim: 1 } }, { users: { kim: 2, lee: 1 } }, { args }).output('apply')).toContain('lee');
  });
});
