import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import {
  after,
  assertion,
  doc,
  echo,
  group,
  INCLUDE,
  item,
  lackedContext,
  reference,
  run,
} from '../support/embedded.js';
import { makeRepo } from '../support/repo.js';
import { IMPORTER, makeStore, operation, OWN_TEST, storeManifest } from '../support/store.js';

describe('apply', () => {
  test('sets what has drifted, in dependency order, and reports before and after', async () => {
    const store = makeStore({ b: 'old', same: 'new', gone: 'x' });
    const resources = [
      item('a', {}, after('b')),
      item('b', { value: reference('c', '.id') }),
      item('c'),
      item('same'),
      item('gone', { _exist: false }),
      item('never', { _exist: false }),
    ];
    const result = await run('apply', doc(resources), { store });
    expect(store.changes()).toEqual(['set c', 'set b', 'set a', 'delete gone']);
    expect(result.statuses).toEqual([
      'a changed',
      'b changed',
      'c changed',
      'same compliant',
      'gone changed',
      'never compliant',
    ]);
    expect(result.instance('b')).toMatchObject({
      beforeState: { value: 'old' },
      actualState: { value: 'id-c' },
      differences: [{ property: 'value', desired: 'id-c', actual: 'old' }],
    });
    expect(result.findings).toEqual([]);
    expect(result.events[0]).toEqual({ event: 'plan', mode: 'apply', documents: ['doc1.json'] });
  });

  test('does no more than the preview said: a pretest, or ignored drift, brings no set', async () => {
    const set = operation('set', { return: 'state', implementsPretest: true });
    const manifests = [storeManifest(), storeManifest('Test/Pretest', { ...OWN_TEST, set })];
    const store = makeStore({ a: 'new', b: 'new' });
    const resources = [item('a', {}, { type: 'Test/Pretest' }), item('b', { note: 'differs' })];
    const result = await run('apply', doc(resources), { store, manifests, ignored: ['note'] });
    expect(result.statuses).toEqual(['a compliant', 'b compliant']);
    expect(store.calls().map((call) => call.operation)).toEqual(['test', 'get']);
  });

  test('what-if warns where a compliant instance reads a state that it could only infer', async () => {
    const store = makeStore({ a: 'old', b: 'id-a' });
    const result = await run('what-if', doc([item('a'), item('b', { value: reference('a', '.id') })]), { store });
    expect(result.instance('b')).toMatchObject({
      status: 'compliant',
      messages: [{ level: 'warning', message: expect.stringContaining('apply may change it too') }],
    });
  });

  test('stops at the first failure, in all documents, and lists what it did not reach', async () => {
    const outputs = { one: { type: 'int', value: '[add(0, 1)]' } };
    const documents = [
      doc([item('a'), group('group', [item('b'), item('c', { failsOn: 'set' }), item('d')]), item('e')], { outputs }),
      doc([
        group('later', [item('f')]),
        { name: 'part', type: INCLUDE, properties: { configurationFile: 'part.json' } },
      ]),
    ];
    const result = await run('apply', documents, { files: { 'part.json': doc([item('g')]) } });
    expect(result.store.changes()).toEqual(['set a', 'set b', 'set c']);
    expect(result.statuses).toEqual([
      'a changed',
      'group failed',
      'b changed',
      'c failed',
      ...['d', 'e', 'later', 'f', 'part', 'g'].map((name) => `${name} not-reached`),
    ]);
    expect(result.findings).toMatchObject([{ rule: 'resource-failed', pointer: result.instance('c').pointer }]);
    expect(result.outputs).toEqual([]);
  });

  test('gives outputs, less the secure ones, and restarts', async () => {
    const parameters = { word: { type: 'secureString' } };
    const outputs = {
      id: { type: 'string', value: reference('a', '.id') },
      secure: { type: 'secureString', value: "[parameters('word')]" },
      disguised: { type: 'object', value: "[parameters('word')]" },
      unwanted: { type: 'string', value: 'x', condition: '[false()]' },
    };
    const document = doc([item('a', { restart: 'web' })], { parameters, outputs });
    const result = await run('apply', document, { parameters: { word: 'a secret word' } });
    expect(result.outputs).toMatchObject([{ name: 'id', value: 'id-a' }]);
    expect(result.instance('a').restarts).toEqual(['service web']);
  });

  test('stateChanged() and restartRequired() see the instances before them', async () => {
    const changed = (name) => ({ condition: `[stateChanged(resourceId('Test/Store', '${name}'))]` });
    const restarts = (name) => ({ condition: `[restartRequired('service', '${name}')]` });
    const resources = [
      echo('too early', 'x', restarts('web')),
      group('group', [item('inner', { restart: 'web' })]),
      item('a'),
      item('same'),
      echo('on a', 'x', changed('a')),
      echo('on same', 'x', changed('same')),
      echo('on web', 'x', restarts('web')),
      echo('on mail', 'x', restarts('mail')),
    ];
    const result = await run('apply', doc(resources), { store: makeStore({ same: 'new' }), version: '3.3' });
    const skipped = result.instances.filter(({ status }) => status === 'skipped').map(({ name }) => name);
    expect(skipped).toEqual(['too early', 'on same', 'on mail']);
    expect(result.findings).toEqual([]);
  });

  test('an interrupt ends the set, keeps what was done, and starts nothing more', async () => {
    const controller = new AbortController();
    const onProgress = ({ action, name }) => action === 'set' && name === 'b' && setImmediate(() => controller.abort());
    const resources = [item('a'), item('b', { hangsOn: 'set' }), item('c')];
    const result = await run('apply', doc(resources), { signal: controller.signal, onProgress });
    expect(result.statuses).toEqual(['a changed', 'b failed', 'c not-reached']);
    expect(result.findings).toMatchObject([{ rule: 'interrupted', pointer: '/resources/1' }]);
  });

  test.each(['test', 'apply', 'export'])('%s that is interrupted at once lists every instance', async (mode) => {
    const result = await run(mode, doc([item('a'), group('group', [item('b')])]), { signal: AbortSignal.abort() });
    expect(result.statuses).toEqual(['a not-reached', 'group not-reached', 'b not-reached']);
    expect(result.rules).toEqual(['interrupted']);
    expect(result.store.calls()).toEqual([]);
  });
});

