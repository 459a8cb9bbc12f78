import { expect, test } from '@jest/globals';
import { report } from '../../support/bundle.js';
import { yaml } from '../../support/documents.js';
import { makeRepo } from '../../support/repo.js';

const KEY = 'type: Microsoft.Windows/Registry';
const echo = (output) => `resources:\n- { name: a, type: ECHO, properties: { output: "${output}" } }`;
const family = (value, keys = 'name: a') =>
  `resources:\n- { ${keys}, type: Microsoft/OSInfo, properties: { family: "${value}" } }`;
const rulesOf = (files) => report(makeRepo(files), ['validate']).findings.map(({ level, rule }) => `${level} ${rule}`);

test.each([
  ['a merged instance', `resources:\n- &a { name: a, QUIET }\n- { <<: *a }`, 'merge-key'],
  [
    'merged properties',
    `resources:\n- { name: a, ${KEY}, properties: &p { keyPath: HKCU } }\n- { name: b, ${KEY}, properties: { <<: *p } }`,
    'merge-key',
  ],
  [
    'dependsOn under properties',
    `resources:\n- { name: a, QUIET }\n- { name: b, ${KEY}, properties: { keyPath: HKCU, dependsOn: [@a] } }`,
    'ignored-key',
  ],
  [
    'an expression without quotes',
    `parameters: { p: { type: string } }\nresources:\n- { name: a, ${KEY}, properties: { keyPath: [parameters('p')] } }`,
    'unevaluated-expression',
  ],
  [
    'a misspelt parameter',
    `parameters: { name: { type: string } }\n${echo("[parameters('nmae')]")}`,
    'undefined-parameter',
  ],
  ['a variable read as a parameter', `variables: { v: 1 }\n${echo("[parameters('v')]")}`, 'undefined-parameter'],
  ['one undefined name twice', echo("[concat(variables('v'), variables('v'))]"), 'undefined-variable'],
  ['two arguments of one wrong type', echo("[add('1', '2')]"), 'invalid-argument-type'],
  ['a root that nothing expands', family('${WinGetConfigRoot}'), 'unexpanded-config-root'],
  [
    'brackets in the middle of text',
    `parameters: { p: { type: string } }\n${family("a[parameters('p')]")}`,
    'unevaluated-expression',
  ],
  [
    'a mismatch in each copy',
    family("[format('x{0}', copyIndex())]", `name: "[string(copyIndex())]", copy: { name: l, count: 3 }`),
    'property-schema-mismatch',
  ],
  [
    'a broken expression in a group',
    `resources:\n- name: g\n  type: GROUP\n  properties:\n    $schema: V3\n${family('[concat(').replace(/^/gm, '    ')}`,
    'invalid-expression',
  ],
])('%s gives one finding, whatever schema it also breaks', (_, text, rule) => {
  expect(rulesOf({ 'a.dsc.yaml': yaml(text) })).toEqual([`error ${rule}`]);
});

(process.platform === 'linux' ? test : test.skip).each([
  ['validate', ['warning missing-include', 'warning no-unused-variables']],
  ['test', ['error missing-include']],
])('an include in other letter case gives, in %s, %j', (mode, expected) => {
  const root = makeRepo({
    'a.dsc.yaml': yaml('resources:\n- { name: a, type: INCLUDE, properties: { configurationFile: Parts/B.yaml } }'),
    'parts/b.yaml': yaml('variables: { v: 1 }\nresources: []'),
  });
  const rules = report(root, [mode, 'a.dsc.yaml']).findings.map((finding) => `${finding.level} ${finding.rule}`);
  expect(rules).toEqual(expect.arrayContaining(expected));
});

test('an included file that needs an import extension is not judged as YAML', () => {
  const files = {
    'a.dsc.yaml': yaml('resources:\n- { name: a, type: INCLUDE, properties: { configurationFile: b.bicep } }'),
    'b.bicep': "resource a 'A/B' = {\n  name: 'a'\n  list: [\n}\n",
  };
  expect(rulesOf(files)).toEqual(['warning unchecked-include']);
});
