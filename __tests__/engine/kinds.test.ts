import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import {
  after,
  assertion,
  ASSERTION,
  doc,
  echo,
  ECHO,
  group,
  GROUP,
  INCLUDE,
  item,
  lackedContext,
  reference,
  run,
} from '../support/embedded.js';
import { makeRepo, MANIFEST_SCHEMA } from '../support/repo.js';
import { ADAPTER, IMPORTER, makeStore, OWN_GROUP, printing, storeManifest } from '../support/store.js';

const include = (name, properties, fields = {}) => ({ name, type: INCLUDE, properties, ...fields });
const manifests = [storeManifest(), ADAPTER, IMPORTER, OWN_GROUP];

describe('K4 groups', () => {
  test("a group's status is its members'", async () => {
    const resources = [
      group('empty', []),
      group('good', [echo('a', 'x'), echo('b', 'x', { condition: '[false()]' })]),
      group('outer', [group('inner', [item('c')]), echo('d', 'x')]),
      group('bad', [item('e'), item('f', { failsOn: 'get' })]),
    ];
    const result = await run('test', doc(resources));
    const groups = result.instances.filter(({ type }) => type === GROUP).map(({ status }) => status);
    expect(groups).toEqual(['compliant', 'compliant', 'drifted', 'drifted', 'failed']);
    expect(result.instance('c').pointer).toBe('/resources/2/properties/resources/0/properties/resources/0');
  });

  test('depending on a group is depending on all of its members', async () => {
    const resources = [item('last', {}, after('group', GROUP)), group('group', [item('b', {}, after('a')), item('a')])];
    const result = await run('apply', doc(resources));
    expect(result.store.changes()).toEqual(['set a', 'set b', 'set last']);
    expect(result.instance('group').status).toBe('changed');
  });

  test('under 3.0 a group sees the parameters around it', async () => {
    const parameters = { word: { type: 'string', defaultValue: 'outer' } };
    const document = doc([group('group', [item('a', { value: "[parameters('word')]" })])], { parameters });
    expect((await run('test', document, { version: '3.0' })).instance('a').desiredState.value).toBe('outer');
  });

  // These are the values that dsc 3.2.3 gives, less its timings.
  const state = { output: 'x' };
  const tested = { desiredState: state, actualState: state, inDesiredState: true, differingProperties: [] };
  const set = { beforeState: state, afterState: state, changedProperties: null };
  const entry = (result) => ({ name: 'a', type: ECHO, result });
  test.each([
    ['test', GROUP, [entry(tested)]],
    ['test', INCLUDE, [tested]],
    ['test', ASSERTION, doc([{ name: 'a', type: ECHO, properties: state }], { contentVersion: '1.0.0' })],
    ['apply', GROUP, [entry(set)]],
    ['apply', INCLUDE, [entry(set)]],
    ['apply', ASSERTION, [entry(tested)]],
    ['what-if', GROUP, [entry(set)]],
  ])('in %s, reference() to a %s has the shape that dsc gives', async (mode, type, expected) => {
    const body = doc([echo('a', 'x')]);
    const properties = type === INCLUDE ? { configurationContent: JSON.stringify(body) } : body;
    const result = await run(mode, doc([{ name: 'it', type, properties }, echo('sees', reference('it', '', type))]));
    expect(result.instance('sees').desiredState.output).toEqual(expected);
  });

  test('a third-party group runs its members itself, and each has a result', async () => {
    const resources = [group('group', [item('a'), item('b')], { type: OWN_GROUP.type })];
    const store = makeStore({ a: 'new', b: 'old' });
    const preview = await run('what-if', doc(resources), { store, manifests });
    expect(preview.statuses).toEqual(['group drifted', 'a compliant', 'b drifted']);
    expect(preview.instance('b')).toMatchObject({
      parent: 0,
      pointer: '/resources/0/properties/resources/1',
      differences: [{ property: 'value', desired: 'new', actual: 'old' }],
    });
    const applied = await run('apply', doc(resources), { store, manifests });
    expect(applied.statuses).toEqual(['group changed', 'a compliant', 'b changed']);
    expect(applied.instance('b')).toMatchObject({ beforeState: { value: 'old' }, actualState: { value: 'new' } });
    expect(store.changes()).toEqual(['group-set a+b']);
  });
});

