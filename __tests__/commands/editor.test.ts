import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from '@jest/globals';
import { Ajv } from 'ajv';
import { cli, report } from '../support/bundle.js';
import { startLanguageServer } from '../support/language-server.js';
import { readPage } from '../support/manual.js';
import { makeRepo, MANIFEST_SCHEMA, SCHEMA, writeFiles } from '../support/repo.js';

const SITE = {
  $schema: 'https://json-schema.org/draft/2020-12/schema',
  type: 'object',
  required: ['host'],
  additionalProperties: false,
  properties: {
    host: { type: 'string', pattern: '^\\pL+$', description: 'The name of the site.' },
    port: { oneOf: [{ type: 'integer', maximum: 65535 }, { const: 'any' }] },
    tls: { $ref: '#/$defs/tls' },
    aliases: { type: 'array', items: { type: 'string' } },
    _exist: { $ref: 'https://aka.ms/dsc/schemas/v3/resource/properties/exist.json' },
  },
  $defs: {
    tls: { type: 'object', properties: { level: { enum: ['modern', 'legacy'] }, fallback: { $ref: '#/$defs/tls' } } },
  },
};
const FILES = {
  '.dsc-gate.yml': 'engine: embedded',
  'site.dsc.resource.json': {
    $schema: MANIFEST_SCHEMA,
    type: 'Shop/Site',
    version: '1.0.0',
    get: { executable: 'node', input: 'stdin' },
    schema: { embedded: SITE },
  },
  'ShopDsc/ShopDsc.psd1': "@{ RootModule = 'ShopDsc.psm1'; ModuleVersion = '1.0'; DscResourcesToExport = @('Till') }",
  'ShopDsc/ShopDsc.psm1': `enum Ensure { Absent; Present }
[DscResource()]
class Till {
  [DscProperty(Key)] [string] $Lane
  [DscProperty()] [Ensure] $Ensure
}`,
  '.dsc-gate.schemas.json': {
    version: 1,
    resources: [
      {
        type: 'Shop/Saved',
        version: '2.0.0',
        kind: 'resource',
        capabilities: ['get'],
        schema: { properties: { size: {} } },
      },
    ],
  },
};
const MODELINE = '# yaml-language-server: $schema=./editor.json\n';
const HEAD = `${MODELINE}$schema: ${SCHEMA}\nparameters: { any: { type: object } }\nresources:\n`;
const instance = (type, properties) => `- name: One\n  type: ${type}\n  properties:\n    ${properties}\n`;
const inside = (type, member) =>
  instance(
    type,
    `${type.endsWith('Group') ? `$schema: ${SCHEMA}\n    ` : ''}resources:\n${member.replace(/^(?=.)/gm, '    ')}`,
  );

