import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, test } from '@jest/globals';
import { cleanEnv, cli, CLI, report } from '../support/bundle.js';
import {
  after,
  assertion,
  doc,
  echo,
  filesOf,
  group,
  GROUP,
  INCLUDE,
  item,
  reference,
  STORE,
} from '../support/embedded.js';
import { makeRepo } from '../support/repo.js';
import { eventually, isRunning } from '../support/resources.js';
import { ADAPTER, EXPORTER, IMPORTER, makeStore, storeManifest } from '../support/store.js';

const statusesOf = ({ instances }) =>
  instances.map(({ scope, name, status }) => `${[...scope, name].join('/')} ${status}`);
const errorsOf = ({ findings }) => findings.filter(({ level }) => level === 'error').map(({ rule }) => rule);

describe('K9 three levels, each with a reference to an adjacent instance that comes later', () => {
  const OS = 'Microsoft/OSInfo';
  const level = (name, inner) => [
    echo(`${name} reader`, reference(`${name} system`, '.actualState', OS), after(`${name} system`, OS)),
    { name: `${name} system`, type: OS, properties: {}, ...(inner && after(`${name} group`, GROUP)) },
    ...(inner ? [group(`${name} group`, inner)] : []),
  ];

  test.each(['test', 'what-if', 'apply'])('%s runs it with nothing installed', (mode) => {
    const root = makeRepo(filesOf(doc(level('outer', level('middle', level('inner')))), []));
    const result = report(root, [mode, 'doc1.json']);
    expect(result.status).toBe(0);
    expect(result.instances.map(({ status }) => status)).toEqual(Array(8).fill('compliant'));
    const readers = result.instances.filter(({ name }) => name.endsWith('reader'));
    expect(readers.map(({ actualState }) => typeof actualState.output.family)).toEqual(Array(3).fill('string'));
  });
});

describe('K3 to K5 through the command line', () => {
  test('an adapter, a group, an include and an importer are previewed, applied and then compliant', () => {
    const store = makeStore({ fact: 'new' });
    store.put('source', doc([item('resolved')]));
    const document = doc([
      {
        name: 'adapter',
        type: ADAPTER.type,
        properties: { resources: [item('adapted', {}, { type: 'Adapted/Store' })] },
        ...after('group', GROUP),
      },
      group('group', [assertion('check', [item('fact')]), item('member')]),
      { name: 'include', type: INCLUDE, properties: { configurationFile: 'part.json' } },
      { name: 'importer', type: IMPORTER.type, properties: { key: 'source' } },
    ]);
    const root = makeRepo({
      ...filesOf(document, [storeManifest(), ADAPTER, IMPORTER]),
      'part.json': doc([item('included')]),
    });
    const expected = (status) => [
      `adapter ${status}`,
      `adapter/adapted ${status}`,
      `group ${status}`,
      'group/check compliant',
      'group/check/fact compliant',
      `group/member ${status}`,
      `include ${status}`,
      `include/included ${status}`,
      `importer ${status}`,
      `importer/resolved ${status}`,
    ];
    for (const [mode, exitCode, status] of [
      ['test', 1, 'drifted'],
      ['what-if', 0, 'drifted'],
      ['apply', 0, 'changed'],
      ['test', 0, 'compliant'],
    ]) {
      const result = report(root, [mode, 'doc1.json'], store.env);
      expect([mode, result.status, statusesOf(result)]).toEqual([mode, exitCode, expected(status)]);
    }
    expect(store.changes()).toEqual(['set member', 'adapter-set adapted', 'set included', 'set resolved']);
  });

  test("a failure sits on its instance's line, and an unapplied prerequisite fails only test", () => {
    const store = makeStore();
    const root = makeRepo(
      filesOf([doc([item('a'), item('b', { needs: 'a' }, after('a'))]), doc([item('c', { failsOn: 'get' })])]),
    );
    expect(report(root, ['what-if', 'doc1.json'], store.env).status).toBe(0);
    expect(report(root, ['test', 'doc1.json', '--no-fail-on-drift'], store.env).status).toBe(1);
    const { findings, instances } = report(root, ['what-if', 'doc2.json'], store.env);
    expect(findings).toMatchObject([
      { rule: 'resource-failed', line: instances[0].line, message: expect.stringContaining('the get of c went wrong') },
    ]);
  });
});

describe('K6 export through the command line', () => {
  test.each(['3.1', '3.2', '3.3'])('under %s it writes a document that validates and complies', (version) => {
    const store = makeStore({ a: '[section]\nkey=1', b: '', c: [['x'], ['y']], d: ['[x]', ' [y'] });
    const instances = [{ name: 'all', type: STORE, properties: {} }];
    const document = doc([{ name: 'exporter', type: EXPORTER.type, properties: { instances } }]);
    const root = makeRepo(filesOf(document, [storeManifest(), EXPORTER]));
    const flags = ['--dsc-version', version];
    const exported = cli(root, ['export', 'doc1.json', '--export-file', 'out.yaml', ...flags], store.env);
    expect(exported.status).toBe(0);

    const result = report(root, ['test', 'out.yaml', ...flags], store.env);
    expect(result.findings).toEqual([]);
    expect(result.instances.map(({ status }) => status)).toEqual(Array(4).fill('compliant'));
  });
});

// On Windows a signal from another process ends the program at once, with no chance to react.
(process.platform === 'win32' ? describe.skip : describe)('a signal during apply', () => {
  test.each(['SIGINT', 'SIGTERM'])('%s ends the resource and still writes the report', async (signal) => {
    const store = makeStore();
    const root = makeRepo(filesOf(doc([item('a'), item('b', { hangsOn: 'set' }), item('c')])));
    const args = [CLI, 'apply', 'doc1.json', '--report-file', 'report.json'];
    const child = spawn(process.execPath, args, { cwd: root, env: cleanEnv(store.env), stdio: 'ignore' });
    const exit = once(child, 'exit');
    while (child.exitCode === null && !store.changes().includes('set b')) await setTimeout(20);
    child.kill(signal);
    expect(await exit).toEqual([1, null]);

    const written = JSON.parse(readFileSync(join(root, 'report.json'), 'utf8'));
    expect(statusesOf(written)).toEqual(['a changed', 'b failed', 'c not-reached']);
    expect(errorsOf(written)).toEqual(['interrupted']);
    expect(() => process.kill(store.calls().at(-1).pid, 0)).toThrow('ESRCH');
  });

  test('a crash of the tool itself ends the resource too', async () => {
    const store = makeStore();
    const crash = "process.on('SIGUSR2', () => { throw new Error('crash'); });";
    const root = makeRepo({ ...filesOf(doc([item('a', { hangsOn: 'set' })])), 'crash.cjs': crash });
    const args = ['--require', './crash.cjs', CLI, 'apply', 'doc1.json'];
    const child = spawn(process.execPath, args, { cwd: root, env: cleanEnv(store.env), stdio: 'ignore' });
    const exit = once(child, 'exit');
    while (child.exitCode === null && !store.changes().includes('set a')) await setTimeout(20);
    child.kill('SIGUSR2');
    expect((await exit)[0]).toBeGreaterThan(0);
    expect(await eventually(() => !isRunning(store.calls().at(-1).pid))).toBe(true);
  });
});
