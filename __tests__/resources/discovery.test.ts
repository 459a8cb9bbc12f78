import { chmodSync, mkdirSync, symlinkSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { collectSchemas } from '../../src/resources/resources.js';
import { loadManifests } from '../../src/manifest/load.js';
import { readSource } from '../../src/workspace/read.js';
import { parseDscVersion } from '../../src/dsc/versions.js';
import { writeFiles } from '../support/repo.js';
import { command, extension, labOf, manifest, op, openLab, TYPE } from '../support/resources.js';

const posix = process.platform === 'win32' ? test.skip : test;
const FILE = 'a.dsc.resource.json';
const folderOf = async (lab, query) => basename(dirname((await lab.find(TYPE, query)).manifest));
const missing = async (lab, type = TYPE, query = {}) => (await lab.resources.find({ type, ...query })).missing;
const inRepository = (file) => (root) => ({
  manifests: loadManifests(readSource(join(root, file), file), parseDscVersion('3.2')).manifests,
});
const inFolders = (versions) =>
  Object.fromEntries(Object.entries(versions).map(([folder, version]) => [`${folder}/${FILE}`, manifest({ version })]));

test('an installed JSON manifest may hold escapes that YAML refuses', async () => {
  const text = JSON.stringify(manifest({ description: 'smile' })).replace('smile', '\\ud83d\\ude00');
  expect(await folderOf(openLab({ [`res/${FILE}`]: text }, { path: ['res'] }))).toBe('res');
});

describe('which resource runs', () => {
  const files = inFolders({ named: '1.0.0', fetched: '2.0.0', path: '2.0.0', chosen: '2.0.0', repo: '3.0.0' });
  const setup = inRepository(`repo/${FILE}`);

  test.each([
    ['named', { resourcePath: ['named'], path: ['path'], setup }],
    ['fetched', { path: ['path'], setup: (root) => ({ installed: join(root, 'fetched') }) }],
    ['path', { path: ['gone', 'path'], setup }],
    ['chosen', { path: ['path'], env: (root) => ({ DSC_RESOURCE_PATH: join(root, 'chosen') }) }],
    ['named', { path: ['path'], version: '3.3', env: { DSC_RESTRICTED_PATH: 'named', DSC_RESOURCE_PATH: 'chosen' } }],
    ['repo', { path: [], setup }],
    [
      'path',
      {
        resourcePath: ['named'],
        path: ['path'],
        setup: () => ({ isExcluded: (file) => basename(dirname(file)) === 'named' }),
      },
    ],
  ])('C1 the manifest in %s wins: case %#', async (folder, options) => {
    expect(await folderOf(openLab(files, options))).toBe(folder);
  });

  test('a requirement skips a source that cannot meet it', async () => {
    const lab = openLab(files, { resourcePath: ['named'], path: ['path'], setup });
    expect(await folderOf(lab, { requireVersion: '>=3' })).toBe('repo');
  });

  test.each([
    [undefined, 'pre'],
    ['^1', 'first'],
    ['=1.2.0', 'old'],
    ['2026-01-05', 'dated'],
  ])('the highest version that meets %s wins, and the first on a tie', async (requireVersion, folder) => {
    const versions = { dated: '2026-01-05', old: '1.2.0', first: '1.10.0', second: '1.10.0', pre: '2.0.0-rc.1' };
    expect(await folderOf(openLab(inFolders(versions), { path: Object.keys(versions) }), { requireVersion })).toBe(
      folder,
    );
  });

  test.each([
    ['a suffix in capitals', { 'A.DSC.Resource.JSON': manifest() }],
    ['an escaped name', { [FILE]: JSON.stringify(manifest()).replace(TYPE, 'L\\u0061b\\/Thing') }],
    ['a list', { 'all.dsc.manifests.json': { resources: [manifest({ type: 'Lab/Other' }), manifest()] } }],
    [
      'YAML',
      {
        'a.dsc.resource.yml': `$schema: x\ntype: ${TYPE}\nversion: 1.0.0\nget: {executable: x}\nvalidate: {executable: x}`,
      },
    ],
    ['a true condition', { [FILE]: manifest({ condition: "[equals(tryWhich('no-such-tool'), null())]" }) }],
  ])('C1 a manifest is found in any letter case, with %s', async (_, found) => {
    expect((await openLab(found).find('lab/THING')).type).toBe(TYPE);
  });

  posix("the folder behind a link to dsc, and the folders in dsc's settings, are searched", async () => {
    const lab = openLab(
      { 'home/dsc': '', [`home/${FILE}`]: manifest(), [`extra/${FILE}`]: manifest({ type: 'Lab/Extra' }) },
      { path: ['bin'] },
    );
    writeFiles(lab.root, { 'home/dsc.settings.json': { resourcePath: { directories: [join(lab.root, 'extra')] } } });
    chmodSync(join(lab.root, 'home/dsc'), 0o755);
    mkdirSync(join(lab.root, 'bin'));
    symlinkSync(join(lab.root, 'home/dsc'), join(lab.root, 'bin/dsc'));
    expect(await folderOf(lab)).toBe('home');
    expect((await lab.find('Lab/Extra')).type).toBe('Lab/Extra');
  });

  test('a built-in resource yields to any manifest of its type', async () => {
    const type = 'Microsoft.DSC.Debug/Echo';
    expect((await openLab({}).find(type)).manifest).toBeUndefined();
    expect((await labOf({ type }).find(type)).manifest).toMatch(/thing\.dsc/);
  });

  test('what is installed later is found after a rescan', async () => {
    const lab = openLab({});
    expect(await missing(lab)).toBeDefined();
    writeFiles(lab.root, { [FILE]: manifest() });
    expect(await missing(lab)).toBeDefined();
    lab.resources.rescan();
    expect(await missing(lab)).toBeUndefined();
  });
});

describe('a missing type names the likely cause', () => {
  const adapter = { type: 'Lab/Adapter', kind: 'adapter', validate: op('validate', ''), set: op('set', '') };
  const failing = { list: command('list', "console.error('no modules'); process.exit(2)"), inputKind: 'single' };

  test.each([
    [{}, 'Lab/Thnig', {}, "Did you mean 'Lab/Thing'?"],
    [{}, 'Acme/Unheard', {}, "name the folder of its manifest in 'resource-path'"],
    [
      {},
      TYPE,
      { requireVersion: '>=2' },
      "No version of 'Lab/Thing' meets the requirement '>=2'. This machine has 1.0.0.",
    ],
    [{}, TYPE, { requireAdapter: 'Lab/Gone' }, "It needs the adapter 'Lab/Gone', which was not found."],
    [{}, 'Microsoft.Windows/Registry', {}, 'It exists only on Windows.'],
    [{}, 'Microsoft.DSC.Transitional/PowerShellScript', {}, "Set 'install-dsc'"],
    [{ condition: '[false()]' }, TYPE, {}, 'its condition, [false()], is false on this machine'],
    [{ condition: "[parameters('x')]" }, TYPE, {}, 'its condition fails'],
    [{ version: '1.0' }, TYPE, {}, 'names it, but does not load.'],
    [
      { ...adapter, adapter: failing },
      TYPE,
      {},
      "The list command of 'Lab/Adapter' exited with code 2. It said: no modules",
    ],
  ])('case %#', async (fields, type, query, cause) => {
    const platform = process.platform === 'win32' && type.includes('Windows') ? 'linux' : process.platform;
    expect(await missing(labOf(fields, { platform }), type, query)).toContain(cause);
  });
});

describe('extensions', () => {
  const EXTENSION = 'x.dsc.extension.json';
  const discover = command('discover', "return { manifestPath: require('path').resolve('far/a.dsc.resource.json') }");

  test('discover runs once, and only for a type or version that is missing', async () => {
    const lab = openLab({
      [EXTENSION]: extension({ discover }),
      [FILE]: manifest(),
      [`far/${FILE}`]: manifest({ version: '2.0.0' }),
    });
    await Promise.all([lab.find(), lab.find('Microsoft/OSInfo')]);
    expect(lab.names()).toEqual([]);
    const [folder] = await Promise.all([folderOf(lab, { requireVersion: '^2' }), missing(lab, 'Lab/Nothing')]);
    expect(folder).toBe('far');
    expect(lab.names()).toEqual(['discover']);
  });

  test("the repository's own run only from resource-path", async () => {
    const files = { [EXTENSION]: extension({ discover }), [`far/${FILE}`]: manifest() };
    const setup = inRepository(EXTENSION);
    const onPath = openLab(files, { setup });
    expect(await missing(onPath)).toBeDefined();
    expect(onPath.names()).toEqual([]);
    expect(await folderOf(openLab(files, { setup, resourcePath: ['.'] }))).toBe('far');
  });

  test('discover may give an adapted manifest itself, from 3.3', async () => {
    const content = {
      ...extension({}),
      type: TYPE,
      kind: 'resource',
      capabilities: ['get'],
      requireAdapter: 'Lab/Adapter',
      content: { k: 1 },
      schema: { type: 'object' },
    };
    const get = op('get', 'return JSON.parse(args[1])', { args: [{ adaptedContentArg: '-c' }] });
    const files = {
      [EXTENSION]: extension({
        discover: command('discover', `return ${JSON.stringify({ manifestContent: content })}`),
      }),
      [FILE]: manifest({ type: 'Lab/Adapter', kind: 'adapter', adapter: { inputKind: 'single' }, get }),
    };
    expect((await openLab(files, { version: '3.3' }).test({})).actual).toEqual({ k: 1 });
  });

  function vaults(...answers) {
    const args = [{ nameArg: '-n' }, { vaultArg: '-v' }];
    const extensions = answers.map((code, n) =>
      extension({ type: `Lab/Vault${n}`, secret: command('secret', code, { args }) }),
    );
    return openLab({ 'all.dsc.manifests.json': { extensions } });
  }

  test('a secret comes from whichever extension has it, once, and is known as sensitive', async () => {
    const lab = vaults('', 'process.exit(1)', "return [...args, input].join(' ')");
    expect(await lab.resources.secret('db', 'prod')).toBe('-n db -v prod prod');
    const made = lab.calls().length;
    await lab.resources.secret('db', 'prod');
    expect(lab.calls()).toHaveLength(made);
    expect(lab.setup.sensitive.all.get('-n db -v prod prod').secret).toBe(true);
    expect(await lab.resources.secret('db', undefined)).toBe('-n db ');
  });

  test.each([
    [[], 'no secret extension was found'],
    [[''], "No secret extension has the secret 'db'."],
    [["return 'hush1'", "return 'hush2'"], 'give different values'],
    [["return 'hush1\\nhush2'"], 'printed more than one line'],
  ])('a secret that cannot be had is explained without its value: case %#', async (answers, message) => {
    const error = await vaults(...answers)
      .resources.secret('db', undefined)
      .catch(String);
    expect(error).toContain(message);
    expect(error).not.toContain('hush');
  });

  test('import converts the files that it claims', async () => {
    const importing = (code, rest) =>
      openLab({
        [EXTENSION]: extension({
          import: command('import', code, { fileExtensions: ['toml', 'json'], args: [{ fileArg: '' }], ...rest }),
        }),
      }).resources;
    const plain = importing('return { args }');
    expect(JSON.parse(await plain.importFile('/x/site.toml'))).toEqual({ args: ['/x/site.toml'] });
    expect(await plain.importFile('/x/site.yaml')).toBeUndefined();
    const selecting = importing('return { inner: { a: 1 } }', { output: '[json(stdout()).inner]' });
    expect(await selecting.importFile('/x/site.toml')).toBe('{"a":1}');
    const failing = importing('process.exit(3)');
    await expect(failing.importFile('/x/site.toml')).rejects.toThrow('exited with code 3');
    expect(await failing.importFile('/x/site.json')).toBeUndefined();
  });
});

test('a snapshot holds every type with the schema that its command prints, and warns of those that fail', async () => {
  const list = command(
    'list',
    "return { type: 'Mod/Class', version: '2.0.0', capabilities: ['get'], schema: { title: 'listed' } }",
  );
  const resources = [
    manifest({
      schema: { command: command('schema', "return { title: 'printed' }") },
      set: op('set', '', { handlesExist: true }),
    }),
    manifest({ type: 'Lab/Broken', schema: { command: command('schema', 'process.exit(1)') } }),
    manifest({ type: 'Lab/Hidden', condition: '[false()]' }),
    manifest({ type: 'Lab/Adapter', kind: 'adapter', adapter: { list, inputKind: 'single' } }),
  ];
  const { entries, warnings } = await collectSchemas(openLab({ 'all.dsc.manifests.json': { resources } }).setup);
  expect(entries).toEqual([
    {
      type: TYPE,
      version: '1.0.0',
      kind: 'resource',
      capabilities: ['get', 'set', 'setHandlesExist'],
      schema: { title: 'printed' },
    },
    { type: 'Lab/Broken', version: '1.0.0', kind: 'resource', capabilities: ['get'] },
    { type: 'Lab/Adapter', version: '1.0.0', kind: 'adapter', capabilities: ['get'], schema: { type: 'object' } },
    {
      type: 'Mod/Class',
      version: '2.0.0',
      kind: 'resource',
      capabilities: ['get'],
      requireAdapter: 'Lab/Adapter',
      schema: { title: 'listed' },
    },
  ]);
  expect(warnings).toEqual(["The schema command of 'Lab/Broken' exited with code 1."]);
});
