import { describe, expect, test } from '@jest/globals';
import { after, doc, echo, group, GROUP, id, item, lackedContext, reference, run } from '../support/embedded.js';
import { makeRepo, MANIFEST_SCHEMA } from '../support/repo.js';
import { makeStore, NATIVE_WHAT_IF, operation, storeManifest } from '../support/store.js';

const absent = (name, fields = {}) => item(name, {}, { type: 'Test/Absent', ...fields });

describe('test', () => {
  test('gives each instance its status, differences, manifest and messages', async () => {
    const store = makeStore({ same: 'new', other: 'old' });
    const result = await run('test', doc([item('same', { says: 'take care' }), item('other'), item('none')]), {
      store,
      ignored: ['says'],
    });
    expect(result.statuses).toEqual(['same compliant', 'other drifted', 'none drifted']);
    expect(result.instance('other')).toMatchObject({
      file: 'doc1.json',
      pointer: '/resources/1',
      manifest: 'resources/r0.dsc.resource.json',
      differences: [{ property: 'value', desired: 'new', actual: 'old' }],
      preview: undefined,
    });
    expect(result.instance('none').differences).toContainEqual({ property: '_exist', desired: true, actual: false });
    expect(result.instance('same').messages).toEqual([{ level: 'warning', message: 'take care' }]);
    expect(result.findings).toEqual([]);
    expect(store.changes()).toEqual([]);
  });

  test('a failure is one finding on its line, blocks what depends on it, and lets the rest run', async () => {
    const result = await run(
      'test',
      doc([
        item('far', {}, after('near')),
        item('near', { value: reference('broken', '.value') }),
        item('broken', { failsOn: 'get' }),
        group('group', [item('inner')], after('broken')),
        item('free'),
      ]),
    );
    expect(result.statuses).toEqual([
      'far blocked',
      'near blocked',
      'broken failed',
      'group blocked',
      'inner blocked',
      'free drifted',
    ]);
    expect(result.instance('far').reason).toBe("It depends on 'broken', which failed.");
    expect(result.findings).toMatchObject([
      {
        rule: 'resource-failed',
        pointer: '/resources/2',
        message: expect.stringContaining('get of broken went wrong'),
      },
    ]);
    expect(new Set(result.store.calls().map((call) => call.key))).toEqual(new Set(['broken', 'free']));
  });

  test('dependents of drift are tested, and are blocked only if that fails or their type is missing', async () => {
    const result = await run(
      'test',
      doc([
        item('base'),
        echo('fine', 'x', after('base')),
        item('needy', { needs: 'base' }, after('fine', 'Microsoft.DSC.Debug/Echo')),
        absent('late', after('base')),
        echo('reader', reference('base', '.id')),
        group('group', [item('inner', { needs: 'base' })], after('base')),
      ]),
    );
    expect(result.statuses).toEqual([
      'base drifted',
      'fine compliant',
      'needy blocked',
      'late blocked',
      'reader blocked',
      'group blocked',
      'inner blocked',
    ]);
    expect(result.instance('needy').reason).toMatch(/'base' is not applied yet.*base is not there/);
    expect(result.instance('late').reason).toContain('apply needs the type before its first change');
    expect(result.rules).toEqual(Array(4).fill('blocked-instance'));
  });

  test('a missing type fails its instances with one finding for each document', async () => {
    const document = doc([absent('a'), group('group', [absent('b')]), item('c')]);
    const result = await run('test', [document, document]);
    expect(result.statuses.slice(0, 4)).toEqual(['a failed', 'group failed', 'b failed', 'c drifted']);
    expect(result.findings).toMatchObject([
      { rule: 'missing-resource', file: 'doc1.json', pointer: '/resources/0' },
      { rule: 'missing-resource', file: 'doc2.json', pointer: '/resources/0' },
    ]);
  });

  test('a manifest without its executable is reported once', async () => {
    const manifests = [storeManifest('Test/Store', { get: { executable: 'not-built-yet' } })];
    const result = await run('test', doc([item('a'), item('b')]), { manifests });
    expect(result.statuses).toEqual(['a failed', 'b failed']);
    expect(result.rules).toEqual(['missing-resource']);
  });

  test.each([
    [{}, 'a failed'],
    [{ directives: { resourceDiscovery: 'duringDeployment' } }, 'a skipped'],
  ])('a missing type under a false condition, with %j: %s', async (fields, status) => {
    const result = await run('test', doc([absent('a', { condition: '[false()]' })], fields));
    expect(result.statuses).toEqual([status]);
  });

  test('calls overlap across groups and documents, and the order does not follow the timing', async () => {
    // Each of these ends only once the next has begun.
    const documents = [
      doc([item('a', { meets: 'b' }), group('group', [item('b', { meets: 'c' })])]),
      doc([item('c', { meets: 'a' }), echo('quick', 'x')]),
    ];
    const result = await run('test', documents, { concurrency: 4 });
    expect(result.instances.map(({ id, parent, name, status }) => [id, parent, name, status])).toEqual([
      [0, undefined, 'a', 'drifted'],
      [1, undefined, 'group', 'drifted'],
      [2, 1, 'b', 'drifted'],
      [3, undefined, 'c', 'drifted'],
      [4, undefined, 'quick', 'compliant'],
    ]);
  });

  test('no more calls are under way than concurrency allows', async () => {
    let [running, most] = [0, 0];
    const onProgress = ({ event }) => (most = Math.max(most, (running += { start: 1, finish: -1 }[event] ?? 0)));
    await run('test', doc([...'abcdef'].map((name) => item(name))), { concurrency: 2, onProgress });
    // One may be announced between the end of another's call and the report of that end.
    expect([2, 3]).toContain(most);
  });

  test('conditions skip an instance and its members, and its dependents still run', async () => {
    const never = { condition: '[false()]' };
    const result = await run(
      'test',
      doc([
        group('off', [item('inner')], never),
        item('next', {}, after('off', GROUP)),
        item('a', {}, never),
        echo('reader', reference('a')),
      ]),
    );
    expect(result.statuses).toEqual(['off skipped', 'inner skipped', 'next drifted', 'a skipped', 'reader failed']);
    expect(result.findings).toMatchObject([{ pointer: '/resources/3/properties/output' }]);
    expect(result.store.calls().map((call) => call.key)).toEqual(['next']);
  });

  test('copies, metadata and the configuration root reach the resource', async () => {
    const name = "[format('n{0}', copyIndex())]";
    const result = await run(
      'test',
      doc([
        item(
          name,
          { value: "[envvar('DSC_CONFIG_ROOT')]" },
          { copy: { name: 'loop', count: 2 }, metadata: { team: 'web' } },
        ),
      ]),
      { concurrency: 1 },
    );
    expect(result.statuses).toEqual(['n0 drifted', 'n1 drifted']);
    expect(result.store.calls()[1]).toMatchObject({
      configRoot: result.root,
      input: { key: 'n1', value: result.root, _metadata: { team: 'web' } },
    });
  });

  test('a reference whose target only the run can name waits for it', async () => {
    const result = await run(
      'test',
      doc([
        item('first'),
        item(reference('first', '.value'), { key: 'second', value: 'x' }),
        echo('by name', reference('named', '.value')),
        echo('by variable', "[reference(resourceId('Test/Store', envvar('TARGET'))).value]"),
      ]),
      { store: makeStore({ first: 'named', second: 'found' }), env: { TARGET: 'first' } },
    );
    expect(result.instance('by name')).toMatchObject({ actualState: { output: 'found' }, dependsOn: [1] });
    expect(result.instance('by variable')).toMatchObject({ actualState: { output: 'named' }, dependsOn: [0] });
  });

  test('outputs are given, but for those that rest on drift or a failure', async () => {
    const outputs = {
      known: { type: 'string', value: reference('a', '.id') },
      early: { type: 'string', value: reference('b', '.id') },
      lost: { type: 'string', value: reference('c', '.id') },
    };
    const document = doc([item('a'), item('b'), item('c', { failsOn: 'get' })], { outputs });
    const result = await run('test', document, { store: makeStore({ a: 'new' }) });
    expect(result.outputs).toMatchObject([{ document: 'doc1.json', name: 'known', value: 'id-a' }]);
    expect(result.rules).toEqual(['resource-failed']);
  });

  test('a chain of 20,000 instances, written backwards, runs', async () => {
    const link = (i) =>
      echo(`e${i}`, i < 19_999 ? reference(`e${i + 1}`, '.output', 'Microsoft.DSC.Debug/Echo') : 'end');
    const result = await run('test', doc(Array.from({ length: 20_000 }, (_, i) => link(i))));
    expect(result.instance('e0')).toMatchObject({ status: 'compliant', actualState: { output: 'end' } });
  });
});

