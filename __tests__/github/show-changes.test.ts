import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { act } from '../support/act.js';
import { action, FORK } from '../support/action.js';
import { PROJECT } from '../support/bundle.js';
import { startGithub } from '../support/github.js';
import { makeRepo } from '../support/repo.js';
import { describeWith } from '../support/tools.js';
import { changesIn, fleetPullRequest, THREE_CHANGES, THREE_LINES } from './origin.js';

const ALL = { 'has-changes': 'true', environments: '["dev","staging","prod"]' };
const fetched = ({ requests }) =>
  requests.flatMap(({ line }) => /\/contents\/(.+)/.exec(decodeURIComponent(line))?.[1] ?? []).sort();
const read = (path) => readFileSync(join(PROJECT, path), 'utf8');

let pull;
beforeAll(() => {
  const meanwhile = { 'env/dev.parameters.yaml': (text) => text.replace('workers: 2', 'workers: 3') };
  pull = fleetPullRequest(THREE_CHANGES, { meanwhile });
});

test("the project's settings declare the environments of the example fleet", () => {
  expect(parse(read('.dsc-gate.yml').replaceAll('examples/fleet/', '')).environments).toEqual(
    parse(read('examples/fleet/.dsc-gate.yml')).environments,
  );
});

describeWith('act')('under act', () => {
  test('a pull request to the example fleet gets one comment with its three changes', async () => {
    const workflow = `
on: pull_request
permissions: { contents: read, pull-requests: write }
jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: OWNER/dsc-gate@v0
`;
    const { server, payload } = pull;
    const run = await act(workflow, 'pull_request', {}, { checkout: pull.clone(), server, payload });
    expect(run).toMatchObject({ passed: true, warnings: [], outputs: ALL });
    expect(run.comments.map(changesIn)).toEqual([THREE_LINES]);
    expect(fetched(run.github)).toEqual(Object.keys(THREE_CHANGES));
  }, 120_000);
});

describe('the base', () => {
  test("of a shallow trial merge is its first parent, fetched without a process, so others' changes do not show", async () => {
    const github = await startGithub(pull.server);
    const hook = makeRepo({
      'hook.cjs': "require('node:child_process').ChildProcess.prototype.spawn = process.abort;",
    });
    const run = await pull.run(github, {}, { env: { NODE_OPTIONS: `--require ${join(hook, 'hook.cjs')}` } });
    expect(run).toMatchObject({ status: 0, annotations: [], outputs: ALL });
    expect([changesIn(run.summary), fetched(github)]).toEqual([THREE_LINES, Object.keys(THREE_CHANGES)]);

    const [{ body }] = github.comments;
    expect(body).toMatch(/3 changes to the desired state[^]*`dev` \| 1 modified[^]*validate passed/);
    expect(body).toMatch(/^- +workers = 8\n\+ +workers = 16$/m);
    expect(body).toContain(`/blob/${pull.tip}/machines/database.dsc.yaml#L9)`);
    expect(body).toContain(`/blob/${pull.merge}/env/prod.parameters.yaml#L3)`);
  });

  test('of a checkout of the head is the merge base', async () => {
    const run = await pull.run(await startGithub(pull.server), {}, { workspace: pull.clone({ branch: 'topic' }) });
    expect([changesIn(run.summary), run.report.comparison.base]).toEqual([THREE_LINES, pull.start]);
  });

  test("comes from git's objects when they are there, even without a token", async () => {
    const run = await pull.run(undefined, {}, { workspace: pull.clone({ depth: 2 }) });
    expect(changesIn(run.summary)).toEqual(THREE_LINES);
  });

  test('is found for files that were downloaded without git', async () => {
    const workspace = pull.clone();
    rmSync(join(workspace, '.git'), { recursive: true });
    const run = await pull.run(await startGithub(pull.server), {}, { workspace });
    expect([changesIn(run.summary).length, run.report.comparison.base]).toEqual([3, pull.tip]);
  });

  test("is read with a fork's token, in a checkout under working-directory", async () => {
    const github = await startGithub({ ...pull.server, permissions: { contents: 'read', 'pull-requests': 'read' } });
    const workspace = makeRepo();
    pull.clone({ into: join(workspace, 'code') });
    const run = await pull.run(github, { 'working-directory': 'code' }, { workspace, from: FORK });
    expect([run.status, changesIn(run.summary), github.comments]).toEqual([0, THREE_LINES, []]);
  });

  test('has renamed, removed and large files, also where the comparison is cut', async () => {
    const document = (name, output, padding = '') =>
      `$schema: https://aka.ms/dsc/schemas/v3/bundled/config/document.json\n${padding}resources:\n` +
      `  - { name: ${name}, type: Microsoft.DSC.Debug/Echo, properties: { output: ${output} } }\n`;
    const padding = '# A line that makes this file a large one.\n'.repeat(30_000);
    const notes = Object.fromEntries(Array.from({ length: 300 }, (_, i) => [`a/${i}.txt`, `${i}`]));
    const files = { 'gone.dsc.yaml': document('Gone', 1), 'große #1.dsc.yaml': document('Large', 1, padding) };
    const moved = {
      'machines/baseline.dsc.yaml': null,
      'machines/common.dsc.yaml': read('examples/fleet/machines/baseline.dsc.yaml'),
      'machines/web.dsc.yaml': (text) => text.replace('baseline.dsc', 'common.dsc'),
      'machines/database.dsc.yaml': (text) => text.replace('baseline.dsc', 'common.dsc'),
    };
    const edits = { ...notes, ...moved, 'gone.dsc.yaml': null, 'große #1.dsc.yaml': document('Large', 2, padding) };
    const large = fleetPullRequest(edits, { files });
    const github = await startGithub(large.server);
    const run = await large.run(github);
    expect(changesIn(run.summary)).toEqual(['Removed Gone', 'Modified Large']);
    expect([run.outputs.environments, fetched(github).length]).toEqual(['[]', 5]);
  }, 60_000);

  test.each([
    ['the API fails', { faults: [{ on: /contents/, status: 403 }] }, {}],
    ['there is no token', {}, { token: '' }],
  ])('is said to be missing, and skips nothing, when %s', async (_, state, inputs) => {
    const github = await startGithub({ ...pull.server, ...state });
    const run = await pull.run(github, inputs);
    expect(run).toMatchObject({ status: 0, outputs: ALL, summary: expect.stringContaining('changes are not known') });
    expect(github.comments).toEqual([]);
  });
});

