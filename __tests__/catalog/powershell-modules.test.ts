import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { cataloguedModule, cataloguedResources } from '../../src/catalog/module-catalogue.js';
import { cli, report } from '../support/bundle.js';
import { committed, git } from '../support/git.js';
import { example } from '../support/manual.js';
import { makeRepo, SCHEMA, writeFiles } from '../support/repo.js';
import { describeWith } from '../support/tools.js';

const moduleIn = (folder, version = '1.0.0') => ({
  [`${folder}/Shop.psd1`]: `@{ RootModule = 'Shop.psm1'; ModuleVersion = '${version}'; DscResourcesToExport = 'Till' }`,
  [`${folder}/Shop.psm1`]: `enum Ensure { Present; Absent }
    [DscResource()] class Till {
      [DscProperty(Key)] [string] $Name
      [DscProperty()] [uint16] $Port
      [DscProperty()] [bool] $Open
      [DscProperty()] [Ensure] $Ensure
      [DscProperty()] [pscredential] $Clerk
      [DscProperty(NotConfigurable)] [string] $Release
      [Till] Get() { return $this }
      [bool] Test() { return $this.Name -eq '${version}' }
      [void] Set() { }
    }`,
});
const documentOf = (...resources) => ({
  $schema: SCHEMA,
  resources: resources.map((one, at) => ({ name: `n${at}`, ...one })),
});
const till = (properties) => ({ type: 'Shop/Till', properties });
const findingsOf = (files, args = []) =>
  report(makeRepo(files), ['validate', ...args]).findings.map(
    ({ level, rule, message }) => `${level} ${rule}: ${message}`,
  );
const inShop = (document) => findingsOf({ ...moduleIn('modules/Shop'), 'a.dsc.json': document });

