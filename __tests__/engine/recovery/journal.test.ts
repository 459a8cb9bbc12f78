import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { hasRestartedSince } from '../../../src/engine/recovery/boot.js';
import { journalPath } from '../../../src/engine/recovery/journal-file.js';
import { sparePath } from '../../../src/engine/recovery/spare-journal.js';
import { action } from '../../support/action.js';
import { PROJECT } from '../../support/bundle.js';
import { group, GROUP } from '../../support/embedded.js';
import { example } from '../../support/manual.js';
import { makeMachine, reload, setting } from '../../support/recovery.js';
import { makeRepo, writeFiles } from '../../support/repo.js';

const SYSTEM = { asks: { system: 'here' } };
const statuses = ({ instances }) => instances.map(({ name, status }) => `${name} ${status}`);
const putJournal = (machine, text) => writeFiles(dirname(machine.journal), { 'journal.json': text });

describe('restarts', () => {
  test('that of the system stays until the machine has restarted', () => {
    const machine = makeMachine([setting('kernel', SYSTEM)]);
    expect(['apply', 'apply', 'test'].map((mode) => machine.run(mode).restarts)).toEqual(Array(3).fill(['system']));
    const journal = JSON.parse(readFileSync(machine.journal, 'utf8'));
    journal.restarts[0].at = { time: 1000, uptime: 1 };
    putJournal(machine, journal);
    expect(machine.run('apply').restarts).toEqual([]);
  });

  test('that of a service stays until an apply has passed and reported it', () => {
    const machine = makeMachine([setting('conf', { asks: { service: 'web' } }), setting('app')]);
    const runs = [['apply', { FAIL: 'app' }], ['what-if'], ['apply'], ['apply']];
    const due = ['service web'];
    expect(runs.map((run) => machine.run(...run).restarts)).toEqual([due, due, due, []]);
  });

  test('a set that runs out of time may need one', () => {
    const machine = makeMachine([setting('a')]);
    const run = machine.run('apply', { STOP_AT: 'before set a' }, ['--apply-timeout', '1']);
    expect(run).toMatchObject({ status: 1, restarts: ['system'], notes: [expect.stringContaining('interrupted')] });
  });

  test('an instance that still drifts and asked for one is pending, and any other fails to converge', () => {
    const machine = makeMachine([setting('kernel', SYSTEM), setting('other')]);
    const { status, stdout } = machine.cli('apply', { STUBBORN: 'kernel' });
    expect([status, stdout]).toEqual([0, expect.stringMatching(/restart pending +kernel/)]);
    rmSync(machine.at('other'));
    expect(machine.run('apply', { STUBBORN: 'other' }).findings).toMatchObject([{ rule: 'not-converged' }]);
  });

  test('restartRequired() is true in the retry, and only there', () => {
    const restart = setting('restart', {}, { condition: "[restartRequired('system')]" });
    const machine = makeMachine([setting('kernel', SYSTEM), setting('app'), restart]);
    machine.run('apply', { FAIL: 'app' });
    expect(statuses(machine.run('apply'))).toContain('restart changed');
    expect(statuses(machine.run('apply'))).toContain('restart skipped');
  });
});

describe('reloads', () => {
  const RESOURCES = [setting('conf'), setting('app'), reload('reload', 'conf')];

  test('the action runs one in a retry from another checkout', async () => {
    const machine = makeMachine([setting('kernel', SYSTEM), ...RESOURCES]);
    const inputs = { mode: 'apply', paths: 'site.dsc.json', 'dsc-version': '3.3' };
    await action(machine.repo, inputs, { env: { ...machine.env, FAIL: 'app' } });
    const { outputs } = await action(makeRepo(machine.files), inputs, { env: machine.env });
    expect(outputs).toMatchObject({ verdict: 'passed', 'restart-required': 'true' });
    expect(machine.sets()).toEqual(['kernel', 'conf', 'app', 'reload']);
  });

  test('a partial run keeps one, a preview shows it, and its plan allows it', () => {
    const machine = makeMachine(RESOURCES);
    const plan = ['--plan-file', machine.at('plan.json')];
    machine.run('apply', { FAIL: 'app' });
    expect(machine.run('apply', {}, ['--only', 'app']).status).toBe(0);
    expect(statuses(machine.run('what-if', {}, plan))).toContain('reload drifted');
    expect(statuses(machine.run('apply', {}, plan))).toContain('reload changed');
    expect(statuses(machine.run('what-if'))).toContain('reload skipped');
  });

  test("the manual's example runs one that failed", () => {
    const machine = makeMachine(parse(example('docs/recovery.md', 'Reloads', 'yaml')).resources);
    machine.run('apply', { FAIL: 'reload' });
    expect(statuses(machine.run('apply'))).toEqual(['Settings compliant', 'Reload changed']);
  });

  test('the plan of the failed run allows one too', () => {
    const machine = makeMachine(RESOURCES);
    const plan = ['--plan-file', machine.at('plan.json')];
    machine.run('what-if', {}, plan);
    machine.run('apply', { FAIL: 'app' }, plan);
    expect([machine.run('apply', {}, plan).status, machine.sets()]).toEqual([0, ['conf', 'app', 'reload']]);
  });

  test('one that ran before the failure is not repeated, and one of a group is kept', () => {
    const machine = makeMachine([
      group('all', [setting('conf')]),
      reload('early', 'all', GROUP),
      setting('app'),
      reload('late', 'all', GROUP),
    ]);
    machine.run('apply', { FAIL: 'app' });
    expect(statuses(machine.run('apply')).slice(2)).toEqual(['early skipped', 'app changed', 'late changed']);
  });
});

