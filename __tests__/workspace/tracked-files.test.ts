import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { entriesOfIndex } from '../../src/workspace/git/index-file.js';
import { report } from '../support/bundle.js';
import { committed, git } from '../support/git.js';
import { makeRepo, writeFiles } from '../support/repo.js';
import { BROKEN, VALID } from '../support/samples.js';
import { describeWith } from '../support/tools.js';

const TRACKED = {
  '.gitignore': '[Rr]elease/\n*.local.yaml\n',
  'Release/deep/web.dsc.yaml': BROKEN,
  'café.local.yaml': VALID,
  'site.dsc.yaml': VALID,
};
const UNTRACKED = { 'Release/deep/built.dsc.yaml': BROKEN, 'Release/new/a.dsc.yaml': BROKEN, 'my.local.yaml': BROKEN };
const EXPECTED = ['Release/deep/web.dsc.yaml', 'café.local.yaml', 'site.dsc.yaml'];

const pathsOf = (result) => result.files.map(({ path }) => path);

function validateWithUntracked(repo) {
  writeFiles(repo, UNTRACKED);
  return report(repo, ['validate']);
}

describeWith('git')('files that .gitignore matches', () => {
  it.each([
    ['2', []],
    ['3', ['--skip-worktree', 'site.dsc.yaml']],
    ['4', ['--skip-worktree', 'café.local.yaml']],
  ])('are checked if tracked and left out if not, with index version %s', (version, flags) => {
    const repo = committed(TRACKED);
    git(repo, 'update-index', '--index-version', version, ...flags);
    expect(readFileSync(join(repo, '.git/index')).readUInt32BE(4)).toBe(Number(version));
    const result = validateWithUntracked(repo);
    expect(pathsOf(result)).toEqual(EXPECTED);
    expect(result).toMatchObject({ status: 1, notes: [], findings: [{ file: 'Release/deep/web.dsc.yaml' }] });
  });

  it('are all left out before anything is added', () => {
    const repo = makeRepo(TRACKED);
    git(repo, 'init');
    expect(pathsOf(validateWithUntracked(repo))).toEqual(['site.dsc.yaml']);
  });

  it("follow a linked worktree's own index and the shared settings", () => {
    const main = committed(TRACKED);
    const linked = join(makeRepo(), 'linked');
    git(main, 'config', 'core.ignoreCase', 'true');
    git(main, 'worktree', 'add', linked);
    writeFiles(linked, { 'staged.local.yaml': VALID, 'upper.LOCAL.yaml': BROKEN });
    git(linked, 'add', '--force', 'staged.local.yaml');
    expect(pathsOf(validateWithUntracked(linked))).toEqual([...EXPECTED, 'staged.local.yaml']);
  });

  it("follow a submodule's own index, even in an ignored folder", () => {
    const repo = committed({ '.gitignore': 'vendor/\n*.yaml\n' });
    git(repo, 'submodule', 'add', '--force', committed(TRACKED), 'vendor/base');
    writeFiles(join(repo, 'vendor/base'), UNTRACKED);
    expect(pathsOf(report(repo, ['validate']))).toEqual(EXPECTED.map((path) => `vendor/base/${path}`));
  });

  it('are checked in a folder that a sparse index lists as a whole', () => {
    const repo = committed(TRACKED);
    git(repo, 'sparse-checkout', 'set', '--cone', '--sparse-index', 'other');
    writeFiles(repo, TRACKED);
    expect(pathsOf(report(repo, ['validate']))).toEqual(EXPECTED);
  });

  it.each([
    ['true', ['site.dsc.yaml']],
    ['false', ['OUT/a.dsc.yaml', 'site.dsc.yaml']],
  ])('follow core.ignoreCase = %s', (setting, expected) => {
    const repo = committed({ '.gitignore': 'out/\n', 'site.dsc.yaml': VALID });
    git(repo, 'config', 'core.ignoreCase', setting);
    writeFiles(repo, { 'OUT/a.dsc.yaml': VALID });
    expect(pathsOf(report(repo, ['validate']))).toEqual(expected);
  });

  it.each([
    ['split', [], (repo) => git(repo, 'update-index', '--split-index')],
    ['damaged', [], (repo) => writeFileSync(join(repo, '.git/index'), 'DIRC')],
    ['of SHA-256 ids', ['--object-format=sha256'], (repo) => git(repo, 'update-index', '--index-version', '4')],
  ])('are all checked, with a note, when the index is %s', (_, init, change) => {
    const repo = committed(TRACKED, ...init);
    change(repo);
    const result = validateWithUntracked(repo);
    expect(pathsOf(result)).toEqual([...EXPECTED, ...Object.keys(UNTRACKED)].sort());
    expect(result.notes).toEqual([expect.stringContaining("Git's index could not be read")]);
  });

  it('are read from a version 4 index as git lists them', () => {
    const repo = committed({ 'a.txt': '' });
    const blob = git(repo, 'rev-parse', 'HEAD:a.txt').trim();
    const segment = fc.constantFrom('a', 'ab', '設定', 'b c', 'x'.repeat(200));
    const path = fc.array(segment, { minLength: 1, maxLength: 4 }).map((parts) => `${parts.join('/')}.yaml`);
    const property = fc.property(fc.array(path, { minLength: 1 }), (paths) => {
      const entries = paths.flatMap((name) => ['--cacheinfo', `100644,${blob},${name}`]);
      git(repo, 'update-index', '--index-version', '4', '--add', ...entries);
      const listed = git(repo, 'ls-files', '-z').split('\0').slice(0, -1);
      expect(entriesOfIndex(readFileSync(join(repo, '.git/index'))).map(({ path }) => path)).toEqual(listed);
    });
    fc.assert(property, { seed: 1, numRuns: 10 });
  });
});

it('checks ignored files on a runner whose checkout was downloaded without git', () => {
  const result = report(makeRepo(TRACKED), ['validate'], { GITHUB_ACTIONS: 'true', GITHUB_EVENT_NAME: 'push' });
  expect(pathsOf(result)).toEqual(EXPECTED);
});
