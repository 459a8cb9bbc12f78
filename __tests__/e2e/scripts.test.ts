import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { scriptFileOf } from '../../src/resources/protocol/script-file.js';
import { cli, report } from '../support/bundle.js';
import { makeRepo, MANIFEST_SCHEMA, SCHEMA } from '../support/repo.js';
import { describeWith } from '../support/tools.js';

const SCRIPT = 'Microsoft.DSC.Transitional/PowerShellScript';
const COMMAND = 'Microsoft.DSC.Transitional/RunCommandOnSet';
const FILE = 'site.dsc.yaml';

const script = (properties) => ({ type: SCRIPT, properties });
const command = (executable, ...args) => ({ type: COMMAND, properties: { executable, arguments: args } });
const holding = (properties) => ({ type: 'Acme/Thing', properties });
const touch = (name) => command('node', '-e', `fs.writeFileSync(process.env.DSC_CONFIG_ROOT + '/${name}', '')`);
const afterFirst = { dependsOn: [`[resourceId('${COMMAND}', 'i0')]`] };

/** The instance at an index is on the line of that index plus 3. */
function repoOf(instances, { files = {}, schema = SCHEMA } = {}) {
  const lines = instances.map((instance, index) => `- ${JSON.stringify({ name: `i${index}`, ...instance })}\n`);
  return makeRepo({ [FILE]: `$schema: ${schema}\nresources:\n${lines.join('')}`, ...files });
}

const indexesOf = ({ findings }, rule) => findings.filter((one) => one.rule === rule).map(({ line }) => line - 3);

function expectOnlyFlawed(rule, flawed, sound, mode = 'validate') {
  const result = report(repoOf([...flawed, ...sound]), [mode, FILE]);
  expect(indexesOf(result, rule)).toEqual(flawed.map((_, index) => index));
}

describe('validate', () => {
  test('reports the scripts that are sure to fail', () => {
    const flawed = [
      script({ setScript: 'Write-Host "a' }),
      script({ GetScript: "@'\na\n  '@" }),
      script({ testScript: '$true }' }),
      { type: 'PSDscResources/Script', properties: { SetScript: '@{' } },
      script({ setScript: '1', input: 'a' }),
      script({ setScript: '$a = 1\nparam($b)', input: false }),
      script({ setScript: 'param($a)' }),
      script({ setScript: 'param($a, $b)', input: 1 }),
      command('pwsh', '-NoProfile', '-ep', 'Bypass', '-c', 'if', '($true', '{ 1 }'),
      command('C:\\Windows\\PowerShell.exe', "echo 'a"),
    ];
    const sound = [
      script({ setScript: "# it's (\nWrite-Host a[ `( '{'" }),
      script({ setScript: 'using namespace System.IO\n[CmdletBinding()]\nParam\n([int[]]$a = (1, 2))', input: [] }),
      script({ setScript: 'function f { param($a) }', input: null }),
      command('pwsh', '-Command', 'if', '($true)', '{', '1', '}'),
      command('pwsh', '-File', 'a.ps1', '-Command', '('),
      command('pwsh', '-CommandWithArgs', '$args', '('),
      command('pwsh', '-Command', '(', "[envvar('REST')]"),
      command('bash', '-c', 'case a in a) :;; esac'),
    ];
    expectOnlyFlawed('invalid-script', flawed, sound);
  });

  test('reports the hives that the registry resource refuses', () => {
    const key = (keyPath) => ({ type: 'Microsoft.Windows/Registry', properties: { keyPath } });
    const flawed = ['HKLM:\\A', 'hkcu\\A', 'HKLM/A', 'Software\\A', 'Computer\\HKEY_USERS\\A'];
    expectOnlyFlawed('invalid-registry-hive', flawed.map(key), ['HKU', 'HKEY_USERS\\A', "[envvar('K')]"].map(key));
  });

  test('reports written passwords, and shows none', () => {
    const flawed = [
      { credential: { userName: 'a', Password: 'zebra-41' } },
      { users: [{ adminPassword: 'zebra-42' }] },
      { valueName: 'DefaultPassword', valueData: { String: 'zebra-43' } },
      { connection: 'Server=db;User Id=a;Password=zebra-44;' },
    ].map(holding);
    const sound = [
      { password: "[envvar('P')]", dbPassword: '', apiKey: '<your key>', adminPassword: '${PASSWORD}' },
      { passwordFile: '/etc/p', ClearTextPassword: 'Disabled', requirePassword: 'sometimes', pwd: '/srv' },
    ].map(holding);
    expectOnlyFlawed('literal-secret', flawed, sound);
    for (const format of ['text', 'markdown', 'sarif']) {
      expect(cli(repoOf(flawed), ['validate', '--format', format]).stdout).not.toContain('zebra');
    }
  });

  test("gives each of dsc's traps once, and not for WinGet", () => {
    const tested = script({ testScript: '$true', setScript: '1' });
    const absent = (valueName) => ({
      type: 'Microsoft.Windows/Registry',
      properties: { keyPath: 'HKCU\\A', valueName, valueData: { DWord: 1 }, _exist: false },
    });
    const instances = [tested, tested, absent('a'), absent('b')];
    const noticesIn = (files) =>
      report(repoOf(instances, { files }), ['validate', FILE])
        .findings.filter(({ level }) => level === 'notice')
        .map(({ rule }) => rule);
    expect(noticesIn({})).toEqual(['untested-set-script', 'compared-when-absent']);
    expect(noticesIn({ '.dsc-gate.yml': `overrides: [{ paths: [${FILE}], dialect: winget }]` })).toEqual([]);
  });

  test.each([
    [SCHEMA, 'error'],
    ['https://raw.githubusercontent.com/PowerShell/DSC/main/schemas/2023/08/config/document.json', 'warning'],
  ])('DSC/PowerShellGroup is a preview form under %s', (schema, level) => {
    const group = { type: 'DSC/PowerShellGroup', properties: { resources: [] } };
    const { findings } = report(repoOf([group], { schema }), ['validate']);
    expect(findings).toContainEqual(expect.objectContaining({ rule: 'preview-form', level, line: 3 }));
  });
});

