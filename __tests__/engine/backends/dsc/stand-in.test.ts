import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, jest, test } from '@jest/globals';
import { documentOf, item } from '../../../support/store-resources.js';
import { run, statuses } from './harness.js';
import { makeRepo } from '../../../support/repo.js';

/** Logs what it is given, then runs the script for its verb. `turn` prints an instance's two progress lines. */
function standIn(scripts, version = '3.2.3') {
  const source = `
    const fs = require('node:fs');
    const args = process.argv.slice(2);
    if (args[0] === '--version') return console.log('dsc ${version}');
    if (args[0] === 'resource') return console.log(JSON.stringify({ directory: __dirname }));
    const named = args.includes('--parameters-file') ? args[args.indexOf('--parameters-file') + 1] : undefined;
    const parameters = named && fs.readFileSync(named === '-' ? 0 : named, 'utf8');
    const call = { args, named, parameters, folders: process.env.DSC_RESOURCE_PATH };
    fs.appendFileSync(__dirname + '/log', JSON.stringify(call) + '\\n');
    const say = (line) => fs.writeSync(2, JSON.stringify(line) + '\\n');
    let completedItems = 0;
    const begin = (resourceName, more) => say({ id: '1', completedItems, resourceName, resourceType: 'Store/Item', ...more });
    const turn = (name, result) => (begin(name), completedItems++, begin(name, { result }));
    const fine = { actualState: { v: 1 }, inDesiredState: true, differingProperties: [] };
    const off = { actualState: { v: 0 }, inDesiredState: false, differingProperties: ['v'] };
    const fixed = { beforeState: { v: 0 }, afterState: { v: 1 }, changedProperties: ['v'] };
    const hang = () => setInterval(() => {}, 1000);
    if (args.includes('set')) { ${scripts.set ?? ''} } else { ${scripts.test} }`;
  const folder = makeRepo({ 'dsc.cjs': source, dsc: `#!/bin/sh\nexec "${process.execPath}" "$0.cjs" "$@"\n`, log: '' });
  chmodSync(join(folder, 'dsc'), 0o755);
  const calls = () =>
    (readFileSync(join(folder, 'log'), 'utf8').match(/[^\n]+/g) ?? []).map((line) => JSON.parse(line));
  return { folder, calls };
}

const THREE = { 'site.yaml': documentOf(['a', 'b', 'c'].map((name) => item(name, { v: 1 }))) };
const ALL_FINE = "for (const name of 'abc') turn(name, fine);";
const ALL_OFF = "for (const name of 'abc') turn(name, off);";

test('says so when there is no dsc', async () => {
  const { findings, instances } = await run('test', THREE, { path: [] });
  expect(findings).toEqual([
    expect.objectContaining({ rule: 'run-refused', message: expect.stringMatching(/install-dsc/) }),
  ]);
  expect(instances).toEqual([]);
});

