import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { cli, report } from '../support/bundle.js';
import { WINGET } from '../support/documents.js';
import { committed } from '../support/git.js';
import { makeRepo, SCHEMA } from '../support/repo.js';
import { VALID } from '../support/samples.js';

const PACKAGE = 'Microsoft.WinGet.DSC/WinGetPackage';
const MODE = 'Microsoft.Windows.Developer/DeveloperMode';
const list = (units) => units.map((unit) => `  - ${unit}\n`).join('');
const old = (units, more = '', version = '0.2.0') =>
  `properties:\n  configurationVersion: ${version}\n  resources:\n${list(units)}${more}`;
const v3 = (instances, winget = '', schema = WINGET) =>
  `$schema: ${schema}\nmetadata: {winget: {processor: dscv3${winget}}}\nresources:\n${list(instances)}`;
const pack = (more) => `name: a\n    type: Microsoft.WinGet/Package\n    ${more}`;
const read = (repo, name) => readFileSync(join(repo, name), 'utf8');

/** Each case is a file's text, followed by its findings as `line level rule`. */
function expectFindings(cases) {
  const files = Object.entries(cases).map(([name, [text]]) => [`${name}.winget`, text]);
  const { findings } = report(makeRepo(Object.fromEntries(files)), ['validate']);
  const of = (name) =>
    findings.filter(({ file }) => file === `${name}.winget`).map((one) => `${one.line} ${one.level} ${one.rule}`);
  const names = Object.keys(cases);
  expect(names.map((name) => [name, ...of(name)])).toEqual(names.map((name) => [name, ...cases[name].slice(1)]));
}

describe('a v3 file for WinGet', () => {
  test('is held to what WinGet accepts', () => {
    const body = `properties: {$schema: '${SCHEMA}', resources: []}`;
    expectFindings({
      float: [v3([pack('properties: {id: a, version: 3.10}')])],
      long: [v3([pack('properties: {id: a, version: 99999999999999999999}')])],
      marker: [`${v3([pack('properties: {id: a}')])}---\n`],
      second: [`${v3([pack('properties: {id: a}')])}---\na: b\n`, '7 error syntax'],
      empty: [v3([pack('dependsOn:\n    properties: {id: a}')]), '6 error document-schema'],
      module: [v3([pack('metadata: {module: Other}\n    properties: {id: a}')]), '6 error document-schema'],
      restricted: [
        v3([pack('properties: {id: a}')], ', securityContext: restricted'),
        '2 error invalid-security-context',
      ],
      group: [v3([`{name: g, type: Microsoft.DSC/Group, ${body}}`]), '4 error wrong-dialect'],
      assertion: [v3([`{name: g, type: Microsoft.DSC/Assertion, ${body}}`])],
      schema: [v3([pack('properties: {id: a}')], '', SCHEMA), '1 error wrong-dialect'],
    });
  });

  test("has WinGet's values, and the document's security context", () => {
    const echo =
      '{name: e, type: Microsoft.DSC.Debug/Echo, properties: {output: [1.10, null, 010, 08, 0x1f, tRue, "1"]}}';
    const repo = makeRepo({ 'a.winget': v3([echo], ', securityContext: Elevated') });
    const [instance] = parse(cli(repo, ['render']).stdout).documents[0].instances;
    expect(instance.properties.output).toEqual(['1.10', 'null', 8, '08', 31, true, '1']);
    expect(instance.securityContext).toBe('elevated');
  });
});

describe('a 0.1 or 0.2 file', () => {
  const unit = (more) => old([`resource: ${PACKAGE}\n    settings: {id: a}\n    ${more}`]);

  test('is held to what WinGet accepts', () => {
    expectFindings({
      unnamed: [old(['resource: A/B', 'resource: A/B', 'resource: B'])],
      first: [old(['{resource: B, directives: {module: A}}'], '', '0.1')],
      slash: [old(['resource: A/B'], '', '0.1.0'), '4 error wrong-dialect'],
      version: [old(['resource: A/B'], '', '0.4'), '2 error document-schema'],
      duplicate: [old(['{resource: A/B, id: x}', 'resource: A/C\n    id: X']), '6 error duplicate-resource'],
      missing: [unit('dependsOn: [WinGetPackage a]'), '6 error unresolved-dependency'],
      phase: [
        old(['{resource: A/B, id: x}'], `  assertions:\n${list(['{resource: A/C, dependsOn: [x]}'])}`),
        '6 error invalid-dependency',
      ],
      empty: [unit('directives:'), '6 error document-schema'],
      beside: [unit('securityContext: elevated'), '6 error ignored-key'],
      harmless: [unit('description: Text'), '6 warning ignored-key'],
      nested: [unit('directives: {dependsOn: [b]}'), '6 error ignored-key'],
      letters: [unit('directives: {SecurityContext: elevated, AllowPrerelease: true}'), '6 error ignored-key'],
      context: [unit('directives: {securityContext: admin}'), '6 error invalid-security-context'],
      module: [unit('directives: {module: Other}'), '6 error document-schema'],
      pinned: [unit('directives: {version: latest}'), '6 error invalid-version-requirement'],
      native: [old(['{resource: Microsoft.WinGet/Package, settings: {id: a}}']), '4 error wrong-dialect'],
      setting: [
        old(['resource: WinGetPackage\n    settings:\n      id: a\n      Ensure: Gone']),
        '7 warning property-schema-mismatch',
      ],
      type: [old([`id: a\n    resource: ${PACKAGE}s`]), '5 warning unknown-resource-type'],
    });
  });

  test('is listed as not run', () => {
    const result = report(makeRepo({ 'old.winget': unit('id: a'), 'ok.yaml': VALID }), ['what-if']);
    expect(result.status).toBe(0);
    expect(result.files.find(({ path }) => path === 'old.winget')).toMatchObject({
      dialect: 'winget-0.2',
      checked: true,
      run: false,
    });
  });

  test('is compared by what its units manage, where they have no id', () => {
    const units = (...ids) => old(ids.map((id) => `{resource: ${PACKAGE}, settings: {id: ${id}}}`));
    const repo = committed({ 'a.winget': units('Kept.One', 'Kept.Two') });
    writeFileSync(join(repo, 'a.winget'), units('New.One', 'Kept.One', 'Kept.Two'));
    const { stdout } = cli(repo, ['diff', '--base', 'HEAD']);
    expect(stdout).toContain('WinGetPackage New.One');
    expect(stdout).not.toContain('Kept');
  });
});

