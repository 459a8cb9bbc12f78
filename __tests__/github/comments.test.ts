import { describe, expect, test } from '@jest/globals';
import { action, BASE_SHA, HEAD_SHA, pullRequest } from '../support/action.js';
import { startGithub } from '../support/github.js';
import { makeRepo } from '../support/repo.js';
import { makeStore } from '../support/store.js';
import { BROKEN, MANIFEST, SITE } from './site.js';

const BOT = { login: 'github-actions[bot]' };
const workflow = (name) => `acme/machines/.github/workflows/${name}.yml@refs/pull/7/merge`;

/** Runs one job on a commit, which is the pull request's head unless the job is `late`. */
function job(github, passes, { commit = HEAD_SHA, late = false, env, ...inputs } = {}) {
  if (!late) github.head = commit;
  const site = passes ? SITE : { ...MANIFEST, 'site.dsc.yaml': BROKEN };
  const identity = { GITHUB_JOB: 'gate', GITHUB_WORKFLOW_REF: workflow('ci'), GITHUB_SHA: commit };
  const store = makeStore({ motd: 'welcome', zone: 'utc' });
  const payload = pullRequest({ head: commit });
  return action(makeRepo(site), inputs, { github, payload, env: { ...identity, ...store.env, ...env } });
}

const states = ({ comments }) =>
  comments.map(({ body }) => `${body.includes('**Outdated.**') ? 'outdated ' : ''}${/passed|failed/.exec(body)[0]}`);

describe('a passing run does not hide a failing one', () => {
  test.each([
    ['matrix leg', { matrix: '{"site":"web"}' }],
    ['job', { env: { GITHUB_JOB: 'other' } }],
    ['workflow with the same job id', { env: { GITHUB_WORKFLOW_REF: workflow('nightly') } }],
    ['step', { env: { GITHUB_ACTION: '__acme_dsc-gate_2' } }],
    ['mode', { mode: 'what-if' }],
    ['label', { label: 'a ---> <b>\n@team' }],
    ['call with other paths', { paths: 'site.dsc.yaml' }],
    ['system', { env: { RUNNER_OS: 'Windows' } }],
  ])('of another %s', async (_, other) => {
    const github = await startGithub();
    await job(github, false, other);
    await job(github, true);
    expect(states(github)).toEqual(['failed']);
    await job(github, true, other);
    expect(states(github)).toEqual(['passed']);
  });
});

test('the title names the job and its matrix leg', async () => {
  const github = await startGithub();
  await job(github, false, { matrix: '{\n "os": "linux",\n "site": { "port": 80 }\n}' });
  expect(github.comments[0].body).toContain('failed · `gate: linux, 80`');
});

describe('a comment on an older commit', () => {
  test('is marked once by any job, and is current again after its own job has run', async () => {
    const github = await startGithub();
    await job(github, false, { commit: BASE_SHA, matrix: '{"n":1}' });
    for (const n of [2, 3]) await job(github, true, { matrix: `{"n":${n}}` });
    expect([states(github), github.comments[0].body.match(/Outdated/g).length]).toEqual([['outdated failed'], 1]);
    await job(github, true, { matrix: '{"n":1}' });
    expect(states(github)).toEqual(['passed']);
  });

  test('is marked after misuse, unless comments are off', async () => {
    const github = await startGithub();
    await job(github, false, { commit: BASE_SHA });
    await job(github, true, { timeout: 'soon', comment: false });
    expect(states(github)).toEqual(['failed']);
    expect(await job(github, true, { timeout: 'soon' })).toMatchObject({ status: 2 });
    expect(states(github)).toEqual(['outdated failed']);
  });

  test('is reused when the job has other paths on the new commit', async () => {
    const github = await startGithub();
    await job(github, false, { commit: BASE_SHA, paths: 'site.dsc.yaml' });
    await job(github, true);
    expect(states(github)).toEqual(['passed']);
  });

  test('neither replaces nor marks a comment on the head', async () => {
    const github = await startGithub();
    await job(github, false);
    await job(github, true, { commit: BASE_SHA, late: true });
    await job(github, false, { commit: BASE_SHA, late: true, label: 'other' });
    expect(states(github)).toEqual(['failed', 'outdated failed']);
  });
});

test("a comment from release 0.1 is taken over by its label's job, and otherwise marked", async () => {
  const text = '\n\n## ❌ dsc-gate validate failed\n\nDSC 3.2 · commit `bbbbbbb`';
  const comments = [
    { id: 1, user: BOT, body: `<!-- dsc-gate -->${text}` },
    { id: 2, user: BOT, body: `<!-- dsc-gate linux%20arm -->${text}` },
    { id: 3, user: { login: 'visitor' }, body: `<!-- dsc-gate -->${text}` },
  ];
  const github = await startGithub({ comments });
  await job(github, true, { label: 'linux arm' });
  expect(states(github)).toEqual(['outdated failed', 'passed', 'failed']);
  await job(github, true);
  expect(states(github)).toEqual(['passed', 'passed', 'failed']);
});
