import { spawnSync } from 'node:child_process';
import { chmodSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Document, visit } from 'yaml';
import { readSource } from '../../src/workspace/read.js';
import { SavedFile } from '../../src/workspace/saved-file.js';
import { cli, report } from '../support/bundle.js';
import { makeRepo, SCHEMA } from '../support/repo.js';
import { describeWith } from '../support/tools.js';

const ECHO = 'Microsoft.DSC.Debug/Echo';
const DATED = 'https://raw.githubusercontent.com/PowerShell/DSC/main/schemas/2024/04/config/document.json';
const WINGET = 'https://raw.githubusercontent.com/PowerShell/DSC/main/schemas/2023/08/config/document.json';
const echo = (name, more = {}) => ({ name, type: ECHO, properties: { output: 'hi' }, ...more });
const id = (name, type = ECHO) => `[resourceId('${type}', '${name}')]`;
const dsc = (resources, more = {}) => ({ $schema: SCHEMA, ...more, resources });
const winget = (resources) => ({ $schema: WINGET, metadata: { winget: { processor: 'dscv3' } }, resources });
const read = (repo, name) => readFileSync(join(repo, name), 'utf8');
const command = (properties) => ({ name: 'run', type: 'Microsoft.DSC.Transitional/RunCommandOnSet', properties });

/** For each safe fix, a document that needs it. */
const MISTAKES = {
  'bare name': () => dsc([echo("Kim's"), echo('b', { dependsOn: ["Kim's"] })]),
  'bare name in another case': () => dsc([echo('Web'), echo('b', { dependsOn: ['web'] })]),
  'bare name without a list': () => dsc([echo('a'), echo('b', { dependsOn: 'a' })]),
  'id in WinGet': () => winget([echo('a'), echo('b', { dependsOn: [id('a')] })]),
  'dependsOn last in properties': () =>
    dsc([echo('a'), echo('b', { properties: { output: 1, dependsOn: [id('a')] } })]),
  'bare dependsOn first in properties': () =>
    dsc([echo('a'), echo('b', { properties: { dependsOn: ['a'], output: 1 } })]),
  treatAsArray: () => winget([command({ arguments: { 0: '-c', 1: 'ls' }, treatAsArray: true, executable: 'sh' })]),
  'early treatAsArray': () => winget([command({ executable: 'sh', treatAsArray: true, arguments: { 0: '-c' } })]),
  'case of a key': () => dsc([echo('a'), echo('b', { DependsOn: [id('a')] })]),
  'case of a property': () => dsc([echo('a', { properties: { Output: 'hi' } })]),
  'case of a value': () => dsc([{ name: 'os', type: 'Microsoft/OSInfo', properties: { family: 'linux' } }]),
  'case of a name': () => dsc([echo('Web'), echo('b', { dependsOn: [id('web')] })]),
  'case of a parameter': () =>
    dsc([echo('a', { properties: { output: "[parameters('Site')]" } })], { parameters: { site: { type: 'string' } } }),
  'case of a function': () => dsc([echo('a', { properties: { output: "[toupper('a')]" } })]),
  requiredSecurityContext: () =>
    dsc([echo('a')], { metadata: { 'Microsoft.DSC': { requiredSecurityContext: 'current' } } }),
  'preview type': () => ({
    $schema: DATED,
    resources: [echo('a', { type: 'Test/Echo' }), echo('b', { dependsOn: [id('a', 'Test/Echo')] })],
  }),
  'reference without a list': () =>
    dsc([echo('a', { properties: { output: `[reference(${id('b').slice(1, -1)}).output]` } }), echo('b')]),
  'reference with a list': () =>
    dsc([
      echo('z'),
      echo('a', { dependsOn: [id('z')], properties: { output: `[reference(${id('b').slice(1, -1)}).output]` } }),
      echo('b'),
    ]),
};

const styles = fc.record({
  json: fc.constantFrom(false, false, false, 0, 2, '\t'),
  indent: fc.integer({ min: 2, max: 5 }),
  indentSeq: fc.boolean(),
  quotes: fc.constantFrom('PLAIN', 'QUOTE_SINGLE', 'QUOTE_DOUBLE'),
  flowFrom: fc.constantFrom(99, 99, 7, 5, 4),
  comments: fc.array(fc.boolean(), { minLength: 7, maxLength: 7 }),
  lineBreak: fc.constantFrom('\n', '\r\n'),
  mark: fc.constantFrom('', '\ufeff'),
});

