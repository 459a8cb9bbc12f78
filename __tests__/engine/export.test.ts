import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { literalProperties } from '../../src/engine/literal.js';
import { evaluateProperties } from '../../src/expression/properties.js';
import { SensitiveValues } from '../../src/secrets/sensitive.js';
import { parseDscVersion, RELEASES } from '../../src/dsc/versions.js';
import { after, doc, echo, ECHO, group, run, STORE } from '../support/embedded.js';
import { ADAPTER, EXPORTER, makeStore, printing, storeManifest } from '../support/store.js';

const all = (name, type = STORE, fields = {}) => ({ name, type, ...fields });
const exporter = (instances, name = 'exporter') => all(name, EXPORTER.type, { properties: { instances } });
const manifests = [storeManifest(), ADAPTER, EXPORTER];

describe('export', () => {
  test('gathers all documents and groups into one document with unique names', async () => {
    const store = makeStore({ a: '[section]' });
    store.put('b', { _name: 'Store-0-2', _securityContext: 'elevated', _metadata: {}, value: '' });
    const result = await run('export', [doc([all('top')]), doc([group('group', [all('inner')])])], { store });
    const a = { type: STORE, properties: { key: 'a', value: '[[section]', id: 'id-a' } };
    const b = {
      type: STORE,
      directives: { securityContext: 'elevated' },
      properties: { key: 'b', value: "[concat('', '')]" },
    };
    expect(result.exported).toEqual(
      doc([
        { name: 'Store-0', ...a },
        { name: 'Store-0-2', ...b },
        { name: 'Store-0-3', ...a },
        { name: 'Store-0-2-2', ...b },
      ]),
    );
    expect(store.calls().map((call) => call.operation)).toEqual(['export', 'export']);
  });

  test('a failure is a finding, and the rest is still exported', async () => {
    const resources = [all('bad', STORE, { properties: { failsOn: 'export' } }), all('good')];
    const result = await run('export', doc(resources), { store: makeStore({ a: 1 }) });
    expect(result.statuses).toEqual(['bad failed', 'good compliant']);
    expect(result.exported.resources).toHaveLength(1);
  });

  test('what came through an explicit adapter is written under it', async () => {
    const members = [all('member', 'Adapted/Store', { properties: { key: 'a' } })];
    const resources = [all('adapter', ADAPTER.type, { properties: { resources: members } })];
    const result = await run('export', doc(resources), { store: makeStore({ a: 1 }), manifests });
    expect(result.exported.resources).toMatchObject([
      { type: ADAPTER.type, properties: { resources: [{ type: 'Adapted/Store', properties: { value: 1 } }] } },
    ]);
  });

  test("K6 an exporter's instances are exported in turn, or kept where nothing can", async () => {
    const kept = all('kept', 'Test/Absent', { properties: { text: '[[x]' } });
    const resources = [exporter([exporter([all('store')], 'nested'), kept])];
    const result = await run('export', doc(resources), { store: makeStore({ a: 1, b: 2 }), manifests });
    expect(result.instances.map(({ name, parent }) => [name, parent])).toEqual([
      ['exporter', undefined],
      ['nested', 0],
      ['store', 1],
      ['kept', 0],
    ]);
    expect(result.exported.resources).toMatchObject([
      { type: STORE, properties: { key: 'a' } },
      { type: STORE, properties: { key: 'b' } },
      { name: 'kept', properties: { text: '[[x]' } },
    ]);
  });

  test('what is kept keeps its settings, its body, and its dependencies on the others that are', async () => {
    const settings = { requireVersion: '>=2.0.0', directives: { securityContext: 'elevated' }, metadata: { by: 'x' } };
    const body = group('body', [echo('one', 1), echo('two', 2, after('one', ECHO))]);
    const dependsOn = [...after('base', 'Test/Absent').dependsOn, ...after('store').dependsOn];
    const found = [
      all('base', 'Test/Other'),
      all('base', 'Test/Absent', settings),
      all('store'),
      { ...body, dependsOn },
    ];
    const instances = JSON.parse(JSON.stringify(found).replaceAll('"[', '"[['));
    const result = await run('export', doc([exporter(instances)]), { manifests });
    expect(result.exported.resources).toEqual([
      all('base', 'Test/Other', { properties: {} }),
      all('base-2', 'Test/Absent', { ...settings, properties: {} }),
      { ...body, ...after('base-2', 'Test/Absent') },
    ]);
  });

  test('an exporter that returns no instance fails', async () => {
    const result = await run('export', doc([exporter([{ name: 'typeless' }])]), { manifests });
    expect(result.findings).toMatchObject([{ rule: 'resource-failed', message: expect.stringContaining("'type'") }]);
  });

  test('an exporter that returns itself meets the limit', async () => {
    const endless = { ...EXPORTER, export: printing(all('one', EXPORTER.type), all('two', EXPORTER.type)) };
    const resources = [all('endless', EXPORTER.type)];
    const result = await run('export', doc(resources), { manifests: [endless] });
    expect(result.instance('endless').status).toBe('failed');
    expect(result.rules).toEqual(['limit-exceeded']);
  });
});

describe('literal values', () => {
  const pieces = ['[', ']', '[[', "'", '"', '\\', ' ', '\n', '\r', '\t', '\ufeff', 'a', 'concat(', 'é'];
  const text = (extra = []) =>
    fc.array(fc.constantFrom(...pieces, ...extra), { maxLength: 5 }).map((parts) => parts.join(''));
  const evaluated = (properties, version) =>
    evaluateProperties(literalProperties(properties, version), {
      environment: { version, sensitive: new SensitiveValues(), budget: { left: 1e6 } },
      position: 'instance',
    });

  test.each(RELEASES)('evaluate to themselves under %s, without a problem', (release) => {
    const version = parseDscVersion(release);
    const anything = release >= '3.2';
    const scalar = anything ? fc.oneof(text(['\0']), fc.integer(), fc.boolean(), fc.constant(null)) : text();
    const nested = fc.array(fc.array(scalar, { maxLength: 2 }), { maxLength: 2 });
    const value = fc.oneof(scalar, fc.array(scalar, { maxLength: 2 }), nested, fc.array(fc.record({ nested })));
    fc.assert(
      fc.property(value, (wanted) => {
        expect(evaluated({ wanted }, version)).toMatchObject({ value: { wanted }, problems: [] });
      }),
      { seed: 7, numRuns: 400 },
    );
  });

  test('a value that an old release cannot hold is refused', () => {
    expect(() => literalProperties({ mixed: [[1, 'a']] }, parseDscVersion('3.1'))).toThrow('Set dsc-version to 3.2');
  });
});
