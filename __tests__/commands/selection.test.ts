import { mkdirSync, symlinkSync } from 'node:fs';
import { join, parse } from 'node:path';
import { describe, expect, it } from '@jest/globals';
import { cli, report } from '../support/bundle.js';
import { BROKEN, echoDocument, VALID } from '../support/samples.js';
import { makeRepo, MANIFEST_SCHEMA, SCHEMA } from '../support/repo.js';

const pathsOf = (result) => result.files.map((file) => file.path);
const onPosix = process.platform === 'win32' ? it.skip : it;

describe('with no paths', () => {
  it('finds documents by content, in dot folders and under odd names, and leaves other files alone', () => {
    const repo = makeRepo({
      '.config/set up #1.yml': VALID,
      'UPPER.YAML': VALID,
      '設定/plain.json': { $schema: SCHEMA, resources: [] },
      'kustomization.yaml': 'resources:\n- deployment.yaml\n',
      'pipeline.yml': 'resources:\n- name: repo\n  type: git\n',
      'chart/template.yaml': 'resources: {{ toYaml .Values | nindent 2 }}\n  - [',
      'arm.json': {
        $schema: 'https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#',
        resources: [{ type: 'Microsoft.Web/sites', name: 'a', properties: {} }],
      },
      '.github/workflows/ci.yml': `jobs:\n  a:\n    steps:\n    - run: |\n        $schema: ${SCHEMA}\n        resources: []\n`,
      'node_modules/x/a.dsc.yaml': BROKEN,
    });
    const result = report(repo, ['validate']);
    expect(pathsOf(result)).toEqual(['.config/set up #1.yml', 'UPPER.YAML', '設定/plain.json']);
    expect(result).toMatchObject({ status: 0, verdict: 'passed', findings: [] });
  });

  it('finds a document that lacks its $schema', () => {
    const repo = makeRepo({ 'web.yaml': VALID.replace(/^.*\n/, '') });
    expect(report(repo, ['validate']).findings).toMatchObject([{ file: 'web.yaml', level: 'error' }]);
  });

  it('honours .gitignore at every level', () => {
    const repo = makeRepo({
      '.gitignore': 'out/\r\n*.tmp.yaml\r\n',
      'out/a.dsc.yaml': BROKEN,
      'a.tmp.yaml': BROKEN,
      'sub/.gitignore': '!keep.tmp.yaml\n/local.yaml\n',
      'sub/keep.tmp.yaml': VALID,
      'sub/local.yaml': BROKEN,
      'sub/deeper/local.yaml': VALID,
    });
    expect(pathsOf(report(repo, ['validate']))).toEqual(['sub/deeper/local.yaml', 'sub/keep.tmp.yaml']);
  });

  it.each([
    ['by its name', 'a.dsc.yaml', 'resources: [\n'],
    ['by its name in capitals', 'A.DSC.CONFIG.YML', 'a: b: c\n'],
    ['by its $schema', 'a.yaml', `$schema: ${SCHEMA}\nresources: b: c\n`],
  ])('reports a file that does not parse and is DSC %s', (_, name, text) => {
    const result = report(makeRepo({ [name]: text, 'ok.yaml': VALID }), ['validate']);
    expect(result.findings).toMatchObject([{ rule: 'syntax', file: name }]);
    expect(result.files.find((file) => file.path === name).checked).toBe(false);
    expect(result.status).toBe(1);
  });

  it("checks WinGet's older format, and lists a manifest that dsc would not find as not checked", () => {
    const old = 'properties:\n  configurationVersion: 0.2.0\n  resources: []\n';
    const manifest = { $schema: MANIFEST_SCHEMA, type: 'A/B', version: '1.0.0' };
    const result = report(makeRepo({ 'old.winget': old, 'manifest.json': manifest, 'ok.yaml': VALID }), ['validate']);
    expect(result.files.map((file) => file.checked)).toEqual([false, true, true]);
    expect(result.status).toBe(0);
    const alone = report(makeRepo({ 'manifest.json': manifest }), ['validate']);
    expect(alone).toMatchObject({ status: 1, findings: [{ rule: 'nothing-checked' }] });
  });

  it('fails on an empty repository, whatever fail-on says', () => {
    expect(report(makeRepo(), ['validate', '--fail-on', 'never'])).toMatchObject({
      status: 1,
      findings: [{ rule: 'nothing-checked' }],
    });
  });

  it('fails when no file could be read, whatever fail-on says', () => {
    expect(cli(makeRepo({ 'a.dsc.yaml': 'resources: [' }), ['validate', '--fail-on', 'never']).status).toBe(1);
  });

  it('takes the whole checkout from one of its folders', () => {
    const repo = makeRepo({ '.git/HEAD': '', 'a.yaml': VALID, 'sub/b.yaml': VALID });
    expect(pathsOf(report(join(repo, 'sub'), ['validate']))).toEqual(['a.yaml', 'sub/b.yaml']);
    expect(pathsOf(report(join(repo, 'sub'), ['validate', '.']))).toEqual(['sub/b.yaml']);
  });

  onPosix('reads nothing outside the repository through a link, and counts a file once', () => {
    const outside = makeRepo({ 'secret.dsc.yaml': 'hunter2: [' });
    const repo = makeRepo({ 'a.dsc.yaml': VALID });
    symlinkSync(join(outside, 'secret.dsc.yaml'), join(repo, 'out.dsc.yaml'));
    symlinkSync(outside, join(repo, 'folder'));
    symlinkSync('a.dsc.yaml', join(repo, 'twin.dsc.yaml'));
    const result = report(repo, ['validate']);
    expect(pathsOf(result)).toEqual(['a.dsc.yaml']);
    for (const args of [
      ['out.dsc.yaml'],
      ['folder'],
      ['--parameters-file', 'out.dsc.yaml'],
      ['--config', 'out.dsc.yaml'],
    ]) {
      expect(cli(repo, ['validate', ...args])).toMatchObject({
        status: 2,
        stderr: expect.stringContaining('through a link'),
      });
    }
    expect(result.findings).toMatchObject([
      { rule: 'unreadable-file', message: expect.stringContaining('out.dsc.yaml') },
    ]);
  });
});

