import { expect, test } from '@jest/globals';
import { makeMachine, reload, setting } from '../../support/recovery.js';

const RESOURCES = [
  setting('kernel', { asks: { system: 'here' } }),
  setting('conf', { asks: { service: 'web' } }),
  reload('reload', 'conf'),
];
/** Each of the three instances has a test, a set and a last test, with a step before and after each. */
const STEPS = Array.from({ length: 18 }, (_, index) => index + 1);
const IN_TURN = ['--concurrency', '1'];

test('the steps are all that a run has', () => {
  const machine = makeMachine(RESOURCES);
  machine.run('apply', {}, IN_TURN);
  expect(machine.steps()).toHaveLength(STEPS.length);
});

test.each(STEPS)('after a kill at step %i, the retry converges and loses no restart or reload', async (step) => {
  const machine = makeMachine(RESOURCES);
  const killed = machine.start({ STOP_AT: String(step) }, IN_TURN);
  await killed.stopped();
  await killed.kill();
  // The answer of a set that has done its work is lost with the run. A restart of the machine covers it.
  const isAnswerLost = machine.steps().at(-1) === 'after set conf';

  const retry = machine.run('apply');
  expect([retry.status, machine.sets()]).toEqual([0, ['kernel', 'conf', 'reload']]);
  expect(retry.restarts.toSorted()).toEqual(isAnswerLost ? ['system'] : ['service web', 'system']);
});

// Windows has no signal that a process can catch.
(process.platform === 'win32' ? test.skip : test).each([
  ['before get reload', ['service web', 'system']],
  ['after set conf', ['system']],
])('after a cancellation %s, the retry runs the reload', async (step, restarts) => {
  const machine = makeMachine(RESOURCES);
  const cancelled = machine.start({ STOP_AT: step });
  await cancelled.stopped();
  await cancelled.kill('SIGTERM');
  expect(machine.run('apply').restarts.toSorted()).toEqual(restarts);
  expect(machine.sets()).toEqual(['kernel', 'conf', 'reload']);
});
