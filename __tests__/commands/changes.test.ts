import { readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { Ajv } from 'ajv';
import { parse } from 'yaml';
import { cli, PROJECT, report } from '../support/bundle.js';
import { committed, git } from '../support/git.js';
import { makeRepo, MANIFEST_SCHEMA, SCHEMA, writeFiles } from '../support/repo.js';

const item = (name, properties, rest = {}) => ({ name, type: 'Example/Item', properties, ...rest });
const doc = (resources, rest = {}) => ({ $schema: SCHEMA, ...rest, resources });
const include = (name, properties) => ({ name, type: 'Microsoft.DSC/Include', properties });
const diff = (repo, ...args) => report(repo, ['diff', '--base', 'HEAD', ...args]);
const brief = ({ changes }) =>
  changes.map((c) => [c.environment, c.action, [...c.scope, c.name].join('/')].filter(Boolean).join(' '));

function edited(before, after) {
  const repo = committed(before);
  for (const [name, content] of Object.entries(after)) {
    if (content === null) rmSync(join(repo, name));
    else writeFiles(repo, { [name]: content });
  }
  return repo;
}

const WEB = `$schema: ${SCHEMA}
parameters:
  workers: { type: int }
resources:
  - name: Baseline
    type: Microsoft.DSC/Include
    properties: { configurationFile: baseline.dsc.yaml }
  - name: Pool
    type: Example/Item
    properties:
      workers: "[parameters('workers')]"
`;
const BANNER = '  - name: Banner\n    type: Example/Item\n    properties: { text: Hello }\n';
const baseline = (logins) => `$schema: ${SCHEMA}
resources:
  - name: sshd
    type: Example/Item
    properties:
      path: sshd_config
      content: |
        Port 22
        PasswordAuthentication ${logins}
`;
const environment = (name) =>
  `  ${name}:\n    paths: [web.dsc.yaml]\n    parameters-file: env/${name}.parameters.yaml\n`;
const FLEET = {
  '.dsc-gate.yml': `environments:\n${environment('dev')}${environment('prod')}`,
  'web.dsc.yaml': WEB + BANNER,
  'baseline.dsc.yaml': baseline('no'),
  'env/dev.parameters.yaml': 'parameters:\n  workers: 2\n',
  'env/prod.parameters.yaml': 'parameters:\n  workers: 8\n',
};
const MORE_WORKERS = { 'env/prod.parameters.yaml': 'parameters:\n  workers: 16\n' };

describe('diff', () => {
  test('lists each change in each environment, on the line that caused it', () => {
    const repo = edited(FLEET, { ...MORE_WORKERS, 'web.dsc.yaml': WEB, 'baseline.dsc.yaml': baseline('yes') });
    const { status, ...result } = diff(repo);
    expect(status).toBe(0);
    expect(brief(result).sort()).toEqual([
      'dev modified Baseline/sshd',
      'dev removed Banner',
      'prod modified Baseline/sshd',
      'prod modified Pool',
      'prod removed Banner',
    ]);
    expect(result.changes.find(({ name }) => name === 'Pool')).toEqual({
      environment: 'prod',
      document: 'web.dsc.yaml',
      scope: [],
      name: 'Pool',
      type: 'Example/Item',
      action: 'modified',
      file: 'env/prod.parameters.yaml',
      line: 2,
      differences: [{ property: 'workers', before: 8, after: 16 }],
    });
    expect(result.changes.find(({ name }) => name === 'sshd')).toMatchObject({ file: 'baseline.dsc.yaml', line: 9 });
    const schema = JSON.parse(readFileSync(join(PROJECT, 'schemas/report.schema.json'), 'utf8'));
    expect(new Ajv({ strict: false }).validate(schema, result)).toBe(true);
    const { stdout } = cli(repo, ['diff', '--base', 'HEAD']);
    expect(stdout).toContain('3 changes to the desired state');
    expect(stdout).toContain('no longer managed, and nothing removes it from the machine');
    expect(stdout).toMatch(/- +PasswordAuthentication no\n +\+ +PasswordAuthentication yes/);
  });

  test('takes each parameters file for an environment where the settings name none', () => {
    const result = diff(edited({ ...FLEET, '.dsc-gate.yml': 'exclude: []\n' }, MORE_WORKERS));
    expect(brief(result)).toEqual(['prod modified Pool']);
    expect(result.comparison.environments).toEqual([
      { name: 'dev', affected: false },
      { name: 'prod', affected: true },
    ]);
  });

  test('removes nothing because a parameters file is broken, or no longer sets a value', () => {
    const files = {
      ...FLEET,
      '.dsc-gate.yml': 'exclude: []\n',
      'web.dsc.yaml': WEB.replace('int }', 'int, defaultValue: 1 }'),
    };
    const repo = edited(files, {
      'env/prod.parameters.yaml': 'parameters: {}\n',
      'env/dev.parameters.yaml': 'parameters: [',
    });
    expect(diff(repo)).toMatchObject({
      changes: [{ environment: 'prod', action: 'modified', differences: [{ before: 8, after: 1 }] }],
      comparison: { uncompared: [{ environment: 'dev', document: 'web.dsc.yaml' }] },
    });
  });

  test('sees a document leave the selected environment', () => {
    const settings = (paths) => ({ '.dsc-gate.yml': `environments:\n  prod:\n    paths: [${paths}]\n` });
    const files = { 'a.dsc.json': doc([item('a', {})]), 'b.dsc.json': doc([item('b', {})]) };
    const repo = edited({ ...files, ...settings('a.dsc.json, b.dsc.json') }, settings('a.dsc.json'));
    expect(brief(diff(repo, '--environment', 'prod'))).toEqual(['prod removed b']);
  });

  test('lists the instances of an environment that comes or goes', () => {
    const settings = `environments:\n${environment('prod')}  test:\n    paths: [web.dsc.yaml]\n    parameters: { workers: 1 }\n`;
    const changes = brief(diff(edited(FLEET, { '.dsc-gate.yml': settings })));
    const all = ['Baseline/sshd', 'Pool', 'Banner'];
    expect(changes).toEqual([...all.map((name) => `dev removed ${name}`), ...all.map((name) => `test added ${name}`)]);
  });

  test('finds no change in a refactoring', () => {
    const host = (text) => `[concat(${text}, envvar('HOST'))]`;
    const loop = item(
      "[concat('n', string(copyIndex()))]",
      { a: "[variables('a')]", b: host("'w', '-'") },
      { copy: { name: 'all', count: 2 } },
    );
    const repo = edited(
      { 'a.dsc.json': doc([item('n0', { b: host("'w-'"), a: 1 }), item('n1', { a: 1, b: host("'w-'") })]) },
      { 'a.dsc.json': doc([loop], { variables: { a: 1 } }) },
    );
    expect(diff(repo)).toMatchObject({ changes: [], comparison: { hasChanges: false } });
    expect(cli(repo, ['diff', '--base', 'HEAD']).stdout).toContain('No change to the desired state');
  });

  test('takes a move into a group, an include or another file for a rename', () => {
    const [a, b, c] = ['a', 'b', 'c'].map((name) => item(name, { name }));
    const group = { name: 'G', type: 'Microsoft.DSC/Group', properties: doc([a]) };
    const repo = edited(
      { 'a.dsc.json': doc([a]), 'b.dsc.json': doc([b]), 'c.dsc.json': doc([c]) },
      { 'a.dsc.json': doc([group, include('I', { configurationFile: 'b.dsc.json' })]) },
    );
    renameSync(join(repo, 'c.dsc.json'), join(repo, 'd.dsc.json'));
    expect(brief(diff(repo)).sort()).toEqual(['renamed G/a', 'renamed I/b', 'renamed c']);
  });

  test('counts conditions, dependencies, requirements and deletions', () => {
    const on = { condition: "[variables('on')]" };
    const names = ['b', 'c', 'd', 'e'];
    const result = diff(
      edited(
        {
          'a.dsc.json': doc([item('a', {}, on), ...names.map((name) => item(name, { name }))], {
            variables: { on: true },
          }),
        },
        {
          'a.dsc.json': doc(
            [
              item('a', {}, on),
              item('b', { name: 'b' }, { dependsOn: ["[resourceId('Example/Item', 'c')]"] }),
              item('c', { name: 'c' }, { requireVersion: '1.2.0' }),
              item('d', { name: 'd' }, { directives: { securityContext: 'elevated' } }),
              item('e', { name: 'e', _exist: false }),
            ],
            { variables: { on: false } },
          ),
        },
      ),
    );
    expect(result.changes.map(({ differences }) => differences.map(({ property }) => property).join())).toEqual([
      '_exist',
      'condition',
      'dependsOn',
      'requireVersion',
      'securityContext',
    ]);
    expect(result.changes[0].deletes).toBe(true);
    expect(result.changes[1]).toMatchObject({ line: 4, note: expect.stringContaining('no longer managed') });
  });

  test('compares unknown values in full, and WinGet documents', () => {
    const long = (end) => doc([item('a', { text: `[concat(envvar('A'), '${'x'.repeat(20_000)}${end}')]` })]);
    const winget = (file) => ({
      $schema: 'https://raw.githubusercontent.com/PowerShell/DSC/main/schemas/2023/08/config/document.json',
      metadata: { winget: { processor: 'dscv3' } },
      resources: [item('w', { path: `\${WinGetConfigRoot}/${file}` }), item('same', { path: '${WinGetConfigRoot}/c' })],
    });
    const repo = edited(
      { 'a.dsc.json': long(1), 'b.winget': winget('a') },
      { 'a.dsc.json': long(2), 'b.winget': winget('b') },
    );
    expect(brief(diff(repo))).toEqual(['modified a', 'modified w']);
  });

  test('lists the instances of a resource whose code has changed', () => {
    const get = { executable: 'node', args: ['item.js'], input: 'stdin' };
    const manifest = {
      $schema: MANIFEST_SCHEMA,
      type: 'Example/Item',
      version: '1.0.0',
      get,
      schema: { embedded: { type: 'object' } },
    };
    const files = {
      'a.dsc.json': doc([item('a', {}), { ...item('b', {}), type: 'Example/Other' }]),
      'r/item.dsc.resource.json': manifest,
      'r/item.js': '1',
    };
    const { changes } = diff(edited(files, { 'r/item.js': '2', 'r/README.md': 'Words' }));
    expect(changes).toMatchObject([{ name: 'a', action: 'modified', differences: [], resourceFiles: ['r/item.js'] }]);
  });

  test('lists the instances of a PowerShell module whose code has changed', () => {
    const code = (body) =>
      `[DscResource()]\nclass Site {\n  [DscProperty(Key)] [string] $Name\n  [void] Set() { ${body} }\n}\n`;
    const site = {
      name: 'a',
      type: 'Web/Site',
      properties: { Name: 'a' },
      directives: { requireAdapter: 'Microsoft.Adapter/PowerShell' },
    };
    const files = {
      'a.dsc.json': doc([site, item('b', {})]),
      'Web/Web.psd1': "@{ RootModule = 'Web.psm1'; ModuleVersion = '1.0.0'; DscResourcesToExport = @('Site') }",
      'Web/Web.psm1': code('1'),
    };
    expect(diff(edited(files, { 'Web/Web.psm1': code('2') })).changes).toMatchObject([
      { name: 'a', resourceFiles: ['Web/Web.psm1'] },
    ]);
  });

  test('says so when the base is invalid or missing, and passes', () => {
    const repo = edited({ 'a.dsc.yaml': 'resources: [' }, { 'a.dsc.yaml': doc([item('a', {})]) });
    expect(diff(repo)).toMatchObject({
      status: 0,
      changes: [],
      comparison: { hasChanges: true, uncompared: [{ reason: expect.stringContaining('The base is invalid') }] },
    });
    const missing = report(repo, ['diff', '--base', 'nowhere']);
    expect(missing).toMatchObject({ status: 0, comparison: { unavailable: expect.stringContaining("'nowhere'") } });
    expect(missing.changes).toBeUndefined();
  });

  test("leaves out others' changes, on a branch and in a trial merge", () => {
    const repo = committed(
      { 'a.dsc.json': doc([item('a', { v: 1 })]), 'b.dsc.json': doc([item('b', { v: 1 })]) },
      '--initial-branch=main',
    );
    const change = (name) => {
      writeFiles(repo, { [`${name}.dsc.json`]: doc([item(name, { v: 2 })]) });
      git(repo, 'commit', '--all', '--message', 'Change');
      return git(repo, 'rev-parse', 'HEAD').trim();
    };
    git(repo, 'branch', 'topic');
    const main = change('b');
    git(repo, 'checkout', 'topic');
    const topic = change('a');
    expect(brief(report(repo, ['diff', '--base', 'main']))).toEqual(['modified a']);
    const { files } = report(repo, ['validate', '--changed-only', '--base', main.slice(0, 8)]);
    expect(files.map(({ path }) => path)).toEqual(['a.dsc.json']);
    git(repo, 'checkout', '--detach', 'main');
    git(repo, 'merge', 'topic', '--message', `Merge ${topic} into ${main}`);
    expect(brief(report(repo, ['diff', '--base', 'main~1']))).toEqual(['modified a']);
  });
});

describe('secrets in a diff', () => {
  const key = (defaultValue) => ({ parameters: { key: { type: 'secureString', defaultValue } } });

  test('the output is the same whether or not a guess is right', () => {
    const guess = { condition: "[equals(tryGet(parameters('key'), 'secureString'), 'guessed-it')]" };
    const repo = edited(
      { 'a.dsc.json': doc([item('a', {})], key()) },
      { 'a.dsc.json': doc([item('a', {}), item('b', { v: 1 }, guess)], key()) },
    );
    const [right, wrong] = ['guessed-it', 'other-text'].map((value) => diff(repo, '--parameters', `key: ${value}`));
    expect(brief(right)).toEqual(['added b']);
    expect(JSON.stringify(right.changes).replace('<secret>', 'guessed-it')).toEqual(JSON.stringify(wrong.changes));
  });

  test('an edited secret is a change, and neither side is shown', () => {
    const version = (secret, login) =>
      doc(
        [
          item('a', { text: "[parameters('key')]" }),
          item('b', { login }),
          item('c', {
            password: `literal-${secret}`,
            content: `user=app\npassword=inside-${secret}\n`,
            note: "[variables('dbPassword')]",
          }),
        ],
        { ...key(secret), variables: { dbPassword: `variable-${secret}` } },
      );
    const repo = edited(
      { 'a.dsc.json': version('0ld-s3cret', 'w4s-plain') },
      { 'a.dsc.json': version('n3w-s3cret', "[parameters('key')]") },
    );
    expect(brief(diff(repo))).toEqual(['modified a', 'modified b', 'modified c']);
    for (const format of ['text', 'json', 'markdown']) {
      expect(cli(repo, ['diff', '--base', 'HEAD', '--format', format]).stdout).not.toMatch(/s3cret|w4s-plain/);
    }
    expect(cli(repo, ['render']).stdout).not.toContain('s3cret');
  });

  test("a property that the resource's schema marks as secret is withheld at the base too", () => {
    const schema = { embedded: { type: 'object', properties: { pin: { type: 'string', format: 'password' } } } };
    const manifest = {
      $schema: MANIFEST_SCHEMA,
      type: 'Example/Item',
      version: '1.0.0',
      get: { executable: 'node', input: 'stdin' },
      schema,
    };
    const repo = edited(
      { 'a.dsc.json': doc([item('a', { pin: 'abc' })]), 'r/item.dsc.resource.json': manifest },
      { 'a.dsc.json': doc([item('a', { pin: 'xyz' })]) },
    );
    expect(diff(repo).changes[0].differences).toEqual([{ property: 'pin', before: '<secret>', after: '<secret>' }]);
  });

  test.each([
    "[string(createObject('parameters', createObject('key', secret('k'), 'size', variables('size'))))]",
    `[concat('{"parameters": {"key": "', tryGet(parameters('key'), 'secureString'), '", "size": ', string(variables('size')), '}}')]`,
    "[format('parameters:\n  key: {0}\n  size: {1}', envvar('KEY'), variables('size'))]",
  ])('a number beside a secret in %s is compared', (parametersContent) => {
    const inner = doc([item('a', { size: "[parameters('size')]", text: "[parameters('key')]" })], {
      parameters: { ...key().parameters, size: { type: 'int' } },
    });
    const outer = (size) =>
      doc([include('I', { configurationFile: 'inner.dsc.json', parametersContent })], {
        variables: { size },
        ...key(),
      });
    const { changes } = diff(edited({ 'a.dsc.json': outer(1), 'inner.dsc.json': inner }, { 'a.dsc.json': outer(2) }));
    expect(changes).toMatchObject([
      { file: 'a.dsc.json', line: 4, differences: [{ property: 'size', before: 1, after: 2 }] },
    ]);
  });
});

describe('render', () => {
  test('prints the desired state of one environment', () => {
    const { status, stdout } = cli(makeRepo(FLEET), ['render', '--environment', 'prod']);
    expect(status).toBe(0);
    const instances = [
      { name: 'Baseline' },
      { name: 'sshd', scope: ['Baseline'] },
      { properties: { workers: 8 } },
      { name: 'Banner' },
    ];
    expect(parse(stdout).documents).toMatchObject([{ environment: 'prod', document: 'web.dsc.yaml', instances }]);
  });

  test('leaves out what does not run, and shows unknown values as expressions', () => {
    const resources = [
      item('off', {}, { condition: '[false()]' }),
      item('none', {}, { copy: { name: 'none', count: 0 } }),
      item('on', { host: "[concat(variables('v'), envvar('HOST'))]" }),
    ];
    const { documents } = report(makeRepo({ 'a.dsc.json': doc(resources, { variables: { v: 'web-' } }) }), ['render']);
    expect(documents[0].instances).toMatchObject([
      { name: 'on', properties: { host: "[concat('web-', envvar('HOST'))]" } },
    ]);
  });
});
