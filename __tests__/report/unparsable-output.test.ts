import { makeMachine, setting } from '../support/recovery.js';

test("a resource's unparsable output is quoted in a terminal, and not in CI", () => {
  const machine = makeMachine([setting('a')]);
  const GARBLE = 'text of the machine';
  expect(machine.cli('test', { GARBLE }).stdout).toContain('It begins');
  const { stdout, stderr } = machine.cli('test', { GARBLE, CI: 'true' }, ['--verbose']);
  expect(stdout).toContain('it is not valid JSON.');
  expect(stdout + stderr).not.toMatch(/It begins|text of the machine/);
});
