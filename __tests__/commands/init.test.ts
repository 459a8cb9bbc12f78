import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from '@jest/globals';
import { parse } from 'yaml';
import { cli, report } from '../support/bundle.js';
import { example } from '../support/manual.js';
import { makeRepo, SCHEMA } from '../support/repo.js';
import { describeWith } from '../support/tools.js';

const WORKFLOW = '.github/workflows/dsc-gate.yml';
const WRITTEN = [WORKFLOW, '.dsc-gate.yml', '.dsc-gate.editor.json', '.vscode/settings.json'];
const document = (parameter) =>
  `$schema: ${SCHEMA}\nparameters: { workers: ${parameter} }\nresources:
  - { name: A, type: Microsoft.DSC.Debug/Echo, properties: { output: "[parameters('workers')]" } }\n`;
const FILES = {
  'machines/web.dsc.yaml': document('{ type: int }'),
  'machines/db (old).yaml': document('{ type: int, maxValue: 8 }'),
  'env/dev.parameters.yaml': 'parameters: { workers: 1 }',
  'env/prod.parameters.json': { parameters: { workers: 8 } },
};
const read = (repo, path) => readFileSync(join(repo, path), 'utf8');

describe('init', () => {
  it('declares the environments that it finds, and what it writes passes validate', () => {
    const repo = makeRepo(FILES);
    const { status, stdout } = cli(repo, ['init']);
    expect(status).toBe(0);
    for (const path of WRITTEN) expect(stdout).toContain(`Wrote ${path}.`);
    expect(stdout).toContain('machines/web.dsc.yaml: # yaml-language-server: $schema=../.dsc-gate.editor.json');
    const paths = ['machines/db (old).yaml', 'machines/web.dsc.yaml'];
    expect(parse(read(repo, '.dsc-gate.yml')).environments).toEqual({
      dev: { paths, 'parameters-file': 'env/dev.parameters.yaml' },
      prod: { paths, 'parameters-file': 'env/prod.parameters.json' },
    });
    expect(read(repo, WORKFLOW)).toBe(example('docs/recipes.md', 'Gate pull requests', 'yaml'));
    expect(read(repo, '.vscode/settings.json')).toContain('machines/db ?old?.yaml');
    expect(report(repo, ['validate'])).toMatchObject({ status: 0, findings: [] });
  });

  it('writes as a comment an environment that would bring an error', () => {
    const repo = makeRepo({ ...FILES, 'env/big.parameters.yaml': 'parameters: { workers: 9 }' });
    expect(cli(repo, ['init']).stdout).toMatch(/Uncomment .*\(big\)/);
    expect(Object.keys(parse(read(repo, '.dsc-gate.yml')).environments)).toEqual(['dev', 'prod']);
    expect(report(repo, ['validate']).status).toBe(0);
  });

  it('takes no environment from the parameters file of an include', () => {
    const include = `{ configurationFile: web.dsc.yaml, parametersFile: web.parameters.yaml }`;
    const repo = makeRepo({
      'web.dsc.yaml': document('{ type: int }'),
      'web.parameters.yaml': 'parameters: { workers: 1 }',
      'all.dsc.yaml': `$schema: ${SCHEMA}\nresources: [{ name: Web, type: Microsoft.DSC/Include, properties: ${include} }]`,
    });
    cli(repo, ['init']);
    expect(parse(read(repo, '.dsc-gate.yml'))).toBeNull();
    expect(report(repo, ['validate'])).toMatchObject({ status: 0, findings: [] });
  });

  it('changes no file that exists, and says what to add', () => {
    const own = Object.fromEntries(WRITTEN.map((path) => [path, '{}\n']));
    const repo = makeRepo({ ...FILES, ...own });
    const { status, stdout } = cli(repo, ['init']);
    expect(status).toBe(0);
    for (const path of WRITTEN)
      expect([read(repo, path), stdout]).toEqual(['{}\n', expect.stringContaining(`Skipped ${path}`)]);
    for (const advice of ['uses: OWNER/dsc-gate@v0', 'env/dev.parameters.yaml', '"yaml.schemas"'])
      expect(stdout).toContain(advice);
  });

  it('adds no second workflow or settings file', () => {
    const repo = makeRepo({
      '.github/workflows/ci.yaml': 'steps:\n  - uses: acme/dsc-gate@v0\n',
      '.dsc-gate.yaml': '',
    });
    expect(cli(repo, ['init']).stdout).toContain('.github/workflows/ci.yaml runs dsc-gate');
    expect([WORKFLOW, '.dsc-gate.yml'].filter((path) => existsSync(join(repo, path)))).toEqual([]);
  });

  it('writes nothing if one file cannot be written', () => {
    const repo = makeRepo({ '.vscode': 'a file' });
    expect(cli(repo, ['init'])).toMatchObject({ status: 2, stderr: expect.stringContaining('not a folder') });
    expect(WRITTEN.filter((path) => existsSync(join(repo, path)))).toEqual([]);
  });

  it('is listed with every other verb under its task in the help', () => {
    const { stdout } = cli(makeRepo(), ['--help']);
    expect(stdout).toMatch(
      /Set up and write:\n {2}init .*Check and review:\n {2}validate .*Run on a machine:\n {2}test /s,
    );
    expect(stdout).toMatch(/Other commands:\n {2}help [^\n]*\n\n/);
  });
});

describeWith('actionlint')('the workflow of init', () => {
  it('passes actionlint', () => {
    const repo = makeRepo();
    cli(repo, ['init', '--action', 'acme/gate@v0.1.0']);
    expect(read(repo, WORKFLOW)).toContain('uses: acme/gate@v0.1.0');
    expect(spawnSync('actionlint', [WORKFLOW], { cwd: repo, encoding: 'utf8' })).toMatchObject({
      status: 0,
      stdout: '',
    });
  });
});
