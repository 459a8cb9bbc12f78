import { writeFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { action } from '../support/action.js';
import { makeMachine, setting } from '../support/recovery.js';

const PARAMETERS = '{ secure: new-secure-text, plain: supplied-text }';
const ARGS = ['--verbose', '--parameters', PARAMETERS];

function machineWithValues() {
  const parameters = { secure: { type: 'secureString' }, plain: { type: 'string' } };
  const resources = [
    setting('a', { value: "[parameters('plain')]" }),
    setting('b', { value: "[parameters('secure')]" }),
  ];
  const machine = makeMachine(resources, { fields: { parameters }, version: '3.1' });
  writeFileSync(machine.at('a'), 'earlier-text');
  writeFileSync(machine.at('b'), 'old-secure-text');
  return machine;
}

test('a terminal gets each call in full, less its secrets', () => {
  const { stderr } = machineWithValues().cli('apply', {}, ARGS);
  expect(stderr).toMatch(
    /^The set command of 'Example\/Setting' for 'a' exited with code 0 \(\d+ ms\)\n {2}command: .* set$/m,
  );
  expect(stderr).toContain('  input: {"key":"a","value":"supplied-text"}\n');
  expect(stderr).toContain('  output: {"key":"a","value":"earlier-text","serial":"only-on-the-machine"}\n');
  expect(stderr).toContain('  log: a line in no known form\n');
  expect(stderr).not.toContain('secure-text');
});

test('CI gets only what may be published', () => {
  const { stderr } = machineWithValues().cli('apply', { CI: 'true' }, ARGS);
  expect(stderr).toContain('and 1 key that the document does not name');
  expect(stderr).toContain('  log: warning: get of a saw ');
  expect(stderr).not.toMatch(/secure-text|supplied-text|earlier-text|only-on-the-machine|no known form/);
});

test("the runner's debug logging shows the calls, and only counts output that is not JSON", async () => {
  const machine = makeMachine([setting('a')]);
  const env = { ...machine.env, RUNNER_DEBUG: '1', GARBLE: 'first-raw-line\nsecond-raw-line' };
  const { log } = await action(machine.repo, { mode: 'test' }, { env });
  expect(log).toContain('output: 2 lines not shown, since it is not JSON');
  expect(log).not.toContain('second-raw-line');
});

test('no call is shown unless asked for', () => {
  expect(makeMachine([setting('a')]).cli('test').stderr).not.toContain('command:');
});
