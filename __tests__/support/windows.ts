/** Runs the bundle on Windows' Node, which WINDOWS_NODE names. On any other system, `wine` starts it. */
import { spawnSync } from 'node:child_process';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe } from '@jest/globals';
import { cleanEnv, CLI } from './bundle.js';
import { makeRepo } from './repo.js';

const NODE = process.env.WINDOWS_NODE;
const isWine = process.platform !== 'win32';

export const describeOnWindowsNode = NODE ? describe : describe.skip;

/** A path of this machine as Windows' Node sees it. */
export const windowsPath = (file) => (isWine ? `Z:${file.replaceAll('/', '\\')}` : file);

/** Runs the command line with the options of Node in `flags`, and gives its JSON report with the exit code. */
export function windowsReport(cwd, args, flags = []) {
  // Under Wine, Node cannot write to a pipe of the system around it.
  const files = ['out', 'err'].map((name) => join(makeRepo(), name));
  const output = files.map((file) => openSync(file, 'w'));
  const state = { DSC_GATE_STATE_DIR: windowsPath(makeRepo()) };
  const [program, ...rest] = [...(isWine ? ['wine'] : []), NODE, ...flags, windowsPath(CLI), ...args];
  const options = { cwd, env: cleanEnv(state), stdio: ['ignore', ...output], timeout: 110_000 };
  const { status, error } = spawnSync(program, [...rest, '--format', 'json'], options);
  output.forEach((fd) => closeSync(fd));
  const [stdout, stderr] = files.map((file) => readFileSync(file, 'utf8'));
  if (error !== undefined || stdout === '') throw error ?? new Error(stderr);
  return { status, ...JSON.parse(stdout) };
}
