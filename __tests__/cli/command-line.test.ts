import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from '@jest/globals';
import { OPTIONS } from '../../src/config/option-table.js';
import { RULES } from '../../src/rules/index.js';
import { cleanEnv, cli, CLI, PROJECT, report } from '../support/bundle.js';
import { VALID } from '../support/samples.js';
import { copyOfExamples, makeRepo } from '../support/repo.js';

const contentsOf = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));

describe('help and misuse', () => {
  const repo = makeRepo({ 'a.yaml': VALID });

  it('lists every flag', () => {
    const helps = ['apply', 'export', 'validate', 'report'].map((verb) => cli(repo, [verb, '--help']));
    expect(helps.map(({ status }) => status)).toEqual([0, 0, 0, 0]);
    const stdout = helps.map((help) => help.stdout).join('');
    for (const { name } of OPTIONS.filter((option) => option.group)) expect(stdout).toContain(`--${name} `);
  });

  it('lists every rule, and explains one', () => {
    const { stdout } = cli(repo, ['rules']);
    for (const { id } of RULES) expect(stdout).toContain(` ${id} `);
    expect(cli(repo, ['rules', 'drift']).stdout).toContain('ignore-drift');
  });

  it('prints the version of the package', () => {
    expect(cli(repo, ['--version']).stdout.trim()).toBe(
      JSON.parse(readFileSync(join(PROJECT, 'package.json'), 'utf8')).version,
    );
  });

  it.each([
    ['', /Usage: dsc-gate/],
    ['valdate', /Did you mean validate/],
    ['help aply', /unknown command 'aply'\s+\(Did you mean apply/],
    ['validate --fail-of never', /Did you mean --fail-on/],
    ['validate --fail-on warnings', /Did you mean 'warning'/],
    ['validate --dsc-version 2', /3\.0, 3\.1, 3\.2, 3\.3/],
    ['validate --shard 0/2', /i\/n/],
    ['validate --config a --config b', /given twice/],
    ['validate --parameters-file absent.yaml', /no parameters file/],
    ['validate --parameters a=1', /'port: 8080'/],
    ['a.yaml', /command comes first/],
    ['test --export-file out.yaml', /only in the mode export/],
    ['export a.yaml --format json', /--export-file/],
    ['validate --working-directory absent', /not a folder/],
    ['test --timeout soon', /seconds/],
    ['test --concurrency 0', /whole number/],
    ['test --resource-path absent', /not a folder/],
    ['apply', /no default paths/],
    ['rules drfit', /Did you mean 'drift'/],
  ])('answers "%s" with exit code 2 and the cause', (command, message) => {
    const { status, stderr } = cli(repo, command.split(' ').filter(Boolean));
    expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
    expect(stderr).not.toMatch(/^\s+at /m);
  });
});

describe('the examples', () => {
  /** Runs the command line with a hook that writes down each process and connection that it starts. */
  function traced(repo, mode) {
    const scratch = makeRepo({
      'trace.cjs': `
const note = (line) => require('node:fs').appendFileSync(__dirname + '/calls', line + '\\n');
const children = require('node:child_process');
const wrap = (object, name, describe) => {
  const original = object[name];
  object[name] = function (...args) { note(describe(...args)); return original.apply(this, args); };
};
wrap(children.ChildProcess.prototype, 'spawn', (options) => options.args.slice(1).join(' '));
for (const name of ['spawnSync', 'execSync', 'execFileSync']) wrap(children, name, (file) => file);
wrap(require('node:net').Socket.prototype, 'connect', () => 'connect');
require('node:module').syncBuiltinESMExports();`,
      calls: '',
    });
    const { status } = spawnSync(process.execPath, ['--require', join(scratch, 'trace.cjs'), CLI, mode], {
      cwd: repo,
      env: cleanEnv(),
    });
    return { status, calls: readFileSync(join(scratch, 'calls'), 'utf8').split('\n').filter(Boolean) };
  }

  it('validate without a process or a connection', () => {
    expect(traced(copyOfExamples(), 'validate')).toEqual({ status: 0, calls: [] });
  });

  it('preview without a plain set or a delete, and stay untouched', () => {
    const repo = copyOfExamples();
    const { status, calls } = traced(repo, 'what-if');
    expect(status).toBe(0);
    expect(new Set(calls.filter((call) => call.includes('file.mjs')))).toEqual(
      new Set(['file.mjs get', 'file.mjs set --what-if']),
    );
    expect(contentsOf(join(repo, 'site'))).toEqual(contentsOf(join(PROJECT, 'examples/site')));
  });

  it('show drift on the line of the property, and none after apply', () => {
    const repo = copyOfExamples();
    const preview = report(repo, ['what-if']);
    expect(preview.findings).toMatchObject([
      { rule: 'drift', level: 'warning', line: 14, message: expect.stringMatching(/port = 8080.*port = 80\b/s) },
      { rule: 'drift', level: 'warning', line: 38 },
    ]);
    expect(
      preview.instances.filter((instance) => instance.differences.length > 0).map((instance) => instance.preview),
    ).toEqual(['native', 'inferred']);
    expect(cli(repo, ['apply', 'site.dsc.yaml']).status).toBe(0);
    expect(existsSync(join(repo, 'site/maintenance.txt'))).toBe(false);
    expect(report(repo, ['test'])).toMatchObject({ status: 0, findings: [] });
  });

  it('give a snapshot of schemas that checks documents where the resource is absent', () => {
    const repo = makeRepo({
      'a.yaml': VALID.replace('Microsoft.DSC.Debug/Echo', 'Example/File').replace('output', 'pth'),
    });
    expect(cli(repo, ['validate']).status).toBe(0);
    const saved = cli(repo, ['schemas'], { DSC_RESOURCE_PATH: join(PROJECT, 'examples/resources/file') });
    expect(saved).toMatchObject({ status: 0, stderr: expect.stringContaining('.dsc-gate.schemas.json') });
    expect(report(repo, ['validate']).findings).toMatchObject([{ rule: 'property-schema-mismatch', line: 6 }]);
  });
});
