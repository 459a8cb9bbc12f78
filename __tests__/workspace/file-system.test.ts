import { mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from '@jest/globals';
import { currentHost } from '../../src/base/host.js';
import { runGate } from '../../src/commands/gate.js';
import { parseOptions } from '../../src/config/parse-options.js';
import { buildReport } from '../../src/report/build.js';
import { SensitiveValues } from '../../src/secrets/sensitive.js';
import { DISK } from '../../src/workspace/disk.js';
import { withCommit } from '../../src/workspace/git/commit.js';
import { OverlayFileSystem } from '../../src/workspace/overlay.js';
import { committed, git } from '../support/git.js';
import { makeRepo, MANIFEST_SCHEMA, SCHEMA, writeFiles } from '../support/repo.js';
import { BROKEN, VALID } from '../support/samples.js';
import { describeWith } from '../support/tools.js';

const onPosix = process.platform === 'win32' ? it.skip : it;

async function validate(repo, fileSystem, inputs = {}) {
  const options = parseOptions((name) => inputs[name], { cwd: repo, platform: process.platform });
  const context = { host: currentHost(), sensitive: new SensitiveValues(), signal: new AbortController().signal };
  const report = buildReport(await runGate(options, { ...context, fileSystem }), 'published');
  return { ...report, time: undefined };
}

const atCommit = (repo, ref, inputs) => withCommit(repo, ref, (files) => validate(repo, files, inputs));
const pathsOf = (report) => report.files.map(({ path }) => path);

function including(configurationFile) {
  return {
    $schema: SCHEMA,
    resources: [{ name: 'Shared', type: 'Microsoft.DSC/Include', properties: { configurationFile } }],
  };
}

function manifest(type, executable) {
  return {
    $schema: MANIFEST_SCHEMA,
    type,
    version: '1.0.0',
    get: { executable },
    schema: { embedded: { type: 'object' } },
  };
}

function overlay(base, repo, edits) {
  const entries = Object.entries(edits).map(([name, text]) => [join(repo, name), text && Buffer.from(text)]);
  return new OverlayFileSystem(base, new Map(entries));
}

const FILES = {
  '.dsc-gate.yml': 'exclude: [fixtures]\n',
  '.gitignore': 'out/\n',
  'fixtures/excluded.dsc.yaml': BROKEN,
  'out/tracked.dsc.yaml': VALID,
  'sites/crlf.dsc.yaml': BROKEN.replaceAll('\n', '\r\n'),
  'sites/設定 wide.dsc.yaml': Buffer.from(`\ufeff${VALID}`, 'utf16le'),
  'sites/web.dsc.json': including('parts/base.yaml'),
  'sites/parts/base.yaml': BROKEN,
  'values.txt': 'undeclared: 1\n',
  'tools/built.dsc.resource.json': manifest('Example/Built', './get.sh'),
  'tools/unbuilt.dsc.resource.json': manifest('Example/Unbuilt', './absent.sh'),
  'tools/get.sh': '',
};

/** Commits a tree that shares no file with the earlier one. */
function replaceEverything(repo) {
  git(repo, 'rm', '-r', '.');
  writeFiles(repo, { 'later.dsc.yaml': VALID });
  git(repo, 'add', '.');
  git(repo, 'commit', '--message', 'Replace');
}

describeWith('git')('another commit', () => {
  it.each([
    ['loose', {}],
    ['packed', {}],
    ['packed', { paths: 'sites/*.yaml\nout\n!sites/crlf*' }],
    ['packed', { 'working-directory': 'sites', paths: 'web.dsc.json', 'parameters-file': '../values.txt' }],
  ])('gives the report that the disk gave, from %s objects with %j', async (storage, inputs) => {
    const repo = committed(FILES);
    git(repo, 'tag', '--annotate', '--message', 'First', 'first');
    const expected = await validate(repo, DISK, inputs);
    expect(expected.findings).not.toEqual([]);
    replaceEverything(repo);
    if (storage === 'packed') git(repo, 'gc');
    expect(await atCommit(repo, 'first', inputs)).toEqual(expected);
    expect(pathsOf(await atCommit(repo, 'HEAD'))).toEqual(['later.dsc.yaml']);
  });

  it('shows nothing of what the working tree has changed or added', async () => {
    const repo = committed(FILES);
    const expected = await validate(repo, DISK);
    writeFiles(repo, { 'sites/parts/base.yaml': VALID, 'added.dsc.yaml': BROKEN, '.dsc-gate.yml': '' });
    expect(await atCommit(repo, 'HEAD')).toEqual(expected);
  });

  it('is read in a linked worktree, which has a HEAD of its own', async () => {
    const repo = committed(FILES);
    const linked = join(makeRepo(), 'linked');
    git(repo, 'worktree', 'add', linked);
    replaceEverything(repo);
    git(repo, 'gc');
    expect(await atCommit(linked, 'HEAD')).toEqual(await validate(linked, DISK));
  });

  it('gives the same report as a checkout whose line ends git has converted', async () => {
    const clone = makeRepo();
    git(clone, 'clone', '--config', 'core.autocrlf=true', committed(FILES), '.');
    expect(DISK.read(join(clone, 'sites/parts/base.yaml')).toString()).toContain('\r\n');
    const stored = await withCommit(clone, 'HEAD', async (files) => files.read(join(clone, 'sites/parts/base.yaml')));
    expect(stored.toString()).toBe(BROKEN);
    expect(await atCommit(clone, 'HEAD')).toEqual(await validate(clone, DISK));
  });

  onPosix('follows links as the disk does', async () => {
    const repo = committed({ ...FILES, 'through.dsc.json': including('parts/base.yaml'), 'text.txt': BROKEN });
    const links = {
      parts: 'sites/parts',
      'up.dsc.yaml': 'parts/../crlf.dsc.yaml',
      'text.dsc.yaml': 'text.txt',
      'dead.dsc.yaml': 'absent',
      'cycle.dsc.yaml': 'cycle.dsc.yaml',
      'outside.dsc.yaml': join(makeRepo({ 'a.yaml': VALID }), 'a.yaml'),
    };
    for (const [name, target] of Object.entries(links)) symlinkSync(target, join(repo, name));
    git(repo, 'add', '.');
    git(repo, 'commit', '--message', 'Link');
    const id = git(repo, 'rev-parse', 'HEAD').trim();
    const expected = await validate(repo, DISK);
    expect(expected.findings.filter(({ rule }) => rule === 'unreadable-file')).toHaveLength(3);
    expect(await validate(repo, overlay(DISK, repo, {}))).toEqual(expected);
    replaceEverything(repo);
    expect(await atCommit(repo, id)).toEqual(expected);
  });

  it('ignores letter case where git does', async () => {
    const repo = committed(FILES);
    const find = () => withCommit(repo, 'HEAD', async (files) => files.realPath(join(repo, 'TOOLS', 'Get.sh')));
    git(repo, 'config', 'core.ignoreCase', 'false');
    expect(await find()).toBeUndefined();
    git(repo, 'config', 'core.ignoreCase', 'true');
    expect(await find()).toBe(join(repo, 'tools', 'get.sh'));
  });

  it('is refused if the checkout lacks it, or a file of it', async () => {
    const repo = committed(FILES);
    await expect(atCommit(repo, 'absent')).rejects.toThrow("The checkout has no commit 'absent'.");
    await expect(atCommit(repo, 'a'.repeat(40))).rejects.toThrow('cannot be read from the checkout');
    const blob = git(repo, 'rev-parse', 'HEAD:sites/web.dsc.json').trim();
    rmSync(join(repo, '.git', 'objects', blob.slice(0, 2), blob.slice(2)), { force: true });
    writeFiles(repo, { 'sites/web.dsc.json': 'changed' });
    await expect(atCommit(repo, 'HEAD')).rejects.toThrow('cannot be read from the checkout');
  });
});

describeWith('git')('edits', () => {
  const EDITS = {
    '.dsc-gate.yml': null,
    'sites/parts/base.yaml': VALID,
    'sites/crlf.dsc.yaml': null,
    'new/deep/added.dsc.yaml': BROKEN,
    'out/added.dsc.yaml': BROKEN,
    'tools/absent.sh': 'exit',
    'tools/get.sh': null,
  };

  it('over the disk or a commit give the report of a checkout in which they were made', async () => {
    const repo = committed(FILES);
    const edited = committed(
      Object.fromEntries(Object.entries({ ...FILES, ...EDITS }).filter(([, text]) => text !== null)),
    );
    const expected = await validate(edited, DISK);
    const missing = expected.findings.filter(({ rule }) => rule === 'missing-resource-file');
    expect(missing).toMatchObject([{ file: 'tools/built.dsc.resource.json' }]);
    expect(await validate(repo, overlay(DISK, repo, EDITS))).toEqual(expected);
    expect(git(repo, 'status', '--porcelain')).toBe('');
    expect(await withCommit(repo, 'HEAD', (files) => validate(repo, overlay(files, repo, EDITS)))).toEqual(expected);
  });
});

describe('an overlay', () => {
  it('can put a folder where a file was', () => {
    const repo = makeRepo({ name: 'file' });
    const files = overlay(DISK, repo, { name: null, 'name/inner': 'text' });
    expect(files.list(repo)).toEqual([{ name: 'name', kind: 'folder' }]);
    expect(files.list(join(repo, 'name'))).toEqual([{ name: 'inner', kind: 'file' }]);
  });

  onPosix('shows its edits through the links of the disk', () => {
    const repo = makeRepo({ removed: 'text' });
    mkdirSync(join(repo, 'real'));
    symlinkSync('real', join(repo, 'folder'));
    symlinkSync('removed', join(repo, 'file'));
    const files = overlay(DISK, repo, { 'real/added': 'new', removed: null });
    expect(files.read(join(repo, 'folder/added')).toString()).toBe('new');
    expect(files.realPath(join(repo, 'file'))).toBeUndefined();
  });
});