describe('paths', () => {
  const repo = makeRepo({
    'a.yaml': VALID,
    'web/b.yaml': VALID,
    'web/old/c.yaml': VALID,
    '[x] (y)/d.yaml': VALID,
    'notes.yaml': 'a: 1\n',
  });

  it.each([
    [['web'], ['web/b.yaml', 'web/old/c.yaml']],
    [['./web/', '!web/old'], ['web/b.yaml']],
    [
      ['web/*.yaml', 'a.yaml', 'a.yaml'],
      ['a.yaml', 'web/b.yaml'],
    ],
    [['!**/{b,c,d}.yaml'], ['a.yaml']],
    [['[x] (y)/d.yaml'], ['[x] (y)/d.yaml']],
    [['[x] (y)/*.yaml'], ['[x] (y)/d.yaml']],
  ])('%j selects %j', (paths, expected) => {
    expect(pathsOf(report(repo, ['validate', ...paths]))).toEqual(expected);
  });

  it('takes a folder outside the working directory for a repository of its own', () => {
    expect(pathsOf(report(makeRepo(), ['validate', join(repo, 'web')]))).toEqual(['b.yaml', 'old/c.yaml']);
  });

  it('never takes the whole disk for the repository', () => {
    expect(pathsOf(report(parse(repo).root, ['validate', join(repo, 'web/b.yaml')]))).toEqual(['b.yaml']);
  });

  it('says so when an entry selects nothing', () => {
    const result = report(repo, ['validate', 'a.yaml', 'db/*.yaml', 'notes.yaml']);
    expect(result.findings).toMatchObject([{ rule: 'missing-document', level: 'warning' }]);
    expect(result.files).toContainEqual(expect.objectContaining({ path: 'notes.yaml', checked: false }));
  });

  it('applies nothing when an entry selects nothing', () => {
    const result = report(repo, ['apply', 'a.yaml', 'notes.yaml']);
    expect(result).toMatchObject({
      status: 1,
      instances: [],
      findings: [{ rule: 'missing-document', level: 'error' }],
    });
  });

  it('runs documents in the order that they are named', () => {
    const { instances } = report(repo, ['apply', 'web/b.yaml', 'a.yaml']);
    expect(instances.map((instance) => instance.file)).toEqual(['web/b.yaml', 'a.yaml']);
  });

  it.each([
    [['validate', 'absent.yaml'], /no file or folder 'absent.yaml'/],
    [['apply', 'web'], /is a folder/],
    [['validate', ''], /empty/],
    [['export', '!web'], /no default paths/],
  ])('%j is misuse', (args, message) => {
    expect(cli(repo, args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
  });
});

describe('included documents', () => {
  const including = (file) => `$schema: ${SCHEMA}
resources:
- {name: Part, type: Microsoft.DSC/Include, properties: {configurationFile: ${file}}}
`;
  const repo = makeRepo({ 'main.yaml': including('part.yaml'), 'part.yaml': echoDocument('hi', 'Inner') });
  const names = (args) => report(repo, ['test', ...args]).instances.map((instance) => instance.name);

  it('run only through the document that includes them, unless named literally', () => {
    expect(names([])).toEqual(['Part', 'Inner']);
    expect(names(['main.yaml', 'part.yaml'])).toEqual(['Part', 'Inner', 'Inner']);
  });

  it('stay with that document in a shard', () => {
    expect([names(['--shard', '1/2']), names(['--shard', '2/2'])]).toEqual([['Part', 'Inner'], []]);
  });

  it('are still checked when they only include each other', () => {
    const result = report(makeRepo({ 'a.yaml': including('b.yaml'), 'b.yaml': including('a.yaml') }), ['validate']);
    expect(result.findings.map((finding) => finding.level)).toEqual(['error']);
  });
});

describe('shard', () => {
  const files = Object.fromEntries(['a', 'b', 'c', 'd', 'e'].map((name) => [`${name}.yaml`, VALID]));
  const repo = makeRepo(files);

  it('gives each document to exactly one job', () => {
    const shares = [1, 2, 3].map((index) => pathsOf(report(repo, ['validate', '--shard', `${index}/3`])));
    expect(shares.map((share) => share.length)).toEqual([2, 2, 1]);
    expect(shares.flat().sort()).toEqual(Object.keys(files));
  });

  it('passes when it is empty, and says so', () => {
    expect(cli(repo, ['test', '--shard', '6/6'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('has none of'),
    });
  });
});

describe('files as people save them', () => {
  const BOM = '\ufeff';
  const findings = (content, ...args) => report(makeRepo({ 'a.dsc.yaml': content }), ['validate', ...args]).findings;

  it('gives the same finding with CRLF and a byte-order mark', () => {
    expect(findings(BOM + BROKEN.replaceAll('\n', '\r\n'))).toEqual(findings(BROKEN));
    expect(findings(BROKEN)).toHaveLength(1);
  });

  it.each([
    ['UTF-16', Buffer.from(BOM + VALID, 'utf16le'), '3.2', /UTF-16/],
    ['Latin-1', Buffer.from(echoDocument('café'), 'latin1'), '3.2', /not valid UTF-8/],
    ['a byte-order mark under 3.1', BOM + VALID, '3.1', /byte-order mark/],
  ])('names %s as the cause', (_, content, version, message) => {
    expect(findings(content, '--dsc-version', version)).toMatchObject([
      { rule: 'file-encoding', message: expect.stringMatching(message) },
    ]);
  });

  it('refuses a file past the size limit, and passes over an unrelated one', () => {
    const padding = `# ${'x'.repeat(17 * 2 ** 20)}`;
    const repo = makeRepo({ 'big.yaml': VALID + padding, 'data.json': padding });
    mkdirSync(join(repo, 'folder.dsc.yaml'));
    expect(report(repo, ['validate']).findings).toMatchObject([{ rule: 'limit-exceeded', file: 'big.yaml' }]);
  });
});
