import { describe, expect, test } from '@jest/globals';
import { withLevel } from '../../../src/findings/levels.js';
import { evaluateDocument } from '../../../src/evaluate/evaluate-document.js';
import { checkProperties } from '../../../src/rules/properties/check.js';
import { RULE_FAMILIES, ruleOf } from '../../../src/rules/index.js';
import { renderSnapshot } from '../../../src/catalog/snapshot.js';
import { createTypeIndex } from '../../../src/catalog/type-index.js';
import { SensitiveValues } from '../../../src/secrets/sensitive.js';
import { locatorOf } from '../../../src/syntax/locate.js';
import { sourceFromText } from '../../../src/workspace/read.js';
import { RepositorySources } from '../../../src/workspace/repository-sources.js';
import { parseDscVersion } from '../../../src/dsc/versions.js';
import { adapted, checkManifestFiles, resource, RUN } from '../../support/manifests.js';
import { SCHEMA } from '../../support/repo.js';

const closed = (properties) => ({ type: 'object', additionalProperties: false, properties });
const PORT = { ...closed({ port: { type: 'integer' }, mode: { enum: ['on'] }, _exist: {} }), required: ['port'] };
const thing = (members = {}, schema = PORT) => ({
  'a.dsc.resource.json': resource({ schema: { embedded: schema }, ...members }),
});
const entry = (members) => ({ type: 'Acme/Thing', version: '1.0.0', kind: 'resource', capabilities: [], ...members });

/** One instance: its type is on line 4, `properties` on line 5, and the first property on line 6. */
async function check(type, properties, options = {}) {
  const { files = thing(), release = '3.2', mode = 'validate', engine, rest = '', supplied = {}, snapshot } = options;
  const version = parseDscVersion(release);
  const body = properties === undefined ? '' : `  properties:\n${properties.replace(/^/gm, '    ')}\n`;
  const text = `$schema: ${SCHEMA}\nresources:\n- name: one\n  type: ${type}\n${body}${rest}`;
  const { manifests, declared, root } = await checkManifestFiles(files, { version: release });
  const file = sourceFromText(text, 'site.dsc.yaml', `${root}/site.dsc.yaml`);
  const recorded = snapshot && sourceFromText(snapshot, 'schemas.json', 'schemas.json');
  const modules = { sources: new RepositorySources(root), dataFiles: [] };
  const { index, findings: ofSnapshot } = await createTypeIndex({
    manifests,
    declared,
    modules,
    snapshot: recorded,
    version,
  });
  const sensitive = new SensitiveValues();
  const { instances } = evaluateDocument(file, {
    ...{ version, mode, kindOf: (name) => index.kindOf(name) },
    parameters: new Map(Object.entries(supplied).map(([name, value]) => [name, { value }])),
    sources: new RepositorySources(root),
    sensitive,
  });
  expect(instances.length).toBeGreaterThan(0);
  const { findings, unchecked } = await checkProperties(instances, index, { version, mode, sensitive });
  const all = [...ofSnapshot, ...findings];
  const brief = all.map((finding) => {
    const { level } = withLevel(finding, ruleOf(finding.rule).level, { mode, namedEngine: engine });
    return `${locatorOf(finding.file === file.path ? file : recorded).position(finding).line} ${level} ${finding.rule}`;
  });
  return { brief, unchecked, messages: all.map(({ message }) => message).join('\n'), index, sensitive };
}

const MISMATCH = 'error property-schema-mismatch';
const HARMLESS = 'warning property-schema-mismatch';
const FED = 'port: "[parameters(\'p\')]"';
const parameter = (definition) => `parameters: {p: {${definition}}}`;
const REGISTRY = 'Microsoft.Windows/Registry';
const SCRIPT = 'Microsoft.DSC.Transitional/PowerShellScript';

