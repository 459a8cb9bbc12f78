import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, linkSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from '@jest/globals';
import { EXPORT_MARKER } from '../../src/commands/export.js';
import { checkOutputs, outputsOf } from '../../src/commands/gate/outputs.js';
import { action } from '../support/action.js';
import { cleanEnv, CLI, cli } from '../support/bundle.js';
import { makeRepo, SCHEMA, writeFiles } from '../support/repo.js';
import { makeStore, operation, storeManifest } from '../support/store.js';

const linux = process.platform === 'linux' ? test : test.skip;
const unprivileged = process.platform === 'linux' && process.getuid() !== 0 ? test : test.skip;

const documentOf = (...resources) => ({ $schema: SCHEMA, resources });
const stored = (key, more) => ({ name: key, type: 'Test/Store', properties: { key, value: 'x', ...more } });
const FILES = {
  'store.dsc.resource.json': storeManifest(),
  'site.dsc.json': documentOf(stored('motd')),
  'query.dsc.json': documentOf({ name: 'all', type: 'Test/Store' }),
  'backup.dsc.json': `${EXPORT_MARKER}\n${JSON.stringify(documentOf(stored('earlier')))}`,
  'notes.txt': 'Call the data centre.\n',
  'empty.yaml': '',
  'package.json': { version: '1.0.0' },
  'other.sarif': { version: '2.1.0', runs: [{ tool: { driver: { name: 'linter' } } }] },
};

const read = (repo, name) => readFileSync(join(repo, name), 'utf8');
const contents = (repo) => Object.fromEntries(readdirSync(repo).map((name) => [name, read(repo, name)]));

/** Runs a script in which `gate` is the command line. */
function shell(cwd, script, env) {
  const text = `gate() { "${process.execPath}" "${CLI}" "$@"; }; ${script}`;
  return spawnSync('bash', ['-o', 'pipefail', '-c', text], { cwd, env: cleanEnv(env), encoding: 'utf8' });
}

describe('an output is refused before anything runs', () => {
  test.each([
    ['apply site.dsc.json --report-file site.dsc.json', 'is an input'],
    ['apply site.dsc.json --report-file backup.dsc.json', 'is not a dsc-gate report'],
    ['apply site.dsc.json --report-file package.json', 'is not a dsc-gate report'],
    ['apply site.dsc.json --sarif-file other.sarif', 'is not a SARIF file from dsc-gate'],
    ['apply site.dsc.json --parameters-file empty.yaml --report-file empty.yaml', 'is an input'],
    ['apply site.dsc.json --report-file out --sarif-file ./out', 'are both'],
    ['apply site.dsc.json --report-file out --sarif-file out/a.sarif', 'are both'],
    ['apply site.dsc.json --report-file .', 'it is a folder'],
    ['apply site.dsc.json --report-file notes.txt/report.json', 'cannot be written'],
    ['export query.dsc.json --export-file query.dsc.json', 'is an input'],
    ['export *.dsc.json --export-file backup.dsc.json', 'is an input'],
    ['export query.dsc.json --export-file site.dsc.json', 'is not an earlier export'],
    ['export query.dsc.json --export-file notes.txt', 'is not an earlier export'],
    ['export query.dsc.json --export-file store.dsc.resource.json', 'is not an earlier export'],
    ['schemas site.dsc.json', 'is not a valid schema snapshot'],
  ])('%s', (command, cause) => {
    const [repo, store] = [makeRepo(FILES), makeStore()];
    const before = contents(repo);
    expect(cli(repo, command.split(' '), store.env)).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(cause),
    });
    expect([contents(repo), store.calls()]).toEqual([before, []]);
  });

  test('by the action too', async () => {
    const [repo, store] = [makeRepo(FILES), makeStore()];
    const run = await action(repo, { mode: 'apply', paths: 'site.dsc.json', 'sarif-file': 'notes.txt' }, store);
    expect([run.status, read(repo, 'notes.txt'), store.calls()]).toEqual([2, FILES['notes.txt'], []]);
  });

  linux.each([
    ['a hard link', linkSync],
    ['a symbolic link', symlinkSync],
  ])('when it is %s to an input', (_, link) => {
    const [repo, output] = [makeRepo(FILES), join(makeRepo(), 'state.json')];
    link(join(repo, 'query.dsc.json'), output);
    expect(cli(repo, ['export', 'query.dsc.json', '--export-file', output]).stderr).toContain('is an input');
  });

  linux.each([
    ['--report-file /dev/full', 'the disk is full'],
    ['--report-file log.txt > log.txt', 'own output'],
    [`--report-file ${'n'.repeat(300)}`, 'name is too long'],
  ])('case %#: %.35s', (flags, cause) => {
    const store = makeStore();
    const { status, stderr } = shell(makeRepo(FILES), `gate apply site.dsc.json ${flags}`, store.env);
    expect([status, stderr, store.calls()]).toEqual([2, expect.stringContaining(cause), []]);
  });

  unprivileged.each(['mkdir -m 555 out', 'mkdir out; touch out/a.json; chmod 444 out/a.json'])('after %s', (setUp) => {
    const store = makeStore();
    const run = shell(makeRepo(FILES), `${setUp}; gate apply site.dsc.json --report-file out/a.json`, store.env);
    expect([run.status, run.stderr, store.calls()]).toEqual([2, expect.stringContaining('permission is denied'), []]);
  });

  test('when two names differ only in letter case, on Windows', () => {
    const repo = makeRepo();
    const outputs = outputsOf({ reportFile: join(repo, 'out.json'), sarifFile: join(repo, 'OUT.json') });
    expect(() => checkOutputs(repo, outputs, [], 'win32')).toThrow('are both');
  });
});