test('show-changes: false and a push compare nothing, and skip nothing', async () => {
  const github = await startGithub(pull.server);
  for (const run of [await pull.run(github, { 'show-changes': false }), await action(pull.clone())])
    expect(run).toMatchObject({ outputs: ALL, summary: expect.stringMatching(/^## ✅/) });
  expect([fetched(github), github.comments]).toEqual([[], []]);
});

test('the outputs name only the affected environments', async () => {
  const one = fleetPullRequest({ 'env/prod.parameters.yaml': THREE_CHANGES['env/prod.parameters.yaml'] });
  const { outputs, summary } = await one.run(await startGithub(one.server));
  expect(outputs).toMatchObject({ 'has-changes': 'true', environments: '["prod"]' });
  expect(summary).toContain('| `dev` | no change |');
});

test('a refactoring is said to change nothing, and replaces the changes of an older commit', async () => {
  const github = await startGithub(pull.server);
  await pull.run(github);
  const next = fleetPullRequest({ 'machines/web.dsc.yaml': (text) => JSON.stringify(parse(text)) });
  const { outputs, summary } = await next.run(Object.assign(github, next.server));
  expect(outputs).toMatchObject({ 'has-changes': 'false', environments: '[]' });
  for (const page of [summary, github.comments[0].body]) expect(page).toContain('No change to the desired state');
  expect(github.comments.map(({ body }) => /Outdated|Modified/.test(body))).toEqual([false]);
});

test('jobs with other modes, environments and shards share one list of changes', async () => {
  const github = await startGithub(pull.server);
  const jobs = [
    { environment: 'dev' },
    { mode: 'what-if', environment: 'staging' },
    { shard: '1/2' },
    { shard: '2/2' },
  ];
  await Promise.all(jobs.map((inputs) => pull.run(github, inputs)));
  const lists = github.comments.map(({ body }) => changesIn(body)).filter((list) => list.length > 0);
  expect(lists.map((list) => list.toSorted())).toEqual([THREE_LINES.toSorted()]);
}, 60_000);
