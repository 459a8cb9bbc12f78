import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const PROJECT = resolve(dirname(fileURLToPath(import.meta.url)), '../..');
export const CLI = join(PROJECT, 'dist/cli/index.js');
export const ACTION = join(PROJECT, 'dist/action/index.js');

/** The variables that give runs a lock and a journal of their own, as if they had a machine to themselves. */
export function ownMachine() {
  const id = randomUUID();
  return { DSC_GATE_LOCK: id, DSC_GATE_STATE_DIR: join(process.env.TEST_STATE_ROOT, id) };
}

/** The environment of this process, less what a CI system, a user's DSC set-up or another test would add to a run. */
export function cleanEnv(extra = {}) {
  const foreign = /^(GITHUB_|RUNNER_|ACTIONS_|INPUT_|DSC_|CI$|FORCE_COLOR$|NODE_OPTIONS$)/;
  const inherited = Object.entries(process.env).filter(([name]) => !foreign.test(name));
  return { ...Object.fromEntries(inherited), ...ownMachine(), ...extra };
}

/** Runs the built command line in a folder. */
export function cli(cwd, args, env = {}) {
  const options = { cwd, env: cleanEnv(env), encoding: 'utf8', maxBuffer: 2 ** 28 };
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], options);
  return { status, stdout, stderr };
}

/** Runs the built command line, and gives its JSON report with the exit code as `status`. */
export function report(cwd, args, env = {}) {
  const { status, stdout, stderr } = cli(cwd, [...args, '--format', 'json'], env);
  if (status === 2) throw new Error(stderr);
  return { status, ...JSON.parse(stdout) };
}
