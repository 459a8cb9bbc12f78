import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { readParameters } from '../../src/document/parameters-file.js';
import { sourceFromText } from '../../src/workspace/read.js';
import { Unknown } from '../../src/value/value.js';
import { parseDscVersion } from '../../src/dsc/versions.js';
import { check, checkFiles, ECHO, filesOf, MAIN } from '../support/documents.js';
import { makeRepo, SCHEMA } from '../support/repo.js';

const rules = ({ findings }) => findings.map(({ rule }) => rule);
const secrets = ({ sensitive }) => [...sensitive.all].filter(([, taint]) => taint.secret).map(([text]) => text);

describe('evaluating instances', () => {
  test('expands loops and feeds properties from parameters, keeping where each value came from', () => {
    const text = `
      parameters:
        site: { type: string }
        tier: { type: string, allowedValues: [gold] }
        port: { type: int, defaultValue: 80 }
        later: { type: bool }
      resources:
      - name: "[string(copyIndex())]"
        type: A/B
        copy: { name: ports, count: 2 }
        properties: { site: "[parameters('site')]", tier: "[parameters('tier')]", port: "[add(parameters('port'), copyIndex())]", on: "[parameters('later')]" }`;
    const { instances } = check(text, { parameters: { site: 'shop', tier: 'gold' } });
    expect(instances.map(({ properties }) => properties)).toEqual(
      [80, 81].map((port) => ({ site: 'shop', tier: 'gold', port, on: new Unknown('bool') })),
    );
    expect([...instances[0].taints]).toEqual([['site', { secret: false, source: 'parameter site' }]]);
    expect([...instances[0].defaults]).toEqual([['port', 'port']]);
  });

  test("gives WinGet's arrays, also where the marker is misplaced", () => {
    const text = `$schema: WINGET\nresources:\n- { name: a, type: A/B, properties: { x: { 10: c, 2: b, treatAsArray: true }, y: { 0: a }, treatAsArray: true } }`;
    expect(check(text, { dialect: 'winget' }).instances[0].properties).toEqual({ x: ['b', 'c'], y: ['a'] });
  });

  test('lists what was included and every file that was wanted', () => {
    const text =
      'resources:\n- { name: a, type: INCLUDE, properties: { configurationFile: a.yaml, parametersFile: gone.yaml } }';
    const { includes, reads, root, instances } = checkFiles(
      filesOf({ text, files: { 'a.yaml': 'resources: [{ name: b, QUIET }]' } }),
    );
    expect(includes).toEqual(['a.yaml']);
    expect(reads).toEqual([
      { absolute: join(root, 'a.yaml'), kind: 'document', isForeign: false },
      { absolute: join(root, 'gone.yaml'), kind: 'parameters', isForeign: false },
    ]);
    expect(instances.map(({ instance }) => instance.name)).toEqual(['a', 'b']);
  });
});

describe('P3 secrets are known, and in no message', () => {
  test.each(
    [
      ['an unused default', 'p: { type: secureString, defaultValue: hunter2 }'],
      ['a member', 'p: { type: secureObject, defaultValue: { inner: [hunter2] } }'],
      ['a misspelt type', 'p: { type: SecurString, defaultValue: hunter2 }'],
      ['a misspelt key', 'p: { type: secureString, defualt: hunter2 }'],
      [
        'a default that breaks a constraint',
        'p: { type: secureString, defaultValue: hunter2, allowedValues: [other] }',
      ],
      ['a supplied value of another type', 'p: { type: secureObject }', { p: 'hunter2' }],
      [
        'a default that is a broken expression',
        'p: { type: secureString, defaultValue: "[hunter2(" }',
        {},
        '[hunter2(',
      ],
      ['a default that looks like a call', 'p: { type: secureString, defaultValue: "[hunter2()]" }', {}, '[hunter2()]'],
    ].map(([title, definition, parameters = {}, secret = 'hunter2']) => [title, definition, parameters, secret]),
  )('%s', (_, definition, parameters, secret) => {
    const result = check(`parameters:\n  ${definition}\nresources: []`, { parameters });
    expect(secrets(result)).toContain(secret);
    expect(JSON.stringify(result.findings)).not.toContain('hunter2');
  });

  test.each(['parameters: { kee: hunter2 }', 'key: hunter2'])("in an include's file that is wrong: %s", (values) => {
    const text =
      'resources:\n- { name: a, type: INCLUDE, properties: { configurationFile: a.yaml, parametersFile: p.yaml } }';
    const files = filesOf({ text, files: { 'a.yaml': 'parameters: { key: { type: secureString } }\nresources: []' } });
    expect(secrets(checkFiles({ ...files, 'p.yaml': values }))).toEqual(['hunter2']);
  });

  test('under a misspelt section', () => {
    expect(secrets(check('paramters: { p: { type: secureString, defaultValue: hunter2 } }\nresources: []'))).toEqual([
      'hunter2',
    ]);
  });

  test.each([
    ['secureString', `tryGet(parameters('p'), 'secureString')`, true],
    ['string', `parameters('p')`, false],
  ])('the taint of a %s survives an include', (type, read, secret) => {
    const text = `
      parameters: { p: { type: ${type} } }
      resources:
      - name: part
        type: INCLUDE
        properties:
          configurationFile: a.yaml
          parametersContent: "[format('parameters: {{ q: pre-{0} }}', ${read})]"`;
    const part = `parameters: { q: { type: string } }\nresources:\n- { name: a, type: ECHO, properties: { output: "[parameters('q')]" } }`;
    const { instances, sensitive, findings } = checkFiles(filesOf({ text, files: { 'a.yaml': part } }), {
      parameters: { p: 'hunter2' },
    });
    expect(findings).toEqual([]);
    expect(instances[1].properties).toEqual({ output: 'pre-hunter2' });
    expect(instances[1].taints.get('output').secret).toBe(secret);
    expect(sensitive.all.get('pre-hunter2').secret).toBe(secret);
  });

  test('a supplied name of a missing instance is not quoted', () => {
    const text = `parameters: { p: { type: string } }\nresources:\n- { name: a, QUIET, dependsOn: ["[resourceId('A/B', parameters('p'))]"] }`;
    expect(check(text, { parameters: { p: 'hunter2' } }).findings[0].message).toContain(
      '<from parameter p> does not exist',
    );
  });
});

