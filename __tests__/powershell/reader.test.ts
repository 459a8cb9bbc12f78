import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { classResources, typeDefinitionsIn } from '../../src/powershell/classes.js';
import { unmetRequirement } from '../../src/powershell/conversions.js';
import { ModuleReader } from '../../src/powershell/module.js';
import { mofResource } from '../../src/powershell/mof.js';
import { tokenize } from '../../src/powershell/tokenizer.js';
import { DISK } from '../../src/workspace/disk.js';
import { PROJECT } from '../support/bundle.js';
import { makeRepo } from '../support/repo.js';
import { describeWith } from '../support/tools.js';

/** Valid statements in which a bracket, a quote or a `#` is not what it seems. */
const STATEMENTS = [
  "# it's { a comment",
  '<# } " #> $a = { 1 }',
  "Write-Output a#b { 'it''s' }",
  'Write-Output [a b] c] { }',
  '$a = $b[0]#}',
  'Write-Output $a[\n0\n] { }',
  '$a = "x $($b["k"]) `" "" {"',
  '$a = "$(if ($b) { "(y)" })"',
  '${a(b`}} = @{ k = { } }',
  "$a = @'\n '@ {\n'@",
  '$a = @"\r\n$($b) " {\r\n"@',
  '$a = \u201cx{\u201d + \u2018}\u2019',
  'cmd --% /c "a | b" \'{ (',
  'if ($a) { 1 } else { 2 } Get-Item a[',
  'foreach ($a in Get-Item b[) { }',
  "switch -Regex ($a) { '^[' { } [x { } default { } }",
  'function Get-A#b { param([Parameter(Mandatory, Position = 0)][int[]]$a = 1) }',
  "Write-Output `{ a`' `\n { }",
  '$a = [Collections.Generic.List[string]]::new() | % { $_ -replace "}" }',
  '$a = 1 > out[.txt',
  "$a ? 'x' : { ${b}?.c }",
  '7z x a[ { }',
  'try { } catch [IO.IOException], [Exception] { } finally { }',
];
const BROKEN = [
  ['if ($a) {\n  1', 'unclosed', '{'],
  ['$a = $b[0', 'unclosed', '['],
  ["Write-Output it's", 'unclosed', "'"],
  ['$a = "x`"', 'unclosed', '"'],
  ['$a = "$(1"', 'unclosed', '$('],
  ["$a = @'\nx\n '@", 'unclosed', "@'"],
  ['$a = @"x\n"@', 'here-string-header', '@"'],
  ['<# x', 'unclosed', '<#'],
  ['(1 }', 'unexpected', '}'],
];

const MEMBERS = [
  (name) => `[DscProperty(Key)] [string] $${name}`,
  (name) => `[DscProperty()]\n[ValidateSet('a',\n'b]')]\n[System.String[]]\n$${name} = @('a')`,
  (name) => `[Nullable[ int ]] [DscProperty(Mandatory = $true)] $${name} = 1 +\n[int]$PID`,
  (name) => `hidden $${name}`,
  (name) => `static [int] $${name} = 2`,
  (name) => `[void] ${name}([string] $a) { $b = '}' } [bool] $${name}2`,
  (name) => `[bool]\n${name}()\n{\nreturn $true # }\n}`,
  (name) => `<# [int] $${name} #>`,
];

/** Scripts of classes and enums, with other statements between them. */
const scripts = fc
  .tuple(
    fc.array(fc.tuple(fc.constantFrom(...STATEMENTS), fc.array(fc.constantFrom(...MEMBERS), { maxLength: 5 })), {
      maxLength: 4,
    }),
    fc.constantFrom('\n', '\r\n'),
  )
  .map(([parts, lineEnd]) =>
    parts
      .map(([statement, members], at) => {
        const body = members.map((member, index) => member(`P${index}`)).join('\n');
        return `${statement}\nenum E${at} { A; B = -2\nC }\n[DscResource()]\nClass C${at}\n{\n${body}\n}`;
      })
      .join('\n')
      .replace(/\r?\n/g, lineEnd),
  );

