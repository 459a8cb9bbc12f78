import { cpSync, existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from '@jest/globals';
import { action, commandsIn, FORK, jobEnv, METADATA, pullRequest, TOKEN } from '../support/action.js';
import { cli, PROJECT } from '../support/bundle.js';
import { startGithub } from '../support/github.js';
import { makeRepo } from '../support/repo.js';
import { makeStore } from '../support/store.js';
import { BROKEN, dangling, documentOf, MANIFEST, SITE, stored } from './site.js';

const posix = process.platform === 'win32' ? test.skip : test;

describe('the main job', () => {
  test('a valid repository passes, with every output, and asks nothing of the API on a push', async () => {
    const github = await startGithub();
    const run = await action(makeRepo(SITE), {}, { github, event: 'push' });
    expect(run).toMatchObject({ status: 0, stderr: '', annotations: [], report: { verdict: 'passed' } });
    expect(Object.keys(run.outputs)).toEqual(Object.keys(METADATA.outputs));
    expect(run.outputs).toMatchObject({ verdict: 'passed', valid: 'true', 'has-drift': 'false', errors: '0' });
    expect(run.summary).toContain('passed');
    expect(github.requests).toEqual([]);
  });

  test('a schema error and an invalid reference are annotated on their lines', async () => {
    const wrong = documentOf('resources:', ...dangling('first'), '  - name: second', '    type: not a type');
    const run = await action(makeRepo({ 'a, b/site.dsc.yaml': wrong }));
    const file = 'a, b/site.dsc.yaml';
    expect(run.annotations).toMatchObject([
      { level: 'error', file, line: 6, col: 11, title: 'unresolved-dependency' },
      { level: 'error', file, line: 8, endLine: 8, col: 11, message: expect.stringContaining('type name') },
    ]);
    expect(run).toMatchObject({ status: 1, outputs: { verdict: 'failed', valid: 'false', errors: '2' } });
  });

  test.each([
    ['what-if', 'warning', 0],
    ['test', 'error', 1],
  ])('%s annotates drift on the line of the property', async (mode, level, status) => {
    const store = makeStore({ motd: 'go away', zone: 'utc' });
    const run = await action(makeRepo(SITE), { mode }, { env: store.env });
    const message = expect.stringMatching(/welcome.*go away/);
    expect(run.annotations).toMatchObject([{ level, file: 'site.dsc.yaml', line: 7, message }]);
    expect(run).toMatchObject({ status, outputs: { valid: 'true', 'has-drift': 'true', drifted: '1', changed: '0' } });
    expect(store.changes()).toEqual([]);
  });

  test('apply counts its changes and tells of a restart', async () => {
    const store = makeStore();
    const site = documentOf('resources:', ...stored('motd', 'welcome', 'restart: web'));
    const inputs = { mode: 'apply', paths: 'site.dsc.yaml', 'report-file': 'out/report.json' };
    const repo = makeRepo({ ...MANIFEST, 'site.dsc.yaml': site });
    const run = await action(repo, inputs, { env: store.env });
    expect(run.outputs).toMatchObject({ changed: '1', 'has-drift': 'false', 'restart-required': 'true' });
    expect([run.status, run.outputs['report-file']]).toEqual([0, join(repo, 'out/report.json')]);
    expect(store.value('motd')).toBe('welcome');
  });

  test('export names the document that it wrote', async () => {
    const repo = makeRepo({ ...MANIFEST, 'all.dsc.yaml': documentOf('resources:', ...stored('all').slice(0, 2)) });
    const run = await action(repo, { mode: 'export', paths: 'all.dsc.yaml' }, { env: makeStore({ motd: 'hi' }).env });
    expect(readFileSync(run.outputs['export-file'], 'utf8')).toContain('key: motd');
  });

  test("the API's client is a chunk of its own, loaded only when needed", () => {
    const folder = join(PROJECT, 'dist/lib');
    const withClient = readdirSync(folder).filter((name) =>
      readFileSync(join(folder, name)).includes('octokit-core.js'),
    );
    expect(withClient).toEqual([expect.stringMatching(/^\d+\.index\.js$/)]);
  });

  test('it runs from a bare copy, with a resource and the API', async () => {
    const bare = makeRepo();
    cpSync(join(PROJECT, 'dist'), join(bare, 'dist'), { recursive: true });
    const github = await startGithub();
    const job = { github, env: makeStore().env, bundle: join(bare, METADATA.runs.main) };
    const run = await action(makeRepo(SITE), { mode: 'what-if', 'sarif-file': 'out.sarif' }, job);
    expect([run.status, run.outputs.drifted, github.comments.length]).toEqual([0, '2', 1]);
  });
});

describe('going wrong', () => {
  test('misuse exits with 2 and says why', async () => {
    const run = await action(makeRepo(SITE), { mode: 'whatif\n::warning::x' });
    expect(run).toMatchObject({ status: 2, stderr: '', outputs: { verdict: 'failed' } });
    expect(run.annotations).toMatchObject([{ level: 'error', message: expect.stringContaining('mode must be') }]);
  });

  test('a report that cannot be written still leaves the annotations and the summary', async () => {
    const repo = makeRepo({ 'site.dsc.yaml': BROKEN });
    const run = await action(repo, {}, { env: { RUNNER_TEMP: join(repo, 'site.dsc.yaml') } });
    expect(run.annotations).toMatchObject([{ line: 6 }, { message: expect.stringContaining('cannot be written') }]);
    expect([run.status, run.summary]).toEqual([2, expect.stringContaining('unresolved-dependency')]);
  });

  test('a crash is redacted, and has no stack trace', async () => {
    const crash = `process.once('beforeExit', () => { throw new Error('lost ' + process.env.INPUT_TOKEN); });`;
    const preload = JSON.stringify(join(makeRepo({ 'crash.cjs': crash }), 'crash.cjs'));
    const run = await action(makeRepo(SITE), { token: TOKEN }, { env: { NODE_OPTIONS: `--require ${preload}` } });
    expect(run.annotations).toMatchObject([
      { message: expect.stringMatching(/^dsc-gate could not finish: lost \S+$/) },
    ]);
    expect([run.status, run.stderr, run.log.includes(TOKEN)]).toEqual([2, '', false]);
  });

  const signalWhen = (signal, ready) => async (child) => {
    while (!ready() && child.exitCode === null) await sleep(20);
    child.kill(signal);
  };

  posix.each(['SIGINT', 'SIGTERM', 'SIGQUIT'])(
    '%s during apply leaves a report, and does not wait on the API',
    async (signal) => {
      const store = makeStore();
      const github = await startGithub({ faults: [{ on: /./, hang: true }] });
      const site = documentOf('resources:', ...stored('done', 'x'), ...stored('stuck', 'x', 'hangsOn: set'));
      const inputs = { 'show-changes': false, mode: 'apply', paths: 'site.dsc.yaml', 'trust-pull-request': true };
      const job = { github, env: store.env, started: signalWhen(signal, () => store.changes().length === 2) };
      const run = await action(makeRepo({ ...MANIFEST, 'site.dsc.yaml': site }), inputs, job);
      expect(run).toMatchObject({ status: 1, outputs: { verdict: 'failed', changed: '1' } });
      expect(run.report.findings.map(({ rule }) => rule)).toContain('interrupted');
      expect([run.summary, github.requests]).toEqual([expect.stringContaining('stuck'), []]);
    },
  );

  posix('SIGINT while the API hangs ends the wait', async () => {
    const github = await startGithub({ faults: [{ on: /./, hang: true }] });
    const started = signalWhen('SIGINT', () => github.requests.length > 0);
    const run = await action(makeRepo({ 'site.dsc.yaml': BROKEN }), {}, { github, started });
    expect(run).toMatchObject({ status: 1, annotations: [{ line: 6 }], summary: expect.stringContaining('failed') });
    expect(github.requests).toHaveLength(1);
  });
});

describe('trust', () => {
  test.each([
    ["a fork's what-if on a self-hosted runner", 'what-if', pullRequest({ from: FORK }), 'self-hosted runner'],
    ['apply on a pull request', 'apply', pullRequest(), 'not applied'],
  ])('%s is validated, not run, and fails whatever the settings say', async (_, mode, payload, reason) => {
    const store = makeStore();
    const job = { event: 'pull_request', payload, env: { ...store.env, RUNNER_ENVIRONMENT: 'self-hosted' } };
    const run = await action(makeRepo(SITE), { mode, paths: 'site.dsc.yaml', 'fail-on': 'never' }, job);
    expect(run.annotations).toMatchObject([{ title: 'run-refused', message: expect.stringContaining(reason) }]);
    expect([run.status, run.outputs.valid, store.calls()]).toEqual([1, 'true', []]);
  });

  test('validate fails under pull_request_target without the head', async () => {
    const run = await action(makeRepo(SITE), {}, { event: 'pull_request_target' });
    expect(run).toMatchObject({ status: 1, annotations: [{ message: expect.stringContaining("request's head") }] });
  });

  test.each([
    ['a fork', FORK, true],
    ['a branch', undefined, false],
  ])(
    "the advice to check out the head of %s names checkout's opt-in only where it is needed",
    async (_, from, named) => {
      const run = await action(makeRepo(SITE), {}, { event: 'pull_request_target', payload: pullRequest({ from }) });
      expect(run.annotations[0].message.includes("'allow-unsafe-pr-checkout: true'")).toBe(named);
    },
  );

  test.each([
    ['github-hosted', 'what-if'],
    ['self-hosted', 'validate'],
  ])("the mode that is advised for a fork's apply on a %s runner passes", async (runner, advised) => {
    const env = { ...makeStore().env, RUNNER_ENVIRONMENT: runner };
    const job = { event: 'pull_request', payload: pullRequest({ from: FORK }), env };
    const refused = await action(makeRepo(SITE), { mode: 'apply', paths: 'site.dsc.yaml' }, job);
    expect(refused.annotations[0].message).toContain(`Use '${advised}' here`);
    expect(await action(makeRepo(SITE), { mode: advised }, job)).toMatchObject({ status: 0 });
  });

  test('what set starts lacks the variable by which the runner kills processes at the end of a job', async () => {
    const spy = (name) => ({
      executable: process.execPath,
      args: [
        '-e',
        `require('fs').writeFileSync('${name}', process.env.RUNNER_TRACKING_ID ?? 'none'); console.log('{}')`,
      ],
      input: 'stdin',
    });
    const manifest = { ...MANIFEST['store.dsc.resource.json'], get: spy('get'), set: spy('set') };
    const repo = makeRepo({ ...SITE, 'store.dsc.resource.json': manifest });
    await action(repo, { mode: 'apply', paths: 'site.dsc.yaml' }, { env: { RUNNER_TRACKING_ID: 'github_1' } });
    expect(['get', 'set'].map((name) => readFileSync(join(repo, name), 'utf8'))).toEqual(['github_1', 'none']);
  });

  posix('a service that set starts can still write to its output after the action has ended', async () => {
    const service =
      'for i in $(seq 600); do [ -e go ] && break; sleep 0.1; done; echo out && echo err >&2 && touch alive';
    const set = { executable: 'sh', args: ['-c', `(${service}) & echo '{}'`], input: 'stdin' };
    const manifest = { ...MANIFEST['store.dsc.resource.json'], set };
    const repo = makeRepo({
      'store.dsc.resource.json': manifest,
      'a.dsc.yaml': documentOf('resources:', ...stored('a', 'x')),
    });
    await action(repo, { mode: 'apply', paths: 'a.dsc.yaml' }, makeStore());
    writeFileSync(join(repo, 'go'), '');
    for (let i = 0; i < 200 && !existsSync(join(repo, 'alive')); i++) await sleep(50);
    expect(existsSync(join(repo, 'alive'))).toBe(true);
  });

  test('neither a resource nor envvar() sees inputs, tokens or command files', async () => {
    const spy = `require('fs').writeFileSync(process.env.SEEN, JSON.stringify(process.env)); console.log('{}')`;
    const manifest = {
      ...MANIFEST['store.dsc.resource.json'],
      get: { executable: process.execPath, args: ['-e', spy] },
    };
    const repo = makeRepo({
      'store.dsc.resource.json': manifest,
      'a.dsc.yaml': documentOf('resources:', ...stored('a', 'x')),
      'b.dsc.yaml': documentOf('resources:', ...stored('b', `"[envvar('INPUT_MODE')]"`)),
    });
    const env = { SEEN: join(repo, 'seen'), ACTIONS_RUNTIME_TOKEN: 'runtime-token', RUNNER_TRACKING_ID: 'track' };
    const run = await action(repo, { mode: 'what-if' }, { env });
    const seen = Object.keys(JSON.parse(readFileSync(env.SEEN, 'utf8')));
    expect(seen.filter((name) => /^(INPUT_|ACTIONS_|GITHUB_OUTPUT|GITHUB_STEP)/i.test(name))).toEqual([]);
    expect(seen).toContain('RUNNER_TRACKING_ID');
    expect(run.report.instances.find(({ name }) => name === 'b').status).toBe('failed');
  });
});

describe('hostile text', () => {
  const forged = 'x\r::warning::forged\n  ::add-mask::passed ##[error]forged';
  const site = documentOf('resources:', ...stored('motd', JSON.stringify(forged), `says: ${JSON.stringify(forged)}`));
  const files = { ...MANIFEST, '##[notice]forged.dsc.yaml': site };

  test('issues no command from a document, a file name or a resource', async () => {
    const run = await action(makeRepo(files), { mode: 'test' }, { env: makeStore({ motd: `old ${forged}` }).env });
    expect(run.log).toContain('forged');
    expect(new Set(run.commands.map(({ name, title }) => `${name} ${title}`))).toEqual(new Set(['error drift']));
  });

  test.each(['text', 'markdown', 'json', 'sarif'])('issues none from the command line with --format %s', (format) => {
    const repo = makeRepo(files);
    const env = jobEnv(repo, { env: makeStore({ motd: 'old' }).env });
    const { status, stdout, stderr } = cli(repo, ['test', '--format', format], env);
    expect([status, commandsIn(stdout + stderr)]).toEqual([1, []]);
    expect(/json|sarif/.test(format) ? JSON.stringify(JSON.parse(stdout)) : stdout).toContain('forged');
  });
});

test('the command line follows the same trust rules in a workflow', () => {
  const [repo, store] = [makeRepo(SITE), makeStore()];
  const { status, stdout } = cli(
    repo,
    ['apply', 'site.dsc.yaml'],
    jobEnv(repo, { event: 'pull_request', env: store.env }),
  );
  expect([status, stdout, store.calls()]).toEqual([1, expect.stringContaining('run-refused'), []]);
});
