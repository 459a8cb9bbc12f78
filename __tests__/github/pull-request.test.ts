import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { describe, expect, test } from '@jest/globals';
import { moveToHead } from '../../src/github/head-lines.js';
import { action, FORK, HEAD_SHA, jobEnv, MERGE_SHA, pullRequest, TOKEN } from '../support/action.js';
import { cleanEnv, CLI } from '../support/bundle.js';
import { startGithub } from '../support/github.js';
import { makeRepo } from '../support/repo.js';
import { makeStore } from '../support/store.js';
import { quickJob } from './job.js';
import { BROKEN, dangling, documentOf, MANIFEST, SITE, stored } from './site.js';

const times = (length, make) => Array.from({ length }, (_, i) => make(i));
const errors = (count) => documentOf('resources:', ...times(count, (i) => dangling(`item ${i}`)).flat());
const merged = { GITHUB_SHA: MERGE_SHA };

describe('annotations past the limit', () => {
  const files = { 'a.dsc.yaml': errors(60), 'changed.dsc.yaml': errors(4) };

  test('changed files go first, and the rest to a check run', async () => {
    const github = await startGithub({ files: ['changed.dsc.yaml'] });
    const run = await action(makeRepo(files), {}, { github });
    expect(run.annotations.map(({ file }) => file)).toEqual(
      times(10, (i) => (i < 4 ? 'changed.dsc.yaml' : 'a.dsc.yaml')),
    );
    expect(github.checkRuns[0].annotations.map((one) => one.start_line)).toEqual(times(54, (i) => 30 + 4 * i));
    expect(run.summary).not.toContain('could not be annotated');
  });

  test('without a token the summary counts them', async () => {
    const run = await action(makeRepo(files));
    expect([run.annotations.length, run.summary]).toEqual([10, expect.stringContaining('54 findings could not be')]);
  });

  test("a fork's read-only token gives one warning, which keeps its slot, and the same verdict", async () => {
    const unused = times(12, (i) => `  unused${i}: { type: int, defaultValue: 1 }`);
    const repo = makeRepo({
      ...MANIFEST,
      'a.dsc.yaml': documentOf('parameters:', ...unused, 'resources:', ...stored('a', 1)),
    });
    const github = await startGithub({ permissions: { contents: 'read', 'pull-requests': 'read' } });
    const run = await action(repo, {}, { github, payload: pullRequest({ from: FORK }) });
    expect(run.annotations.map(({ title }) => title)).toEqual([...times(9, () => 'no-unused-parameters'), 'dsc-gate']);
    expect(run.annotations[9].message).toMatch(/'pull-requests: write'.*'checks: write'.*read-only token/);
    expect([run.status, run.summary]).toEqual([0, expect.stringContaining('3 findings could not be')]);
  });
});

describe('lines on the head commit', () => {
  test('are annotated, while links and the report keep to the merge', async () => {
    const github = await startGithub({ contents: { 'my site/a#1.dsc.yaml': BROKEN } });
    const repo = makeRepo({ 'my site/a#1.dsc.yaml': `# From\n# the base\n${BROKEN}`.replaceAll('\n', '\r\n') });
    const run = await action(repo, {}, { github, env: merged });
    expect([run.annotations, run.report.findings]).toMatchObject([[{ line: 6, endLine: 6, col: 11 }], [{ line: 8 }]]);
    expect(github.comments[0].body).toContain(`/acme/machines/blob/${MERGE_SHA}/my%20site/a%231.dsc.yaml#L8`);
  });

  async function move(head, merge, place, { changed = [], env = merged } = {}) {
    const github = await startGithub({ contents: { a: head } });
    const moved = { file: 'a', path: 'a', column: 2, ...place };
    await moveToHead([moved], await quickJob({ github, env }), changed, () => merge);
    return [moved.line, moved.endLine, moved.column, github.requests.length];
  }

  test.each([
    ['lines that the base removed', 'x\ny\na\nb\n', 'a\nb\n', [1, 2], [3, 4, 2]],
    ['a line that only the base has', 'a\nc\n', 'a\nb\nc\n', [2, 2], [2, 2, undefined]],
    ['a line that the base added at the end', 'a\n', 'a\nb\nc\n', [3, 3], [1, 1, undefined]],
    ['a range that ends in such a line', 'a\nb\n', 'x\na\nb\nc\n', [2, 4], [1, 1, undefined]],
    ['a head in UTF-16', Buffer.from('\ufeffa\nb\n', 'utf16le'), 'x\na\nb\n', [2, 2], [1, 1, 2]],
    ['a file that the head lacks', undefined, 'a\nb\n', [2, 2], [2, 2, 2]],
  ])('allow for %s', async (_, head, merge, [line, endLine], expected) => {
    expect(await move(head, merge, { line, endLine })).toEqual([...expected, 1]);
  });

  test("cost no request when the head is checked out, or its copy is known to be the merge's", async () => {
    const place = { line: 1, endLine: 1 };
    const changed = [{ filename: 'a', sha: '78981922613b2afb6025042ff6bd878ac1994e85' }];
    expect(await move('x\na\n', 'a\n', place, { env: { GITHUB_SHA: HEAD_SHA } })).toEqual([1, 1, 2, 0]);
    expect(await move('x\na\n', 'a\r\n', place, { changed })).toEqual([1, 1, 2, 0]);
  });
});