describe('K4 assertions', () => {
  const resources = [
    item('before'),
    group('wrapper', [assertion('check', [item('fact'), echo('holds', 'x')])]),
    item('dependent', {}, after('wrapper', GROUP)),
    item('free'),
  ];

  test('in a preview a failed assertion is drift, says so, and blocks its dependents', async () => {
    const result = await run('what-if', doc(resources));
    expect(result.statuses.slice(1)).toEqual([
      'wrapper drifted',
      'check drifted',
      'fact drifted',
      'holds compliant',
      'dependent blocked',
      'free drifted',
    ]);
    expect(result.instance('fact').reason).toContain('assertion');
    expect(result.instance('dependent').reason).toBe("It depends on 'check', which is a failed assertion.");
  });

  test('a failed assertion stops apply, and its members are never set', async () => {
    const result = await run('apply', doc(resources));
    expect(result.store.changes()).toEqual(['set before']);
    expect(result.statuses.slice(-2)).toEqual(['dependent not-reached', 'free not-reached']);
    expect(result.findings).toMatchObject([{ rule: 'assertion-failed', pointer: result.instance('fact').pointer }]);
  });

  test('an assertion that holds lets apply go on, and is not asked again', async () => {
    const document = doc([assertion('check', [item('a', { value: 'old' })]), item('a', {}, { name: 'change' })]);
    const result = await run('apply', document, { store: makeStore({ a: 'old' }) });
    expect(result.statuses).toEqual(['check compliant', 'a compliant', 'change changed']);
    expect(result.findings).toEqual([]);
  });
});

describe('K5 importers', () => {
  const parameters = { word: { type: 'string', defaultValue: 'default' } };
  const part = doc([item('a', { value: "[parameters('word')]" })], { parameters });

  test('an include runs its file with the parameters that it passes, under the outermost root', async () => {
    const properties = { configurationFile: 'parts/part.json', parametersContent: 'parameters: {word: passed}' };
    const result = await run('apply', doc([include('include', properties)]), { files: { 'parts/part.json': part } });
    expect(result.instance('a')).toMatchObject({
      document: 'doc1.json',
      file: 'parts/part.json',
      pointer: '/resources/0',
    });
    expect(result.store.value('a')).toBe('passed');
    expect(result.store.calls()[0].configRoot).toBe(result.root);
  });

  test('a file outside the repository is read, and shown at the include', async () => {
    const configurationFile = join(makeRepo({ 'part.json': part }), 'part.json');
    const result = await run('test', doc([echo('first', 'x'), include('include', { configurationFile })]));
    expect(result.instance('a')).toMatchObject({ status: 'drifted', file: 'doc1.json', pointer: '/resources/1' });
  });

  test('an import extension turns an included file into a document', async () => {
    const script = `console.log(JSON.stringify(${JSON.stringify(part)}))`;
    const extension = {
      $schema: MANIFEST_SCHEMA,
      type: 'Test/Recipes',
      version: '1.0.0',
      import: { executable: process.execPath, args: ['-e', script], fileExtensions: ['recipe'] },
    };
    const result = await run('test', doc([include('include', { configurationFile: 'site.recipe' })]), {
      files: { 'site.recipe': 'not: [a document' },
      resourcePath: [makeRepo({ 'recipes.dsc.extension.json': extension })],
    });
    expect(result.statuses).toEqual(['include drifted', 'a drifted']);
  });

  const importer = (properties = {}, fields = {}) => ({
    name: 'importer',
    type: IMPORTER.type,
    properties: { key: 'source', ...properties },
    ...fields,
  });
  const storeWith = (document) => {
    const store = makeStore();
    store.put('source', document);
    return store;
  };

  test('what an importer resolves is run, adjacent to itself, and shown at the importer', async () => {
    const resolved = { ...part, resources: [item('b', { value: reference('a', '.value') }), ...part.resources] };
    const store = storeWith(resolved);
    const result = await run('apply', doc([importer({ parameters: { word: 'resolved' } })]), { store, manifests });
    expect(result.statuses).toEqual(['importer changed', 'b changed', 'a changed']);
    expect(result.instance('b')).toMatchObject({
      file: 'doc1.json',
      pointer: '/resources/0',
      parent: 0,
      dependsOn: [2],
    });
    expect(store.value('b')).toBe('resolved');
  });

  test.each([
    ['depends on an instance outside', doc([item('a', {}, after('outside'))]), 'unresolved-dependency'],
    ['refers to an instance outside', doc([item('a', { value: reference('outside') })]), 'unresolved-dependency'],
    ['misplaces dependsOn', doc([item('a'), item('b', after('a'))]), 'ignored-key'],
    ['has a malformed group', doc([group('group', [item('a', {}, { dependson: [] })])]), expect.any(String)],
  ])('K8 a resolved document that %s is an error on the importer', async (_, resolved, rule) => {
    const document = doc([item('outside'), importer()]);
    const result = await run('test', document, { store: storeWith(resolved), manifests });
    expect(result.instance('importer').status).toBe('failed');
    expect(result.findings).toMatchObject([{ rule, file: 'doc1.json', pointer: '/resources/1' }]);
  });

  test('an importer that resolves to itself, twice over, meets the limit', async () => {
    const configuration = doc([importer(), importer({}, { name: 'twin' })]);
    const endless = { ...IMPORTER, resolve: printing({ configuration }) };
    const result = await run('test', doc([importer()]), { manifests: [endless] });
    expect(result.instance('importer').status).toBe('failed');
    expect(result.findings).toMatchObject([{ rule: 'limit-exceeded', file: 'doc1.json', pointer: '/resources/0' }]);
  });

  test('apply checks what an importer resolves before its first change', async () => {
    const store = storeWith(doc([item('a', {}, { type: 'Test/Absent' })]));
    const result = await run('apply', doc([item('first'), importer()]), { store, manifests });
    expect(result.rules).toEqual(['missing-resource']);
    expect(store.changes()).toEqual([]);
  });

  test('an importer may read what its dependency writes', async () => {
    const resources = [item('first'), importer({ needs: 'first' }, after('first'))];
    const result = await run('apply', doc(resources), { store: storeWith(part), manifests });
    expect(result.statuses).toEqual(['first changed', 'importer changed', 'a changed']);
  });
});