(process.platform === 'win32' ? describe.skip : describe)('with a stand-in for dsc', () => {
  test.each([
    ['an older release', '3.1.3', /is DSC 3\.1\.3, but the files were checked for 3\.2/],
    ['another program of that name', '0.9', /is not Microsoft's DSC 3/],
  ])('refuses %s', async (_, version, message) => {
    const dsc = standIn({ test: ALL_FINE }, version);
    expect((await run('apply', THREE, { path: [dsc.folder] })).findings[0].message).toMatch(message);
    expect(dsc.calls()).toEqual([]);
  });

  test.each([
    ['3.2.3', '{"parameters":{"list":{"value":["hunter2\\u007f"]}}}', true],
    ['3.1.3', '{"parameters":{"list":["hunter2\\u007f"]}}', true],
    ['3.0.2', '{"parameters":{"list":["hunter2\\u007f"]}}', false],
  ])('keeps parameters off the command line of %s', async (version, sent, onStdin) => {
    const dsc = standIn({ test: "turn('a', fine);" }, version);
    const files = { 'site.yaml': documentOf([item('a')], { parameters: { list: { type: 'array' } } }) };
    await run('test', files, { path: [dsc.folder], version, parameters: { list: ['hunter2\x7f'] } });
    const [{ args, named, parameters }] = dsc.calls();
    expect(parameters).toBe(sent);
    expect(args.join(' ')).not.toContain('hunter2');
    expect([named === '-', existsSync(named)]).toEqual([onStdin, false]);
  });

  test('what-if only tests, and passes PATH along in DSC_RESOURCE_PATH', async () => {
    const dsc = standIn({ test: ALL_OFF });
    const { instances, events, root } = await run('what-if', THREE, { path: [dsc.folder] });
    expect(dsc.calls().map(({ args }) => args.slice(4))).toEqual([
      ['config', 'test', '-f', join(root, 'site.yaml'), '-o', 'json'],
    ]);
    expect(dsc.calls()[0].folders.split(':')).toContain(dsc.folder);
    const differences = [{ property: 'v', desired: 1, actual: 0 }];
    expect(instances[1]).toMatchObject({
      pointer: '/resources/1',
      status: 'drifted',
      preview: 'inferred',
      differences,
    });
    expect(events.filter(({ event }) => event === 'finish')).toHaveLength(3);
  });

  test('apply starts no set when nothing needs one', async () => {
    const dsc = standIn({ test: ALL_FINE });
    expect(statuses(await run('apply', THREE, { path: [dsc.folder] }))).toBe('a compliant, b compliant, c compliant');
    expect(dsc.calls()).toHaveLength(1);
  });

  test('apply reports what did not converge', async () => {
    const dsc = standIn({ test: ALL_OFF, set: "for (const name of 'abc') turn(name, fixed);" });
    const { findings } = await run('apply', THREE, { path: [dsc.folder] });
    expect(findings.map(({ rule }) => rule)).toEqual(Array(3).fill('not-converged'));
    expect(dsc.calls().map(({ args }) => args[5])).toEqual(['test', 'set', 'test']);
  });

  test.each([
    [
      'an error',
      "say({ level: 'ERROR', fields: { message: 'PID 7: disk full' } }); process.exit(2);",
      /code 2\. It said: disk full/,
    ],
    ['a hang', 'hang();', /time limit of 5 s.*raise 'timeout'/],
    ['a signal', "process.kill(process.pid, 'SIGKILL');", /SIGKILL/],
    ['a line that is cut short', 'fs.writeSync(2, \'{"id":"1","result":{"pass\'); process.exit(3);', /code 3\.$/],
  ])('keeps the results from before %s', async (_, ending, message) => {
    const dsc = standIn({ test: `turn('a', fine); begin('b'); ${ending}` });
    const result = await run('test', THREE, { path: [dsc.folder], timeout: ending === 'hang();' ? 5 : 60 });
    expect(statuses(result)).toBe('a compliant, b failed, c blocked');
    expect(result.findings).toEqual([
      expect.objectContaining({ pointer: '/resources/1', message: expect.stringMatching(message) }),
    ]);
  });

  test.each([
    ['fails before its first instance', 'process.exit(4);', 'a blocked, b blocked, c blocked'],
    ['says nothing of an instance', "turn('a', fine); turn('b', fine);", 'a compliant, b compliant, c failed'],
    ['names an unknown instance', `${ALL_FINE} turn('d', off);`, 'a compliant, b compliant, c compliant'],
  ])('is not green when dsc %s', async (_, script, expected) => {
    const result = await run('test', THREE, { path: [standIn({ test: script }).folder] });
    expect(statuses(result)).toBe(expected);
    expect(result.findings.map(({ rule }) => rule)).toEqual(['resource-failed']);
  });

  test('leaves no timer behind when the last instance is skipped', async () => {
    const dsc = standIn({ test: "turn('a', undefined);" });
    const files = { 'site.yaml': documentOf([item('a', {}, { condition: '[false()]' })]) };
    const [started, cleared] = ['setTimeout', 'clearTimeout'].map((name) => jest.spyOn(globalThis, name));
    expect(statuses(await run('test', files, { path: [dsc.folder] }))).toBe('a skipped');
    const limits = started.mock.results.filter((_, index) => started.mock.calls[index][1] >= 10_000);
    const left = limits.filter(({ value }) => !cleared.mock.calls.some(([timer]) => timer === value));
    jest.restoreAllMocks();
    expect([limits.length > 0, left.length]).toEqual([true, 0]);
  });

  test('an interrupted apply reports what it did', async () => {
    const dsc = standIn({ test: ALL_OFF, set: "turn('a', fixed); begin('b'); hang();" });
    const abortOn = ({ action, name }) => action === 'set' && name === 'b';
    const result = await run('apply', THREE, { path: [dsc.folder], abortOn });
    expect(statuses(result)).toBe('a changed, b failed, c not-reached');
    expect(result.findings.map(({ rule }) => rule)).toEqual(['interrupted']);
    expect(result.events.slice(1).map(({ event }) => event)).toEqual(['start', 'finish', 'start']);
  });

  test('a warning that a resource repeats in each call is shown once', async () => {
    const script = "begin('a'); say({ warn: 'again' }); say({ warn: 'again' }); process.exit(2);";
    const { instances } = await run('test', THREE, { path: [standIn({ test: script }).folder] });
    expect(instances[0].messages).toEqual([{ level: 'warning', message: 'again' }]);
  });

  test('registers a secret that only an error shows', async () => {
    const script = `begin('a'); say({ error: 'Schema: {"password":"open sesame"} is not valid' }); process.exit(2);`;
    const { sensitive } = await run('test', THREE, { path: [standIn({ test: script }).folder] });
    expect(sensitive.all.get('open sesame')).toMatchObject({ secret: true });
  });
});
