import { execFileSync } from 'node:child_process';
import { join, win32 } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { findCheckout, pathInCheckout } from '../../src/github/checkout.js';
import { githubContext } from '../../src/github/runtime-context.js';
import { BASE_SHA, FORK, HEAD_SHA, MERGE_SHA, pullRequest, REPOSITORY, TOKEN } from '../support/action.js';
import { makeRepo, writeFiles } from '../support/repo.js';
import { describeWith } from '../support/tools.js';
import { setting } from './job.js';

function contextOf(job) {
  const { options, host } = setting(job);
  return githubContext(options, host, () => {});
}

const own = pullRequest();
const fork = pullRequest({ from: FORK });
const run = (event, head) => ({ repository: REPOSITORY, workflow_run: { event, head_repository: head } });

describe('what may run', () => {
  // The last three columns: test on a hosted runner, test on a self-hosted one, apply on a hosted one.
  const CASES = [
    ['push', 'a branch', {}, true, true, true],
    ['schedule', 'a timer', {}, true, true, true],
    ['pull_request', 'a branch', own, true, true, false],
    ['pull_request', 'a fork', fork, true, false, false],
    ['pull_request', 'a deleted fork', pullRequest({ from: null }), true, false, false],
    ['pull_request', 'a fork with our name', pullRequest({ from: { ...REPOSITORY, id: 3 } }), true, false, false],
    ['pull_request', 'a broken payload', '{', true, false, false],
    ['pull_request', 'a merge', pullRequest({ action: 'closed', merged: true }), true, true, true],
    ['pull_request', 'a closing without a merge', pullRequest({ action: 'closed', merged: false }), true, true, false],
    ['pull_request', 'a label after the merge', pullRequest({ action: 'labeled', merged: true }), true, true, false],
    ['pull_request', "a fork's merge", pullRequest({ from: FORK, action: 'closed', merged: true }), true, false, true],
    ['pull_request_review', 'a branch', own, true, true, false],
    ['pull_request_review_comment', 'a fork', fork, true, false, false],
    ['pull_request_target', 'a branch', own, true, true, false],
    ['pull_request_target', 'a fork', fork, false, false, false],
    ['merge_group', 'a queue', { merge_group: { base_sha: BASE_SHA, head_sha: HEAD_SHA } }, true, false, false],
    ['issue_comment', 'a pull request', { issue: { number: 7, pull_request: {} } }, false, false, false],
    ['issue_comment', 'an issue', { issue: { number: 7 } }, true, true, true],
    ['workflow_run', 'a push', run('push', REPOSITORY), true, true, true],
    ['workflow_run', "a branch's pull request", run('pull_request', REPOSITORY), true, true, false],
    ['workflow_run', "a fork's pull request", run('pull_request', FORK), false, false, false],
    ['workflow_run', 'a comment', run('issue_comment', REPOSITORY), false, false, false],
    ['workflow_run', 'an unknown head', run('pull_request', null), false, false, false],
  ];

  test.each(CASES)('%s from %s', async (event, _, payload, ...expected) => {
    const workspace = makeRepo({ '.git/HEAD': HEAD_SHA });
    const allows = async (mode, runner, trust = 'false') => {
      const inputs = { mode, 'trust-pull-request': trust };
      return !(await contextOf({ workspace, event, payload, inputs, env: { RUNNER_ENVIRONMENT: runner } })).refusal;
    };
    expect([
      await allows('test', 'github-hosted'),
      await allows('test', 'self-hosted'),
      await allows('apply', 'github-hosted'),
    ]).toEqual(expected);
    expect([await allows('what-if', 'self-hosted'), await allows('export', undefined)]).toEqual([
      expected[1],
      expected[1],
    ]);
    expect([await allows('validate', 'self-hosted'), await allows('apply', 'self-hosted', 'true')]).toEqual([
      true,
      true,
    ]);
  });
});

