import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { changesIn, fleetPullRequest, THREE_CHANGES } from '../github/origin.js';
import { action } from '../support/action.js';
import { cli, report } from '../support/bundle.js';
import { committed, git } from '../support/git.js';
import { startGithub } from '../support/github.js';
import { SCHEMA, writeFiles } from '../support/repo.js';

const item = (name, properties) => ({ name, type: 'Example/Item', properties });
const doc = (resources, parameters) => ({ $schema: SCHEMA, parameters, resources });
const strings = (...names) => Object.fromEntries(names.map((name) => [name, { type: 'string' }]));
const include = (more) => ({
  name: 'Shared',
  type: 'Microsoft.DSC/Include',
  properties: { configurationFile: 'shared.dsc.yaml', ...more },
});
const shown = (repo, ...args) => cli(repo, ['diff', '--base', 'HEAD', ...args]).stdout;

describe('a commit that an earlier step makes', () => {
  const files = {
    'site.dsc.yaml': doc(
      [{ name: 'Echo', type: 'Microsoft.DSC.Debug/Echo', properties: { output: "[parameters('host')]" } }],
      strings('host'),
    ),
    'kept.yaml': { parameters: { host: 'committed-host' } },
  };
  const published = async (repo, file, sha) =>
    JSON.stringify(
      (await action(repo, { mode: 'test', 'parameters-file': file }, { env: { GITHUB_SHA: sha } })).report,
    );

  test.each(['is in the checkout', 'is not'])("publishes nothing, if the event's commit %s", async (where) => {
    const repo = committed(files);
    const start = git(repo, 'rev-parse', 'HEAD').trim();
    git(repo, 'fetch', '.', 'HEAD');
    writeFiles(repo, { 'made.yaml': { parameters: { host: 'generated-host' } } });
    git(repo, 'add', '.');
    git(repo, 'commit', '--message', 'Generate');
    const sha = where === 'is not' ? 'a'.repeat(40) : start;
    expect(await published(repo, 'made.yaml', sha)).not.toContain('generated-host');
    expect(await published(repo, 'kept.yaml', sha)).toContain('committed-host');
  });
});

describe('what an earlier step writes', () => {
  test.each([1, 0])("into a parameters file is not the author's change, at depth %i", async (depth) => {
    const pull = fleetPullRequest({ 'notes.txt': 'Nothing' });
    const workspace = pull.clone({ depth });
    const path = join(workspace, 'env/dev.parameters.yaml');
    writeFileSync(path, readFileSync(path, 'utf8').replace('workers: 2', 'workers: 5'));
    const run = await pull.run(await startGithub(pull.server), {}, { workspace });
    expect([run.report.changes, run.outputs['has-changes']]).toEqual([[], 'false']);
  });

  test.each([1, 0])('as a document may have changed, at depth %i', async (depth) => {
    const pull = fleetPullRequest({ 'site.bicep': '// Edited' });
    const workspace = pull.clone({ depth });
    writeFiles(workspace, { 'built.dsc.yaml': doc([item('Built', {})]) });
    const run = await pull.run(await startGithub(pull.server), {}, { workspace });
    expect([run.status, run.outputs['has-changes']]).toEqual([0, 'true']);
    expect(run.summary).toContain('built.dsc.yaml');
  });
});