describe('security context', () => {
  test('an unmet security context of an instance, a group, a resource or a document blocks it and starts nothing', async () => {
    const securityContext = await lackedContext();
    const directives = { securityContext };
    const guarded = storeManifest('Test/Guarded', {
      get: operation('get', { requireSecurityContext: securityContext }),
    });
    const result = await run(
      'test',
      [
        doc([
          item('own', {}, { directives }),
          { name: 'group', type: GROUP, properties: doc([item('inner')], { directives }) },
          item('guarded', {}, { type: 'Test/Guarded' }),
        ]),
        doc([item('x'), item('y')], { directives }),
      ],
      { manifests: [storeManifest(), guarded] },
    );
    expect(result.statuses).toEqual(['own', 'group', 'inner', 'guarded', 'x', 'y'].map((name) => `${name} blocked`));
    expect(result.rules).toEqual(Array(4).fill('blocked-instance'));
    expect(result.store.calls()).toEqual([]);
  });

  test('a what-if that requires more than the run has is inferred', async () => {
    const set = { ...NATIVE_WHAT_IF.set, requireSecurityContext: await lackedContext() };
    const result = await run('what-if', doc([item('a')]), { manifests: [storeManifest('Test/Store', { set })] });
    expect(result.instance('a')).toMatchObject({
      status: 'drifted',
      preview: 'inferred',
      messages: [{ level: 'warning' }],
    });
    expect(result.store.calls().map((call) => call.operation)).toEqual(['get']);
  });
});