// prettier-ignore
const FLAWED = [
  ['a wrong type', 'Acme/Thing', 'mode: "on"\nport: eighty', {}, `7 ${MISMATCH}`, "'port' must be an integer"],
  ['a type in other letter case', 'acme/THING', 'port: eighty', {}, `6 ${MISMATCH}`, 'an integer'],
  ['a misspelt required property', 'Acme/Thing', 'prt: 80', {}, `6 ${MISMATCH}`, "Did you mean 'port'?"],
  ['a missing property', 'Acme/Thing', 'mode: "on"', {}, `5 ${MISMATCH}`, "This 'Acme/Thing' instance needs the key 'port'"],
  ['no properties in a run', 'Acme/Thing', undefined, { mode: 'test' }, `3 ${MISMATCH}`, "needs the key 'port'"],
  ['a computed value', 'Acme/Thing', 'port: "[string(80)]"', {}, `6 ${MISMATCH}`, 'is a string'],
  ['a parameter whose type cannot fit', 'Acme/Thing', FED, { rest: parameter('type: string') }, `6 ${MISMATCH}`, 'is a string'],
  ['a default', 'Acme/Thing', `port: 1\n${FED.replace('port', 'mode')}`, { rest: parameter('type: string, defaultValue: x') }, `7 ${HARMLESS}`, "default of the parameter 'p'"],
  ['a default in a run', 'Acme/Thing', FED, { mode: 'test', rest: parameter('type: string, defaultValue: x') }, `6 ${MISMATCH}`, 'is a string'],
  ['a default of a type that cannot fit', 'Acme/Thing', FED, { rest: parameter("type: string, defaultValue: '80'") }, `6 ${MISMATCH}`, 'is a string'],
  ['text made from a default', 'Acme/Thing', `port: "[concat(parameters('p'), '0')]"`, { rest: parameter("type: string, defaultValue: '8'") }, `6 ${MISMATCH}`, 'is a string'],
  ['text made from a parameter without a value', 'Acme/Thing', `port: "[concat(parameters('p'), '0')]"`, { rest: parameter('type: string') }, `6 ${MISMATCH}`, 'is a string'],
  ['a default through a variable', 'Acme/Thing', `port: "[variables('v')]"`, { rest: `${parameter('type: bool, defaultValue: true')}\nvariables: {v: "[parameters('p')]"}` }, `6 ${MISMATCH}`, 'is a boolean'],
  ['a default of another type than every choice', 'Acme/Thing', `port: 1\n${FED.replace('port', 'mode')}`, { rest: parameter('type: int, defaultValue: 1') }, `7 ${MISMATCH}`, "must be 'on'"],
  ['a parameter of another type than every choice', 'Acme/Thing', `port: 1\n${FED.replace('port', 'mode')}`, { rest: parameter('type: bool') }, `7 ${MISMATCH}`, "must be 'on'"],
  ["a default's member, which another object may type otherwise", 'Acme/Thing', `port: "[parameters('p').a]"`, { rest: parameter('type: object, defaultValue: {a: x}') }, `6 ${HARMLESS}`, "default of the parameter 'p'"],
  ['a written mistake beside a default', REGISTRY, "keyPath: HKCU\nvalueData:\n  Strng: \"[parameters('p')]\"", { rest: parameter('type: string, defaultValue: x') }, `8 ${MISMATCH}`, "Did you mean 'String'?"],
  ['a secure value where a string is wanted', REGISTRY, FED.replace('port', 'keyPath'), { rest: parameter('type: secureString') }, `6 ${MISMATCH}`, 'a secure value'],
  ['an instance whose condition is false', 'Acme/Thing', 'port: a', { rest: '  condition: "[false()]"' }, `6 ${HARMLESS}`, 'an integer'],
  ['a schema that validate displaces', 'Acme/Thing', 'port: a', { files: thing({ validate: RUN }) }, `6 ${HARMLESS}`, 'an integer'],
  ['an adapted resource under 3.2', 'Acme/Thing', 'port: a', { files: { 'a.dsc.adaptedresource.json': adapted({ schema: PORT }) } }, `6 ${HARMLESS}`, 'an integer'],
  ['an adapted resource under 3.3', 'Acme/Thing', 'port: a', { release: '3.3', files: { 'a.dsc.adaptedresource.json': adapted({ schema: PORT }) } }, `6 ${MISMATCH}`, 'an integer'],
  ['a type of the snapshot', 'Acme/Thing', 'port: a', { files: {}, snapshot: renderSnapshot([entry({ schema: PORT })]) }, `6 ${MISMATCH}`, 'an integer'],
  ["the snapshot's answer to a schema command", 'Acme/Thing', 'port: a', { files: thing({ schema: { command: { executable: 'a' } } }), snapshot: renderSnapshot([entry({ schema: PORT })]) }, `6 ${MISMATCH}`, 'an integer'],
  ["the catalogue's answer to a schema command", REGISTRY, 'keypath: a', { files: thing({ type: REGISTRY, schema: { command: { executable: 'a' } } }) }, `6 ${MISMATCH}`, "Did you mean 'keyPath'?"],
  ['bitness as text under 3.2', 'Microsoft/OSInfo', "bitness: '64'", {}, `6 ${MISMATCH}`, 'a number'],
  ['bitness as a number under 3.1', 'Microsoft/OSInfo', 'bitness: 64', { release: '3.1' }, `6 ${MISMATCH}`, "'64'"],
  ['showSecrets under 3.1', 'Microsoft.DSC.Debug/Echo', 'output: a\nshowSecrets: true', { release: '3.1' }, `7 ${MISMATCH}`, 'showSecrets'],
  ['a bare registry value', REGISTRY, 'keyPath: HKCU\nvalueData: 1', {}, `7 ${MISMATCH}`, 'such as String or DWord'],
  ['a negative DWord', REGISTRY, 'keyPath: HKCU\nvalueData: {DWord: -1}', {}, `7 ${MISMATCH}`, 'at least 0'],
  ['an entry of a registry list', `${REGISTRY}List`, 'registryEntries:\n- keypath: a', { release: '3.3' }, `7 ${MISMATCH}`, "Did you mean 'keyPath'?"],
  ['a WinGet install mode', 'Microsoft.WinGet/Package', 'id: a\ninstallMode: Silent', {}, `7 ${MISMATCH}`, "Did you mean 'silent'?"],
  ['a capitalised script under 3.3', SCRIPT, 'TestScript: a', { release: '3.3' }, `5 ${MISMATCH}`, 'letter case'],
  ['a misspelt script', SCRIPT, 'testScirpt: a', {}, '6 warning misspelt-property', "Did you mean 'testScript'?"],
  ['a near miss of a repository type', 'Acme/Thnig', 'a: 1', {}, '4 warning unknown-resource-type', "'Acme/Thing'"],
  ['a near miss of a shipped type', 'Microsoft.Window/Registry', 'a: 1', {}, '4 warning unknown-resource-type', `'${REGISTRY}'`],
  ['a shipped name under the wrong owner', 'Microsoft.DSC/Echo', 'a: 1', {}, '4 warning unknown-resource-type', 'Microsoft.DSC.Debug/Echo'],
  ['a type of a later release', 'Microsoft.Windows/Service', 'name: a', { release: '3.1' }, '4 warning resource-not-shipped', 'DSC 3.2'],
  ['a version that is not there', 'Acme/Thing', 'port: a', { rest: "  requireVersion: '^2'" }, '7 warning unmet-require-version', 'has 1.0.0'],
  ['removal without delete', 'Acme/Thing', 'port: 1\n_exist: false', { files: thing({ set: RUN }) }, '7 warning exist-false-unsupported', "'delete'"],
  ['removal without delete in apply', 'Acme/Thing', 'port: 1\n_exist: false', { mode: 'apply', files: thing({ set: RUN }) }, '7 error exist-false-unsupported', "'delete'"],
  ['a deprecated manifest', 'Acme/Thing', 'port: 1', { files: thing({ deprecationMessage: 'Use Acme/New.' }) }, '4 warning deprecated-resource', 'Use Acme/New.'],
  ['a deprecated adapter', 'Microsoft.DSC/PowerShell', 'resources: []', {}, '4 warning deprecated-resource', 'Microsoft.Adapter/PowerShell'],
  ['a MOF-based resource under PowerShell 7', 'PSDscResources/Service', 'Name: a', { rest: '  directives: {requireAdapter: Microsoft.Adapter/PowerShell}' }, '4 error wrong-adapter', 'needs Windows PowerShell'],
  ['two states of one key', REGISTRY, 'keyPath: HKCU\n_exist: true', { rest: `- {name: two, type: ${REGISTRY}, properties: {keyPath: HKCU, _exist: false}}` }, '8 warning conflicting-instances', "'one'"],
  ['an open bracket', SCRIPT, 'setScript: |\n  1\n  if (1) {', {}, '8 error invalid-script', "'{'"],
  ['a drive as a hive', REGISTRY, 'keyPath: HKLM:\\a', {}, '6 error invalid-registry-hive', "'HKLM\\'"],
  ['a set script with a test', SCRIPT, 'testScript: a\nsetScript: b', {}, '7 notice untested-set-script', 'dsc config set'],
  ['data of an absent value', REGISTRY, 'keyPath: HKCU\nvalueName: a\nvalueData: {DWord: 1}\n_exist: false', {}, '8 notice compared-when-absent', "'valueData'"],
  ['a schema that loops', 'Acme/Thing', 'port: 1', { files: thing({}, { allOf: [{ $ref: '#' }] }) }, '4 warning schema-too-costly', 'not checked'],
  ['a snapshot of a later format', 'Acme/Thing', 'port: 1', { snapshot: '{\n"version": 2,\n"resources": {}}' }, '2 error invalid-snapshot', 'only format'],
];

