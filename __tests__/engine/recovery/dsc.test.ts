import { expect, test } from '@jest/globals';
import { makeMachine, setting } from '../../support/recovery.js';
import { describeWith } from '../../support/tools.js';

describeWith('dsc')('with the engine dsc', () => {
  const DSC = ['--engine', 'dsc'];
  const machineOf = () =>
    makeMachine([setting('conf', { asks: { service: 'web' } }), setting('app')], { version: '3.2' });

  test('a restart outlasts a failure', () => {
    const machine = machineOf();
    const runs = [{ FAIL: 'app' }, {}, {}].map((env) => machine.run('apply', env, DSC));
    expect(runs.map(({ status, restarts }) => [status, ...restarts])).toEqual([
      [1, 'service web'],
      [0, 'service web'],
      [0],
    ]);
  });
});