describe('an output', () => {
  test('goes into a new folder, and replaces an earlier one of its kind', () => {
    const [repo, store] = [makeRepo(FILES), makeStore()];
    const flags = '--export-file a/b/state.yaml --report-file a/report.json --sarif-file empty.yaml'.split(' ');
    for (const value of ['first', 'second']) {
      store.put('motd', { value });
      expect(cli(repo, ['export', 'query.dsc.json', ...flags], store.env)).toMatchObject({ status: 0, stderr: '' });
      expect(read(repo, 'a/b/state.yaml')).toContain(value);
    }
    expect(readdirSync(join(repo, 'a'))).toEqual(['b', 'report.json']);
  });

  test('does not replace a document that an input includes', () => {
    const include = { name: 'i', type: 'Microsoft.DSC/Include', properties: { configurationFile: 'query.dsc.json' } };
    const repo = makeRepo({ ...FILES, 'outer.dsc.json': documentOf(include) });
    const before = contents(repo);
    const run = cli(repo, ['export', 'outer.dsc.json', '--export-file', 'query.dsc.json'], makeStore({ a: 1 }).env);
    expect([run.status, contents(repo)]).toEqual([2, before]);
  });

  linux('keeps the permissions of an earlier file, and a link to it from outside the repository', () => {
    const [repo, link] = [makeRepo(FILES), join(makeRepo(), 'latest.json')];
    const file = join(repo, 'empty.yaml');
    chmodSync(file, 0o600);
    symlinkSync(file, link);
    cli(repo, ['validate', '--report-file', link]);
    expect([statSync(file).mode & 0o777, lstatSync(link).isSymbolicLink()]).toEqual([0o600, true]);
    expect(JSON.parse(read(repo, 'empty.yaml')).mode).toBe('validate');
  });

  linux.each([
    '--report-file /dev/stdout',
    '--report-file /dev/stdout | cat',
    '--report-file /dev/stdout > log.txt; grep -q ✔ log.txt && cat log.txt',
    '--report-file >(cat)',
    '--report-file /dev/null --sarif-file /dev/null --format json',
  ])('may be a stream: %s', (flags) => {
    const run = shell(makeRepo(FILES), `gate validate site.dsc.json ${flags}`);
    expect(run).toMatchObject({ status: 0, stdout: expect.stringContaining('"verdict": "passed"') });
  });

  linux('that is cut short leaves the earlier file as it was', () => {
    const repo = makeRepo(FILES);
    const before = contents(repo);
    const script = 'ulimit -f 1; gate export query.dsc.json --export-file backup.dsc.json';
    const run = shell(repo, script, makeStore({ motd: 'long text '.repeat(500) }).env);
    expect([run.status, run.stderr, contents(repo)]).toEqual([2, expect.stringContaining('EFBIG'), before]);
  });

  linux.each(['rules', '--help', 'validate', 'export query.dsc.json'])(
    'of %s to a full disk is exit code 2',
    (verb) => {
      expect(shell(makeRepo(FILES), `gate ${verb} > /dev/full`, makeStore().env).status).toBe(2);
    },
  );

  linux('to standard output that is cut short is exit code 2', () => {
    const { env } = makeStore({ motd: 'long text '.repeat(500) });
    const run = shell(makeRepo(FILES), 'ulimit -f 1; gate export query.dsc.json > state.yaml', env);
    expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining('Standard output cannot be written') });
  });

  linux('is still written when standard output fails', () => {
    const repo = makeRepo(FILES);
    const run = shell(repo, 'gate apply site.dsc.json --report-file r.json > /dev/full', makeStore().env);
    expect([run.status, JSON.parse(read(repo, 'r.json')).instances[0].status]).toEqual([2, 'changed']);
  });

  test('has no colour in a pipe unless it is forced', () => {
    const hasColour = (env) => cli(makeRepo(FILES), ['validate'], env).stdout.includes('\x1b[');
    expect([{}, { CI: 'true' }, { FORCE_COLOR: '1' }].map(hasColour)).toEqual([false, false, true]);
  });
});