describe('one parametersContent', () => {
  const outer = (parametersContent) => doc([include({ parametersContent })], strings('host', 'tier', 'password'));
  const inner = (...resources) => doc([item('Kept', {}), ...resources], strings('host', 'tier', 'zone'));
  const user = item('User', {
    host: "[base64(parameters('host'))]",
    tier: "[parameters('tier')]",
    zone: "[parameters('zone')]",
  });
  const settings = { '.dsc-gate.yml': { environments: { prod: { parameters: { tier: 'gold-tier' } } } } };
  const VALUES = ['--format', 'markdown', '--parameters', '{ host: private-host, password: correct-horse }'];

  test.each([
    "[string(createObject('parameters', createObject('host', parameters('host'), 'tier', parameters('tier'), 'zone', 'north')))]",
    `[concat('{"parameters": {"host": "', parameters('host'), '", "tier": "', parameters('tier'), '", "zone": "north"}}')]`,
    `[concat('{"parameters": {"host": "x', parameters('host'), '", "tier": "', parameters('tier'), '", "zone": "north"}}')]`,
  ])('keeps committed values apart from a withheld one: %s', (content) => {
    const repo = committed({ ...settings, 'site.dsc.yaml': outer(content), 'shared.dsc.yaml': inner() });
    writeFiles(repo, { 'shared.dsc.yaml': inner(user) });
    expect(shown(repo, ...VALUES)).toContain('+ host: <parameter host>\n+ tier: "gold-tier"\n+ zone: "north"');
  });

  test('withholds what the base derives from a plain value that is passed beside a secret', () => {
    const content =
      "[string(createObject('parameters', createObject('host', parameters('host'), 'tier', 'a', 'zone', parameters('password'))))]";
    const site = doc([include({ parametersContent: content })], {
      host: { type: 'string' },
      password: { type: 'string' },
    });
    const repo = committed({ 'site.dsc.yaml': site, 'shared.dsc.yaml': inner(user) });
    writeFiles(repo, { 'shared.dsc.yaml': inner() });
    const page = shown(repo, ...VALUES);
    expect(page).toMatch(/^- host: </m);
    expect(page).not.toContain(btoa('private-host'));
  });
});

test('a text that a withheld value replaces is shown as the base has it', () => {
  const content = "[format('tier = production\nworkers = {0}\n', parameters('workers'))]";
  const repo = committed({
    'site.dsc.yaml': doc([item('Pool', { content })], { workers: { type: 'int' } }),
    'prod.parameters.yaml': { parameters: { workers: 8 } },
  });
  writeFiles(repo, { 'prod.parameters.yaml': { parameters: { workers: 16 } } });
  expect(shown(repo, '--format', 'markdown')).toContain(
    '-   tier = production\n-   workers = 8\n+   <parameter workers>\n',
  );
});

test("the terminal shows a shared include's change once", () => {
  const site = doc([include()]);
  const repo = committed({
    'a.dsc.yaml': site,
    'b.dsc.yaml': site,
    'shared.dsc.yaml': doc([item('Pool', { size: 1 })]),
  });
  writeFiles(repo, { 'shared.dsc.yaml': doc([item('Pool', { size: 2 })]) });
  expect(shown(repo)).toMatch(
    /^1 change .*\n\nmodified Shared > Pool .*\n.*\n +It is used by a.dsc.yaml and b.dsc.yaml/,
  );
});

describe('a sparse checkout', () => {
  test.each([
    ['--no-sparse-index', 2],
    ['--sparse-index', 2],
    ['--no-sparse-index', 4],
  ])('has removed only what it should hold (%s, index version %i)', (flag, version) => {
    const named = (name) => doc([item(name, { name })]);
    const repo = committed({
      'in/kept.dsc.yaml': named('Kept'),
      'in/gone.dsc.yaml': named('Gone'),
      'out/deep/other.dsc.yaml': named('Other'),
    });
    git(repo, 'update-index', `--index-version=${version}`);
    git(repo, 'sparse-checkout', 'set', '--cone', flag, 'in');
    rmSync(join(repo, 'in/gone.dsc.yaml'));
    expect(report(repo, ['diff', '--base', 'HEAD']).changes).toMatchObject([{ action: 'removed', name: 'Gone' }]);
  });

  test('of a pull request does not show a changed file that it leaves out as removed', async () => {
    const other = (size) => ({ 'other/site.dsc.yaml': doc([item('Other', { size })]) });
    const pull = fleetPullRequest({ ...THREE_CHANGES, ...other(2) }, { files: other(1) });
    const workspace = pull.clone();
    git(workspace, 'sparse-checkout', 'set', '--cone', 'env', 'machines', 'resources');
    const run = await pull.run(await startGithub(pull.server), {}, { workspace });
    expect(changesIn(run.summary)).toHaveLength(3);
  });
});