describe('the checkout under pull_request_target', () => {
  const refusal = async (workspace, payload = own, inputs = {}) =>
    (await contextOf({ workspace, event: 'pull_request_target', payload, inputs })).refusal;
  const branch = { '.git/HEAD': 'ref: refs/heads/topic\n' };

  test.each([
    ['the head', { '.git/HEAD': `${HEAD_SHA}\n` }],
    ['a branch at the head', { ...branch, '.git/refs/heads/topic': `${HEAD_SHA}\n` }],
    ['a packed branch at the head', { ...branch, '.git/packed-refs': `# pack\n${HEAD_SHA} refs/heads/topic\n` }],
    ['the trial merge, by its ref', { '.git/HEAD': MERGE_SHA, '.git/refs/remotes/pull/7/merge': MERGE_SHA }],
    [
      'the trial merge, fetched',
      { '.git/HEAD': MERGE_SHA, '.git/FETCH_HEAD': `${MERGE_SHA}\t\t'refs/pull/7/merge' of` },
    ],
    ['a linked folder', { '.git': 'gitdir: real\n', 'real/HEAD': HEAD_SHA }],
  ])('accepts %s', async (_, files) => expect(await refusal(makeRepo(files))).toBeUndefined());

  test.each([
    ['the base branch', { ...branch, '.git/refs/heads/topic': BASE_SHA }],
    [
      'a head that is fetched but not checked out',
      { '.git/HEAD': BASE_SHA, '.git/refs/remotes/pull/7/head': HEAD_SHA },
    ],
    ["another pull request's merge", { '.git/HEAD': MERGE_SHA, '.git/refs/remotes/pull/8/merge': MERGE_SHA }],
    ['no checkout', {}],
  ])('fails %s, trusted or not', async (_, files) => {
    expect(await refusal(makeRepo(files), own, { 'trust-pull-request': 'true' })).toMatch(
      /does not hold the pull request/,
    );
  });

  test('knows the trial merge from the event, and ids of 64 digits', async () => {
    expect(
      await refusal(makeRepo({ '.git/HEAD': MERGE_SHA }), pullRequest({ merge_commit_sha: MERGE_SHA })),
    ).toBeUndefined();
    const head = 'd'.repeat(64);
    expect(await refusal(makeRepo({ '.git/HEAD': head }), pullRequest({ head }))).toBeUndefined();
  });

  test('examines the checkout that working-directory lies in', async () => {
    const workspace = makeRepo({ '.git/HEAD': BASE_SHA, 'pr/.git/HEAD': HEAD_SHA, 'pr/site/x': '' });
    expect(await refusal(workspace, own, { 'working-directory': 'pr/site' })).toBeUndefined();
    expect(await refusal(workspace)).toBeDefined();
  });

  test('leaves the base branch alone once the pull request is merged into it', async () => {
    expect(
      await refusal(makeRepo({ '.git/HEAD': BASE_SHA }), pullRequest({ action: 'closed', merged: true })),
    ).toBeUndefined();
  });

  describeWith('git')('as git writes it', () => {
    test('a merge holds the head, loose or packed, unless it is stale; and a linked work tree is read', async () => {
      const folder = makeRepo({ one: '1' });
      const config = ['user.name=test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];
      const git = (...args) =>
        execFileSync('git', [...config.flatMap((one) => ['-c', one]), ...args], { cwd: folder, stdio: 'pipe' })
          .toString()
          .trim();
      const commit = () => (git('add', '.'), git('commit', '-m', 'Change'), git('rev-parse', 'HEAD'));
      git('init', '-b', 'main');
      commit();
      git('switch', '-c', 'topic');
      writeFiles(folder, { two: '2' });
      const head = commit();
      git('switch', 'main');
      expect(await refusal(folder, pullRequest({ head }))).toBeDefined();
      git('merge', '--no-ff', '-m', 'Merge', 'topic');
      expect(await refusal(folder, pullRequest({ head }))).toBeUndefined();
      git('repack', '-a', '-d', '--window=0');
      expect(await refusal(folder, pullRequest({ head }))).toBeUndefined();
      expect(await refusal(folder, pullRequest({ merge_commit_sha: git('rev-parse', 'HEAD') }))).toBeDefined();
      git('worktree', 'add', 'linked', 'topic');
      git('pack-refs', '--all');
      expect((await findCheckout(join(folder, 'linked'), folder)).commit).toBe(head);
    });
  });
});

test.each([
  ['D:\\a\\repo\\site\\web.dsc.yaml', 'site/web.dsc.yaml'],
  ['d:\\A\\repo\\..x.yaml', '..x.yaml'],
  ['D:\\a\\other\\x.yaml', undefined],
  ['C:\\a\\repo\\x.yaml', undefined],
])('on Windows, GitHub knows %s as %s', async (absolute, expected) => {
  expect(pathInCheckout({ root: 'D:\\a\\repo' }, absolute, win32)).toBe(expected);
});

describe('the environment of resources', () => {
  const env = {
    'INPUT_FAIL-ON': 'error',
    ACTIONS_RUNTIME_TOKEN: 'runtime-token',
    ACTIONS_ID_TOKEN_REQUEST_TOKEN: 'identity-token',
    ACTIONS_ID_TOKEN_REQUEST_URL: 'url',
    GITHUB_ENV: 'file',
    GITHUB_PATH: 'file',
    GITHUB_STATE: 'file',
    GITHUB_ARTIFACTS: '/work/_temp/_runner_file_commands/artifacts_1',
    GH_TOKEN: TOKEN,
  };

  test('lacks inputs, tokens and command files, and keeps the rest', async () => {
    const kept = { RUNNER_TRACKING_ID: 'github_1', PATH: '/bin', input_mine: 'x' };
    const { host, sensitive } = await contextOf({ env: { ...env, ...kept }, inputs: { token: TOKEN } });
    expect(host.env).toMatchObject(kept);
    const hidden = [...Object.keys(env), 'GITHUB_OUTPUT', 'GITHUB_STEP_SUMMARY'];
    expect(hidden.filter((name) => name in host.env)).toEqual([]);
    const secrets = [...sensitive.all].filter(([, taint]) => taint.secret).map(([text]) => text);
    expect(secrets).toEqual([TOKEN, 'runtime-token', 'identity-token']);
  });

  test('on Windows lacks them in any letter case', async () => {
    const lower = Object.fromEntries(Object.entries(env).map(([name, value]) => [name.toLowerCase(), value]));
    const { host } = await contextOf({
      env: { ...lower, Path: 'C:\\bin' },
      inputs: { token: TOKEN },
      platform: 'win32',
    });
    expect(Object.keys(lower).filter((name) => name in host.env)).toEqual([]);
    expect(host.env.Path).toBe('C:\\bin');
  });
});
