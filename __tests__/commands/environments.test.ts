import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from '@jest/globals';
import { cleanEnv, CLI, cli, report } from '../support/bundle.js';
import { committed, git } from '../support/git.js';
import { makeRepo, SCHEMA, writeFiles } from '../support/repo.js';

const echo = (output) =>
  `resources:\n  - { name: say, type: Microsoft.DSC.Debug/Echo, properties: { output: "${output}" } }\n`;
const WEB = `$schema: ${SCHEMA}
parameters:
  port: { type: int, maxValue: 65535 }
  host: { type: string }
${echo("[concat(parameters('host'), ':', string(parameters('port')))]")}`;
const PLAIN = `$schema: ${SCHEMA}\n${echo('plain')}`;
const SETTINGS = `environments:
  dev:
    paths: [web.dsc.yaml]
    parameters: { port: 80, host: dev.example }
  prod:
    paths: [web.dsc.yaml]
    parameters-file: [common.yaml, prod.yaml]
`;
const FLEET = {
  '.dsc-gate.yml': SETTINGS,
  'web.dsc.yaml': WEB,
  'other.dsc.yaml': PLAIN,
  'common.yaml': 'port: 1\nhost: common.example\n',
  'prod.yaml': 'host: prod.example\n',
};
const brief = ({ findings }) =>
  findings.map(({ level, rule, file, environments }) => [level, rule, file, environments]);
const outputs = ({ instances }) => instances.map(({ actualState }) => actualState.output);

