import { expect, test } from '@jest/globals';
import { makeMachine, setting, until } from '../../support/recovery.js';

async function held() {
  const machine = makeMachine([setting('a')]);
  const first = machine.start({ STOP_AT: 'before set a' });
  await first.stopped();
  return { machine, first };
}

test('a second apply waits, says for whom, and then finds nothing to do', async () => {
  const { machine, first } = await held();
  const second = machine.start();
  await until(() => second.output.includes('\n'));
  expect(second.output).toContain(`for another apply on this machine: process ${first.pid}`);
  expect(machine.steps()).toEqual(['before get a', 'after get a', 'before set a']);
  first.resume();
  expect([await first.ended, await second.ended, machine.sets()]).toEqual([0, 0, ['a']]);
});

test('it gives up at the time limit, and a preview neither waits nor takes the running set for an interrupted one', async () => {
  const { machine, first } = await held();
  const second = machine.run('apply', {}, ['--lock-timeout', '1', '--fail-on', 'never']);
  const preview = machine.run('what-if');
  first.resume();
  await first.ended;
  expect(second).toMatchObject({ status: 1, restarts: [], findings: [{ rule: 'run-refused' }] });
  expect(second.findings[0].message).toContain(`process ${first.pid}`);
  expect(preview).toMatchObject({ status: 0, restarts: [] });
});

test('a killed run leaves no lock', async () => {
  const { machine, first } = await held();
  await first.kill();
  const { status, stderr } = machine.cli('apply', {}, ['--lock-timeout', '1']);
  expect([status, machine.sets()]).toEqual([0, ['a']]);
  expect(stderr).not.toContain('Waiting');
});