describe('K3 adapters', () => {
  const adapted = (name, properties, fields) => item(name, properties, { type: 'Adapted/Store', ...fields });
  const adapter = (resources, fields = {}) => ({
    name: 'adapter',
    type: ADAPTER.type,
    properties: { resources },
    ...fields,
  });

  test('each member of an explicit adapter has its result, and may depend on and refer to the others', async () => {
    const members = [
      adapted('b', { value: reference('a', '.id', 'Adapted/Store') }),
      adapted('a', { value: "[parameters('word')]" }),
      adapted('same'),
    ];
    const parameters = { word: { type: 'string', defaultValue: 'outer' } };
    const sees = echo('sees', reference('adapter', '.result[0].properties.value', ADAPTER.type));
    const store = makeStore({ same: 'new' });
    const result = await run('apply', doc([adapter(members), sees], { parameters }), { store, manifests });
    expect(result.statuses).toEqual(['adapter changed', 'b changed', 'a changed', 'same compliant', 'sees compliant']);
    expect(result.instance('a').pointer).toBe('/resources/0/properties/resources/1');
    expect(store.changes()).toEqual(['adapter-set a', 'adapter-set b']);
    expect([store.value('b'), result.instance('sees').actualState.output]).toEqual(['id-a', 'outer']);
  });

  test('as under dsc, a member may read an instance beside the adapter', async () => {
    const resources = [adapter([adapted('a', { value: reference('source', '.output', ECHO) })]), echo('source', 'x')];
    expect((await run('test', doc(resources), { manifests })).instance('a').desiredState.value).toBe('x');
  });

  test('what-if sets nothing behind a full adapter, named or not', async () => {
    const result = await run('what-if', doc([adapter([adapted('a')]), adapted('b')]), { manifests });
    expect(result.statuses).toEqual(['adapter drifted', 'a drifted', 'b drifted']);
    expect(result.store.changes()).toEqual([]);
  });

  test('the members of an adapter or third-party group that did not run are listed', async () => {
    const broken = after('broken');
    const resources = [
      item('broken', { failsOn: 'get' }),
      adapter([adapted('a')], broken),
      group('group', [item('b')], { type: OWN_GROUP.type, ...broken }),
    ];
    const result = await run('test', doc(resources), { manifests });
    expect(result.statuses.slice(1)).toEqual(['adapter blocked', 'a blocked', 'group blocked', 'b blocked']);
  });
});

describe('WinGet documents', () => {
  const winget = (resources) => ({
    $schema: 'https://raw.githubusercontent.com/PowerShell/DSC/main/schemas/2023/08/config/document.json',
    metadata: { winget: { processor: 'dscv3' } },
    resources,
  });

  test('a type that an earlier instance installs is blocked in a preview and found by apply', async () => {
    const folder = makeRepo();
    const writes = { [join(folder, 'late.dsc.resource.json')]: JSON.stringify(storeManifest('Test/Late')) };
    const document = winget([
      item('use', { value: '[text] in ${WinGetConfigRoot}' }, { type: 'Test/Late', dependsOn: ['INSTALL'] }),
      {
        name: 'install',
        type: 'Test/Bundle',
        metadata: { isGroup: true },
        properties: { resources: [item('module', { writes })] },
      },
    ]);
    const setup = { store: makeStore(), resourcePath: [folder] };
    expect((await run('what-if', document, setup)).statuses).toEqual([
      'use blocked',
      'install drifted',
      'module drifted',
    ]);
    const result = await run('apply', document, setup);
    expect(result.statuses).toEqual(['use changed', 'install changed', 'module changed']);
    expect(setup.store.value('use')).toBe(`[text] in ${result.root}`);
  });

  test('an unmet security context stops apply before its first change, even for a type that is still missing', async () => {
    const metadata = { winget: { securityContext: await lackedContext() } };
    const result = await run('apply', winget([item('a'), item('b', {}, { type: 'Test/Late', metadata })]));
    expect(result.statuses).toEqual(['a not-reached', 'b blocked']);
    expect(result.rules).toEqual(['unmet-security-context']);
  });
});