const bracesIn = (tokens) =>
  tokens.flatMap(({ kind, text, start, children }) => [
    ...(kind === 'group' && text.endsWith('{') ? [start] : []),
    ...bracesIn(children),
  ]);
const resourcesIn = (text) => classResources(typeDefinitionsIn(tokenize(text).tokens), []);
const pwsh = (args, input) =>
  JSON.parse(execFileSync('pwsh', ['-NoProfile', ...args], { input: JSON.stringify(input), encoding: 'utf8' }));

describe('the tokenizer', () => {
  test.each(BROKEN)('finds the problem in %j', (script, kind, text) => {
    expect(tokenize(script).problem).toMatchObject({ kind, text });
  });

  test('finds no problem in a valid script, and finds a brace that is left open before it', () => {
    const holds = (script) => {
      expect(tokenize(script).problem).toBeUndefined();
      expect(tokenize(`{\n${script}`).problem).toEqual({ kind: 'unclosed', text: '{', start: 0 });
    };
    fc.assert(fc.property(scripts, holds), { seed: 17 });
  });

  test('gives tokens that are parts of any text, and no reader throws on it', () => {
    const pieces = [...'(){}[]\'"`$@#<>,;|&=.:-\n a1', 'class ', 'enum ', '[DscResource()]', '/*', '--% '];
    const flat = (tokens) => tokens.flatMap((token) => [token, ...flat(token.children)]);
    const holds = (text) => {
      for (const token of flat(tokenize(text).tokens)) expect(text.startsWith(token.text, token.start)).toBe(true);
      resourcesIn(text);
      mofResource(text);
    };
    fc.assert(fc.property(fc.string({ unit: fc.constantFrom(...pieces), maxLength: 30 }), holds), {
      seed: 17,
      numRuns: 2000,
    });
  });
});

describe('a module', () => {
  const read = (files) => {
    const repo = makeRepo(files);
    return ModuleReader.read(join(repo, 'M/M.psd1'), DISK, repo);
  };

  test('gives its classes, with base classes and enums from the modules that it uses', () => {
    const script = `using module .\\lib\\BASE.psm1
      [DscResource()] class Site : Base, IComparable {
        [DscProperty(Mandatory)] [ValidateRange(1, 9)] [Nullable[uint16]] $Port = 1
        [DscProperty(NotConfigurable)] [Colour[]] $Seen
        [DscProperty()] [ValidateSet([Generated])] [string] $Pool
        [DscProperty()] [Transform()] [int] $Size
      }
      [DscResource()] class Other : Elsewhere { }`;
    const { version, resources } = read({
      'M/M.psd1': "@{\n 'ModuleVersion' = '1.2'; RootModule = 'm.psm1'\n PowerShellVersion = '7.2' }",
      'M/M.psm1': Buffer.from(`\ufeff${script}`, 'utf16le'),
      'M/lib/Base.psm1': Buffer.from(
        '# caf\xe9\nenum Colour { Red }\nclass Base { [DscProperty(Key)] [string] $Name }',
        'latin1',
      ),
    });
    expect(version).toBe('1.2');
    expect(resources).toEqual([
      {
        name: 'Site',
        implementation: 'class',
        edition: 'Core',
        properties: [
          { name: 'Port', type: 'uint16', role: 'mandatory', hasDefault: true, range: [1, 9] },
          { name: 'Seen', type: 'enum', isArray: true, role: 'readOnly', values: ['Red'] },
          { name: 'Pool', type: 'string' },
          { name: 'Size', type: 'any' },
          { name: 'Name', type: 'string', role: 'key' },
        ],
      },
      { name: 'Other', implementation: 'class', edition: 'Core', properties: [], isOpen: true },
    ]);
  });

  test('gives its MOF-based resources', () => {
    const { resources } = read({
      'M/M.psd1': "@{ ModuleVersion = '1.0' }",
      'M/DscResources/M_Share/M_Share.Schema.mof': `class M_Part { [Write] string A; }; // class
        [ClassVersion("1"), FriendlyName("Share")] class M_Share : OMI_BaseResource {
          [Key, Description("a \\"]; b")] String Name; /* [Key] string B; */
          [Required, ValueMap{"A", "B" "C"}] string Modes[];
          [Write, EmbeddedInstance("MSFT_Credential")] string User;
          [Read] Uint32 Count;
        };`,
    });
    expect(resources.map(({ name, properties }) => [name, ...properties])).toEqual([
      [
        'Share',
        { name: 'Name', type: 'string', role: 'key' },
        { name: 'Modes', type: 'string', isArray: true, role: 'mandatory', values: ['A', 'BC'] },
        { name: 'User', type: 'credential' },
        { name: 'Count', type: 'uint32', role: 'readOnly' },
      ],
    ]);
  });

  test('gives nothing from a script that is broken, or that lies outside the repository', () => {
    const manifest = "@{ ModuleVersion = '1.0'; RootModule = 'M.psm1'; NestedModules = 'out/N.psm1' }";
    const repo = makeRepo({ 'M/M.psd1': manifest, 'M/M.psm1': '[DscResource()] class A { }\n{' });
    symlinkSync(makeRepo({ 'N.psm1': '[DscResource()] class B { }' }), join(repo, 'M/out'), 'junction');
    expect(ModuleReader.read(join(repo, 'M/M.psd1'), DISK, repo).resources).toEqual([]);
    expect(ModuleReader.read(join(repo, 'M/M.psd1'), DISK).resources).toMatchObject([{ name: 'B' }]);
  });
});

