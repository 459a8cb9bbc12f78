/** The manual's workflows as they are written, each held to what the text around it says. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import which from 'which';
import { parse, stringify } from 'yaml';
import { act } from '../support/act.js';
import { FORK, pullRequest } from '../support/action.js';
import { example, readPage } from '../support/manual.js';
import { makeStore } from '../support/store.js';
import { describeWith } from '../support/tools.js';
import { BROKEN, dangling, documentOf, MANIFEST, SITE, stored } from './site.js';

const site = (key, value = 'new') => documentOf('resources:', ...stored(key, value));

/** The code in the prose of the recipes that starts so. */
const inline = (start) =>
  readPage('docs/recipes.md')
    .match(/(?<!`)`[^`\n]+`/g)
    .map((code) => code.slice(1, -1))
    .find((code) => code.startsWith(start));

/** A workflow after a change to its job's last step, its job or itself. */
function edited(text, edit) {
  const workflow = parse(text);
  const [job] = Object.values(workflow.jobs);
  edit({ workflow, job, step: job.steps.at(-1) });
  return stringify(workflow);
}

describeWith(
  'act',
  'git',
  'tar',
)('under act', () => {
  test("the README's workflow fails a pull request, with an annotation, a comment and a summary", async () => {
    const run = await act(example('README.md', 'dsc-gate', 'yaml'), 'pull_request', { 'site.dsc.yaml': BROKEN });
    const naming = [expect.stringContaining('nowhere')];
    expect(run).toMatchObject({ passed: false, outputs: { verdict: 'failed' }, comments: naming, summaries: naming });
    expect(run).toMatchObject({ errors: [{ file: 'site.dsc.yaml', line: '6' }], warnings: [] });
  });

  describe('the gate', () => {
    const workflow = example('docs/recipes.md', 'Gate pull requests', 'yaml');

    test.each(Object.keys(parse(workflow).on))('passes valid files on %s, and starts no resource', async (event) => {
      const store = makeStore();
      const run = await act(workflow, event, SITE, { env: store.env });
      expect(run).toMatchObject({ passed: true, outputs: { verdict: 'passed' }, warnings: [], comments: [] });
      expect(store.calls()).toEqual([]);
    });

    test('annotates more than 10 errors once it may write checks', async () => {
      const more = edited(workflow, ({ workflow }) => Object.assign(workflow.permissions, parse(inline('checks:'))));
      const files = { 'site.dsc.yaml': documentOf('resources:', ...[...'abcdefghijkl'].flatMap(dangling)) };
      const { errors, github, comments } = await act(more, 'pull_request', files);
      expect([errors.length, github.checkRuns[0].annotations.length, comments.length]).toEqual([10, 2, 1]);
    });

    test('needs only to read contents without the comment', async () => {
      const less = edited(workflow, ({ workflow, step }) => {
        [workflow.permissions, step.with] = [parse(inline('contents:')), parse(inline('comment:'))];
      });
      const run = await act(less, 'pull_request', { 'site.dsc.yaml': BROKEN });
      expect(run).toMatchObject({ passed: false, errors: [{ line: '6' }], warnings: [], comments: [] });
    });
  });

  describe('the preview', () => {
    const workflow = example('docs/recipes.md', 'Preview a pull request', 'yaml');

    /** Only the release has the resource, and the pull request changes one document of two. */
    async function preview(declaration, { text = workflow, payload } = {}) {
      const store = makeStore({ stage: 'old', other: 'old' });
      const body = stored('stage', `"[parameters('environment')]"`);
      const files = {
        'web.dsc.yaml': documentOf(`parameters: { environment: ${declaration} }`, 'resources:', ...body),
        'other.dsc.yaml': site('other'),
      };
      const options = { changed: ['web.dsc.yaml'], release: MANIFEST, env: store.env, payload };
      const run = await act(text, 'pull_request', files, options);
      return { ...run, calls: store.calls().map(({ operation, key }) => `${operation} ${key}`) };
    }

    test('warns of drift in the changed document, and withholds the supplied value', async () => {
      const run = await preview('{ type: string }');
      expect(run).toMatchObject({
        passed: true,
        calls: ['get stage'],
        warnings: [{ file: 'web.dsc.yaml', line: '8' }],
      });
      expect(run.comments).toEqual([expect.stringContaining(inline('<parameter'))]);
      expect(run.comments[0]).not.toContain('staging');
    });

    test('shows a value that the parameter lists', async () => {
      const { comments } = await preview('{ type: string, allowedValues: [staging, production] }');
      expect(comments).toEqual([expect.stringMatching(/^\+.*staging/m)]);
    });

    test("on a self-hosted runner, validates a fork's pull request and runs nothing", async () => {
      const text = edited(workflow, ({ job }) => (job['runs-on'] = 'self-hosted'));
      const run = await preview('{ type: string }', { text, payload: pullRequest({ from: FORK }) });
      expect(run).toMatchObject({ passed: false, outputs: { valid: 'true' }, calls: [] });
      expect(run.log).toContain('run-refused');
    });
  });

  describe('the matrix', () => {
    const workflow = example('docs/recipes.md', 'Windows and Linux', 'yaml');
    const keysIn = (comments) => comments.map((body) => [...new Set(body.match(/key-\w+/g))].join()).sort();

    test("gives each system a comment on its own folder's documents", async () => {
      const files = { 'machines/windows/a.yaml': site('key-windows'), 'machines/linux/a.yaml': site('key-linux') };
      const run = await act(workflow, 'pull_request', files, { release: MANIFEST, env: makeStore().env });
      expect([run.passed, keysIn(run.comments)]).toEqual([true, ['key-linux', 'key-windows']]);
    });

    test('gives each leg a comment without a label', async () => {
      const files = { 'machines/windows/a.yaml': site('key-windows'), 'machines/linux/a.yaml': site('key-linux') };
      const text = edited(workflow, ({ step }) => (step.with = { mode: 'what-if' }));
      const { comments } = await act(text, 'pull_request', { ...files, ...MANIFEST }, { env: makeStore().env });
      const systems = comments.map((body) => /`what-if: .*\b(linux|windows)[,`]/.exec(body)?.[1]);
      expect(systems.sort()).toEqual(['linux', 'windows']);
    });

    test('splits documents over shards', async () => {
      const sharded = edited(workflow, ({ job, step }) => {
        [job.strategy.matrix, job['runs-on']] = [parse(inline('shard: [')), 'ubuntu-latest'];
        step.with = { mode: 'what-if', ...parse(inline('shard: $')) };
      });
      const keys = ['key-a', 'key-b', 'key-c'];
      const files = { ...MANIFEST, ...Object.fromEntries(keys.map((key) => [`${key}.yaml`, site(key)])) };
      const run = await act(sharded, 'pull_request', files, { env: makeStore().env });
      expect([run.passed, keysIn(run.comments)]).toEqual([true, keys]);
    });
  });

  describe('the drift check', () => {
    const workflow = example('docs/recipes.md', 'Scheduled drift check', 'yaml');
    const files = { ...MANIFEST, 'machines/web.dsc.yaml': site('motd'), 'machines/db.dsc.yaml': site('other') };

    test('fails on drift, and keeps the report', async () => {
      const store = makeStore({ motd: 'old' });
      const { passed, upload } = await act(workflow, 'schedule', files, { env: store.env });
      expect([passed, store.changes()]).toEqual([false, []]);
      expect(upload).toMatchObject({ name: 'drift', content: { instances: [{ name: 'motd', status: 'drifted' }] } });
    });

    test('passes a machine that complies, and uploads nothing', async () => {
      const run = await act(workflow, 'workflow_dispatch', files, { env: makeStore({ motd: 'new' }).env });
      expect(run).toMatchObject({ passed: true, outputs: { 'has-drift': 'false' }, upload: undefined });
    });
  });

  test('code scanning gets the findings, from a job that passes and leaves the API alone', async () => {
    const workflow = example('docs/recipes.md', 'Code scanning', 'yaml');
    const { passed, upload, github } = await act(workflow, 'pull_request', { 'site.dsc.yaml': BROKEN });
    const physicalLocation = { artifactLocation: { uri: 'site.dsc.yaml' }, region: { startLine: 6 } };
    const results = [{ level: 'error', locations: [{ physicalLocation }] }];
    expect(upload).toMatchObject({ category: 'dsc-gate', content: { version: '2.1.0', runs: [{ results }] } });
    expect([passed, github.requests]).toEqual([true, []]);
  });

  test.each([
    ['warns of a restart', ['restart: web'], [{ message: 'The machine needs a restart.' }]],
    ['is silent without a restart', [], []],
  ])('the deployment applies the parameters and the secret intact, and %s', async (_, more, warnings) => {
    const password = `Zq7 #x: "it's" \\n {é}, &*Wv9`;
    const files = {
      ...MANIFEST,
      'machines/web.dsc.yaml': documentOf(
        'parameters: { adminPassword: { type: secureString }, port: { type: int } }',
        'resources:',
        ...stored('port', `"[parameters('port')]"`, ...more),
        ...stored('admin', `"[parameters('adminPassword')]"`),
      ),
      'machines/production.parameters.yaml': 'parameters: { port: 443 }',
    };
    const store = makeStore();
    const options = { env: store.env, secrets: { ADMIN_PASSWORD: password } };
    const run = await act(example('docs/recipes.md', 'Deploy', 'yaml'), 'push', files, options);
    expect(run).toMatchObject({ passed: true, outputs: { changed: '2' }, warnings });
    expect([store.value('port'), store.value('admin')]).toEqual([443, { secureString: password }]);
    expect(run.log + run.summaries).not.toMatch(/Zq7|Wv9/);
  });

  describe('the step with engine: dsc', () => {
    const steps = parse(example('docs/dsc-backend.md', "Running with Microsoft's dsc", 'yaml'));
    const job = { 'runs-on': 'ubuntu-latest', steps: [{ uses: 'actions/checkout@v7' }, ...steps] };
    const workflow = stringify({ on: 'push', permissions: { contents: 'read' }, jobs: { job } });

    /** The release's dsc logs its arguments, and then runs `script`. */
    async function expectPreviewBy(script) {
      const store = makeStore({ motd: 'old' });
      const release = { ...MANIFEST, dsc: `#!/bin/sh\necho "$*" >> "$STORE/dsc.log"\n${script}\n` };
      const run = await act(workflow, 'push', { 'site.dsc.yaml': site('motd') }, { release, env: store.env });
      expect(run).toMatchObject({ passed: true, outputs: { drifted: '1' }, warnings: [{ line: '7' }] });
      const calls = readFileSync(join(store.env.STORE, 'dsc.log'), 'utf8');
      expect([calls.match(/(?<=\s)(test|set|--what-if)(?=\s)/g), store.changes()]).toEqual([['test'], []]);
    }

    test('asks the installed dsc only to test, and reports its verdict', () => {
      const turn = { id: '1', resourceName: 'motd', resourceType: 'Test/Store' };
      const actualState = { key: 'motd', value: 'old' };
      const result = { actualState, inDesiredState: false, differingProperties: ['value'] };
      const progress = [
        { ...turn, completedItems: 0 },
        { ...turn, completedItems: 1, result },
      ].map((line) => `echo '${JSON.stringify(line)}' >&2`);
      return expectPreviewBy([`[ "$1" = --version ] && exec echo 'dsc 3.2.3'`, ...progress].join('\n'));
    });

    describeWith('dsc')('and the real dsc', () => {
      test('does the same', () => expectPreviewBy(`exec '${which.sync('dsc')}' "$@"`));
    });
  });
});