describe('the file', () => {
  test('of format 1 opens', () => {
    const machine = makeMachine([setting('conf'), reload('reload', 'conf')]);
    writeFileSync(machine.at('conf'), 'wanted');
    putJournal(machine, readFileSync(join(PROJECT, '__tests__/fixtures/recovery/journal-1.json')));
    const { restarts } = machine.run('apply', { GITHUB_REPOSITORY: 'acme/machines' });
    expect([restarts, machine.sets()]).toEqual([['service web'], ['reload']]);
  });

  test('holds no name or value, and a retry with the same parameter names the service', () => {
    const asks = { service: "[parameters('name')]" };
    const fields = { parameters: { name: { type: 'string' } } };
    const machine = makeMachine([setting('conf', { asks }), setting('app'), reload('reload', 'conf')], { fields });
    const args = ['--parameters', 'name: supplied-name'];
    machine.run('apply', { FAIL: 'app' }, args);
    expect(readFileSync(machine.journal, 'utf8')).not.toMatch(/supplied-name|wanted|conf|site/);
    expect(machine.cli('apply', {}, args).stdout).toContain('Restart required: service supplied-name');
  });

  test.each(['{"version":1,"sa', '', 'null', '{"version":1,"salt":"","restarts":[7],"changes":[]}', '{"version":2}'])(
    'that holds %j is moved aside, and counts as a restart',
    (text) => {
      const machine = makeMachine([setting('a')]);
      putJournal(machine, text);
      const run = machine.run('apply');
      expect(run).toMatchObject({ status: 0, restarts: ['system'] });
      expect(run.notes[0]).toContain('moves it aside');
      expect(readFileSync(`${machine.journal}.unread`, 'utf8')).toBe(text);
    },
  );

  test('that can be written nowhere stops nothing, and the report says so', () => {
    const machine = makeMachine([setting('kernel', SYSTEM)]);
    const temporary = makeRepo();
    const env = {
      TMPDIR: temporary,
      TEMP: temporary,
      DSC_GATE_STATE_DIR: join(machine.repo, 'site.dsc.json', 'state'),
    };
    const spare = basename(dirname(sparePath(join(env.DSC_GATE_STATE_DIR, 'journal.json'))));
    writeFileSync(join(temporary, spare), '');
    const run = machine.run('apply', env);
    expect(run).toMatchObject({
      status: 0,
      restarts: ['system'],
      notes: [expect.stringContaining('act on this report')],
    });
  });

  test('is kept in the temporary folder while the state folder cannot be written', () => {
    const machine = makeMachine([setting('kernel', SYSTEM), setting('app'), reload('reload', 'kernel')]);
    const temporary = makeRepo();
    const env = { TMPDIR: temporary, TEMP: temporary, DSC_GATE_STATE_DIR: machine.at('blocked/state') };
    writeFileSync(machine.at('blocked'), '');
    expect(machine.run('apply', { ...env, FAIL: 'app' }).notes).toEqual([expect.stringContaining('It is kept as')]);
    rmSync(machine.at('blocked'));
    expect(machine.run('apply', env)).toMatchObject({ status: 0, restarts: ['system'], notes: [] });
    expect(machine.sets()).toEqual(['kernel', 'app', 'reload']);
    expect(machine.run('test', env).restarts).toEqual(['system']);
  });

  test('is not written by a preview', () => {
    const machine = makeMachine([setting('a')]);
    expect([machine.run('what-if').status, existsSync(dirname(machine.journal))]).toEqual([0, false]);
  });

  test.each([
    ['linux', { HOME: '/h', XDG_STATE_HOME: 'relative' }, '/h/.local/state/dsc-gate/journal.json'],
    ['linux', { HOME: '/h', XDG_STATE_HOME: '/s' }, '/s/dsc-gate/journal.json'],
    ['darwin', { HOME: '/h' }, '/h/Library/Application Support/dsc-gate/journal.json'],
    ['win32', { LocalAppData: 'C:\\Local' }, 'C:\\Local\\dsc-gate\\journal.json'],
  ])('on %s with %j is %s', (platform, env, file) => {
    expect(journalPath({ platform, env, cwd: '/' })).toBe(file);
  });
});

test.each([
  ['the same boot, whatever the clock says', { time: 9000, uptime: 200, boot: 'a' }, false],
  ['another boot', { time: 1100, uptime: 200, boot: 'b' }, true],
  ['a shorter uptime', { time: 1010, uptime: 50 }, true],
  ['a later start', { time: 2000, uptime: 500 }, true],
  ['a corrected clock', { time: 1130, uptime: 200 }, false],
])('a restart is told from %s', (_, now, expected) => {
  expect(hasRestartedSince({ time: 1000, uptime: 100, boot: 'a' }, now)).toBe(expected);
});