describe('property rules', () => {
  test.each(FLAWED)('one finding for %s', async (_, type, properties, options, expected, words) => {
    const { brief, messages } = await check(type, properties, options);
    expect(brief).toEqual([expected]);
    expect(messages).toContain(words);
  });

  test('every rule has a case', () => {
    expect(new Set(FLAWED.map((row) => row[4].split(' ')[2]))).toEqual(
      // The tests of a whole document cover the rules that read one.
      new Set(RULE_FAMILIES.properties.filter((rule) => !rule.checkDesiredState).map(({ id }) => id)),
    );
  });

  const twoVersions = { ...thing({ version: '2.0.0' }), 'b.dsc.resource.json': resource() };
  // prettier-ignore
  test.each([
    ['an instance meant for export', 'Acme/Thing', undefined, {}],
    ['an environment variable', 'Acme/Thing', 'port: "[envvar(\'PORT\')]"', {}],
    ['an environment variable through a variable', 'Acme/Thing', `port: "[variables('v')]"`, { rest: `variables: {v: "[envvar('PORT')]"}` }],
    ['a parameter without a value', 'Acme/Thing', FED, { rest: parameter('type: int') }],
    ['the schema of the version that is required', 'Acme/Thing', 'any: 1', { files: twoVersions, rest: "  requireVersion: '<2'" }],
    ['a manifest that replaces a shipped type', REGISTRY, 'port: 1', { files: thing({ type: REGISTRY }) }],
    ['a snapshot that replaces a shipped type', REGISTRY, 'port: 1', { snapshot: renderSnapshot([entry({ type: REGISTRY, schema: PORT })]) }],
    ['a manifest beside an older snapshot', 'Acme/Thing', 'port: 1', { snapshot: renderSnapshot([entry({ schema: closed({}) })]) }],
    ['removal with delete', 'Acme/Thing', 'port: 1\n_exist: false', { files: thing({ set: RUN, delete: RUN }) }],
    ['removal that set handles', 'Microsoft.WinGet/Package', 'id: a\n_exist: false', {}],
    ['absence that is only tested', 'Acme/Thing', 'port: 1\n_exist: false', {}],
    ['bitness as text under 3.1', 'Microsoft/OSInfo', "bitness: '64'", { release: '3.1' }],
    ['the largest QWord', REGISTRY, 'keyPath: HKCU\nvalueData: {QWord: 18446744073709551615}', {}],
    ['metadata that the registry refuses, so that dsc drops it', REGISTRY, 'keyPath: HKCU', { rest: '  metadata: {area: a}' }],
    ['a registry value without data', REGISTRY, 'keyPath: HKCU\nvalueData: None', {}],
    ['a capitalised script under 3.2', SCRIPT, 'TestScript: a', {}],
    ['an adapter before its deprecation', 'Microsoft.DSC/PowerShell', 'resources: []', { release: '3.1' }],
  ])('no finding for %s', async (_, type, properties, options) => {
    expect(await check(type, properties, options)).toMatchObject({ brief: [], unchecked: [] });
  });

  test.each([
    ['an unknown type', 'Contoso/Widget', {}],
    ['a sibling of a known type', 'Acme/Truck', {}],
    ['a schema command', 'Acme/Thing', { files: thing({ schema: { command: { executable: 'a' } } }) }],
    ['a manifest that does not load', 'Acme/Thing', { files: thing({ version: '1' }) }],
    ['a type that an adapter must supply', REGISTRY, { rest: '  directives: {requireAdapter: Acme/Adapter}' }],
  ])('%s is counted as unchecked', async (_, type, options) => {
    expect(await check(type, 'any: 1', options)).toMatchObject({ brief: [], unchecked: [type] });
  });

  test.each([
    [{}, 'port: "[add(1, 2)]"', ['11 error dsc-defect']],
    [{ engine: 'embedded' }, 'port: "[add(1, 2)]"', ['11 warning dsc-defect']],
    [{ engine: 'dsc' }, 'port: "[add(1, 2)]"', ['11 error dsc-defect']],
    [{ release: '3.0' }, 'port: "[add(1, 2)]"', []],
    [{}, 'port: "[string(1)]"', [`11 ${MISMATCH}`]],
  ])('an expression that a group checks unevaluated: %j %s', async (options, port, expected) => {
    const body = `$schema: ${SCHEMA}\nresources:\n- name: two\n  type: Acme/Thing\n  properties:\n    ${port}`;
    expect((await check('Microsoft.DSC/Group', body, options)).brief).toEqual(expected);
  });

  const LOOP = '  copy: {name: loop, count: 3}';
  const open = (members) => thing(members, { type: 'object' });
  test.each([
    ['each copy, once', { files: open(), rest: LOOP }, ['7 warning dsc-defect']],
    [
      'metadata, under engine dsc too',
      { files: open(), rest: '  metadata: {a: 1}', engine: 'dsc' },
      ['7 warning dsc-defect'],
    ],
    ['no closed schema', { rest: LOOP }, []],
    ['no resource that tests itself', { files: open({ test: { ...RUN, return: 'state' } }), rest: LOOP }, []],
    ['nothing under 3.1', { files: open(), rest: '  metadata: {a: 1}', release: '3.1' }, []],
  ])("the drift that dsc's _metadata causes concerns %s", async (_, options, expected) => {
    expect((await check('Acme/Thing', 'port: 1', options)).brief).toEqual(expected);
  });

  test.each([
    ['port: "80"', '', 'Write the number without quotes'],
    [FED, parameter('type: string, defaultValue: "80"'), "Declare the parameter 'p' with 'type: int'"],
    [`port: "[variables('v')]"`, 'variables: {v: "80"}', "Give the variable 'v' a value of that type"],
    [`port: "[concat('8', '0')]"`, '', 'as int() does'],
  ])('the advice on the type of %s names what to change', async (properties, rest, advice) => {
    expect((await check('Acme/Thing', properties, { rest })).messages).toContain(advice);
  });

  test('a supplied value is checked but not quoted', async () => {
    const options = { rest: parameter('type: string'), supplied: { p: 'onn' } };
    const { messages } = await check('Acme/Thing', `port: 1\n${FED.replace('port', 'mode')}`, options);
    expect(messages).toBe("'mode' must be 'on'.");
  });

  test('a written value that the schema marks as a password is not quoted, and becomes a secret', async () => {
    const files = thing({}, closed({ pin: { format: 'password', enum: ['0000'] } }));
    const { messages, sensitive } = await check('Acme/Thing', 'pin: Zebra', { files });
    expect(messages).toBe("'pin' must be '0000'.");
    expect(sensitive.all.get('Zebra')).toEqual({ secret: true, source: 'property pin' });
  });

  test('K4 K5 the index knows the kinds of shipped and repository types', async () => {
    const { index } = await check('Acme/Thing', undefined, { files: thing({ kind: 'group' }) });
    const types = ['acme/thing', 'Microsoft.DSC/Include', 'Microsoft.Windows/WMI', 'Contoso/Widget'];
    expect(types.map((type) => index.kindOf(type))).toEqual(['group', 'importer', 'adapter', undefined]);
  });
});
