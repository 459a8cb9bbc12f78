import { describe, expect, test } from '@jest/globals';
import { retryAfterSeconds } from '../../src/github/api-failure.js';
import { addCheckRun } from '../../src/github/check-run.js';
import { keepComment } from '../../src/github/comment.js';
import { HEAD_SHA, MERGE_SHA } from '../support/action.js';
import { startGithub } from '../support/github.js';
import { quickJob } from './job.js';

const KEY = { owner: 'job', inputs: 'files', label: '' };
const MARKER = '<!-- dsc-gate owner=job inputs=files -->';
const BOT = { login: 'github-actions[bot]' };

async function comment(github, { text = 'News', hasContent = true, render = () => text, ...job } = {}) {
  const { api } = await quickJob({ github, ...job });
  await keepComment(api, { number: 7, key: KEY, hasContent, render });
  return api.warning;
}

const bodies = (github) => github.comments.map(({ body }) => body);
const count = (github, pattern) => github.requests.filter(({ line }) => pattern.test(line)).length;

describe('the comment', () => {
  test.each([
    ['the workflow', {}],
    ['a user', { login: 'deploy-user' }],
    ['an app', { login: 'deploy-app[bot]' }],
    ['an app on Enterprise Server', { login: 'deploy-app[bot]', prefix: '/api/v3' }],
  ])('of %s is made once, then updated in place, and left alone when it is the same', async (_, state) => {
    const github = await startGithub(state);
    for (const text of ['First', 'Second', 'Second']) expect(await comment(github, { text })).toBeUndefined();
    expect(bodies(github)).toEqual([`${MARKER}\n\nSecond`]);
    expect(count(github, /^PATCH/)).toBe(1);
  });

  test("is not someone else's with the marker, nor one of ours that quotes it", async () => {
    const others = [
      { id: 1, body: `${MARKER} pasted`, user: { login: 'visitor' } },
      { id: 2, body: `${MARKER} pasted`, user: { login: 'other-app[bot]' } },
      { id: 3, body: `${MARKER} pasted`, user: null },
      { id: 4, body: `Quoted: ${MARKER}`, user: BOT },
    ];
    const github = await startGithub({ comments: structuredClone(others) });
    await comment(github);
    expect(bodies(github)).toEqual([...others.map(({ body }) => body), `${MARKER}\n\nNews`]);
  });

  test('is found on a later page', async () => {
    const talk = Array.from({ length: 230 }, (_, id) => ({ id, body: 'Talk', user: { login: 'visitor' } }));
    const github = await startGithub({ comments: [...talk, { id: 500, body: `${MARKER}\n\nOld`, user: BOT }] });
    await comment(github);
    expect(bodies(github).slice(230)).toEqual([`${MARKER}\n\nNews`]);
  });

  test('is not made with nothing to say, but an old one is corrected', async () => {
    const github = await startGithub();
    await comment(github, { hasContent: false });
    expect(bodies(github)).toEqual([]);
    await comment(github);
    await comment(github, { hasContent: false, text: 'All is well' });
    expect(bodies(github)).toEqual([`${MARKER}\n\nAll is well`]);
  });

  test('fits the limit whole, with its marker and the notice that it is outdated', async () => {
    const github = await startGithub();
    const render = (limit) => 'end'.padStart(limit, 'x');
    await keepComment((await quickJob({ github })).api, {
      number: 7,
      commit: MERGE_SHA,
      key: KEY,
      hasContent: true,
      render,
    });
    expect(bodies(github)).toEqual([expect.stringMatching(/Outdated.*x{65000}end$/s)]);
  });

  test('is written again when another job, marking it as outdated, has put the old text back', async () => {
    const old = { id: 1, user: BOT, body: `${MARKER.replace(' -->', ` commit=${MERGE_SHA} -->`)}\n\nPassed` };
    const github = await startGithub({ comments: [{ ...old }] });
    const { api } = await quickJob({ github });
    api.pause = async () => void (github.comments[0] = { ...old });
    await keepComment(api, { number: 7, commit: HEAD_SHA, key: KEY, hasContent: true, render: () => 'Failed' });
    expect(bodies(github)).toEqual([expect.stringMatching(/-->\n\nFailed$/)]);
  });
});