describe('the schema for editors, in yaml-language-server', () => {
  const repo = makeRepo(FILES);
  let server;
  let opened = 0;
  const fresh = () => `${++opened}.dsc.yaml`;
  beforeAll(async () => {
    expect(cli(repo, ['schemas', '--editor', 'editor.json']).status).toBe(0);
    server = await startLanguageServer(repo, { './editor.json': ['*.dsc.yaml'] });
  });
  afterAll(() => server.stop());

  it.each([
    [
      'types',
      '- name: One\n  type: |\n',
      ['Shop/Site', 'Shop/Saved', 'ShopDsc/Till', 'Microsoft.Windows/Registry', 'GitDsc/GitClone'],
    ],
    ["an instance's keys", '  - name: One\n    |\n', ['type', 'dependsOn']],
    ['the first property', instance('Shop/Site', '|'), ['host', 'port', '_exist']],
    ['a further property', instance('shop/site', 'host: a\n    |'), ['port', 'tls']],
    ['a nested value', instance('Shop/Site', 'tls:\n      level: |'), ['modern', 'legacy']],
    ["the snapshot's properties", instance('Shop/Saved', '|'), ['size']],
    ["the catalogue's properties", instance('Microsoft.Windows/Registry', '|'), ['keyPath']],
    ['the only key of an object', instance('Microsoft.Windows/Registry', 'valueData:\n      |'), ['String', 'DWord']],
    ["a published module's values", instance('GitDsc/GitClone', 'Ensure: |'), ['Absent', 'Present']],
    ["an include's properties", instance('Microsoft.DSC/Include', '|'), ['configurationFile']],
    ['types in a group', inside('Microsoft.DSC/Group', '- name: Two\n  type: |\n'), ['Shop/Site']],
    ['properties in a group', inside('Microsoft.DSC/Group', instance('Shop/Site', '|')), ['host']],
    ['types in an adapter', inside('Microsoft.DSC/PowerShell', '- name: Two\n  type: |\n'), ['ShopDsc/Till']],
    ['properties in an adapter', inside('Microsoft.DSC/PowerShell', instance('ShopDsc/Till', '|')), ['Lane', 'Ensure']],
  ])('completes %s', async (_, text, labels) => {
    const offered = await server.completions(fresh(), HEAD + text);
    expect(offered).toEqual(expect.arrayContaining(labels));
    expect(offered).not.toContain('HttpsUrl');
  });

  it("completes through the editor's settings in a document that has no $schema yet", async () => {
    expect(await server.completions(fresh(), 'resources:\n- type: |\n')).toContain('Shop/Site');
  });

  const any = `"[parameters('any').value]"`;
  const WINGET = `${MODELINE}$schema: https://raw.githubusercontent.com/PowerShell/DSC/main/schemas/2023/08/config/document.json
metadata: { winget: { processor: dscv3 } }\nresources:\n`;
  it.each([
    [
      'expressions',
      HEAD +
        instance(
          'Shop/Site',
          `{ host: ${any}, port: ${any}, _exist: ${any}, aliases: ${any}, tls: { level: ${any}, fallback: ${any} } }`,
        ),
    ],
    ['a pattern in the syntax of Rust', HEAD + instance('Shop/Site', 'host: Łódź')],
    ['an instance without properties', `${HEAD}- { name: One, type: Shop/Site, properties: null }\n`],
    ['an unknown type', HEAD + instance('Other/Thing', 'size: 1')],
    ["PowerShell's letter case", HEAD + instance('shopdsc/till', '{ lane: 1, ENSURE: pres }')],
    ['another version of a published module', HEAD + instance('GitDsc/GitClone', '{ Depth: 1 }')],
    ["WinGet's arrays", WINGET + instance('Shop/Site', '{ host: a, aliases: { 0: b, treatAsArray: true } }')],
    ['the example', MODELINE + readPage('examples/site.dsc.yaml')],
  ])('accepts %s, as validate does', async (_, text) => {
    const path = fresh();
    writeFiles(repo, { [path]: text });
    expect(report(repo, ['validate', path]).findings.filter(({ level }) => level === 'error')).toEqual([]);
    expect(await server.problems(path, text)).toEqual([]);
  });

  it.each([
    [instance('Shop/Site', 'port: 1'), /Missing property "host"/],
    [instance('Shop/Site', '{ host: a, prot: 1 }'), /^8: Property prot is not allowed/],
    [instance('Shop/Site', '{ host: a, _exist: "no" }'), /^8: .*boolean/],
    [instance('Shop/Site', '{ host: a, aliases: { a: b } }'), /^8: .*array/],
    [instance('Shop/Site', '{ host: a, tls: { fallback: { level: old } } }'), /^8: .*"modern", "legacy"/],
    [inside('Microsoft.DSC/Group', instance('Shop/Site', '{ host: a, port: 70000 }')), /^13: /],
    [inside('Microsoft.DSC/PowerShell', instance('ShopDsc/Till', '{ Lane: a, Ensur: 1 }')), /^12: Property Ensur/],
    [instance('ShopDsc/Till', '{ Lane: a, Ensure: Presnt }'), /^8: .*Absent, Present/],
    ['- { name: One, type: Shop/Site, dependson: [] }', /^5: Property dependson/],
  ])('marks the mistake in %j', async (text, problem) => {
    expect(await server.problems(fresh(), HEAD + text)).toEqual([expect.stringMatching(problem)]);
  });

  it('is a valid schema that refers to no other file', () => {
    const text = readFileSync(join(repo, 'editor.json'), 'utf8');
    expect(new Ajv().validateSchema(JSON.parse(text))).toBe(true);
    const missing = Array.from(text.matchAll(/"\$ref":"(?:#\/definitions\/)?([^"]*)"/g), ([, name]) => name);
    expect(Object.keys(JSON.parse(text).definitions)).toEqual(expect.arrayContaining([...new Set(missing)]));
  });

  it('replaces its own file with the same text, and no other file', () => {
    const before = readFileSync(join(repo, 'editor.json'), 'utf8');
    expect(cli(repo, ['schemas', '--editor', 'editor.json']).status).toBe(0);
    expect(readFileSync(join(repo, 'editor.json'), 'utf8')).toBe(before);
    const refused = cli(repo, ['schemas', '--editor', 'site.dsc.resource.json']);
    expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining('was not replaced') });
    if (process.platform === 'win32') return;
    symlinkSync('editor.json', join(repo, 'link.json'));
    expect(cli(repo, ['schemas', '--editor', 'link.json']).stderr).toContain('a link in the repository');
  });
});

describe('schemas --show', () => {
  const repo = makeRepo(FILES);

  it('lists the properties of a type', () => {
    const { stdout } = cli(repo, ['schemas', '--show', 'shop/site']);
    expect(stdout).toMatch(/^Shop\/Site 1\.0\.0\n/);
    expect(stdout).toMatch(/host +string +required\n +The name of the site\./);
    expect(stdout).toMatch(/_exist +boolean +default: true/);
  });

  it.each([
    ['Microsoft.Windows/Registry', '3.2'],
    ['Microsoft.DSC/Group', '3.2'],
    ['PSDscResources/Service', '3.2'],
    ['ShopDsc/Till', '3.1'],
  ])('gives an instance of %s that is valid under %s', (type, version) => {
    const [, pasted] = cli(repo, ['schemas', '--show', type, '--dsc-version', version]).stdout.split("'resources':\n");
    expect(pasted).toContain(`type: ${type}`);
    writeFiles(repo, { 'pasted.dsc.yaml': `$schema: ${SCHEMA}\nresources:${pasted}` });
    expect(report(repo, ['validate', 'pasted.dsc.yaml', '--dsc-version', version]).status).toBe(0);
  });

  it.each([
    ['--show Shop/Siet', "Did you mean 'Shop/Site'?"],
    ['--show Till', "Did you mean 'ShopDsc/Till'?"],
    ['--show Microsoft.Adapter/PowerShell --dsc-version 3.1', 'before DSC 3.2'],
    ['--show Shop/Site --editor a.json', 'only one'],
  ])('answers %s with the cause', (flags, message) => {
    const { status, stderr } = cli(repo, ['schemas', ...flags.split(' ')]);
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  });
});
