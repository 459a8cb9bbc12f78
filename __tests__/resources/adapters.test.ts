import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { command, extension, manifest, op, openLab } from '../support/resources.js';

const ADAPTED = 'Mod/Class';
const state = { return: 'state' };

function adapter(type, inputKind, fields = {}, { capabilities = ['get', 'set'], types = [ADAPTED] } = {}) {
  const entries = types.map((name) => ({
    type: name,
    kind: 'resource',
    version: '1.0.0',
    capabilities,
    path: '/mod/class',
    requireAdapter: type,
  }));
  const list = command(
    `list ${type}`,
    `return ${JSON.stringify(['noise', ...entries.map((entry) => JSON.stringify(entry))].join('\n'))}`,
  );
  return manifest({ type, kind: 'adapter', adapter: { list, inputKind }, ...fields });
}
const labWith = (resources, more = {}, options = {}) =>
  openLab({ 'all.dsc.manifests.json': { resources, ...more } }, options);

describe('choosing an adapter', () => {
  const resources = [
    adapter('Lab/Late', 'single'),
    adapter('Lab/Early', 'single'),
    adapter('Lab/Before', 'single', {}, { types: ['Mod/Other'] }),
  ];

  test('K3 adapters are listed by name, once each, until the type is found', async () => {
    const lab = labWith(resources);
    await Promise.all([lab.find(ADAPTED), lab.find('mod/class'), lab.find('Mod/Other')]);
    expect(lab.names()).toEqual(['list Lab/Before', 'list Lab/Early']);
  });

  test('requireAdapter asks that adapter alone, and beats a command resource', async () => {
    const lab = labWith([...resources, manifest({ type: ADAPTED })]);
    await lab.find(ADAPTED);
    expect(lab.names()).toEqual([]);
    await lab.find(ADAPTED, { requireAdapter: 'lab/late' });
    expect(lab.names()).toEqual(['list Lab/Late']);
  });

  test('C8 a list may be one array', async () => {
    const list = command('list', `return JSON.stringify([{ type: '${ADAPTED}', version: '1.0.0' }], null, 2)`);
    expect(
      (await labWith([adapter('Lab/A', 'full', { adapter: { list, inputKind: 'full' } })]).find(ADAPTED)).type,
    ).toBe(ADAPTED);
  });

  test('3.0 runs adapted types only as members', async () => {
    const {
      adapter: { list },
      ...rest
    } = adapter('Lab/A', 'full');
    const lab = openLab({ 'a.dsc.resource.json': { ...rest, adapter: { list, config: 'full' } } }, { version: '3.0' });
    await expect(lab.find(ADAPTED)).rejects.toThrow("must be one of the 'resources' of an instance of 'Lab/A'");
  });
});

describe('a single adapter', () => {
  const args = [{ resourceTypeArg: '-t' }, { resourcePathArg: '-p', includeQuotes: true }];
  const get = op('get', 'return { Size: 1 }', { args });

  test('gets the bare properties, the type and the path, for a member too', async () => {
    const lab = labWith([adapter('Lab/A', 'single', { get })]);
    expect((await lab.of(ADAPTED).test({ Size: 1 })).verdict).toBe('compliant');
    expect((await lab.member('Lab/A', 'one', ADAPTED).test({ Size: 1 })).verdict).toBe('compliant');
    const sent = { args: ['-t', ADAPTED, '-p', '"/mod/class"'], stdin: '{"Size":1}' };
    expect(lab.calls().slice(1)).toMatchObject([sent, sent]);
  });

  test('letter case in property names is not given as the cause of its own verdict', async () => {
    const test = op('test', "return { Name: 'a', Size: 1, _inDesiredState: false }", state);
    const lab = labWith([adapter('Lab/A', 'single', { test })]);
    const tested = await lab.of(ADAPTED).test({ name: 'a', size: 2 });
    expect(tested).toMatchObject({ differing: ['size'], actual: { Size: 1 }, respelt: { size: 1 } });
  });

  test.each([
    [['get', 'set', 'delete'], 'delete'],
    [['get', 'set', 'setHandlesExist'], 'set'],
    [['get', 'set'], undefined],
  ])('the capabilities %j decide how to remove', async (capabilities, name) => {
    const lab = labWith([
      adapter('Lab/A', 'single', { set: op('set', ''), delete: op('delete', '') }, { capabilities }),
    ]);
    const outcome = await lab.of(ADAPTED).set({ _exist: false }).catch(String);
    expect(lab.names()[2]).toBe(name);
    expect(String(outcome).includes('cannot remove anything')).toBe(name === undefined);
  });

  test.each([
    ['3.2', false],
    ['3.3', true],
  ])('an adapted manifest needs no list, and under %s its schema is applied: %s', async (version, isApplied) => {
    const schema = { type: 'object', properties: { Size: { type: 'integer' }, Seed: { writeOnly: true } } };
    const adapted = {
      ...extension({ type: ADAPTED }),
      kind: 'resource',
      capabilities: ['get'],
      requireAdapter: 'Lab/A',
      path: 'all.dsc.manifests.json',
      schema,
    };
    const lab = labWith(
      [adapter('Lab/A', 'single', { get, set: op('set', '') })],
      { adaptedResources: [adapted] },
      { version },
    );
    expect(await lab.of(ADAPTED).test({ Size: 1, Seed: 2 })).toMatchObject({
      verdict: 'always-runs',
      uncompared: ['Seed'],
    });
    expect(lab.calls()).toMatchObject([{ args: ['-t', ADAPTED, '-p', `"${join(lab.root, adapted.path)}"`] }]);
    expect(String(await lab.of(ADAPTED).test({ Size: 'x' }).catch(String)).includes('does not accept')).toBe(isApplied);
  });
});

