import { join } from 'node:path';
import { parseDscVersion } from '../../src/dsc/versions.js';
import { addressKey, formatAddress } from '../../src/evaluate/address.js';
import { evaluateDocument } from '../../src/evaluate/evaluate-document.js';
import { printExpression } from '../../src/expression/print.js';
import { SensitiveValues } from '../../src/secrets/sensitive.js';
import { RepositorySources } from '../../src/workspace/repository-sources.js';
import { ECHO, filesOf, MAIN } from '../support/documents.js';
import { makeRepo } from '../support/repo.js';

function evaluate(text, { files = {}, parameters = {}, dialect = undefined } = {}) {
  const root = makeRepo(filesOf({ text, files }));
  const sources = new RepositorySources(root);
  const request = {
    version: parseDscVersion('3.2'),
    mode: 'validate',
    parameters: new Map(Object.entries(parameters).map(([name, value]) => [name, { value }])),
    sources,
    kindOf: () => undefined,
    sensitive: new SensitiveValues(),
  };
  return evaluateDocument(sources.read(join(root, MAIN)), request, dialect);
}

const pathOf = ({ scope, name }) => [...scope.map((segment) => segment.name), name].join('/');
const outputOf = ({ properties, taints }) => printExpression({ value: properties.output, taint: taints.get('output') });

describe('the desired state', () => {
  test('gives a file that is included twice its own addresses, dependencies and security context each time', () => {
    const part = `
      resources:
        - name: g
          type: GROUP
          properties:
            $schema: V3
            resources:
              - { name: a, QUIET }
              - { name: b, QUIET, dependsOn: [@a] }`;
    const { instances, findings } = evaluate(
      `
      resources:
        - { name: one, type: INCLUDE, properties: { configurationFile: part.yaml }, directives: { securityContext: elevated } }
        - { name: two, type: INCLUDE, properties: { configurationFile: part.yaml } }`,
      { files: { 'part.yaml': part } },
    );
    expect(findings).toEqual([]);
    expect(
      instances.map((one) => [pathOf(one.address), one.role, one.securityContext, one.dependsOn.map(pathOf)]),
    ).toEqual([
      ['one', 'include', 'elevated', []],
      ['one/g', 'group', 'elevated', []],
      ['one/g/a', undefined, 'elevated', []],
      ['one/g/b', undefined, 'elevated', ['one/g/a']],
      ['two', 'include', undefined, []],
      ['two/g', 'group', undefined, []],
      ['two/g/a', undefined, undefined, []],
      ['two/g/b', undefined, undefined, ['two/g/a']],
    ]);
    expect(instances[7]).toMatchObject({ file: 'part.yaml', pointer: '/resources/0/properties/resources/1' });
    expect(formatAddress(instances[7].address)).toBe(
      `${MAIN} > Microsoft.DSC/Include "two" > Microsoft.DSC/Group "g" > ${ECHO} "b"`,
    );
  });

  test('tells apart instances that have the same type and name', () => {
    const { instances } = evaluate('resources: [{ name: a, QUIET, copy: { name: n, count: 3 } }]');
    expect(instances.map(({ address }) => address.occurrence)).toEqual([undefined, 2, 3]);
    expect(new Set(instances.map(({ address }) => addressKey(address))).size).toBe(3);
  });

  test('lists a finding once, however many copies repeat it', () => {
    const { findings } = evaluate(`
      resources: [{ name: "[string(copyIndex())]", type: ECHO, copy: { name: n, count: 3 }, properties: { output: [[1]] } }]`);
    expect(findings.map(({ rule }) => rule)).toEqual(['nested-array']);
  });

  test('keeps conditions, empty loops and counts that only a run knows', () => {
    const [off, maybe, many, none] = evaluate(`
      resources:
        - { name: off, QUIET, condition: "[false()]" }
        - { name: none, QUIET, copy: { name: n, count: 0 } }
        - { name: maybe, QUIET, condition: "[equals(envvar('A'), 'x')]" }
        - { name: many, QUIET, copy: { name: m, count: "[int(envvar('N'))]" } }`).instances;
    expect(off).toMatchObject({ skipped: true, condition: { value: false } });
    expect([maybe.skipped, printExpression(maybe.condition)]).toEqual([false, "[equals(envvar('A'), 'x')]"]);
    expect(printExpression(many.unknownCount)).toBe("[int(envvar('N'))]");
    expect(none).toMatchObject({ skipped: true, isEmptyLoop: true });
  });
});

describe('an unknown value keeps its expression', () => {
  const declarations = `
      parameters:
        open: { type: string }
        list: { type: array }
        key: { type: secureString }
      variables:
        prefix: web-
        host: "[concat(variables('prefix'), envvar('HOST'))]"
      functions:
        - namespace: my
          members:
            loud: { parameters: [{ name: s, type: string }], output: { type: string, value: "[toUpper(parameters('s'))]" } }`;

  test.each([
    ["variables('host')", "concat('web-', envvar('HOST'))"],
    ["my.loud(parameters('open'))", "toUpper(parameters('open'))"],
    ["createObject('a', createArray(variables('host'))).a[0]", "concat('web-', envvar('HOST'))"],
    ["createObject('a', parameters('list')[1].b)", "createObject('a', parameters('list')[1].b)"],
    ['context().os.family', 'context().os.family'],
    ["coalesce(parameters('list')[0], variables('prefix'))", "coalesce(parameters('list')[0], 'web-')"],
    [
      "map(parameters('list'), lambda('x', concat(variables('prefix'), lambdaVariables('x'))))",
      "map(parameters('list'), lambda('x', concat('web-', lambdaVariables('x'))))",
    ],
    ["concat(tryGet(parameters('key'), 'secureString'), envvar('A'))", "concat(<from parameter key>, envvar('A'))"],
  ])('%s', (written, printed) => {
    const text = `${declarations}\n      resources: [{ name: a, type: ECHO, properties: { output: "[${written}]" } }]`;
    expect(outputOf(evaluate(text, { parameters: { key: 'hunter2' } }).instances[0])).toBe(`[${printed}]`);
  });

  test('through an include, for each copy of a loop', () => {
    const part = `
      parameters: { p: { type: string } }
      resources: [{ name: a, type: ECHO, properties: { output: "[parameters('p')]" } }]`;
    const { instances } = evaluate(
      `
      resources:
        - name: "[string(copyIndex())]"
          type: INCLUDE
          copy: { name: n, count: 2 }
          properties: { configurationFile: part.yaml, parametersContent: "[envvar(format('P{0}', copyIndex()))]" }`,
      { files: { 'part.yaml': part } },
    );
    expect([instances[1], instances[3]].map(outputOf)).toEqual([
      "[parametersContent(envvar('P0')).p]",
      "[parametersContent(envvar('P1')).p]",
    ]);
  });

  test("in WinGet's dialect", () => {
    const text = 'resources: [{ name: a, type: ECHO, properties: { output: "${WinGetConfigRoot}/a" } }]';
    expect(outputOf(evaluate(text, { dialect: 'winget' }).instances[0])).toBe("['${WinGetConfigRoot}/a']");
  });

  test('and is cut short where variables double it many times', () => {
    const variables = Array.from(
      { length: 60 },
      (_, i) => `v${i + 1}: "[concat(variables('v${i}'), variables('v${i}'))]"`,
    );
    const [instance] = evaluate(`
      variables: { v0: "[envvar('A')]", ${variables.join(', ')} }
      resources: [{ name: a, type: ECHO, properties: { output: "[variables('v60')]" } }]`).instances;
    expect(outputOf(instance)).toMatch(/^\[concat\(.{16000,17000}…\]$/);
  });
});