describe('parameters files', () => {
  test.each([
    ['parameters: { a: 1 }', '3.2', { a: 1 }],
    ['a: 1', '3.2', { a: 1 }],
    ['parameters: { a: { value: 1 }, b: { value: null } }', '3.2', { a: 1, b: null }],
    ['parameters: { a: { value: 1 }, b: 2 }', '3.2', { a: { value: 1 }, b: 2 }],
    ['parameters: { a: { value: 1 } }', '3.1', { a: { value: 1 } }],
    ['parameters: { a: [1] }', '3.2', { a: [1] }],
    ['parameters:', '3.2', {}],
  ])('%s under %s', (text, version, expected) => {
    const { values, problems } = readParameters(sourceFromText(text, 'p', 'p'), parseDscVersion(version), {
      wrapperOptional: true,
    });
    expect(Object.fromEntries([...values].map(([name, { value }]) => [name, value]))).toEqual(expected);
    expect(problems).toEqual([]);
  });
});

describe('included files', () => {
  const main = filesOf({ text: 'resources:\n- { name: a, type: INCLUDE, properties: { configurationFile: a.yaml } }' });

  test('a byte-order mark is an error before block YAML only', () => {
    expect(rules(checkFiles({ ...main, 'a.yaml': '\ufeff$schema: x\nresources: []' }))).toEqual(['file-encoding']);
    expect(rules(checkFiles({ ...main, 'a.yaml': '\ufeff{ "$schema": "x", "resources": [] }' }))).toEqual([]);
  });

  (process.platform === 'win32' ? test.skip : test)('a link out of the repository is not followed', () => {
    const root = makeRepo(main);
    symlinkSync(join(makeRepo({ 'a.yaml': 'resources: []' }), 'a.yaml'), join(root, 'a.yaml'));
    const result = checkFiles(main, { root });
    expect([rules(result), result.includes]).toEqual([['invalid-include'], []]);
  });
});

describe('size', () => {
  const many = (count, make) => Array.from({ length: count }, (_, i) => make(i));
  const chain = (count, next) => ({
    [MAIN]: {
      $schema: SCHEMA,
      resources: many(count, (i) => ({
        name: `n${i}`,
        type: ECHO,
        dependsOn: next(i).map((n) => `[resourceId('${ECHO}', 'n${n}')]`),
      })),
    },
  });

  test.each([
    ['backward', (i) => (i > 0 ? [i - 1] : []), []],
    ['forward', (i) => (i < 19_999 ? [i + 1] : []), ['dependency-order']],
    ['circular', (i) => [(i + 1) % 20_000], ['circular-dependency']],
  ])('a %s chain of 20,000 instances', (_, next, expected) => {
    expect(rules(checkFiles(chain(20_000, next)))).toEqual(expected);
  });

  test('thousands of missing targets are all found, and few get a suggestion', () => {
    const { findings } = checkFiles(chain(3000, (i) => [`${i}x`]));
    expect(findings).toHaveLength(3000);
    expect(findings.filter(({ message }) => message.includes('Did you mean'))).toHaveLength(25);
  });

  test('a chain of defaults longer than the call stack', () => {
    const parameters = Object.fromEntries(
      many(10_000, (i) => [`p${i}`, { type: 'int', defaultValue: i === 9999 ? 7 : `[parameters('p${i + 1}')]` }]),
    );
    const resources = [{ name: 'a', type: ECHO, properties: { output: "[parameters('p0')]" } }];
    expect(checkFiles({ [MAIN]: { $schema: SCHEMA, parameters, resources } }).instances[0].properties).toEqual({
      output: 7,
    });
  });

  const includes = (levels, width, extra = () => ({})) =>
    Object.fromEntries(
      many(levels + 1, (level) => [
        `l${level}.yaml`,
        {
          $schema: SCHEMA,
          parameters: { p: { type: 'string', defaultValue: 'x' } },
          resources: many(level < levels ? width : 0, (i) => ({
            name: `i${i}`,
            type: 'Microsoft.DSC/Include',
            properties: { configurationFile: `l${level + 1}.yaml`, ...extra(i) },
          })),
        },
      ]),
    );

  test.each([
    ['that fan out', includes(30, 10)],
    [
      'that fan out with different values',
      includes(30, 2, (i) => ({ parametersContent: `[concat('parameters: { p: x', parameters('p'), '${i} }')]` })),
    ],
    ['that go too deep', includes(70, 1)],
  ])('includes %s are refused', (_, files) => {
    expect(
      checkFiles(files)
        .findings.filter(({ level }) => level === 'error')
        .map(({ rule }) => rule),
    ).toEqual(['limit-exceeded']);
  });

  test('loops of groups multiply, and are refused', () => {
    const loop = (inner) => ({
      $schema: SCHEMA,
      resources: [{ name: '[string(copyIndex())]', copy: { name: 'l', count: 1000 }, ...inner }],
    });
    const group = (inner) => loop({ type: 'Microsoft.DSC/Group', properties: inner });
    expect(rules(checkFiles({ [MAIN]: group(group(loop({ type: ECHO, properties: {} }))) }))).toEqual([
      'limit-exceeded',
    ]);
  });
});
