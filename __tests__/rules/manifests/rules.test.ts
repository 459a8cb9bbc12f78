import { spawnSync } from 'node:child_process';
import { delimiter, dirname } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import which from 'which';
import { loadManifests } from '../../../src/manifest/load.js';
import { RULE_FAMILIES } from '../../../src/rules/index.js';
import { sourceFromText } from '../../../src/workspace/read.js';
import { parseDscVersion } from '../../../src/dsc/versions.js';
import { cleanEnv } from '../../support/bundle.js';
import { adapted, checkManifestFiles, DATED, extension, resource, RUN } from '../../support/manifests.js';
import { makeRepo } from '../../support/repo.js';
import { describeWith } from '../../support/tools.js';
import { CLEAN, FLAWED } from './cases.js';

const brief = ({ findings }) => findings.map((finding) => `${finding.level} ${finding.rule}`);

function load(manifest, name = 'a.dsc.resource.json') {
  return loadManifests(sourceFromText(JSON.stringify(manifest), name, name), parseDscVersion('3.2'));
}

describe('manifest rules', () => {
  test.each(CLEAN)('no finding for %s', async (_, files) => {
    const { findings, manifests } = await checkManifestFiles(files);
    expect(findings).toEqual([]);
    expect(manifests).toHaveLength(1);
  });

  test.each(FLAWED)('one finding for %s', async (_, files, _loads, rule, level, text, words) => {
    const checked = await checkManifestFiles(files, { engine: 'embedded' });
    expect(brief(checked)).toEqual([`${level} ${rule}`]);
    expect(checked.findings[0].text.slice(0, text.length)).toBe(text);
    expect(checked.findings[0].message).toContain(words);
  });

  test('every rule has a case', () => {
    expect(FLAWED.map((row) => row[3])).toEqual(expect.arrayContaining(RULE_FAMILIES.manifests.map(({ id }) => id)));
  });

  const embeddedOnly = FLAWED.filter(
    ([, , , rule, level]) => /^(preview|untagged|remote)/.test(rule) && level !== 'error',
  );
  test.each(embeddedOnly)('%s loads here, and is an error with engine dsc', async (_, files, _loads, rule) => {
    const checked = await checkManifestFiles(files, { engine: 'dsc' });
    expect(brief(checked)).toEqual([`error ${rule}`]);
    expect(checked.manifests).toHaveLength(1);
    const byDefault = rule === 'preview-form' ? 'warning' : 'error';
    expect(brief(await checkManifestFiles(files))).toEqual([`${byDefault} ${rule}`]);
  });

  test.each([
    ['3.0', 'a.dsc.resource.json', resource({ kind: 'exporter', export: RUN }), ['error unsupported-feature']],
    ['3.0', 'a.dsc.extension.json', extension(), ['error unsupported-feature']],
    ['3.1', 'a.dsc.extension.json', extension(), []],
    ['3.1', 'a.dsc.manifests.json', { resources: [resource({ metadata: {} })] }, ['error unsupported-feature']],
    ['3.1', 'a.dsc.resource.json', resource({ metadata: {} }), ['error unsupported-feature']],
    ['3.1', 'a.dsc.resource.json', resource({ version: '2026-01-01' }), ['error unsupported-feature']],
    ['3.1', 'a.dsc.resource.json', resource({ type: 'my-co/thing', tags: ['a b'] }), ['warning invalid-manifest-type']],
    ['3.1', 'a.dsc.resource.json', resource({ whatIf: RUN }), []],
    ['3.2', 'a.dsc.adaptedresource.json', adapted({ path: undefined, content: {} }), ['error unsupported-feature']],
    ['3.3', 'a.dsc.adaptedresource.json', adapted({ path: undefined, content: {} }), []],
    ['3.3', 'a.dsc.resource.json', resource({ kind: 'adapter', validate: RUN, adapter: { inputKind: 'single' } }), []],
    [
      '3.3',
      'a.dsc.resource.json',
      resource({ kind: 'adapter', schema: undefined, adapter: { inputKind: 'single' } }),
      ['warning missing-instance-schema'],
    ],
    [
      '3.2',
      'a.dsc.adaptedresource.json',
      adapted({ capabilities: ['whatIf', 'setWhatIf'] }),
      ['error unsupported-feature'],
    ],
    [
      '3.3',
      'a.dsc.adaptedresource.json',
      adapted({ capabilities: ['whatIf', 'setWhatIf'] }),
      ['error unsupported-feature'],
    ],
  ])('under %s, case %#: %s', async (version, name, manifest, expected) => {
    expect(brief(await checkManifestFiles({ [name]: manifest }, { version }))).toEqual(expected);
  });

  test('manifests for one type with different conditions are not duplicates', async () => {
    const resources = ['[true()]', '[false()]'].map((condition) => resource({ condition }));
    expect(brief(await checkManifestFiles({ 'a.dsc.manifests.json': { resources } }))).toEqual([]);
  });
});