describe('convergence', () => {
  test('an instance that still drifts is an error on its line', async () => {
    const store = makeStore({ a: 'old' });
    const result = await run('apply', doc([group('group', [item('a', { stubborn: true })]), item('b')]), { store });
    expect(result.statuses).toEqual(['group drifted', 'a drifted', 'b changed']);
    expect(result.findings).toMatchObject([{ rule: 'not-converged', pointer: result.instance('a').pointer }]);
  });

  test('so is one that a later instance undid', async () => {
    const documents = [doc([item('a')]), doc([item('a', { value: 'other' }, { name: 'rival' })])];
    const result = await run('apply', documents, { store: makeStore({ a: 'new' }) });
    expect(result.statuses).toEqual(['a drifted', 'rival changed']);
    expect(result.rules).toEqual(['not-converged']);
  });

  test('what runs on every apply is set, and is no failure to converge', async () => {
    const schema = { embedded: { type: 'object', properties: { pin: { writeOnly: true } } } };
    const setup = { store: makeStore({ a: 'new' }), manifests: [storeManifest('Test/Store', { schema })] };
    const document = doc([item('a', { pin: 'x' }), assertion('check', [item('a', { pin: 'x' }, { name: 'b' })])]);
    expect((await run('what-if', document, setup)).statuses).toEqual([
      'a always-runs',
      'check compliant',
      'b compliant',
    ]);
    const result = await run('apply', document, setup);
    expect(result.instance('a')).toMatchObject({ status: 'changed', uncompared: ['pin'] });
    expect(setup.store.changes()).toEqual(['set a']);
    expect(result.findings).toEqual([]);
  });
});