describe('an adapter that takes a list', () => {
  const result = (properties) => `[{ ...input.resources[0], properties: ${properties} }]`;
  const get = op('get', `return { result: ${result("{ size: fs.existsSync('done') ? 2 : 1 }")} }`);
  const set = op('set', "fs.writeFileSync('done', '')", { implementsPretest: true });
  const marker = { 'Microsoft.DSC': { context: 'configuration' } };

  test.each([
    ['full', { metadata: marker }],
    ['sequence', {}],
  ])('%s gets an instance as a list of one', async (inputKind, rest) => {
    const lab = labWith([adapter('Lab/A', inputKind, { get, set })]);
    expect(await lab.of(ADAPTED).set({ size: 2 })).toMatchObject({
      before: { size: 1 },
      after: { size: 2 },
      changed: ['size'],
    });
    expect(JSON.parse(lab.calls()[1].stdin)).toEqual({
      resources: [{ name: ADAPTED, type: ADAPTED, properties: { size: 2 } }],
      ...rest,
    });
  });

  test('a member goes under its own name with the shared properties, and needs no list', async () => {
    const lab = labWith([adapter('Lab/A', 'full', { get })]);
    expect((await lab.member('Lab/A', 'one', 'Not/Listed', { modules: '/m' }).test({ size: 1 })).verdict).toBe(
      'compliant',
    );
    expect(lab.calls().map(({ stdin }) => JSON.parse(stdin))).toEqual([
      { modules: '/m', resources: [{ name: 'one', type: 'Not/Listed', properties: { size: 1 } }], metadata: marker },
    ]);
  });

  test.each([
    ['an array', `return ${result('{ size: 1 }')}`],
    ['a line', `return ${result('{ size: 1 }')}[0]`],
    ['a bare state', 'return [{ size: 1 }]'],
  ])('C8 it may answer with %s', async (_, code) => {
    expect(
      (
        await labWith([adapter('Lab/A', 'full', { get: op('get', code) })])
          .of(ADAPTED)
          .test({})
      ).actual,
    ).toEqual({ size: 1 });
  });

  test('an empty answer is a failure', async () => {
    const lab = labWith([adapter('Lab/A', 'full', { get: op('get', 'return { result: [] }') })]);
    await expect(lab.of(ADAPTED).test({})).rejects.toThrow('returned no result for the instance');
  });

  test('a test that gives only a verdict is followed by a get, which names the drift', async () => {
    const test = op('test', `return { _inDesiredState: false, result: ${result('{ InDesiredState: false }')} }`, state);
    const lab = labWith([adapter('Lab/A', 'full', { get, test })]);
    expect(await lab.of(ADAPTED).test({ size: 2 })).toMatchObject({
      verdict: 'drifted',
      differing: ['size'],
      actual: { size: 1 },
    });
  });

  test.each([[{ size: 2 }], [{ _exist: false }]])(
    'a preview of %j never reaches its set or delete',
    async (desired) => {
      const lab = labWith([
        adapter('Lab/A', 'full', { get, set, delete: op('delete', '') }, { capabilities: ['set', 'delete', 'whatIf'] }),
      ]);
      expect(await lab.of(ADAPTED).whatIf(desired)).toBeUndefined();
      expect(await lab.member('Lab/A', 'one', ADAPTED).whatIf(desired)).toBeUndefined();
      expect(lab.names()).toEqual(['list Lab/A', 'get', 'get']);
    },
  );

  test('a what-if that it declares is used', async () => {
    const flagged = op('set', 'return { result: input.resources }', { ...state, args: [{ whatIfArg: '--dry' }] });
    const lab = labWith([adapter('Lab/A', 'full', { get, set: flagged })]);
    expect((await lab.of(ADAPTED).whatIf({ size: 2 })).after).toEqual({ size: 2 });
    expect(lab.calls().at(-1).args).toEqual(['--dry']);
  });

  test('its export gives one state for each result', async () => {
    const lab = labWith([
      adapter('Lab/A', 'full', { export: op('export', 'return { result: [{ size: 1 }, { size: 2 }] }') }),
    ]);
    expect(await lab.of(ADAPTED).export(undefined)).toEqual([{ size: 1 }, { size: 2 }]);
  });
});
