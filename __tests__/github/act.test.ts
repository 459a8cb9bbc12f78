import { execFile, execFileSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { METADATA, pullRequest, REPOSITORY, TOKEN } from '../support/action.js';
import { ACTION, cleanEnv, PROJECT } from '../support/bundle.js';
import { startGithub } from '../support/github.js';
import { makeRepo } from '../support/repo.js';
import { makeStore } from '../support/store.js';
import { describeWith } from '../support/tools.js';
import { BROKEN, SITE } from './site.js';

/** Host mode, with no container, no look-up on the network, and no server beyond loopback. */
const OFFLINE = [
  ...['-P', 'ubuntu-latest=-self-hosted', '--action-offline-mode', '--no-cache-server'],
  ...['--container-daemon-socket', '-', '--cache-server-addr', '127.0.0.1', '--artifact-server-addr', '127.0.0.1'],
];

const PROBE = `if (process.env.INPUT_MODE) require('fs').writeFileSync(__dirname + '/node', process.version);`;

async function act(event, files, inputs, { github, env = {} }) {
  const home = makeRepo({ 'event.json': event === 'push' ? {} : pullRequest(), 'probe.cjs': PROBE });
  const steps = [
    { uses: 'actions/checkout@v7' },
    { id: 'dsc', uses: './gate', with: inputs, env: { ...env, NODE_OPTIONS: `--require ${join(home, 'probe.cjs')}` } },
    { if: 'always()', run: 'echo "Later: ${{ steps.dsc.outputs.verdict }} ${{ steps.dsc.outputs.changed }}"' },
  ];
  const workflow = stringify({ on: event, jobs: { gate: { 'runs-on': 'ubuntu-latest', steps } } });
  const cwd = makeRepo({ ...files, '.github/workflows/gate.yml': workflow });
  cpSync(join(PROJECT, 'action.yml'), join(cwd, 'gate/action.yml'));
  cpSync(dirname(ACTION), join(cwd, 'gate', dirname(METADATA.runs.main)), { recursive: true });
  execFileSync('git', ['init', '-q'], { cwd });

  const variables = {
    GITHUB_REPOSITORY: REPOSITORY.full_name,
    GITHUB_API_URL: github.url,
    GITHUB_GRAPHQL_URL: `${github.url}/graphql`,
    GITHUB_SERVER_URL: github.url,
  };
  const args = [event, '--json', '-e', join(home, 'event.json'), ...OFFLINE, '-s', `GITHUB_TOKEN=${TOKEN}`];
  args.push(...Object.entries(variables).flatMap(([name, value]) => ['--env', `${name}=${value}`]));
  const own = { HOME: home, XDG_CACHE_HOME: home, XDG_CONFIG_HOME: home, XDG_STATE_HOME: home };
  const options = {
    cwd,
    env: cleanEnv({ ...own, ACT_DISABLE_VERSION_CHECK: '1', DOCKER_HOST: `unix://${home}/none.sock` }),
  };
  const [error, log] = await new Promise((done) => execFile('act', args, options, (...result) => done(result)));

  expect(readFileSync(join(home, 'node'), 'utf8')).toBe(process.version);
  const records = log.match(/^\{.*/gm).map((line) => JSON.parse(line));
  return { passed: error === null, log, of: (command) => records.filter((record) => record.command === command) };
}

describeWith('act', 'git')('under act', () => {
  test('a pull request gate fails, with an annotation on the line', async () => {
    const github = await startGithub();
    const run = await act('pull_request', { 'site.dsc.yaml': BROKEN }, { comment: false }, { github });
    expect(run.of('error')).toMatchObject([{ kvPairs: { file: 'site.dsc.yaml', line: '6' } }]);
    expect([run.passed, run.log]).toEqual([false, expect.stringContaining('Later: failed 0')]);
  });

  test('a what-if passes, with a comment and a summary', async () => {
    const [github, store] = [await startGithub(), makeStore({ motd: 'go away', zone: 'utc' })];
    const run = await act('pull_request', SITE, { mode: 'what-if' }, { github, env: store.env });
    expect(run.of('warning')).toMatchObject([{ kvPairs: { file: 'site.dsc.yaml', line: '7' } }]);
    expect(github.comments).toMatchObject([{ body: expect.stringContaining('go away') }]);
    expect([run.passed, run.of('summary').length, store.changes()]).toEqual([true, 1, []]);
  });

  test('an apply on a push changes the machine', async () => {
    const [github, store] = [await startGithub(), makeStore({ motd: 'go away', zone: 'utc' })];
    const run = await act('push', SITE, { mode: 'apply', paths: 'site.dsc.yaml' }, { github, env: store.env });
    expect([run.passed, run.log]).toEqual([true, expect.stringContaining('Later: passed 1')]);
    expect(store.value('motd')).toBe('welcome');
  });
});