describe('the loader', () => {
  const adapter = { list: { executable: 'node' }, config: 'sequence' };

  test('K2 infers the kind', () => {
    expect(load(resource()).manifests).toMatchObject([{ kind: 'resource', kindIsStated: false }]);
    expect(load(resource({ adapter })).manifests).toMatchObject([
      { kind: 'adapter', adapter: { inputKind: 'sequence' } },
    ]);
  });

  test("K1 C3 C7 gives old forms as today's, and keeps the args channel", () => {
    const old = resource({ $schema: DATED, kind: 'Import', provider: adapter, get: { ...RUN, input: 'args' } });
    expect(load(old).manifests).toMatchObject([{ kind: 'importer', adapter, get: { input: 'args' } }]);
  });

  test('C1 gives nothing of a file that breaks the schema, but still tells its types', () => {
    const loaded = load({ resources: [resource(), resource({ type: 'Acme/Bad', get: 1 })] }, 'a.dsc.manifests.json');
    expect(loaded.manifests).toEqual([]);
    expect(loaded.declared.map(({ type }) => type)).toEqual(['Acme/Thing', 'Acme/Bad']);
  });

  test('never throws, and gives a manifest or a reason, whatever a key holds', () => {
    const keys = fc.constantFrom(...Object.keys(adapted()), 'adapter', 'provider', 'tags', 'exitCodes', '__proto__');
    const command = fc.record({ executable: fc.constant('a'), args: fc.array(fc.jsonValue({ maxDepth: 2 })) });
    const kinds = fc.constantFrom('resource', 'extension', 'adaptedresource');
    const property = fc.property(kinds, keys, fc.oneof(fc.jsonValue({ maxDepth: 3 }), command), (kind, key, value) => {
      const base = { resource, extension, adaptedresource: adapted }[kind]();
      const { manifests, problems } = load({ ...base, [key]: value }, `a.dsc.${kind}.json`);
      expect(manifests.length + problems.length).toBeGreaterThan(0);
      for (const { message } of problems) expect(message).toMatch(/^\S[^]*[.?]$/);
    });
    fc.assert(property, { seed: 7, numRuns: 1000 });
  });
});

describeWith('dsc')('the real dsc', () => {
  function dsc(files, ...args) {
    const root = makeRepo({ 'thing.psd1': '', ...files });
    const env = cleanEnv({ DSC_RESOURCE_PATH: [root, dirname(process.execPath)].join(delimiter) });
    return spawnSync(which.sync('dsc'), args, { env, encoding: 'utf8' });
  }
  const isAdapted = (files) => Object.keys(files)[0].includes('adapted');
  const cases = [...CLEAN.map(([title, files]) => [title, files, true]), ...FLAWED.map((row) => row.slice(0, 3))];

  // `dsc resource list` shows adapted resources only when their adapter is installed.
  test.each(cases.filter(([, files]) => !isAdapted(files)))('agrees on whether %s loads', (_, files, loads) => {
    const family = Object.keys(files)[0].includes('extension') ? 'extension' : 'resource';
    expect(dsc(files, family, 'list', '-o', 'json').stdout.includes('"version":"')).toBe(loads);
  });

  const broken = FLAWED.filter(([, , , rule]) => /^(invalid-resource-schema|remote-schema-reference)$/.test(rule));
  test.each(broken)('fails on the schema with %s', (_, files) => {
    expect(dsc(files, 'resource', 'get', '-r', 'Acme/Thing', '-i', '{"size":1}').stderr).toContain('Schema:');
  });
});