describe('what-if', () => {
  const manifests = [storeManifest(), storeManifest('Test/Native', NATIVE_WHAT_IF)];
  const native = (name, properties) => item(name, properties, { type: 'Test/Native' });

  test('labels each change, and reference() sees the projected state', async () => {
    const store = makeStore({ plain: 'old', same: 'new' });
    const outputs = { one: { type: 'int', value: '[add(0, 1)]' } };
    const resources = [
      native('native'),
      native('same'),
      item('plain'),
      echo('sees', [
        reference('native', '.id', 'Test/Native'),
        reference('plain', '.value'),
        reference('plain', '.id'),
      ]),
    ];
    const result = await run('what-if', doc(resources, { outputs }), { store, manifests });
    expect(result.instances.map(({ status, preview }) => `${status} ${preview}`)).toEqual([
      'drifted native',
      'compliant inferred',
      'drifted inferred',
      'compliant inferred',
    ]);
    expect(result.instance('sees').actualState).toEqual({ output: ['id-native', 'new', 'id-plain'] });
    expect(result.instance('plain').actualState.value).toBe('old');
    expect(result.outputs).toEqual([]);
    expect(store.calls().filter((call) => call.operation !== 'get')).toMatchObject([
      { operation: 'set-what-if', key: 'native' },
    ]);
  });

  test("a what-if that fails is that instance's failure", async () => {
    const result = await run('what-if', doc([native('a', { failsOn: 'set' })]), { manifests });
    expect(result.instance('a')).toMatchObject({ status: 'failed', preview: undefined });
    expect(result.findings[0].message).toContain('the set of a went wrong');
  });

  test('C5 says that apply would refuse drift that cannot be fixed', async () => {
    const result = await run('what-if', doc([item('a'), item('b')]), {
      store: makeStore({ b: 'new' }),
      manifests: [storeManifest('Test/Store', { set: undefined })],
    });
    expect(result.statuses).toEqual(['a drifted', 'b compliant']);
    expect(result.rules).toEqual(['cannot-enforce']);
  });

  test('a command runs on every apply, is not started, and excuses its dependents', async () => {
    const type = 'Microsoft.DSC.Transitional/RunCommandOnSet';
    const command = { name: 'command', type, properties: { executable: 'never-started' } };
    const result = await run(
      'what-if',
      doc([command, item('next', { needs: 'x' }, { dependsOn: [id('command', type)] })]),
    );
    expect(result.statuses).toEqual(['command always-runs', 'next blocked']);
    expect(result.instance('command').reason).toContain('runs on every apply');
  });
});

