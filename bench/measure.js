// Times whole processes, in turn, so that a busy moment falls on all of them alike.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const DIST = fileURLToPath(new URL('../dist', import.meta.url));
const GNU_TIME = '/usr/bin/time';

/** Calls `work` with a scratch folder that holds the files. */
export function inFolder(files, work) {
  const folder = mkdtempSync(join(tmpdir(), 'dsc-gate-bench-'));
  try {
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), text);
    }
    return work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export function commandLine(mode, paths = [], status = 0) {
  return { command: [process.execPath, join(DIST, 'cli/index.js'), mode, ...paths], status };
}

export function action(folder, mode, paths = [], status = 0) {
  const env = {
    GITHUB_ACTIONS: 'true',
    GITHUB_EVENT_NAME: 'workflow_dispatch',
    GITHUB_WORKSPACE: folder,
    RUNNER_TEMP: join(folder, '.git'),
  };
  mkdirSync(env.RUNNER_TEMP, { recursive: true });
  for (const name of ['GITHUB_OUTPUT', 'GITHUB_STEP_SUMMARY', 'GITHUB_EVENT_PATH']) {
    writeFileSync((env[name] = join(env.RUNNER_TEMP, name)), name.endsWith('PATH') ? '{}' : '');
  }
  return {
    command: [process.execPath, join(DIST, 'action/index.js')],
    env: { ...env, INPUT_MODE: mode, INPUT_PATHS: paths.join('\n') },
    status,
  };
}

/** Runs a contender, and gives its time in milliseconds. */
export function once({ command, env, status = 0 }, { cwd, path = process.env.PATH, before }, prefix = []) {
  before?.();
  // A bare environment: a list of certificates alone can double the time that Node takes to start.
  const base = { PATH: path, HOME: cwd, POWERSHELL_TELEMETRY_OPTOUT: '1', POWERSHELL_UPDATECHECK: 'Off' };
  const [file, ...args] = [...prefix, ...command];
  const start = performance.now();
  const result = spawnSync(file, args, { cwd, env: { ...base, ...env }, maxBuffer: 2 ** 30 });
  const milliseconds = performance.now() - start;
  if (result.status === status) return milliseconds;
  throw new Error(
    `${command.join(' ')} gave ${result.error ?? result.status}:\n${result.stdout}\n${result.stderr}`.slice(0, 3000),
  );
}

/** For each contender, its median time and, where GNU time is installed, the peak memory of its largest process. */
export function race(contenders, setting, runs) {
  const peaks = contenders.map((contender) => {
    const file = join(setting.cwd, 'peak.txt');
    const hasTime = process.platform === 'linux' && existsSync(GNU_TIME);
    // This run also warms the file cache.
    once(contender, setting, hasTime ? [GNU_TIME, '-q', '-f', '%M', '-o', file] : []);
    return hasTime ? Number(readFileSync(file, 'utf8')) / 1024 : undefined;
  });
  const samples = contenders.map(() => []);
  for (let run = 0; run < runs; run++)
    contenders.forEach((contender, index) => samples[index].push(once(contender, setting)));
  return samples.map((times, index) => ({ ms: times.sort((a, b) => a - b)[runs >> 1], mb: peaks[index] }));
}

export function printRow(...cells) {
  console.log(`| ${cells.join(' | ')} |`);
}

export function printHead(title, ...cells) {
  console.log(`\n${title}\n`);
  printRow(...cells);
  console.log(`|${'---|'.repeat(cells.length)}`);
}

export function cost({ ms, mb }) {
  return `${ms.toFixed(0)} ms${mb === undefined ? '' : `, ${mb.toFixed(0)} MB`}`;
}

export function ratio(ours, peer) {
  return (ours.ms / peer.ms).toFixed(2);
}
