/** A machine with its own lock and journal, on which runs of the command line follow one another. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { cleanEnv, CLI, cli, ownMachine, report } from './bundle.js';
import { makeRepo, MANIFEST_SCHEMA, SCHEMA } from './repo.js';

const SCRIPT = fileURLToPath(new URL('recovery-resource.cjs', import.meta.url));
const command = (verb) => ({ executable: process.execPath, args: [SCRIPT, verb], input: 'stdin' });
const TYPE = 'Example/Setting';
const MANIFEST = {
  $schema: MANIFEST_SCHEMA,
  type: TYPE,
  version: '1.0.0',
  get: command('get'),
  set: { ...command('set'), return: 'state' },
  schema: { embedded: { type: 'object' } },
};

export const setting = (name, properties = {}, fields = {}) => ({
  name,
  type: TYPE,
  properties: { key: name, value: 'wanted', ...properties },
  ...fields,
});

/** An instance that runs only if the other has changed. */
export const reload = (name, changed, type = TYPE) => {
  const id = `resourceId('${type}', '${changed}')`;
  return setting(name, {}, { condition: `[stateChanged(${id})]`, dependsOn: [`[${id}]`] });
};

export async function until(condition) {
  while (!condition()) await sleep(10);
}

export function makeMachine(resources, { fields = {}, version = '3.3' } = {}) {
  const files = { 'site.dsc.json': { $schema: SCHEMA, ...fields, resources }, 'setting.dsc.resource.json': MANIFEST };
  const repo = makeRepo(files);
  const folder = makeRepo();
  const own = { ...ownMachine(), MACHINE: folder };
  const at = (name) => join(folder, name);
  const lines = (name) => (existsSync(at(name)) ? readFileSync(at(name), 'utf8').split('\n').slice(0, -1) : []);
  const argsOf = (mode, args) => [mode, 'site.dsc.json', '--dsc-version', version, ...args];
  return {
    repo,
    files,
    env: own,
    at,
    journal: join(own.DSC_GATE_STATE_DIR, 'journal.json'),
    sets: () => lines('sets'),
    steps: () => lines('steps'),
    run: (mode, env = {}, args = []) => report(repo, argsOf(mode, args), { ...own, ...env }),
    cli: (mode, env = {}, args = []) => cli(repo, argsOf(mode, args), { ...own, ...env }),
    /** Starts `apply`, and gives it while it runs. */
    start(env = {}, args = []) {
      const child = spawn(process.execPath, [CLI, ...argsOf('apply', args)], {
        cwd: repo,
        env: cleanEnv({ ...own, ...env }),
      });
      const run = { pid: child.pid, output: '', ended: once(child, 'close').then(([status]) => status) };
      for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (run.output += text));
      const resume = () => rmSync(at('stopped'));
      return Object.assign(run, {
        stopped: () => until(() => existsSync(at('stopped'))),
        resume,
        async kill(signal = 'SIGKILL') {
          child.kill(signal);
          await once(child, 'exit');
          writeFileSync(at('killed'), '');
          resume();
        },
      });
    },
  };
}
