import { expect, test } from '@jest/globals';
import { createPatch } from 'diff';
import { action, FORK, MERGE_SHA, pullRequest } from '../support/action.js';
import { startGithub } from '../support/github.js';
import { makeRepo, SCHEMA } from '../support/repo.js';

const ECHO = 'Microsoft.DSC.Debug/Echo';
const instance = (name, ...lines) =>
  [`  - name: ${name}`, `    type: ${ECHO}`, '    properties:', '      output: hi', ...lines, ''].join('\n');
const documentOf = (...instances) => `$schema: ${SCHEMA}\nresources:\n${instance('first')}${instances.join('')}`;
const BARE = '    dependsOn: [first]';
const FIXED = `    dependsOn: ["[resourceId('${ECHO}', 'first')]"]`;

/** A pull request that changes the document from `before` to `after`, as GitHub would list it. */
async function pull(before, after, settings = {}) {
  const patch = createPatch('a', before, after, '', '', { context: 3 })
    .replace(/^[^@]*/, '')
    .trimEnd();
  const files = [{ filename: 'a.dsc.yaml', status: 'modified', patch }];
  const github = await startGithub({ files, contents: { 'a.dsc.yaml': after }, ...settings });
  const run = (inputs = {}, job = {}, text = after) =>
    action(makeRepo({ 'a.dsc.yaml': text }), { 'show-changes': 'false', ...inputs }, { github, ...job });
  return { github, run };
}

const suggested = ({ body }) => /```+suggestion\n([^]*)\n```+$/.exec(body)[1];

test('fixes on changed lines are suggested in one review, once, whatever runs later', async () => {
  const old = instance('old', BARE);
  const moved = instance('moved', `      dependsOn:\n        - "[resourceId('${ECHO}', 'first')]"`);
  const { github, run } = await pull(documentOf(old), documentOf(old, instance('new', BARE), moved));
  const { summary } = await run();
  expect(github.reviewComments.map((one) => [one.start_line, one.line, suggested(one)])).toEqual([
    [undefined, 16, FIXED],
    [21, 22, `    dependsOn:\n      - "[resourceId('${ECHO}', 'first')]"`],
  ]);
  expect(summary).toContain('would remove 3 findings');
  expect(summary).not.toContain('```diff');
  await run({ label: 'another job' });
  expect([github.reviews.length, github.reviewComments.length]).toEqual([1, 2]);
});

test('jobs that race leave one suggestion', async () => {
  const { github, run } = await pull(documentOf(), documentOf(instance('new', BARE)));
  await Promise.all(['a', 'b', 'c'].map((label) => run({ label })));
  expect(github.reviewComments.map(suggested)).toEqual([FIXED]);
});

test("a suggestion sits on the head's line when the base has moved it", async () => {
  const head = documentOf(instance('new', BARE));
  const { github, run } = await pull(documentOf(), head);
  await run({}, { env: { GITHUB_SHA: MERGE_SHA } }, `# added on the base\n${head}`);
  expect(github.reviewComments.map(({ line }) => line)).toEqual([11]);
});

test('their number is bounded', async () => {
  const many = Array.from({ length: 45 }, (_, index) => instance(`n${index}`, BARE));
  const { github, run } = await pull(documentOf(), documentOf(...many));
  await run();
  await run();
  expect([github.reviews.length, github.reviewComments.length]).toEqual([1, 30]);
});

test('a line that may hold a secret is not suggested', async () => {
  const { github, run } = await pull(documentOf(), documentOf(instance('new', `${BARE} # password: Walrus-9-Tundra`)));
  const { summary } = await run();
  expect(JSON.stringify(github.requests) + summary).not.toContain('Walrus');
  expect(github.reviews).toEqual([]);
});

test.each([[{ suggest: 'false' }], [{ comment: 'false' }]])('%j turns them off', async (inputs) => {
  const { github, run } = await pull(documentOf(), documentOf(instance('new', BARE)));
  await run(inputs);
  expect(github.reviews).toEqual([]);
});

test('without the permission, the summary has the patch', async () => {
  const permissions = { contents: 'read', 'pull-requests': 'read' };
  const { github, run } = await pull(documentOf(), documentOf(instance('new', BARE)), { permissions });
  const { summary } = await run({}, { payload: pullRequest({ from: FORK }) });
  expect([github.reviews, summary]).toEqual([[], expect.stringContaining(`\n-${BARE}\n+${FIXED}\n`)]);
});