describe('sensitive values', () => {
  const vault = () =>
    makeRepo({
      'vault.dsc.extension.json': {
        $schema: MANIFEST_SCHEMA,
        type: 'Test/Vault',
        version: '1.0.0',
        secret: { ...operation('secret', {}, [{ nameArg: '--name' }]), input: undefined },
      },
    });

  test('secret() is asked once, and taints what it reaches and the actual value that it meets', async () => {
    const store = makeStore({ a: 'the former secret' });
    store.put('secret db', 'the present secret');
    const resources = [item('a', { value: "[secret('db')]" }), echo('b', "[variables('v')]")];
    const document = doc(resources, { variables: { v: "[toUpper(secret('db'))]" } });
    const result = await run('test', document, { store, resourcePath: [vault()] });
    expect(result.instance('a').taints.get('value').secret).toBe(true);
    for (const text of ['the former secret', 'the present secret', 'THE PRESENT SECRET']) {
      expect(result.sensitive.all.get(text).secret).toBe(true);
    }
    expect(store.calls().filter((call) => call.operation === 'secret')).toHaveLength(1);
  });

  test('a secret that nobody knows fails on its call', async () => {
    const result = await run('test', doc([echo('a', "[secret('db')]"), echo('b', 'x')]), { resourcePath: [vault()] });
    expect(result.statuses).toEqual(['a failed', 'b compliant']);
    expect(result.findings).toMatchObject([{ rule: 'missing-secret', pointer: '/resources/0/properties/output' }]);
  });

  test('a taint follows reference(), for the tainted keys alone and through a group', async () => {
    const inner = "reference(resourceId('Microsoft.DSC/Group', 'group'))[0].result.actualState.value";
    const schema = { embedded: { type: 'object', properties: { value: { type: 'string', format: 'password' } } } };
    const result = await run(
      'test',
      doc([
        item('a', { value: 'written secret' }),
        echo('derived', "[toUpper(reference(resourceId('Test/Store', 'a')).value)]"),
        echo('open', reference('a', '.id')),
        group('group', [item('b')]),
        echo('nested', `[toUpper(${inner})]`),
      ]),
      {
        store: makeStore({ a: 'stored secret', b: 'nested secret' }),
        manifests: [storeManifest('Test/Store', { schema })],
      },
    );
    for (const text of ['written secret', 'stored secret', 'STORED SECRET', 'NESTED SECRET']) {
      expect(result.sensitive.all.get(text)?.secret).toBe(true);
    }
    expect(result.instance('derived').taints.get('output').secret).toBe(true);
    expect(result.instance('open').taints).toBeUndefined();
    expect(result.sensitive.all.has('id-a')).toBe(false);
  });

  test('the actual value that a supplied parameter is compared with is withheld, and plain parts are not', async () => {
    const value = { site: "[parameters('site')]", port: 'eighty' };
    const result = await run('test', doc([item('a', { value })], { parameters: { site: { type: 'string' } } }), {
      store: makeStore({ a: { site: 'former', port: 'eighty' } }),
      parameters: { site: 'supplied' },
    });
    expect(Object.fromEntries(result.sensitive.all)).toEqual({
      supplied: { secret: false, source: 'parameter site' },
      former: { secret: false, source: 'parameter site' },
    });
  });
});