test.each([
  ['a checkout under a path', { 'code/.git/HEAD': HEAD_SHA }, 'code', 'site/a.dsc.yaml'],
  ['a folder of that checkout', { 'code/.git/HEAD': HEAD_SHA }, 'code/site', 'site/a.dsc.yaml'],
  ['a folder of a workspace without git', {}, 'code/site', 'code/site/a.dsc.yaml'],
])("paths are the repository's from %s", async (_, git, folder, file) => {
  const repo = makeRepo({ ...git, 'code/site/a.dsc.yaml': BROKEN });
  const run = await action(repo, { 'working-directory': folder });
  expect(run.annotations).toMatchObject([{ file, line: 6 }]);
  expect(run.summary).toContain(`/blob/${HEAD_SHA}/${file}#L6`);
});

describe('the comment', () => {
  test('follows a pull request from nothing to say, through drift, to no drift, on Enterprise Server', async () => {
    const github = await startGithub({ prefix: '/api/v3' });
    const preview = async (motd) => {
      await action(makeRepo(SITE), { mode: 'what-if' }, { github, env: makeStore({ motd, zone: 'utc' }).env });
      return github.comments.map(({ body }) => body.includes('go away'));
    };
    expect([await preview('welcome'), await preview('go away'), await preview('welcome')]).toEqual([
      [],
      [true],
      [false],
    ]);
  });

  test('is left out on request, and is one for each shard', async () => {
    const github = await startGithub();
    const repo = makeRepo({ 'a.dsc.yaml': BROKEN, 'b.dsc.yaml': BROKEN });
    await action(repo, { comment: false, 'show-changes': false }, { github });
    expect(github.requests).toEqual([]);
    for (const shard of ['1/2', '2/2']) await action(repo, { shard }, { github });
    expect(github.comments).toHaveLength(2);
  });

  test('and the summary stay within their limits', async () => {
    const github = await startGithub({ permissions: { 'pull-requests': 'write' } });
    const run = await action(makeRepo({ 'a.dsc.yaml': errors(6000) }), {}, { github });
    expect(github.comments[0].body.length).toBeGreaterThan(50_000);
    expect(Buffer.byteLength(run.summary)).toBeGreaterThan(500_000);
    expect(Buffer.byteLength(run.summary)).toBeLessThanOrEqual(1024 * 1024);
  });

  test('is kept by the command line too, whose JSON stays valid', async () => {
    const github = await startGithub();
    const cwd = makeRepo(SITE);
    const env = cleanEnv(jobEnv(cwd, { github, env: makeStore().env }));
    const args = [CLI, 'what-if', '--format', 'json', '--token', TOKEN];
    const { stdout, stderr } = await promisify(execFile)(process.execPath, args, { cwd, env });
    expect([JSON.parse(stdout).verdict, github.comments.length, stderr.includes(TOKEN)]).toEqual(['passed', 1, false]);
  });
});

describe('changed-only', () => {
  const files = { ...SITE, 'broken.dsc.yaml': BROKEN };

  test('leaves out what the pull request does not affect', async () => {
    const github = await startGithub({ files: ['site.dsc.yaml'] });
    expect(await action(makeRepo(files), { 'changed-only': true }, { github })).toMatchObject({ status: 0 });
  });

  test('checks everything when the list cannot be had, and says so', async () => {
    const github = await startGithub({ faults: [{ on: /files$/, status: 404 }] });
    const run = await action(makeRepo(files), { 'changed-only': true }, { github });
    expect(run.annotations).toMatchObject([{ file: 'broken.dsc.yaml' }, { message: expect.stringContaining('404') }]);
    expect([run.status, run.summary]).toEqual([1, expect.stringContaining('could not be listed')]);
  });
});

test('no secret is shown anywhere, and no supplied value is published', async () => {
  const [secret, supplied, variable] = ['s3cr3t-Zq81xW', 'supplied-Kp27vB', 'variable-Hn45cR'];
  const uses = [`parameters('key')`, `parameters('site')`, `envvar('REGION')`];
  const instances = times(15, (i) => stored(`item${i}`, `"[${uses[i % 3]}]"`, `says: "[${uses[i % 3]}]"`));
  const parameters = ['parameters:', '  key: { type: secureString }', '  site: { type: string }'];
  const repo = makeRepo({ ...MANIFEST, 'a.dsc.yaml': documentOf(...parameters, 'resources:', ...instances.flat()) });
  const store = makeStore(Object.fromEntries(times(15, (i) => [`item${i}`, `${TOKEN} ${secret}`])));
  const github = await startGithub();
  const inputs = { mode: 'test', parameters: `key: ${secret}\nsite: ${supplied}` };
  const run = await action(repo, inputs, { github, env: { ...store.env, REGION: variable } });

  expect([github.comments.length, github.checkRuns.length]).toEqual([1, 1]);
  const found = (text) => [secret, TOKEN, supplied, variable].filter((value) => text.includes(value));
  expect(found(JSON.stringify([github.requests, run.summary, run.outputs, run.report]))).toEqual([]);
  expect(found(run.log)).toEqual([supplied, variable]);
  expect(found(JSON.stringify(run.annotations))).toEqual([supplied, variable]);
  expect(found(run.masks.join())).toEqual([secret, TOKEN]);
});