function written(value, { json, indent, indentSeq, quotes, flowFrom, comments, lineBreak, mark }) {
  if (json !== false) return mark + JSON.stringify(value, null, json).replaceAll('\n', lineBreak);
  const document = new Document(value);
  let count = 0;
  visit(document, {
    Collection: (_, node, path) => void (node.flow = path.length >= flowFrom),
    Scalar(key, node) {
      if (comments[count++ % comments.length]) node[key === 'key' ? 'commentBefore' : 'comment'] = ` note ${count}.`;
    },
  });
  const text = document.toString({
    indent,
    indentSeq,
    defaultStringType: quotes,
    defaultKeyType: 'PLAIN',
    lineWidth: 0,
  });
  return `${mark}# top\n${text}`.replaceAll('\n', lineBreak);
}

test('each safe fix, in varied styles, removes its finding, brings no error and keeps every comment', () => {
  const samples = fc.sample(styles, { seed: 18, numRuns: 25 });
  const files = Object.fromEntries(
    Object.entries(MISTAKES).flatMap(([name, make]) =>
      samples.map((style, index) => [
        `${name} ${index}.${name.includes('WinGet') ? 'winget' : style.json === false ? 'yaml' : 'json'}`,
        written(make(), style),
      ]),
    ),
  );
  const repo = makeRepo(files);
  const before = report(repo, ['validate']);
  const fixable = new Set(before.findings.filter(({ fix }) => fix?.safe).map(({ file }) => file));
  expect(Object.keys(files).filter((name) => !fixable.has(name))).toEqual([]);

  cli(repo, ['validate', '--fix']);
  const after = report(repo, ['validate']);
  expect(after.findings.filter(({ level, fix }) => level === 'error' || fix !== undefined)).toEqual([]);
  for (const [name, text] of Object.entries(files)) {
    const fixed = read(repo, name);
    const commentsOf = (source) => source.match(/# (top|note \d+\.)/g)?.sort();
    expect([name, commentsOf(fixed)]).toEqual([name, commentsOf(text)]);
    expect([name, fixed.startsWith('\ufeff')]).toEqual([name, text.startsWith('\ufeff')]);
    expect([name, new Set(fixed.match(/\r?\n/g))]).toEqual([name, new Set(text.match(/\r?\n/g))]);
    if (name.endsWith('.json')) JSON.parse(fixed.replace('\ufeff', ''));
  }
});

const BARE = `$schema: ${SCHEMA}
resources:
  - name: first
    type: ${ECHO}
    properties: { output: 1 }
  - name: second
    type: ${ECHO}
    properties: { output: 2 }
    dependsOn: &after [first] # in order
  - name: third
    type: ${ECHO}
    properties: { output: 3 }
    dependsOn: *after
`;
const BARE_FIXED = BARE.replace('[first]', `["${id('first')}"]`);

describe('--fix', () => {
  test('changes only what is wrong, passes, and changes nothing the second time', () => {
    const repo = makeRepo({ 'a.dsc.yaml': BARE });
    chmodSync(join(repo, 'a.dsc.yaml'), 0o600);
    const { mode } = statSync(join(repo, 'a.dsc.yaml'));
    expect(cli(repo, ['validate']).stdout).toContain('`dsc-gate validate --fix` would remove 1 finding.');
    expect(cli(repo, ['validate', '--fix'])).toMatchObject({ status: 0, stdout: expect.stringContaining('Fixed') });
    expect(read(repo, 'a.dsc.yaml')).toBe(BARE_FIXED);
    const { ino } = statSync(join(repo, 'a.dsc.yaml'));
    expect(cli(repo, ['validate', '--fix']).stdout).not.toContain('Fixed');
    expect(statSync(join(repo, 'a.dsc.yaml'))).toMatchObject({ ino, mode });
  });

  test('keeps UTF-16, which WinGet reads', () => {
    const text = (item) => `\ufeff${JSON.stringify(winget([echo('a'), echo('b', { dependsOn: [item] })]))}`;
    const repo = makeRepo({ 'a.winget': Buffer.from(text(id('a')), 'utf16le').swap16() });
    cli(repo, ['validate', '--fix']);
    expect(readFileSync(join(repo, 'a.winget')).swap16().toString('utf16le')).toBe(text('a'));
  });

  test('leaves out a fix that would bring an error, and makes the others', () => {
    const service = { name: 'os', type: 'Microsoft/OSInfo', properties: { Family: 7 } };
    const repo = makeRepo({ 'a.dsc.json': dsc([service, echo('b', { properties: { Output: 1 } })]) });
    expect(cli(repo, ['validate', '--fix']).status).toBe(1);
    expect(JSON.parse(read(repo, 'a.dsc.json')).resources).toEqual([service, echo('b', { properties: { output: 1 } })]);
  });

  test.each([
    ['the nearest name', [echo('first'), echo('b', { dependsOn: [id('frist')] })], 'first'],
    [
      'one of two namesakes',
      [echo('a'), echo('a', { type: 'Other/Type' }), echo('b', { dependsOn: ['a'] })],
      `"${id('a')}"`,
    ],
    ['an escape', [echo('a', { properties: { output: '[section name]' } })], '[['],
    [
      'dropping actualState',
      [echo('a'), echo('b', { properties: { output: `[reference(${id('a').slice(1, -1)}).actualState]` } })],
      '',
    ],
  ])('only offers %s', (_, resources, text) => {
    const repo = makeRepo({ 'a.dsc.json': dsc(resources) });
    const before = read(repo, 'a.dsc.json');
    const { findings, summary } = report(repo, ['validate', '--fix']);
    expect(findings.map(({ fix }) => fix)).toEqual([{ safe: false, edits: [expect.objectContaining({ text })] }]);
    expect([summary.fixable, read(repo, 'a.dsc.json')]).toEqual([undefined, before]);
  });

  test('corrects letter case in a manifest, and only offers a key that changes how the resource is called', () => {
    const manifest = (version, input) => ({
      $schema: 'https://aka.ms/dsc/schemas/v3/bundled/resource/manifest.json',
      type: 'Example/Thing',
      [version]: '1.0.0',
      get: { executable: 'node', input },
      set: { executable: 'node', input: 'stdin', implementsPreTest: true },
      schema: { embedded: { type: 'object' } },
    });
    const repo = makeRepo({ 'a.dsc.resource.json': manifest('Version', 'Stdin') });
    const { findings } = report(repo, ['validate', '--fix']);
    expect(JSON.parse(read(repo, 'a.dsc.resource.json'))).toEqual(manifest('version', 'stdin'));
    expect(findings).toMatchObject([{ rule: 'ignored-manifest-key', fix: { safe: false } }]);
  });

  test('adds no line break to a block scalar that ends the file without one', () => {
    const text = `${BARE_FIXED}  - name: last
    type: ${ECHO}
    properties:
      dependsOn: [first]
      output: |
        text`;
    const repo = makeRepo({ 'a.dsc.yaml': text });
    expect(cli(repo, ['validate', '--fix']).status).toBe(1);
    expect(read(repo, 'a.dsc.yaml')).toBe(text);
  });

  test('does not replace a file that has changed since it was read', async () => {
    const path = join(makeRepo({ 'a.yaml': 'a: 1' }), 'a.yaml');
    const source = readSource(path);
    const file = SavedFile.open(source);
    writeFileSync(path, 'a: 2');
    await expect(file.replace('a: 3')).rejects.toThrow('changed since it was read');
    expect([readFileSync(path, 'utf8'), SavedFile.open(source)]).toEqual(['a: 2', undefined]);
  });

  test.each([[['test', '--fix']], [['validate', '--dry-run']]])('refuses %j', (args) => {
    expect(cli(makeRepo({ 'a.dsc.yaml': BARE }), args)).toMatchObject({ status: 2, stdout: '' });
  });
});

describeWith('git')('--fix --dry-run', () => {
  test('prints a patch that git applies, and writes nothing', () => {
    const crlf = (text) => text.replaceAll('\n', '\r\n');
    const repo = makeRepo({ 'my site/a.dsc.yaml': crlf(BARE) });
    const { status, stdout } = cli(repo, ['validate', '--fix', '--dry-run']);
    expect([status, read(repo, 'my site/a.dsc.yaml')]).toEqual([1, crlf(BARE)]);
    spawnSync('git', ['-c', 'core.autocrlf=false', 'apply'], { cwd: repo, input: stdout });
    expect(read(repo, 'my site/a.dsc.yaml')).toBe(crlf(BARE_FIXED));
  });

  test('shows no line that may hold a secret', () => {
    const repo = makeRepo({ 'a.dsc.yaml': BARE.replace('{ output: 2 }', '{ output: { password: Walrus-9-Tundra } }') });
    const { stdout, stderr } = cli(repo, ['validate', '--fix', '--dry-run']);
    expect(stdout + stderr).not.toContain('Walrus');
    expect(stderr).toContain("The patch leaves out 'a.dsc.yaml'");
  });
});

test('the JSON report and SARIF carry the edits, and the list of rules marks the fixable ones', () => {
  const repo = makeRepo({ 'a.dsc.yaml': BARE });
  const text = `"${id('first')}"`;
  const [{ fix }] = report(repo, ['validate']).findings;
  expect(fix).toEqual({ safe: true, edits: [{ line: 9, column: 24, endLine: 9, endColumn: 29, text }] });
  const [{ fixes }] = JSON.parse(cli(repo, ['validate', '--format', 'sarif']).stdout).runs[0].results;
  expect(fixes[0].artifactChanges[0].replacements).toEqual([
    { deletedRegion: { startLine: 9, startColumn: 24, endLine: 9, endColumn: 29 }, insertedContent: { text } },
  ]);
  expect(cli(repo, ['rules']).stdout).toMatch(/invalid-dependency +error +fixable/);
});
