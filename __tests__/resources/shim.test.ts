import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import which from 'which';
import { realPath } from '../../src/base/paths.js';
import { report } from '../support/bundle.js';
import { makeRepo, MANIFEST_SCHEMA, SCHEMA } from '../support/repo.js';
import { describeWith } from '../support/tools.js';

const SCRIPT = { name: 'a', type: 'Microsoft.DSC.Transitional/PowerShellScript', properties: { testScript: '$true' } };
const ECHO = { name: 'b', type: 'Microsoft.DSC.Debug/Echo', properties: { output: 'x' } };

/** Tests a document with a PATH on which dsc is only a shell script. */
function behindShim(resources, { flags = [], files = {}, env = {}, body } = {}) {
  const real = realPath(which.sync('dsc'));
  const shim = makeRepo({ dsc: `#!/bin/sh\necho "$1" >> "$0.log"\n${body ?? `exec '${real}' "$@"`}` });
  chmodSync(join(shim, 'dsc'), 0o755);
  const others = process.env.PATH.split(delimiter).filter((folder) => realPath(folder) !== dirname(real));
  const repo = makeRepo({ 'a.dsc.json': { $schema: SCHEMA, resources }, ...files });
  const result = report(repo, ['test', 'a.dsc.json', ...flags], { PATH: [shim, ...others].join(delimiter), ...env });
  const log = join(shim, 'dsc.log');
  return { ...result, calls: existsSync(log) ? readFileSync(log, 'utf8').trim().split('\n') : [] };
}

(process.platform === 'win32' ? describe.skip : describeWith('dsc', 'pwsh'))('a dsc behind a shim', () => {
  test.each(['embedded', 'dsc'])('shows its resources to the %s engine, and is asked once', (engine) => {
    const { instances, calls } = behindShim([SCRIPT, ECHO], { flags: ['--engine', engine] });
    expect(instances.map(({ status }) => status)).toEqual([
      engine === 'dsc' ? 'always-runs' : 'compliant',
      'compliant',
    ]);
    expect(calls.filter((verb) => verb === 'resource')).toHaveLength(1);
  });

  test('is not started while no type is missing', () => {
    expect(behindShim([ECHO])).toMatchObject({ status: 0, calls: [] });
  });

  test('is not asked when DSC_RESOURCE_PATH limits the search', () => {
    expect(behindShim([SCRIPT], { env: { DSC_RESOURCE_PATH: makeRepo() } })).toMatchObject({ status: 1, calls: [] });
  });

  test('keeps its resource when the repository has a fixture of that type', () => {
    const fixture = { $schema: MANIFEST_SCHEMA, type: SCRIPT.type, version: '9.0.0', get: { executable: 'false' } };
    const files = { 'f.dsc.resource.json': { ...fixture, schema: { embedded: { type: 'object' } } } };
    expect(behindShim([SCRIPT], { files }).instances).toMatchObject([{ status: 'compliant' }]);
  });

  test.each([
    ['exit 3', 'exited with code 3'],
    ['echo hello', 'named no folder'],
  ])('is named in the finding when it only runs `%s`', (body, words) => {
    const [{ message }] = behindShim([SCRIPT], { body }).findings;
    expect(message).toMatch(new RegExp(`was not found.*When asked where its resources are, '.*dsc' ${words}\\.`));
  });
});