describe('a failing API', () => {
  const post = (fault) => ({ faults: [{ on: /^POST/, ...fault }] });
  const far = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': String(Math.ceil(Date.now() / 1000) + 3600) };
  const invalid = { message: 'Validation Failed', errors: [{ message: 'Issue is locked' }] };

  test.each([
    ['a read-only token', { permissions: { 'pull-requests': 'read' } }, 1, "permission 'pull-requests: write'"],
    ['401', post({ status: 401 }), 1, 'does not accept the token'],
    ['403', post({ status: 403 }), 1, "permission 'pull-requests: write' (HTTP 403"],
    [
      '404',
      post({ status: 404 }),
      1,
      "HTTP 404, as it does when the token lacks the permission 'pull-requests: write'",
    ],
    ['422', post({ status: 422, body: invalid }), 1, 'HTTP 422: Validation Failed: Issue is locked'],
    ['429', post({ status: 429, headers: { 'retry-after': '0' } }), 3, 'rate limit was reached (HTTP 429)'],
    ['a limit that lifts in an hour', post({ status: 403, headers: far }), 1, 'rate limit was reached (HTTP 403)'],
    ['503', post({ status: 503 }), 3, 'GitHub kept failing (HTTP 503'],
    ['an answer that is cut short', post({ cut: true }), 3, 'the request to the API failed'],
  ])('%s gives bounded tries and one warning', async (_, state, tries, cause) => {
    const github = await startGithub(state);
    const warning = await comment(github);
    expect(warning).toMatch(/^Could not comment on the pull request: .* The verdict is not affected\.$/);
    expect(warning).toContain(cause);
    expect(count(github, /^POST/)).toBe(tries);
  });

  test('each request has retries of its own', async () => {
    const github = await startGithub({
      faults: [{ on: /^GET.*comments/, after: 5, status: 429, headers: { 'retry-after': '0' }, times: 2 }],
    });
    const { api } = await quickJob({ github });
    for (let run = 0; run < 6; run++) await keepComment(api, { number: 7, hasContent: false });
    expect([api.warning, github.requests.length]).toEqual([undefined, 8]);
  });

  test('a hang is given up, and later work does not wait again', async () => {
    const github = await startGithub({ faults: [{ on: /./, hang: true }] });
    const { api } = await quickJob({ github, timeouts: { request: 200 } });
    await keepComment(api, { number: 7, hasContent: true });
    await api.attempt({ action: 'go on' }, () => api.login());
    expect(api.warning).toMatch(/^Could not comment on the pull request or go on: .*no answer within 0.2 s/);
    expect([count(github, /comments/) <= 2, count(github, /user/)]).toEqual([true, 0]);
  });

  test('an interruption ends the wait for a rate limit, without a warning', async () => {
    const github = await startGithub({ faults: [{ on: /./, status: 429 }] });
    expect(await comment(github, { signal: AbortSignal.timeout(500) })).toBeUndefined();
    expect(github.requests.length).toBeLessThan(2);
  });

  test.each([
    ['is lost', { status: 502 }],
    ['takes effect but reports failure', { status: 502, lands: true }],
    ['takes effect and is cut off', { cut: true, lands: true }],
    [
      'meets a secondary rate limit',
      { status: 403, headers: { 'retry-after': '1' }, body: { message: 'You have exceeded a secondary rate limit' } },
    ],
    ['meets a rate limit that has just been reset', { status: 403, headers: { ...far, 'x-ratelimit-reset': '1' } }],
    ['meets a short rate limit', { status: 403, headers: { 'retry-after': '0' } }],
  ])('a write that %s leaves one comment', async (_, fault) => {
    const github = await startGithub(post({ ...fault, on: /^POST.*comments/, times: 1 }));
    expect(await comment(github)).toBeUndefined();
    expect(bodies(github)).toHaveLength(1);
  });

  test.each([
    [429, { 'retry-after': '7', ...far }, {}, 7],
    [403, { ...far, 'x-ratelimit-reset': '1' }, {}, undefined],
    [429, {}, {}, 60],
    [403, {}, { message: 'You have exceeded a secondary rate limit' }, 60],
    [403, { ...far, 'x-ratelimit-remaining': '900' }, {}, undefined],
  ])('the wait after %d with %j', (status, headers, data, wait) => {
    expect(retryAfterSeconds({ response: { status, headers, data } })).toBe(wait);
  });
});

describe('the check run', () => {
  const finding = (line, more) => ({
    level: 'error',
    title: 'rule',
    logged: 'For the log',
    published: `Finding ${line}`,
    location: { path: 'a.yaml', line, endLine: line + (line % 2), column: 3, endColumn: 9 },
    ...more,
  });
  const findings = (length) => Array.from({ length }, (_, i) => finding(i + 1));

  async function check(github, annotations) {
    const job = await quickJob({ github, env: { GITHUB_SHA: MERGE_SHA } });
    const sent = await addCheckRun({ job, label: 'linux', render: (_, limit) => 'x'.repeat(limit) }, annotations);
    return {
      sent,
      warning: job.api.warning,
      messages: github.checkRuns.map((run) => run.annotations.map((one) => one.message)),
    };
  }

  test.each([
    ['nothing fails', []],
    ['its creation reports failure', [{ on: /^POST/, times: 1, status: 502, lands: true }]],
    ['its creation is lost', [{ on: /^POST/, times: 1, status: 502 }]],
    ['its updates report failure', [{ on: /^PATCH/, status: 500, lands: true }]],
    ['an update is lost', [{ on: /^PATCH/, times: 1, status: 500 }]],
  ])('gets each annotation once, on the head commit, when %s', async (_, faults) => {
    const github = await startGithub({ faults });
    const all = findings(120);
    expect(await check(github, all)).toEqual({ sent: 120, messages: [all.map((one) => one.published)] });
    expect(github.checkRuns[0]).toMatchObject({ name: 'dsc-gate findings (linux)', head_sha: HEAD_SHA });
  });

  test('counts only what arrived', async () => {
    const github = await startGithub({ faults: [{ on: /^PATCH/, after: 1, status: 500 }] });
    expect(await check(github, findings(120))).toMatchObject({ sent: 100, warning: expect.stringContaining('500') });
  });

  test('stops at 1,000, cuts a long message, and leaves out what has no file', async () => {
    const github = await startGithub();
    const odd = [finding(1, { published: '語'.repeat(70_000) }), finding(2, { location: undefined })];
    const { sent, messages } = await check(github, [...odd, ...findings(1100)]);
    expect([sent, messages[0][0].at(-1)]).toEqual([999, '…']);
  });
});
