import { join } from 'node:path';
import { describe, expect, it } from '@jest/globals';
import { runGate } from '../../src/commands/gate.js';
import { currentHost } from '../../src/base/host.js';
import { parseOptions } from '../../src/config/parse-options.js';
import { SensitiveValues } from '../../src/secrets/sensitive.js';
import { BROKEN, echoDocument, VALID } from '../support/samples.js';
import { makeRepo, MANIFEST_SCHEMA, SCHEMA } from '../support/repo.js';

const including = (properties) => ({
  $schema: SCHEMA,
  resources: [{ name: 'Part', type: 'Microsoft.DSC/Include', properties }],
});
const takingValue = `${echoDocument("[parameters('p')]")}parameters: {p: {type: string}}\n`;
const repo = makeRepo({
  '.dsc-gate.yml': 'overrides: [{paths: [fed.yaml], parameters-file: values/fed.yaml}]',
  'alone.yaml': BROKEN,
  'fed.yaml': takingValue,
  'values/fed.yaml': 'p: a',
  'main.json': including({ configurationFile: 'parts/part.yaml', parametersFile: 'parts/values.yaml' }),
  'parts/part.yaml': takingValue,
  'parts/values.yaml': 'parameters: {p: a}',
  'orphan.json': including({ configurationFile: 'deleted.yaml' }),
  'user.yaml': VALID.replace('Microsoft.DSC.Debug/Echo', 'Mine/Thing'),
  'thing/thing.dsc.resource.json': {
    $schema: MANIFEST_SCHEMA,
    type: 'Mine/Thing',
    version: '1.0.0',
    get: { executable: 'node', input: 'stdin' },
    schema: { embedded: { type: 'object' } },
  },
});
const EVERYTHING = ['alone.yaml', 'fed.yaml', 'main.json', 'orphan.json', 'parts/part.yaml', 'user.yaml'];

async function outcomeAfter(changes) {
  const options = parseOptions((name) => (name === 'changed-only' ? 'true' : undefined), {
    cwd: repo,
    platform: process.platform,
  });
  const context = { host: currentHost(), sensitive: new SensitiveValues(), changes: async () => changes };
  const { outcome } = await runGate(options, context);
  return { ...outcome, documents: outcome.files.filter((file) => file.kind === 'document').map((file) => file.path) };
}

describe('changed-only', () => {
  it.each([
    ['a document', 'alone.yaml', ['alone.yaml']],
    ['an included document', 'parts/part.yaml', ['main.json', 'parts/part.yaml']],
    ["an include's parameters", 'parts/values.yaml', ['main.json', 'parts/part.yaml']],
    ['a parameters file of the settings', 'values/fed.yaml', ['fed.yaml']],
    ['an included document that is gone', 'deleted.yaml', ['orphan.json']],
    ['a submodule that holds documents', 'parts', ['main.json', 'parts/part.yaml']],
    ['a submodule that holds a resource', 'thing', ['user.yaml']],
    ['a manifest', 'thing/thing.dsc.resource.json', ['user.yaml']],
    ["a file in a resource's folder", 'thing/lib/code.js', ['user.yaml']],
    ['a manifest that is gone', 'old/x.dsc.resource.json', EVERYTHING],
    ['the settings', '.dsc-gate.yml', EVERYTHING],
  ])('follows %s', async (_, path, expected) => {
    expect((await outcomeAfter({ paths: [join(repo, path)] })).documents).toEqual(expected);
  });

  it('passes, and says so, when nothing is affected', async () => {
    const outcome = await outcomeAfter({ paths: [join(repo, 'README.md')] });
    expect(outcome).toMatchObject({ verdict: 'passed', files: [], notes: [expect.stringContaining('affects none')] });
  });

  it('checks everything when the list may be incomplete', async () => {
    const outcome = await outcomeAfter({ incomplete: 'the list was cut short' });
    expect(outcome).toMatchObject({
      verdict: 'failed',
      documents: EVERYTHING,
      notes: [expect.stringContaining('cut short')],
    });
  });
});
