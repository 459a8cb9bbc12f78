import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@jest/globals';
import { PROJECT } from '../support/bundle.js';
import { makeRepo, writeFiles } from '../support/repo.js';

const STAMP_SCRIPT = pathToFileURL(join(PROJECT, 'scripts/bundle-stamp.js'));
const BUILT = {
  'package.json': {},
  'package-lock.json': {},
  'tsconfig.json': {},
  'src/a/b.ts': 'one\ntwo\n',
  'dist/lib/index.js': '',
};

test.each([
  ['nothing', {}, 0],
  ['line endings', { 'src/a/b.ts': 'one\r\ntwo\r\n' }, 0],
  ['generated and stray files', { 'src/generated/a.js': '', 'src/.DS_Store': '', 'docs/a.md': '' }, 0],
  ['a source file', { 'src/a/b.ts': 'three' }, 1],
  ['a new schema', { 'schemas/a.json': {} }, 1],
  ['a library', { 'package-lock.json': { version: 2 } }, 1],
  ['the bundle', { 'dist/lib/index.js': 'edited' }, 1],
])('after a change to %s, with %j, the check of the bundle exits with %d', (_, changes, status) => {
  const cwd = makeRepo(BUILT);
  const node = (...args) => spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
  const stamp = node('-e', `import('${STAMP_SCRIPT}').then((script) => console.log(script.currentStamp()))`).stdout;
  writeFiles(cwd, { 'dist/stamp.txt': stamp, ...changes });
  expect(node(join(PROJECT, 'scripts/check-bundle.js')).status).toBe(status);
});