describeWith('pwsh')("PowerShell's parser", () => {
  test('counts only syntax errors, and runs nothing', () => {
    const flawed = ['Get-Date |', "'é😀'; if ($true) 1", 'using module Absent\n$a = 1 +'];
    const sound = [
      'using module Absent\nusing assembly Absent.dll\nclass A : Base { [Other] $b }',
      'configuration A { Import-DscResource -ModuleName Absent; File a { Filter = 1 } }',
      '$a = @{ configuration = 1 }; throw 1',
    ];
    const commands = (texts) => texts.map((text) => command('pwsh', '-Command', text));
    expectOnlyFlawed('invalid-script', commands(flawed), commands(sound), 'what-if');
  });

  test('stops apply before its first change', () => {
    const root = repoOf([touch('first'), command('pwsh', '-Command', 'Get-Date |')]);
    const result = report(root, ['apply', FILE, '--fail-on', 'never']);
    expect([result.status, indexesOf(result, 'invalid-script')]).toEqual([1, [1]]);
    expect(existsSync(join(root, 'first'))).toBe(false);
  });
});

test('a missing parser is named, and fails nothing', () => {
  const root = repoOf([command('pwsh', '-Command', 'Get-Date |')]);
  const { status, stdout } = cli(root, ['what-if', FILE], { PATH: root });
  expect([status, stdout]).toEqual([0, expect.stringContaining("'pwsh' is not on PATH")]);
});

describe("a set command's script file", () => {
  const manifest = JSON.stringify({
    $schema: MANIFEST_SCHEMA,
    type: 'Acme/Thing',
    version: '1.0.0',
    get: { executable: 'node', args: ['-p', "JSON.stringify({ on: fs.existsSync('set.js') })"], input: 'stdin' },
    set: { executable: 'node', args: ['set.js'], input: 'stdin' },
    schema: { embedded: { type: 'object' } },
  });
  const files = { 'thing.dsc.resource.json': manifest };

  test.each(['what-if', 'apply'])('is missed by %s before any change', (mode) => {
    const root = repoOf(
      [touch('first'), holding({ on: true }), holding({ on: false }), command('node', join(makeRepo(), 'a.js'))],
      {
        files,
      },
    );
    const result = report(root, [mode, FILE]);
    expect([result.status, indexesOf(result, 'cannot-enforce')]).toEqual([1, [1, 3]]);
    expect(existsSync(join(root, 'first'))).toBe(false);
  });

  test.each(['what-if', 'apply'])('may come from a dependency in %s', (mode) => {
    const root = repoOf([touch('set.js'), { ...holding({ on: true }), ...afterFirst }], { files });
    expect(report(root, [mode, FILE]).status).toBe(0);
  });

  test.each([
    ['pwsh', ['-NoProfile', '-File', 'a.ps1', 'set'], 'a.ps1'],
    ['pwsh', ['-Command', '$input | ./a.ps1 set'], './a.ps1'],
    ['pwsh', ['-wd', 'lib', '-File', 'a.ps1'], undefined],
    ['python3', ['-u', 'a.py'], 'a.py'],
    ['python3', ['-m', 'a.py'], undefined],
    ['./a.sh', [], './a.sh'],
    ['touch', ['a.sh'], undefined],
  ])('of %s %j is %s', (executable, args, file) => {
    expect(scriptFileOf(executable, args)).toBe(file);
  });
});
