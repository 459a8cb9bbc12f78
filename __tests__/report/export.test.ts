import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { UsageError } from '../../src/base/usage-error.js';
import { writeReportFiles } from '../../src/commands/gate/write-outputs.js';
import { renderExport } from '../../src/report/export.js';
import { parseYaml } from '../../src/syntax/yaml.js';
import { stringifyJson } from '../../src/value/json.js';
import { float, objectOf } from '../../src/value/value.js';
import { report } from '../support/bundle.js';
import { finding, gateResult } from '../support/outcome.js';
import { makeRepo, MANIFEST_SCHEMA, SCHEMA } from '../support/repo.js';
import fc from 'fast-check';

const exporting = (resources, fields) =>
  gateResult({ mode: 'export', exported: { $schema: SCHEMA, resources }, ...fields });
const account = (name, properties) => ({ name, type: 'Example/Account', properties });

test('only export gives a document', async () => {
  expect(await renderExport(gateResult())).toBeUndefined();
});

test('what is written reads back as the same value', async () => {
  const text = fc.oneof(
    fc.constantFrom(
      '0b11',
      '+0x1',
      '0755',
      '1e3',
      'True',
      '~',
      '<<',
      '.inf',
      '1',
      ' a',
      'a: b',
      'a\n b\n',
      '\x85',
      '\u2028',
      '😀',
    ),
    fc.string({ unit: fc.constantFrom(...'a1 \n\r\t#:-"\'\\\x7f') }),
  );
  const number = fc.oneof(fc.integer(), fc.constant(2n ** 64n - 1n), fc.constantFrom(1, 0.5, 1e21, 1e-7).map(float));
  const leaf = fc.oneof(text, number, fc.boolean(), fc.constant(null));
  const properties = fc.array(fc.tuple(text, fc.oneof(leaf, fc.array(leaf)))).map(objectOf);
  await fc.assert(
    fc.asyncProperty(properties, async (value) => {
      const run = exporting([account('A', value)]);
      const parsed = parseYaml(await renderExport(run));
      expect(parsed.problems).toEqual([]);
      expect(stringifyJson(parsed.value)).toBe(stringifyJson(run.outcome.exported));
    }),
    { seed: 5, numRuns: 300 },
  );
});

test('withheld values become parameters, and the document passes validate', async () => {
  const group = { $schema: SCHEMA, resources: [account('Member', { password: 'member-value' })] };
  const resources = [
    account('Of first-value', {
      user: 'ann',
      password: 'plain-value',
      note: 'has first-value',
      host: 'supplied-value',
    }),
    account('Of other-value', {
      key: { secureString: 'wrapped-value' },
      pin: 90210,
      notes: ['open', 'first-value'],
      rows: `[json('[[{"token":"nested-value"}]]')]`,
    }),
    { name: 'Group', type: 'Microsoft.DSC/Group', properties: group },
  ];
  const text = await renderExport(
    exporting(resources, { secrets: ['first-value', 'other-value', 90210], supplied: ['supplied-value'] }),
  );
  expect(text).not.toMatch(/-value|90210/);
  const { parameters, resources: shown } = parseYaml(text).value;
  expect(Object.keys(parameters)).toEqual(['password', 'note', 'host', 'key', 'pin', 'notes', 'rows']);
  expect(parameters).toMatchObject({ host: { type: 'string' }, key: { type: 'secureString' }, pin: { type: 'int' } });
  expect(shown.map(({ name }) => name)).toEqual(['Of <secret>', 'Of <secret> 2', 'Group']);
  expect(shown[0].properties).toMatchObject({ user: 'ann', password: "[parameters('password')]" });

  const strings = { password: { type: 'string' }, note: { type: 'string' }, host: { type: 'string' } };
  const properties = {
    ...strings,
    key: { type: 'object' },
    pin: { type: 'integer' },
    notes: { items: { type: 'string' } },
  };
  const manifest = {
    $schema: MANIFEST_SCHEMA,
    type: 'Example/Account',
    version: '1.0.0',
    get: { executable: 'node', input: 'stdin' },
    schema: { embedded: { type: 'object', properties } },
  };
  const result = report(makeRepo({ 'out.dsc.yaml': text, 'account.dsc.resource.json': manifest }), ['validate']);
  expect(result.findings.filter(({ level }) => level === 'error')).toEqual([]);
  expect([result.status, result.files.length, result.uncheckedTypes]).toEqual([0, 2, []]);
});

test('a short withheld value leaves versions and the names of properties alone', async () => {
  const resources = [{ ...account('A', { path: 'C:' }), requireVersion: '1.0.0' }];
  const text = await renderExport(exporting(resources, { secrets: ['1'], supplied: ['path'] }));
  expect(parseYaml(text).value.resources).toEqual(resources);
});

test('files are written in new folders, with supplied values withheld', async () => {
  const folder = makeRepo();
  const [reportFile, sarifFile, exportFile] = ['a/report.json', 'b/out.sarif', 'c/out.yaml'].map((name) =>
    join(folder, name),
  );
  const fields = { findings: [finding({ message: 'Not supplied-value.' })], supplied: ['supplied-value'] };
  await writeReportFiles(exporting([account('supplied-value', {})], fields), { reportFile, sarifFile, exportFile });
  for (const file of [reportFile, sarifFile, exportFile])
    expect(readFileSync(file, 'utf8')).toContain('<parameter site>');
});

test('a file that cannot be written is misuse, with the option named', async () => {
  const writing = writeReportFiles(gateResult(), { reportFile: makeRepo() });
  await expect(writing).rejects.toThrow(UsageError);
  await expect(writing).rejects.toThrow(/report-file .* cannot be written/);
});

(process.platform === 'win32' ? test.skip : test).each([
  ['report.json', 'kept.txt', 'report.json'],
  ['out', '', 'out/kept.txt'],
])('no file is written through %s, a link in the repository', async (link, target, written) => {
  const [root, elsewhere] = [makeRepo(), makeRepo({ 'kept.txt': 'kept' })];
  symlinkSync(join(elsewhere, target), join(root, link));
  const writing = writeReportFiles({ ...gateResult(), root }, { reportFile: join(root, written) });
  await expect(writing).rejects.toThrow('a link in the repository');
  expect(readFileSync(join(elsewhere, 'kept.txt'), 'utf8')).toBe('kept');
});
