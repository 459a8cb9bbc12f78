import { stripVTControlCharacters } from 'node:util';
import { describe, expect, test } from '@jest/globals';
import { renderText } from '../../src/report/text/page.js';
import { finding, gateResult, instance, MACHINE, SUPPLIED_TAINT } from '../support/outcome.js';

const text = (fields, colour = false) => renderText(gateResult(fields), { colour });
const drift = (desired, actual, fields) =>
  instance({ desiredState: { content: desired }, actualState: { content: actual }, ...fields });

test('a clean validation is one line', async () => {
  expect(await text()).toBe('✔ validate passed: no findings in 1 file\n');
});

test('what was not checked is named', async () => {
  const files = [
    { path: 'a.winget', kind: 'document', checked: false, reason: 'It is a WinGet 0.2 file' },
    { path: 'b.dsc.yaml', kind: 'document', checked: true },
  ];
  expect(await text({ files, uncheckedTypes: [{ type: 'Acme/Thing', instances: 2 }], silenced: 1 })).toBe(`Not checked
  a.winget was not checked: It is a WinGet 0.2 file.
  Acme/Thing has no known schema, so the properties of 2 instances were not validated.
  Settings or ignore comments silenced 1 finding.

✔ validate passed: no findings in 1 file
`);
});

test('many files that were not checked for one reason do not crowd out the rest', async () => {
  const files = Array.from({ length: 30 }, (_, i) => ({ path: `${i}.winget`, checked: false, reason: 'it is old' }));
  expect(await text({ files, uncheckedTypes: [{ type: 'Acme/Thing', instances: 2 }] })).toMatch(
    /7\.winget.*\n.*22 more like these.*\n.*Acme\/Thing/,
  );
});

test('errors in fixtures come with the exclusion to paste', async () => {
  expect(await text({ findings: [finding({ file: 'tests/bad.dsc.yaml' })] })).toContain("exclude:\n  - 'tests/**'\n");
});

test('in a very long list each finding has one line', async () => {
  const findings = Array.from({ length: 501 }, (_, i) => finding({ message: `Fault ${i}.` }));
  expect((await text({ findings })).trimEnd().split('\n')).toHaveLength(501 + 2);
});

test('a finding has its place, its rule and its source', async () => {
  const fields = { findings: [finding({ pointer: '/resources/0/type', span: [8, 12] })] };
  const expected = `site.dsc.yaml:3:19: error: It is wrong. [some-rule]
   3 |     type: Example/File
     |                   ^^^^

✖ validate failed: 1 error in 1 file
`;
  expect(await text(fields)).toBe(expected);
  const coloured = await text(fields, true);
  expect(coloured).toContain('\x1b[31m');
  expect(stripVTControlCharacters(coloured)).toBe(expected);
});

test('a run shows drift as a diff, then every instance, the outputs and the machine', async () => {
  const instances = [
    drift('new', 'old', { preview: 'native', restarts: ['service web'] }),
    instance({ id: 1, name: 'Jobs', type: 'Microsoft.DSC/Group', status: 'always-runs' }),
    instance({
      id: 2,
      parent: 1,
      name: 'Login',
      status: 'always-runs',
      reason: 'It has no test.',
      uncompared: ['pin'],
    }),
  ];
  const outputs = [{ document: 'site.dsc.yaml', name: 'port', value: 80 }];
  expect(await text({ instances, outputs, machine: { ...MACHINE, hosted: true } })).toBe(`\
site.dsc.yaml:6:16: warning: 'Home page' has drifted in 'content'. [drift]
   6 |       content: new
     |                ^^^
     - content: "old"
     + content: "new"

site.dsc.yaml
  ~ would change  Home page (Example/File, native)
  ↻ always runs   Jobs (Microsoft.DSC/Group)
  ↻ always runs     Login (Example/File)
                      It has no test.
                      Not compared: pin

Outputs
  port: 80 (site.dsc.yaml)

Restart required: service web

Ran on build-7 (linux) with the embedded engine. This runner was made for the job, so drift describes a fresh machine and none of yours.

✔ what-if passed: 1 would change, 1 always runs; 1 warning in 1 file
`);
});

test('why an instance failed is told once', async () => {
  const instances = [instance({ status: 'failed', reason: 'The disk is full.' })];
  const findings = [finding({ pointer: '/resources/0', message: "'Home page' failed. The disk is full." })];
  for (const fields of [{ instances }, { instances, findings }]) {
    expect((await text(fields)).match(/disk is full/g)).toHaveLength(1);
  }
});

test('a change that was made has its diff under the instance', async () => {
  expect(await text({ mode: 'apply', instances: [drift('new', 'old', { status: 'changed' })] })).toMatch(
    /changed +Home page.*\n +- content: "old"\n +\+ content: "new"/,
  );
});

test('a large run counts its compliant instances', async () => {
  const instances = Array.from({ length: 60 }, (_, id) => instance({ id }));
  expect(await text({ instances })).toContain('site.dsc.yaml\n  ✔ 60 compliant instances\n');
});

