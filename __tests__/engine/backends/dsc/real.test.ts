import { dirname } from 'node:path';
import { expect, test } from '@jest/globals';
import which from 'which';
import { WINGET_SCHEMA } from '../../../../src/dsc/winget-format.js';
import { after, assertion, documentOf, group, idOf, include, item } from '../../../support/store-resources.js';
import { STORE_FILES, storeManifest } from '../../../support/store-resources.js';
import { describeWith } from '../../../support/tools.js';
import { run, statuses } from './harness.js';

const withDsc = (mode, files, options = {}) => run(mode, files, { path: [dirname(which.sync('dsc'))], ...options });
const site = (resources, state = {}, head = {}) => ({ 'site.yaml': documentOf(resources, head), 'state.json': state });
const rules = ({ findings }) => findings.map(({ rule }) => rule);
const one = (name) => item(name, { v: 1 });

describeWith('dsc')('engine: dsc', () => {
  test('finds the member that failed, through an include and a group', async () => {
    const files = site([include('i', { configurationFile: 'part.json' }), one('c')], {
      a: { v: 1 },
      b: { failsOn: ['get'] },
    });
    const result = await withDsc('test', { ...files, 'part.json': documentOf([group('g', [one('a'), one('b')])]) });
    expect(statuses(result)).toBe('i failed, g failed, a compliant, b failed, c blocked');
    const place = { file: 'part.json', pointer: '/resources/0/properties/resources/1' };
    expect(result.findings).toEqual([
      expect.objectContaining({ ...place, message: expect.stringContaining('cannot get b') }),
    ]);
  });

  test('reports what was changed in a group whose set failed', async () => {
    const result = await withDsc(
      'apply',
      site([group('g', [one('a'), one('b')]), one('c')], { b: { failsOn: ['set'] } }),
    );
    expect(statuses(result)).toBe('g failed, a changed, b not-reached, c not-reached');
    expect(result.findings.map(({ message }) => message)).toEqual([expect.stringContaining('cannot set b')]);
  });

  test('a failed assertion stops apply before any set', async () => {
    const result = await withDsc('apply', site([assertion('s', [one('a')]), one('b')]));
    expect([rules(result), result.changes]).toEqual([['assertion-failed'], []]);
  });

  test.each([
    ['Nowhere/Found', 'missing-resource'],
    ['ReadOnly', 'cannot-enforce'],
  ])('apply changes nothing when a later document has the type %s', async (type, rule) => {
    const result = await withDsc('apply', {
      ...site([one('a')], { b: {} }),
      'next.yaml': documentOf([item('b', {}, { type })]),
    });
    expect([rules(result), result.changes]).toEqual([[rule], []]);
  });

  test('a failure behind a prerequisite that is not applied yet is only blocked', async () => {
    const result = await withDsc('what-if', site([one('a'), item('b', {}, after('a'))], { b: { failsOn: ['get'] } }));
    expect([statuses(result), rules(result)]).toEqual(['a drifted, b blocked', ['blocked-instance']]);
  });

  test('ignored drift is no drift, but the preview says that dsc sets it', async () => {
    const { instances } = await withDsc('what-if', site([one('a')], { a: { v: 2 } }), { ignored: ['v'] });
    expect(instances[0]).toMatchObject({
      status: 'always-runs',
      differences: [{ property: 'v', desired: 1, actual: 2 }],
      reason: expect.stringContaining("'v'"),
    });
  });

  test('apply gives states, restarts and outputs', async () => {
    const outputs = { level: { type: 'int', value: `[reference(${idOf('a')}).v]` } };
    const state = { a: { v: 0, _restartRequired: [{ service: 'web' }] } };
    const result = await withDsc('apply', site([one('a')], state, { outputs }));
    expect(result.instances).toMatchObject([
      { beforeState: { v: 0 }, actualState: { v: 1 }, restarts: ['service web'] },
    ]);
    expect([result.outputs, result.findings]).toMatchObject([[{ name: 'level', value: 1 }], []]);
  });

  test('knows the secrets that dsc shows in clear', async () => {
    const properties = { u: "[base64(secret('door'))]", v: "[parameters('pin')]" };
    const files = site(
      [item('a', properties)],
      { a: { u: 'old door', password: 'stored one' } },
      { parameters: { pin: { type: 'secureString' } } },
    );
    const { sensitive, instances } = await withDsc('test', files, { parameters: { pin: 'new pin' } });
    const secrets = ['vault-door-value', btoa('vault-door-value'), 'old door', 'new pin', 'stored one'];
    expect(secrets.filter((text) => sensitive.all.get(text)?.secret !== true)).toEqual([]);
    expect(instances[0].uncompared).toEqual(['v']);
  });

  test("runs WinGet's dialect one instance at a time, with its text left as text", async () => {
    const resources = [
      item('b', { v: '[section]' }, { dependsOn: ['A'] }),
      one('a'),
      item('c', {}, { type: 'Pretest' }),
    ];
    const result = await withDsc('apply', {
      'box.winget': { $schema: WINGET_SCHEMA, resources },
      'state.json': { c: {} },
    });
    expect([statuses(result), result.changes]).toEqual(['b changed, a changed, c compliant', ['set a', 'set b']]);
    expect(result.instances[0].actualState.v).toBe('[section]');
  });

  test('exports', async () => {
    const { exported } = await withDsc(
      'export',
      site([{ name: 'all', type: 'Store/Item' }], { a: { v: '[x]', _name: 'first' } }),
    );
    expect(exported.resources).toEqual([{ name: 'first', type: 'Store/Item', properties: { id: 'a', v: '[[x]' } }]);
  });

  const OWN = {
    ...site([item('a', {}, { type: 'Own/Thing' })], { a: {} }),
    'r/own.dsc.resource.json': storeManifest('Own/Thing'),
  };

  test("uses the repository's resources, beside a copy of an installed one", async () => {
    const { instances } = await withDsc('test', { ...OWN, 'r/copy.dsc.resource.json': storeManifest('Store/Item') });
    expect(instances).toMatchObject([{ status: 'compliant', manifest: 'r/own.dsc.resource.json' }]);
  });

  const FIXTURE = {
    'r/fake.dsc.resource.json': storeManifest('Store/Item', { version: '9.0.0', get: { executable: 'none' } }),
  };

  test('a fixture with a higher version does not replace an installed resource', async () => {
    expect(statuses(await withDsc('test', { ...site([item('a')], { a: {} }), ...FIXTURE }))).toBe('a compliant');
  });

  test.each([
    ['such a fixture', FIXTURE, "could replace the installed 'Store/Item'"],
    ['an extension', { 'r/v.dsc.extension.json': STORE_FILES['vault.dsc.extension.json'] }, 'the extension'],
  ])('refuses a resource that shares its folder with %s', async (_, neighbour, cause) => {
    const { findings } = await withDsc('test', { ...OWN, ...neighbour });
    expect(findings).toMatchObject([{ rule: 'missing-resource', message: expect.stringContaining(cause) }]);
  });
});