describeWith('pwsh')('beside pwsh', () => {
  test('the reader finds the braces, types and members that its parser finds, and the same scripts are broken', () => {
    const valid = [...STATEMENTS, ...fc.sample(scripts, { seed: 17, numRuns: 100 })];
    const facts = pwsh(
      ['-File', join(PROJECT, '__tests__/powershell/parser-facts.ps1')],
      [...valid, ...BROKEN.map(([text]) => text)],
    );
    valid.forEach((script, at) => {
      const { tokens } = tokenize(script);
      const types = typeDefinitionsIn(tokens).map(({ name, values, properties }) => ({
        name,
        members: values ?? properties.map((one) => `${one.type} ${one.name} ${one.attributes.length}`),
      }));
      // The generated classes lack the methods of a resource, which is no matter of syntax.
      const errors = facts[at].errors.filter((id) => !id.startsWith('Dsc'));
      expect({ script, errors: [], braces: bracesIn(tokens), types }).toEqual({ script, ...facts[at], errors });
    });
    expect(facts.slice(valid.length).filter(({ errors }) => errors.length === 0)).toEqual([]);
  });

  test('a single value is refused exactly where PowerShell cannot assign it', () => {
    const script = `enum E { A; B; Present; Pretty }
      [DscResource()] class C { [int]$I; [byte]$U; [double]$D; [E]$E; [hashtable]$H; [ValidateSet('a', '1')][string]$S
        [ValidateSet('A', IgnoreCase = $false)][string]$C; [ValidateRange(2, 5)][int]$R }`;
    const values = ['x', 'a', 'A', 'pres', 'pre', 'a, b', '1', 0, 1];
    const numbers = ['443', ' 4 ', '1.5', '4x', -1, 2.5, 5.5, 255, 256, true];
    const cases = resourcesIn(script)[0].properties.flatMap((property) =>
      [...values, ...(property.type === 'enum' ? [] : numbers)].map((value) => ({ property, value })),
    );
    const command = `${script.replace('[DscResource()]', '')}
      ConvertTo-Json @([Console]::In.ReadToEnd() | ConvertFrom-Json | ForEach-Object {
        try { [C]::new().($_.property.name) = $_.value; $true } catch { $false } })`;
    const works = pwsh(['-File', join(makeRepo({ 'assign.ps1': command }), 'assign.ps1')], cases);
    expect(
      cases.filter(({ property, value }, at) => works[at] !== (unmetRequirement(property, value) === undefined)),
    ).toEqual([]);
  });
});