describe('a module in the repository', () => {
  test("gives the finding that the manual's example describes", () => {
    const files = {
      'modules/Shop/Shop.psd1': example('docs/resource-schemas.md', 'PowerShell modules', 'psd1'),
      'modules/Shop/Shop.psm1': example('docs/resource-schemas.md', 'PowerShell modules', 'powershell'),
      'shop.dsc.yaml': example('docs/resource-schemas.md', 'PowerShell modules', 'yaml'),
    };
    expect(findingsOf(files)).toEqual([expect.stringMatching(/'Prot' is not a property .* Did you mean 'Port'/)]);
  });

  test('takes what PowerShell converts, in any letter case, and counts as checked', () => {
    const properties = {
      NAME: 1,
      port: '443',
      open: 'true',
      ensure: 'absent',
      clerk: { userName: 'a', password: "[envvar('P')]" },
    };
    const repo = makeRepo({ ...moduleIn('src'), 'a.dsc.json': documentOf({ type: 'shop/TILL', properties }) });
    expect(report(repo, ['validate'])).toMatchObject({ findings: [], uncheckedTypes: [] });
  });

  test('refuses what fails or is misread, and warns of what the adapters tolerate', () => {
    const wrong = [
      { Prot: 1 },
      { Port: 'x' },
      { Port: 70000 },
      { Open: 'false' },
      { Ensure: 'Absnet' },
      { Clerk: 'a' },
      { Release: 'a' },
    ];
    const tills = wrong.map((properties, at) => till({ Name: `${at}`, ...properties }));
    expect(inShop(documentOf(...tills, till({ Port: 1 }), { type: 'Shop/Til' }))).toEqual(
      [
        /^error .*'Prot' is not a property .* Did you mean 'Port'\?/,
        /^error .*'Port' must be a number/,
        /^error .*'Port' must be from 0 to 65535/,
        /^error .*'Open' must be true or false without quotes/,
        /^error .*must be 'Present' or 'Absent'. Did you mean 'Absent'\?/,
        /^error .*'username' and 'password'/,
        /^warning .*'Release' is read-only/,
        /^warning .*lacks 'Name'/,
        /^warning unknown-resource-type.*Did you mean 'Shop\/Till'\?/,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
  });

  test('a secure value suits a credential, and is garbled by dsc in a string', () => {
    const parameters = { text: { type: 'secureString' }, user: { type: 'secureObject' } };
    const document = {
      ...documentOf(till({ Name: "[parameters('text')]", Clerk: "[parameters('user')]" })),
      parameters,
    };
    expect(inShop(document)).toEqual([expect.stringMatching(/^error dsc-defect: 'Name' is a plain string/)]);
  });

  test.each([
    ['a new file', (repo) => writeFiles(repo, { 'modules/Shop/private/helper.ps1': '1' }), ['a.dsc.json']],
    ['its removal', (repo) => rmSync(join(repo, 'modules'), { recursive: true }), ['a.dsc.json', 'b.dsc.json']],
  ])('changed-only selects its documents after %s', (_, change, selected) => {
    const other = documentOf({ type: 'Microsoft/OSInfo' });
    const repo = committed({
      ...moduleIn('modules/Shop'),
      'a.dsc.json': documentOf(till({ Name: 'a' })),
      'b.dsc.json': other,
    });
    change(repo);
    git(repo, 'add', '--all');
    git(repo, 'commit', '--message', 'Change');
    const { files } = report(repo, ['validate', '--changed-only', '--base', 'HEAD~1']);
    expect(files.map(({ path }) => path)).toEqual(selected);
  });
});

describe("the catalogue's modules", () => {
  test('are looked up by type or by bare name', () => {
    expect(cataloguedModule('microsoft.winget.dsc').name).toBe('Microsoft.WinGet.DSC');
    expect(cataloguedResources('gitdsc/gitclone').map(({ type }) => type)).toEqual(['GitDsc/GitClone']);
    expect(cataloguedResources('service').map(({ type }) => type)).toEqual([
      'PSDesiredStateConfiguration/Service',
      'PSDscResources/Service',
    ]);
  });

  test('let several instances add components to one Visual Studio', () => {
    const adding = (component) => ({
      type: 'Microsoft.VisualStudio.DSC/VSComponents',
      properties: { productId: 'p', channelId: 'c', components: [component] },
    });
    expect(findingsOf({ 'a.dsc.json': documentOf(adding('a'), adding('b')) })).toEqual([]);
  });

  test('give only warnings, with the nearest name', () => {
    const document = documentOf(
      { type: 'Microsoft.WinGet.DSC/WinGetPackage', properties: { id: 'A.B', UseLatset: true } },
      { type: 'Microsoft.WinGet.DSC/WinGetPackge' },
      { type: 'NetworkingDcs/Firewall' },
    );
    expect(findingsOf({ 'a.dsc.json': document })).toEqual(
      ['UseLatest', 'Microsoft.WinGet.DSC/WinGetPackage', 'NetworkingDsc/Firewall'].map((meant) =>
        expect.stringMatching(`^warning .* Did you mean '${meant}'`),
      ),
    );
  });

  test('a MOF-based resource on the adapter for PowerShell 7 gets advice for its dialect and release', () => {
    const resources = [{ name: 's', type: 'PSDscResources/Service', properties: { Name: 's' } }];
    const document = documentOf({ type: 'Microsoft.DSC/PowerShell', properties: { resources } });
    const $schema = 'https://raw.githubusercontent.com/PowerShell/DSC/main/schemas/2023/08/config/document.json';
    const winget = { ...document, $schema, metadata: { winget: { processor: { identifier: 'dscv3' } } } };
    const advice = (files, args) =>
      findingsOf(files, args).find((finding) => finding.startsWith('error wrong-adapter'));
    expect(advice({ 'a.dsc.json': document })).toMatch(/'Microsoft.Adapter\/WindowsPowerShell' as its requireAdapter/);
    expect(advice({ 'a.dsc.json': document }, ['--dsc-version', '3.1'])).toMatch(
      /instance of 'Microsoft.Windows\/WindowsPowerShell'/,
    );
    expect(advice({ 'a.winget': winget })).toMatch(/instance of 'Microsoft.Windows\/WindowsPowerShell'/);
  });
});

describeWith('dsc', 'pwsh')("through DSC's adapter", () => {
  const document = (version) =>
    documentOf({ ...till({ Name: version }), directives: { requireAdapter: 'Microsoft.Adapter/PowerShell' } });
  /** The adapter keeps a cache in the home folder. */
  const machine = (extra) => ({ HOME: makeRepo(), LOCALAPPDATA: makeRepo(), ...extra });

  test.each(['modules/Shop', 'src'])('a run finds the module in %s', (folder) => {
    const repo = makeRepo({ ...moduleIn(folder), 'a.dsc.json': document('1.0.0') });
    expect(report(repo, ['test'], machine()).instances).toMatchObject([{ status: 'compliant' }]);
  });

  test('an installed module comes first, even with a lower version', () => {
    const repo = makeRepo({ ...moduleIn('modules/Shop', '2.0.0'), 'a.dsc.json': document('1.0.0') });
    const env = machine({ PSModulePath: makeRepo(moduleIn('Shop')) });
    expect(report(repo, ['test'], env).instances).toMatchObject([{ status: 'compliant' }]);
  });

  test('a snapshot records the properties of an installed module', () => {
    const repo = makeRepo({ 'a.dsc.json': documentOf(till({ Name: 'a', Prot: 1 })) });
    expect(cli(repo, ['schemas'], machine({ PSModulePath: makeRepo(moduleIn('Shop/1.0.0')) })).status).toBe(0);
    expect(readFileSync(join(repo, '.dsc-gate.schemas.json'), 'utf8')).toContain('"powerShell"');
    expect(report(repo, ['validate']).findings).toMatchObject([
      { level: 'error', message: expect.stringContaining("'Port'") },
    ]);
  });
});