describe('convert', () => {
  const converted = (text) => {
    const repo = makeRepo({ 'a.yaml': text });
    const { status, stdout } = cli(repo, ['convert']);
    expect(status).toBe(0);
    const written = read(repo, 'a.v3.winget');
    return { stdout, written, resources: parse(written).resources };
  };

  test('maps native types, installs modules, and keeps comments, spellings and line ends', () => {
    const units = [
      `resource: ${PACKAGE} # two\n    id: zip\n    settings: {Id: Zip, Version: 3.10, Ensure: absent, InstallMode: Silent}`,
      '{resource: WinGetSource, id: feed, settings: {Name: 7, Argument: x, TrustLevel: Trusted}}',
      `resource: ${MODE}\n    dependsOn: [zip]\n    directives:\n      allowPrerelease: true # three\n      securityContext: elevated`,
      "{resource: PSDscResources/Registry, id: r, settings: {Key: 'HKCU:\\A', ValueName: B, ValueType: Dword, ValueData: '3'}}",
      "{resource: Own/Thing, directives: {minVersion: 1.2, repository: Kim's}}",
    ];
    const { written, resources } = converted(`# one\n${old(units, '# four\n')}`.replaceAll('\n', '\r\n'));
    const [developer, own, zip, feed, mode, registry] = resources;
    expect(developer.properties.arguments.at(-1)).toContain("-Name 'Microsoft.Windows.Developer' -Prerelease");
    expect(own.properties.arguments.at(-1)).toContain("-Repository 'Kim''s' -Version '[1.2,]'");
    expect(zip).toMatchObject({
      type: 'Microsoft.WinGet/Package',
      name: 'zip',
      properties: { id: 'Zip', _exist: false, installMode: 'silent' },
    });
    expect(feed.properties).toEqual({ name: '7', argument: 'x', trustLevel: 'trusted' });
    expect(mode).toEqual({
      type: MODE,
      name: 'DeveloperMode',
      dependsOn: ['zip', developer.name],
      metadata: { winget: { securityContext: 'elevated' } },
    });
    expect(registry.properties).toEqual({ keyPath: 'HKCU\\A', valueName: 'B', valueData: { DWord: 3 }, _exist: true });
    for (const text of ['# one\r\n', '# two', '# three', '# four', 'version: 3.10']) expect(written).toContain(text);
  });

  test('marks and reports what has no equal, and never turns an assertion or a typo into a change', () => {
    const units = [
      `{resource: ${PACKAGE}, id: a, dependsOn: [on], settings: {id: A, scope: machine}}`,
      `{resource: ${PACKAGE}, id: b, settings: {id: B, Ensur: Absent}}`,
    ];
    const { stdout, written, resources } = converted(
      old(units, `  assertions:\n${list([`{resource: ${MODE}, id: on}`])}`),
    );
    expect(resources.slice(1).map(({ type }) => type)).toEqual(['Microsoft.WinGet/Package', PACKAGE]);
    expect(written.match(/TODO\(convert\)/g)).toHaveLength(4);
    expect(stdout.match(/^ {2}a\.yaml:\d+: /gm)).toHaveLength(4);
    expect(written).toMatch(/# +scope: machine/);
    expect(written).toMatch(/# +- \{resource: .*id: on\}/);
  });

  test('overwrites nothing, leaves a broken file alone, and goes on', () => {
    const good = old(['resource: A/B']);
    const repo = makeRepo({ 'a.winget': good, 'a.v3.winget': 'mine', 'b.winget': old(['id: x']), 'c.winget': good });
    expect(cli(repo, ['convert']).status).toBe(1);
    expect(read(repo, 'a.v3.winget')).toBe('mine');
    expect(['b', 'c'].map((name) => existsSync(join(repo, `${name}.v3.winget`)))).toEqual([false, true]);
  });
});