describe('before the first change', () => {
  const readOnly = storeManifest('Test/ReadOnly', { set: undefined, delete: undefined });
  const unbuilt = storeManifest('Test/Unbuilt', { get: { executable: 'never-built' } });
  const strict = storeManifest('Test/Strict', { schema: { embedded: { properties: { value: { type: 'number' } } } } });
  const unread = { parameters: { word: { type: 'string' } } };

  test.each([
    ['a missing type', () => doc([item('x', {}, { type: 'Test/Absent' })]), 'missing-resource'],
    [
      'a missing type in a group',
      () => doc([group('g', [item('x', {}, { type: 'Test/Absent' })])]),
      'missing-resource',
    ],
    ['a missing executable', () => doc([item('x', {}, { type: unbuilt.type })]), 'missing-resource'],
    [
      'input that the schema refuses',
      () => doc([item('y'), item('x', {}, { type: strict.type, ...after('y') })]),
      'resource-failed',
    ],
    ['a missing version', () => doc([item('x', {}, { requireVersion: '>=2.0.0' })]), 'missing-resource'],
    ['a parameter without a value', () => doc([echo('x', "[parameters('word')]")], unread), 'missing-parameter'],
    ['an unknown secret', () => doc([echo('x', "[secret('word')]")]), 'missing-secret'],
    ['an unset variable', () => doc([echo('x', "[envvar('NOT_SET_ANYWHERE')]")]), expect.any(String)],
    ['drift without a set', () => doc([item('x', {}, { type: readOnly.type })]), 'cannot-enforce'],
    ["a document's requirement", (directives) => doc([item('x')], { directives }), 'unmet-security-context'],
    ["an instance's requirement", (directives) => doc([item('x', {}, { directives })]), 'unmet-security-context'],
    ["a set's requirement", () => doc([item('x', {}, { type: 'Test/Guarded' })]), 'unmet-security-context'],
  ])('%s in a later document stops everything', async (_, second, rule) => {
    const securityContext = await lackedContext();
    const guarded = storeManifest('Test/Guarded', {
      set: operation('set', { requireSecurityContext: securityContext }),
    });
    const manifests = [storeManifest(), readOnly, guarded, unbuilt, strict];
    const result = await run('apply', [doc([item('first')]), second({ securityContext })], { manifests });
    expect(result.findings).toMatchObject([{ rule, file: 'doc2.json' }]);
    expect(result.instance('first').status).toBe('not-reached');
    expect(result.store.changes()).toEqual([]);
  });

  test('all that stands in the way is reported at once', async () => {
    const resources = [
      item('a', {}, { type: 'Test/Absent' }),
      item('b', {}, { type: readOnly.type, ...after('a', 'Test/Absent') }),
    ];
    const result = await run('apply', doc(resources), { manifests: [readOnly] });
    expect(result.rules).toEqual(['missing-resource', 'cannot-enforce']);
  });

  test('what will not be needed stands in no way', async () => {
    const directives = { securityContext: await lackedContext() };
    const resources = [
      item('a'),
      item('complies', {}, { type: readOnly.type }),
      item('off', {}, { directives, condition: "[equals(reference(resourceId('Test/Store', 'a')).value, 'other')]" }),
    ];
    const setup = { store: makeStore({ complies: 'new' }), manifests: [storeManifest(), readOnly] };
    expect((await run('apply', doc(resources), setup)).statuses).toEqual([
      'a changed',
      'complies compliant',
      'off skipped',
    ]);
  });

  test('drift without a set that only its turn can show stops apply there', async () => {
    const resources = [item('a'), item('b', { value: reference('a', '.id') }, { type: readOnly.type }), item('c')];
    const result = await run('apply', doc(resources), { manifests: [storeManifest(), readOnly] });
    expect(result.statuses).toEqual(['a changed', 'b failed', 'c not-reached']);
    expect(result.rules).toEqual(['cannot-enforce']);
  });

  // The program is Node under another name, and a link to it needs no permission only on POSIX.
  (process.platform === 'win32' ? test.skip : test)('a prerequisite may bring an executable', async () => {
    const folder = makeRepo();
    const executable = join(folder, 'late');
    const late = (verb, more) => ({ ...operation(verb, more), executable });
    const manifests = [
      storeManifest(),
      storeManifest('Test/Late', { get: late('get'), set: undefined, schema: { command: late('validate') } }),
      { ...IMPORTER, resolve: late('resolve') },
    ];
    const store = makeStore({ use: 'new' });
    store.put('source', doc([item('resolved')]));
    const members = [item('use', {}, { type: 'Test/Late' }), item('source', {}, { type: IMPORTER.type })];
    const onProgress = ({ action, name }) =>
      action === 'set' && name === 'install' && symlinkSync(process.execPath, executable);
    const document = doc([item('install'), group('group', members, after('install'))]);
    const result = await run('apply', document, { store, manifests, onProgress });
    expect(result.findings).toEqual([]);
    expect(store.changes()).toEqual(['set install', 'set resolved']);
  });

  test.each([
    ['3.1', []],
    ['3.2', [expect.stringContaining('unless directives.resourceDiscovery is duringDeployment')]],
  ])('under %s, a group that depends on what installs its type', async (version, messages) => {
    const folder = makeRepo();
    const writes = { [join(folder, 'late.dsc.resource.json')]: JSON.stringify(storeManifest('Test/Late')) };
    const user = group('group', [item('use', {}, { type: 'Test/Late' })], after('install'));
    const result = await run('apply', doc([item('install', { writes }), user]), { resourcePath: [folder], version });
    expect(result.findings.map(({ message }) => message)).toEqual(messages);
    expect(result.store.changes()).toEqual(messages.length > 0 ? [] : ['set install', 'set use']);
  });

  test('deferred discovery finds what an earlier instance installs, in a group too', async () => {
    const folder = makeRepo();
    const writes = { [join(folder, 'late.dsc.resource.json')]: JSON.stringify(storeManifest('Test/Late')) };
    const resources = [item('install', { writes }), group('group', [item('use', {}, { type: 'Test/Late' })])];
    const document = doc(resources, { directives: { resourceDiscovery: 'duringDeployment' } });
    const result = await run('apply', document, { resourcePath: [folder] });
    expect(result.statuses).toEqual(['install changed', 'group changed', 'use changed']);
  });
});
