import { expect, test } from '@jest/globals';
import MarkdownIt from 'markdown-it';
import { keepComment } from '../../src/github/comment.js';
import { jobChanges } from '../../src/github/merge-changes.js';
import { listChanges } from '../../src/report/markdown/change-list.js';
import { BASE_SHA, HEAD_SHA } from '../support/action.js';
import { startGithub } from '../support/github.js';
import { quickJob } from './job.js';
import { changesIn } from './origin.js';

const change = (name, environment, more) => ({
  ...{ environment, document: 'a.dsc.yaml', file: 'a.dsc.yaml', line: 1, scope: [], name, type: 'Example/File' },
  ...{ action: 'modified', differences: [{ property: 'content', before: 'old', after: 'new' }], ...more },
});

/** One job's report, with its changes unless they are undefined. */
async function job(github, owner, changes, { commit = HEAD_SHA, hasContent = false, render, pause = 1 } = {}) {
  const { api } = await quickJob({ github, timeouts: { pause } });
  const names = [...new Set(changes?.flatMap(({ environment }) => environment ?? []))];
  const comparison = { uncompared: [], environments: names.map((name) => ({ name, affected: true })) };
  await keepComment(api, {
    ...{ number: 7, commit, key: { owner, inputs: 'all', label: '' }, hasContent },
    render: render ?? (() => `Report of ${owner} on ${commit[0]}`),
    changes: changes && jobChanges(listChanges({ comparison, changes }), commit, owner),
  });
  expect(api.warning).toBeUndefined();
}

const lists = ({ comments }) => comments.map(({ body }) => changesIn(body));
const writes = ({ requests }) => requests.filter(({ line }) => /^(POST|PATCH|DELETE).*comments/.test(line)).length;

test('a job whose changes are already shown writes nothing, and one with findings leaves them out', async () => {
  const github = await startGithub();
  await job(github, 'a', [change('x', 'dev'), change('x', 'prod')]);
  await job(github, 'b', [change('x', 'prod')]);
  expect(writes(github)).toBe(1);
  await job(github, 'c', [change('x', 'prod')], { hasContent: true });
  expect(lists(github)).toEqual([['Modified x in dev, prod'], []]);
});

test.each([false, true])(
  'jobs that race end with one list, and keep their reports (%s)',
  async (hasContent) => {
    const github = await startGithub();
    const owners = ['a', 'b', 'c', 'd'];
    for (const commit of [BASE_SHA, HEAD_SHA]) {
      github.head = commit;
      const changeOf = (owner) => [change(owner + commit[0])];
      await Promise.all(owners.map((owner) => job(github, owner, changeOf(owner), { commit, hasContent, pause: 250 })));
      const [first, ...others] = lists(github);
      expect(first.toSorted()).toEqual(owners.map((owner) => `Modified ${owner}${commit[0]}`));
      expect(others).toEqual(hasContent ? [[], [], []] : []);
      for (const { body } of github.comments) expect(body).toMatch(RegExp(`-->\n\nReport of \\w on ${commit[0]}$`));
    }
  },
  30_000,
);

test("another job's changes on a new commit replace the old ones, and only the old report is marked", async () => {
  const github = await startGithub({ head: BASE_SHA });
  await job(github, 'a', [change('old')], { commit: BASE_SHA });
  github.head = HEAD_SHA;
  await job(github, 'b', [change('new')]);
  await job(github, 'a', [change('late')], { commit: BASE_SHA });
  expect(lists(github)).toEqual([['Modified new']]);
  expect(github.comments[0].body.match(/Modified|Outdated|Report of a/g)).toEqual([
    'Modified',
    'Outdated',
    'Report of a',
  ]);
});

test('a job that shows no changes keeps those in its comment, and marks them when they are old', async () => {
  const github = await startGithub({ head: BASE_SHA });
  await job(github, 'a', [change('x')], { commit: BASE_SHA });
  github.head = HEAD_SHA;
  await job(github, 'a', undefined);
  expect(github.comments[0].body).toMatch(/Outdated[^]*Modified[^]*-->\n\nReport of a on a$/);
});

test('thousands of changes and a full report fit, with deletions first', async () => {
  const github = await startGithub();
  const many = (prefix) =>
    Array.from({ length: 3000 }, (_, i) => change(`${prefix}${(i * 7919) ** 3}`, undefined, { action: 'added' }));
  const render = (limit) => 'x'.repeat(limit);
  await job(github, 'a', [...many('a'), change('share', undefined, { deletes: true })], { render });
  await job(github, 'b', [change('other')]);
  expect(lists(github).map(([first]) => first)).toEqual(['Deleted share']);
  expect(github.comments[0].body).toMatch(/3001 changes[^]*more not shown[^]*Other jobs found changes/);
});

test('a change that differs from hundreds of equal ones stands out', async () => {
  const github = await startGithub();
  const equal = (environment) => Array.from({ length: 299 }, (_, i) => change(`site ${i}`, environment));
  await job(github, 'a', equal('dev'));
  await job(github, 'b', [...equal('prod'), change('odd', 'prod', { differences: [{ property: 'port', after: 1 }] })]);
  expect(lists(github)).toEqual([['Modified 299 instances in dev, prod', 'Modified odd in prod']]);
});

test("users' text stays text, and cannot end the list", async () => {
  const github = await startGithub();
  const text = '\n<!-- /dsc-gate-changes -->\n``` $& <img src=x> | @team';
  const odd = change(text, text, { differences: [{ property: text, before: text, after: `${text}\n!` }], note: text });
  await job(github, 'a', [odd]);
  await job(github, 'b', [change('plain')]);
  const html = new MarkdownIt({ html: true }).render(github.comments[0].body);
  expect([lists(github)[0].length, html.match(/<!--|<img|<td>/g).join(' ')]).toEqual([
    2,
    '<!-- <!-- <td> <td> <td> <td> <!--',
  ]);
});