test('a supplied value of many lines is whole, where another would be a diff', async () => {
  const lines = Array.from({ length: 12 }, (_, i) => `setting number ${i}`);
  const [desired, actual] = [lines.join('\n'), lines.with(0, 'other').join('\n')];
  expect(await text({ instances: [drift(desired, actual)] })).not.toContain(lines[11]);
  const whole = await text({
    instances: [drift(desired, actual, { taints: { content: SUPPLIED_TAINT } })],
    supplied: [desired],
  });
  for (const line of lines) expect(whole).toContain(`+   ${line}\n`);
});

test('control characters are spelt out wherever they come from', async () => {
  const evil = 'a\x1b[2J\x07\rb\u202e';
  const output = await text({
    texts: { [evil]: 'key: "a\u202eb"\n' },
    findings: [finding({ file: evil, message: evil, pointer: '/key' })],
    instances: [
      drift(evil, `${evil}\n${evil}`, { name: evil, type: evil, document: evil, reason: evil, restarts: [evil] }),
    ],
    outputs: [{ document: evil, name: evil, value: evil }],
    uncheckedTypes: [{ type: evil, instances: 1 }],
    notes: [evil],
  });
  expect(output.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
  expect(output).toContain('a\\u001b[2J\\u0007\\u000db\\u202e');
});

test('a very long line is cut to the part around the finding', async () => {
  const texts = { 'site.dsc.yaml': JSON.stringify({ a: 'x'.repeat(5000), b: 'here', c: 'y'.repeat(5000) }) };
  const [, source, marks] = (await text({ texts, findings: [finding({ pointer: '/b' })] })).split('\n');
  expect(source.length).toBeLessThan(200);
  expect(source.slice(marks.indexOf('^'), marks.length)).toBe('"here"');
});

describe('excerpts', () => {
  /** With a finding on every line. */
  async function excerpts(source, fields) {
    const starts = [0, ...Array.from(source.matchAll(/\n/g), ({ index }) => index + 1)];
    const findings = starts.map((at) => finding({ range: [at, at + 1] }));
    return text({ texts: { 'site.dsc.yaml': source }, findings, ...fields });
  }

  test.each([
    ['written plainly', 'a: Zebra-Quilt', ['Zebra-Quilt']],
    ['folded', 'a: >-\n  Zebra\n  Quilt', ['Zebra Quilt']],
    ['escaped', 'a: "Zebr\\x61-\\\n  Quilt"', ['Zebra-Quilt']],
    ['as a number in another base', 'a: 0x7b # Zebra', [123]],
    ['in a comment', 'a: 1 # once Zebra-Quilt', ['Zebra-Quilt']],
    ['under a password key', 'password:\n  Zebra', []],
    ['in an expression under a password key', `password: "[concat('Zebra', 'Quilt')]"`, []],
    ['behind an alias', 'a: &x Zebra\napiKey: *x', []],
    ['in a wrapper', 'a:\n  secureObject:\n    title: Zebra', []],
    ['in a connection string', 'a: Server=db;Password=Zebra', []],
    ['in a script', "a: |\n  ConvertTo-SecureString `\n  'Zebra'", []],
    ['in a commented-out line', 'a: 1 # password: Zebra', []],
    ['as a secure default', 'p:\n  type: secureString\n  defaultValue: Zebra', []],
    ['under a misspelt key of a secure parameter', 'p:\n  type: securestring\n  default: Zebra', []],
    ['as a default that is indented too little', 'p:\n  type: secureString\ndefaultValue: Zebra', []],
    ['in inline parameters', 'parametersContent: |\n  parameters:\n    p: Zebra', []],
    ['overwritten by a duplicate key', 'password: Zebra\npassword: other', []],
    ['in a second document', 'a: 1\n---\ntoken: Zebra', []],
    ['as a secure default in a file that does not parse', 'p:\n  type: secureString\n  defaultValue: "Zebra', []],
    ['folded in a file that does not parse', 'a: >-\n  Zebra\n  Quilt\n b: [', ['Zebra Quilt']],
  ])('do not show a secret %s', async (_, source, secrets) => {
    expect(await excerpts(source, { secrets })).not.toMatch(/Zebr|Quilt/);
  });

  test('do not show a secure default that is too common a word to search for', async () => {
    expect(await excerpts('p:\n  type: secureString\n  defaultValue: Enabled')).not.toContain('Enabled');
  });

  test.each(['parameters', 'settings'])('are never taken from a %s file', async (kind) => {
    expect(await excerpts('a: Zebra', { files: [{ path: 'site.dsc.yaml', kind, checked: true }] })).not.toContain(
      'Zebra',
    );
  });

  test.each([
    ['beside a secret', 'password: hunter2\nb: Shown'],
    ['that only names a secret', `password: "[parameters('Shown')]"`],
    ['of a secure parameter', 'password:\n  type: secureString\n  description: Shown'],
    ['of a broken file without secrets', 'a: [Shown'],
  ])('show a line %s', async (_, source) => {
    expect(await excerpts(source)).toContain('Shown');
  });
});