describe('environments', () => {
  const repo = committed(FLEET);

  it('reports a finding once, with the environments that have it', () => {
    const broken = makeRepo({
      ...FLEET,
      '.dsc-gate.yml': `${SETTINGS}  a: { paths: [web.dsc.yaml], parameters-file: common.yaml }\n  b: { paths: ['w*'], parameters: { port: 2 } }\n`,
      'common.yaml': 'port: 99999\nhost: h\n',
      'other.dsc.yaml': `${PLAIN}bogus: 1\n`,
    });
    const all = report(broken, ['validate']);
    expect(brief(all)).toEqual([
      ['error', 'invalid-parameter-value', 'common.yaml', ['prod', 'a']],
      ['error', expect.any(String), 'other.dsc.yaml', undefined],
      ['warning', 'missing-parameter', 'web.dsc.yaml', ['b']],
    ]);
    expect(all.findings[0].message).toMatch(/Environments: prod, a\.$/);
    expect(report(broken, ['validate', '--environment', 'dev']).findings).toMatchObject([{ file: 'other.dsc.yaml' }]);
  });

  it("runs only the environment's documents, with the later file winning", () => {
    expect(outputs(report(repo, ['test', '--environment', 'prod']))).toEqual(['prod.example:1']);
    expect(outputs(report(repo, ['apply', '--environment', 'dev', '--parameters', 'port: 7']))).toEqual([
      'dev.example:7',
    ]);
  });

  it('never picks an environment unasked', () => {
    expect(brief(report(repo, ['what-if', 'web.dsc.yaml']))[0]).toEqual([
      'error',
      'missing-parameter',
      'web.dsc.yaml',
      undefined,
    ]);
    const refused = report(repo, ['apply', '*.dsc.yaml', '--parameters', '{port: 1, host: h}', '--fail-on', 'never']);
    expect(refused).toMatchObject({
      status: 1,
      instances: [],
      findings: [{ rule: 'run-refused', file: 'web.dsc.yaml' }],
    });
    expect(report(repo, ['apply', 'other.dsc.yaml']).status).toBe(0);
  });

  it.each([
    [['validate', '--environment', 'prd'], "Did you mean 'prod'?"],
    [['apply', 'other.dsc.yaml', '--environment', 'prod'], "not a document of the environment 'prod'"],
    [['validate', '--parameters-file', '-'], 'standard input is empty'],
  ])('refuses %j', (args, message) => {
    expect(cli(repo, args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });

  it('fails on a path that does not exist', () => {
    const typo = makeRepo({
      'other.dsc.yaml': PLAIN,
      '.dsc-gate.yml': 'environments: { a: { paths: [othr.dsc.yaml] } }',
    });
    expect(brief(report(typo, ['validate']))).toEqual([['error', 'missing-document', '.dsc-gate.yml', undefined]]);
  });

  it("checks an included document by itself only where it is an environment's own", () => {
    const include = { configurationFile: 'web.dsc.yaml', parametersContent: 'parameters: { port: 1, host: h }' };
    const nested = makeRepo({
      'web.dsc.yaml': WEB,
      'site.dsc.json': JSON.stringify({
        $schema: SCHEMA,
        resources: [{ name: 'i', type: 'Microsoft.DSC/Include', properties: include }],
      }),
      '.dsc-gate.yml': 'environments: { all: {}, alone: { paths: [web.dsc.yaml], parameters: { port: 1 } } }',
    });
    expect(brief(report(nested, ['validate']))).toEqual([['warning', 'missing-parameter', 'web.dsc.yaml', ['alone']]]);
  });

  it('takes repeated files and standard input, the later winning', () => {
    const files = ['common.yaml', '-', 'prod.yaml'].flatMap((file) => ['--parameters-file', file]);
    const options = { cwd: repo, env: cleanEnv(), encoding: 'utf8', input: '{"port": 9, "host": "piped"}' };
    const { stdout } = spawnSync(
      process.execPath,
      [CLI, 'test', 'web.dsc.yaml', ...files, '--format', 'json'],
      options,
    );
    expect(outputs(JSON.parse(stdout))).toEqual(['prod.example:9']);
  });
});

describe('options in the settings', () => {
  it.each(['3.0', "'3.0'", '3.0.2'])('take dsc-version %s, which the option beats', (version) => {
    const repo = makeRepo({ 'a.dsc.yaml': PLAIN, '.dsc-gate.yml': `dsc-version: ${version}` });
    expect(report(repo, ['validate']).dscVersion).toBe('3.0');
    expect(report(repo, ['validate', '--dsc-version', '3.2']).dscVersion).toBe('3.2');
  });

  it('take fail-on, which the option beats', () => {
    const repo = makeRepo({ 'a.dsc.yaml': `${PLAIN}variables: { unused: 1 }`, '.dsc-gate.yml': 'fail-on: warning' });
    expect(report(repo, ['validate']).status).toBe(1);
    expect(report(repo, ['validate', '--fail-on', 'error']).status).toBe(0);
  });

  it.each([
    'dsc-version: 9',
    'engine: other',
    'environments: { a: { parameters-file: [gone.yaml] } }',
    'environments: [a]',
  ])('refuse %s', (settings) => {
    const repo = makeRepo({ 'a.dsc.yaml': PLAIN, '.dsc-gate.yml': settings });
    expect(report(repo, ['validate', '--environment', 'a']).findings).toMatchObject([{ rule: 'invalid-settings' }]);
  });
});

describe('files found by name', () => {
  const repo = makeRepo({
    'web.dsc.yaml': WEB,
    'env/dev.parameters.yaml': 'parameters: { port: 80, host: dev.example }',
    'env/prod.parameters.yml': 'parameters: { port: 99999, host: p }',
    'env/qa.parameters.yaml': 'parameters: [',
    'env/staging.parameters.json': '{"parameters": {"port": 80}}',
    'env/stray.parameters.yaml': 'colour: red',
    'azure/main.parameters.json': '{"contentVersion": "1.0.0.0", "parameters": {"port": {"value": "http"}}}',
  });

  it("are checked, apart from Azure's", () => {
    const result = report(repo, ['validate']);
    expect(brief(result)).toEqual([
      ['error', 'invalid-parameter-value', 'env/prod.parameters.yml', undefined],
      ['error', 'syntax', 'env/qa.parameters.yaml', undefined],
      ['warning', 'missing-parameter', 'env/staging.parameters.json', undefined],
    ]);
    expect(result.files).toContainEqual(expect.objectContaining({ path: 'env/stray.parameters.yaml', checked: false }));
    expect(JSON.stringify(result)).not.toContain('azure/');
  });

  it('are checked against documents that are not selected', () => {
    expect(report(repo, ['validate', 'env/prod.parameters.yml']).findings).toMatchObject([
      { rule: 'invalid-parameter-value' },
    ]);
    expect(report(repo, ['validate', 'env/dev.parameters.yaml']).status).toBe(0);
  });

  it('may hold a value that one of their documents accepts', () => {
    const files = {
      'a.dsc.yaml': WEB,
      'b.dsc.yaml': WEB.replace(', maxValue: 65535', ''),
      'x.parameters.yaml': 'port: 99999',
    };
    expect(report(makeRepo(files), ['validate']).findings).toEqual([]);
  });

  it('are checked where a later override replaces all their values', () => {
    const overrides = ['prod.parameters.yml', 'dev.parameters.yaml'].map((name) => ({
      paths: ['.'],
      'parameters-file': `env/${name}`,
    }));
    const config = join(makeRepo({ 'both.json': JSON.stringify({ overrides }) }), 'both.json');
    expect(brief(report(repo, ['validate', '--config', config]))[0]).toContain('env/prod.parameters.yml');
  });

  it('can be selected as an environment', () => {
    expect(outputs(report(repo, ['test', '--environment', 'dev']))).toEqual(['dev.example:80']);
  });
});

describe('published values', () => {
  const published = (repo, ...args) => {
    cli(repo, ['test', ...args, '--report-file', 'out.txt']);
    return readFileSync(join(repo, 'out.txt'), 'utf8');
  };

  it('are those of a file that is as committed, line ends apart', () => {
    const repo = committed(FLEET);
    git(repo, 'gc');
    writeFiles(repo, { 'prod.yaml': 'host: prod.example\r\n' });
    expect(published(repo, '--environment', 'prod')).toContain('prod.example');
    writeFiles(repo, { 'prod.yaml': 'host: injected.example\n' });
    git(repo, 'add', 'prod.yaml');
    expect(published(repo, '--environment', 'prod')).not.toContain('injected.example');
  });

  it('are not those of a file that a filter decrypted', () => {
    const repo = committed({ 'web.dsc.yaml': WEB, '.gitattributes': 'values.yaml filter=rot\n' });
    git(repo, 'config', 'filter.rot.clean', 'tr a-z n-za-m');
    writeFiles(repo, { 'values.yaml': 'port: 1\nhost: hidden.example\n' });
    git(repo, 'add', '.');
    git(repo, 'commit', '--message', 'Encrypt');
    expect(published(repo, 'web.dsc.yaml', '--parameters-file', 'values.yaml')).not.toContain('hidden.example');
  });

  const including = (properties, head = '') =>
    `$schema: ${SCHEMA}\n${head}resources:\n  - { name: i, type: Microsoft.DSC/Include, properties: ${JSON.stringify(properties)} }\n`;

  it("are those that an included document's allowedValues list", () => {
    const parametersContent = "[string(createObject('parameters', createObject('tier', parameters('tier'))))]";
    const repo = makeRepo({
      'site.dsc.yaml': including(
        { configurationFile: 'part.yaml', parametersContent },
        'parameters: { tier: { type: string } }\n',
      ),
      'part.yaml': `$schema: ${SCHEMA}\nparameters: { tier: { type: string, allowedValues: [platinum] } }\n${echo("[parameters('tier')]")}`,
    });
    const { instances } = JSON.parse(published(repo, 'site.dsc.yaml', '--parameters', 'tier: platinum'));
    expect(instances.at(-1).actualState).toEqual({ output: 'platinum' });
  });

  it("are those that the including document's allowedValues list, but not the others that it passes", () => {
    const passed = "createObject('port', 1, 'host', parameters('tier'), 'other', parameters('other'))";
    const parametersContent = `[string(createObject('parameters', ${passed}))]`;
    const head = 'parameters: { tier: { type: string, allowedValues: [platinum] }, other: { type: string } }\n';
    const repo = makeRepo({
      'site.dsc.yaml': including({ configurationFile: 'part.yaml', parametersContent }, head),
      'part.yaml': `$schema: ${SCHEMA}
parameters: { port: { type: int }, host: { type: string }, other: { type: string } }
${echo("[parameters('host')]")}  - { name: b, type: Microsoft.DSC.Debug/Echo, properties: { output: "[parameters('other')]" } }`,
    });
    const text = published(repo, 'site.dsc.yaml', '--parameters', '{ tier: platinum, other: unlisted }');
    expect(text).toContain('"output": "platinum"');
    expect(text).not.toContain('unlisted');
  });

  it("are those of an include's file only while it is as committed", () => {
    const repo = committed({
      'site.dsc.yaml': including({ configurationFile: 'web.dsc.yaml', parametersFile: 'values.yaml' }),
      'web.dsc.yaml': WEB,
      'values.yaml': 'parameters: { port: 1, host: open.example }',
    });
    expect(published(repo, 'site.dsc.yaml')).toContain('open.example');
    writeFiles(repo, { 'values.yaml': 'parameters: { port: 1, host: injected.example }' });
    expect(published(repo, 'site.dsc.yaml')).not.toContain('injected.example');
  });
});
