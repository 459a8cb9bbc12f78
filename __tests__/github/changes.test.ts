import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { listChanges } from '../../src/github/changes.js';
import { BASE_SHA, FORK, HEAD_SHA, MERGE_SHA, pullRequest } from '../support/action.js';
import { startGithub } from '../support/github.js';
import { makeRepo } from '../support/repo.js';
import { quickJob } from './job.js';

const names = (count) => Array.from({ length: count }, (_, i) => `file-${i}.txt`);
const push = { event: 'push', payload: { before: BASE_SHA, after: HEAD_SHA } };
const queue = { event: 'merge_group', payload: { merge_group: { base_sha: BASE_SHA, head_sha: HEAD_SHA } } };
const remote = (url) => ({ '.git/config': `[remote "origin"]\n\turl = ${url}\n` });

test.each([
  ['pull_request', {}, 'pulls/7/files'],
  ['push', push, `compare/${BASE_SHA}...${HEAD_SHA}`],
  ['merge_group', queue, `compare/${BASE_SHA}...${HEAD_SHA}`],
])('%s gives changed and removed files, and both names of a renamed one', async (_, job, route) => {
  const renamed = { filename: 'new name.yaml', previous_filename: 'old/name.yaml', status: 'renamed' };
  const github = await startGithub({ files: ['a.yaml', { filename: 'gone.yaml', status: 'removed' }, renamed] });
  const workspace = makeRepo();
  const paths = ['a.yaml', 'gone.yaml', 'new name.yaml', 'old/name.yaml'].map((name) => join(workspace, name));
  expect(await listChanges(await quickJob({ github, workspace, ...job }))).toEqual({ paths });
  expect(github.requests[0].line).toBe(`GET /repos/acme/machines/${route}`);
});

test('every page of a pull request is read', async () => {
  const github = await startGithub({ files: names(250) });
  const { paths } = await listChanges(await quickJob({ github, payload: pullRequest({ changed_files: 250 }) }));
  expect(new Set(paths).size).toBe(250);
});

test.each(['https://github.example/Acme/Machines', 'git@github.example:visitor/machines.git'])(
  'paths start from the checkout of %s, wherever it is in the workspace',
  async (url) => {
    const github = await startGithub({ files: ['site/a.yaml'] });
    const workspace = makeRepo({ 'code/.git/config': remote(url)['.git/config'], 'code/site/a.yaml': '' });
    const inputs = { 'working-directory': 'code/site' };
    const job = await quickJob({ github, workspace, inputs, payload: pullRequest({ from: FORK }) });
    expect(await listChanges(job)).toEqual({ paths: [join(workspace, 'code/site/a.yaml')] });
  },
);

test.each([
  ['a pull request of over 3,000 files', { files: names(3001) }, {}, /no more than 3000/],
  ['a list shorter than the event says', { files: names(2) }, { payload: pullRequest({ changed_files: 3 }) }, /2 of 3/],
  ['a pull request that has moved on', { head: MERGE_SHA }, {}, /has changed since/],
  ['a token that may not read it', { permissions: {} }, {}, /could not be listed/],
  ['a page that fails', { files: names(150), faults: [{ on: /files/, after: 1, status: 502 }] }, {}, /could not be/],
  ['no token', {}, { inputs: { token: '' } }, /no token/],
  ['a push of 300 files', { files: names(300) }, push, /no more than 300 /],
  ['a forced push', { comparison: 'diverged' }, push, /rewrote history/],
  ['a push back to an older commit', { comparison: 'behind' }, push, /rewrote history/],
  ['a commit that is gone', { faults: [{ on: /compare/, status: 404 }] }, push, /could not be listed/],
  ['a new branch', {}, { event: 'push', payload: { before: '0'.repeat(40), after: HEAD_SHA } }, /new branch/],
  [
    'a change to the workflow, which holds the inputs',
    { files: ['.github/workflows/dsc.yml'] },
    { env: { GITHUB_WORKFLOW_REF: 'acme/machines/.github/workflows/dsc.yml@refs/pull/7/merge' } },
    /workflow '.github\/workflows\/dsc.yml' changed/,
  ],
  ['another event', {}, { event: 'schedule', payload: {} }, /'schedule' event/],
  ["another repository's checkout", {}, { workspace: makeRepo(remote('https://github.example/acme/x')) }, /another/],
])('the list may be incomplete for %s', async (_, state, job, reason) => {
  const github = await startGithub(state);
  expect(await listChanges(await quickJob({ github, ...job }))).toEqual({ incomplete: expect.stringMatching(reason) });
});