describe('a failed export', () => {
  const failing = (more) => ({
    ...FILES,
    'broken.dsc.resource.json': storeManifest('Test/Broken', { export: { ...operation('export'), ...more } }),
    'query.dsc.json': documentOf({ name: 'all', type: 'Test/Store' }, { name: 'rest', type: 'Test/Broken' }),
  });
  const files = failing({ args: ['-e', 'process.exit(3)'] });

  test.each(['', '--fail-on never', '--export-file backup.dsc.json', '--export-file new.yaml --fail-on never'])(
    'gives no document with [%s]',
    (flags) => {
      const repo = makeRepo(files);
      const before = contents(repo);
      const run = cli(repo, `export query.dsc.json ${flags}`.trim().split(' '), makeStore({ motd: 'x' }).env);
      expect([run.status, run.stdout.includes('resources:'), contents(repo)]).toEqual([1, false, before]);
      expect(run.stdout + run.stderr).toContain('no document was written');
    },
  );

  test("leaves the action's output empty", async () => {
    const run = await action(makeRepo(files), { mode: 'export', paths: 'query.dsc.json' }, makeStore({ a: 1 }));
    expect([run.status, run.outputs['export-file']]).toEqual([1, '']);
  });

  linux.each(['SIGINT', 'SIGQUIT'])('by %s leaves the earlier file, and no resource running', async (signal) => {
    const marks = makeRepo();
    const wait = `require('fs').writeFileSync('${marks}/' + process.pid, ''); setTimeout(() => {}, 60000)`;
    const cwd = makeRepo(failing({ args: ['-e', wait] }));
    const before = contents(cwd);
    const args = [CLI, 'export', 'query.dsc.json', '--export-file', 'backup.dsc.json'];
    const child = spawn(process.execPath, args, { cwd, env: cleanEnv(makeStore({ a: 1 }).env), stdio: 'ignore' });
    while (readdirSync(marks).length === 0 && child.exitCode === null) await sleep(20);
    child.kill(signal);
    expect([await once(child, 'exit'), contents(cwd)]).toEqual([[1, null], before]);
    expect(() => process.kill(Number(readdirSync(marks)[0]), 0)).toThrow('ESRCH');
  });
});

test('a snapshot keeps the types that this machine lacks, and a schema that it fails to fetch', () => {
  const entry = (type, version) => ({
    type,
    version,
    kind: 'resource',
    capabilities: ['get'],
    schema: { title: type },
  });
  const resources = [entry('Test/Elsewhere', '1.0.0'), entry('Test/Shy', '1.0.0'), entry('Test/Store', '0.9.0')];
  const repo = makeRepo({ ...FILES, '.dsc-gate.schemas.json': { version: 1, resources } });
  const command = { executable: process.execPath, args: ['-e', 'process.exit(1)'] };
  writeFiles(repo, { 'shy.dsc.resource.json': storeManifest('Test/Shy', { schema: { command } }) });
  expect(cli(repo, ['schemas'], { DSC_RESOURCE_PATH: makeRepo() })).toMatchObject({ status: 0 });
  const saved = JSON.parse(read(repo, '.dsc-gate.schemas.json')).resources.filter(({ type }) => /^Test/.test(type));
  expect(saved).toMatchObject([
    resources[0],
    { schema: { title: 'Test/Shy' } },
    { type: 'Test/Store', version: '1.0.0' },
  ]);
});
