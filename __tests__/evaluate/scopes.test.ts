import { describe, expect, test } from '@jest/globals';
import { check, checkFiles, ECHO, MAIN } from '../support/documents.js';
import { SCHEMA } from '../support/repo.js';

const OS = 'Microsoft/OSInfo';
const GROUP = 'Microsoft.DSC/Group';
const TYPES = { banner: ECHO, host: OS, web: GROUP, page: ECHO, pool: GROUP, worker: ECHO, node: OS };
const LISTS = [
  ['banner', 'host', 'web'],
  ['page', 'pool'],
  ['worker', 'node'],
];
const idOf = (name) => `resourceId('${TYPES[name]}', '${name}')`;

/** Three levels with seven instances, of which one names another. */
function sevenInstances(from, keys) {
  const list = (level) => ({
    $schema: SCHEMA,
    resources: LISTS[level].map((name) => ({
      name,
      type: TYPES[name],
      properties: TYPES[name] === GROUP ? list(level + 1) : {},
      ...(name === from && keys),
    })),
  });
  return { [MAIN]: list(0) };
}

describe('K7 the matrix of seven instances', () => {
  const pairs = Object.keys(TYPES).flatMap((from) => Object.keys(TYPES).map((to) => [from, to]));
  const relation = (from, to) => {
    if (from === to) return ['circular-dependency'];
    return LISTS.some((list) => list.includes(from) && list.includes(to)) ? [] : ['external-reference'];
  };
  const errors = (files) =>
    checkFiles(files, { engine: 'embedded' })
      .findings.filter(({ level }) => level === 'error')
      .map(({ rule }) => rule);

  test.each(pairs)('K8 %s to %s', (from, to) => {
    expect(errors(sevenInstances(from, { dependsOn: [`[${idOf(to)}]`] }))).toEqual(relation(from, to));
    expect(errors(sevenInstances(from, { condition: `[empty(reference(${idOf(to)}))]` }))).toEqual(relation(from, to));
  });

  test.each([
    ['banner', 'worker', "Depend on 'web' instead, with resourceId('Microsoft.DSC/Group', 'web')"],
    ['page', 'node', "Depend on 'pool' instead"],
    ['worker', 'host', "Make 'web' depend on it"],
    ['worker', 'page', "Make 'pool' depend on it"],
    ['worker', 'web', 'it holds this instance'],
  ])('%s is told how to reach %s', (from, to, advice) => {
    const { findings } = checkFiles(sevenInstances(from, { dependsOn: [`[${idOf(to)}]`] }));
    expect(findings.map(({ message }) => message)).toEqual([expect.stringContaining(advice)]);
  });
});

describe('K9', () => {
  const reader = (name, target) => [
    `- name: ${name}`,
    '  type: ECHO',
    '  properties:',
    '    output: >-',
    '      [reference(',
    `        resourceId('${OS}', '${target}')`,
    '      ).actualState]',
    '  dependsOn:',
    `  - "[resourceId('${OS}', '${target}')]"`,
  ];
  const facts = (name, type = OS) => [`- name: ${name}`, `  type: ${type}`, '  properties: {}'];
  const group = (name, members) => [
    `- name: ${name}`,
    '  type: GROUP',
    '  properties:',
    '    $schema: V3',
    '    resources:',
    ...members.map((line) => `    ${line}`),
  ];
  const run = (lines, options) => check(['resources:', ...lines].join('\n'), options).findings;
  const brief = (findings, level) =>
    findings
      .filter((finding) => finding.level === level)
      .map(({ rule, line, column }) => `${line}:${column} ${rule}`)
      .sort();
  const threeLevels = (innermostType) => [
    ...reader('banner', 'host'),
    ...facts('host'),
    `  dependsOn: ["[resourceId('GROUP', 'web')]"]`,
    ...group('web', [
      ...reader('page', 'server'),
      ...facts('server'),
      ...group('pool', [...reader('worker', 'node'), ...facts('node', innermostType)]),
    ]),
  ];

  test('adjacent references at three levels have no error, and warn of what dsc gets wrong', () => {
    const findings = run(threeLevels(OS));
    expect(brief(findings, 'error')).toEqual([]);
    expect(findings.map(({ rule }) => rule).sort()).toEqual([
      'dependency-order',
      ...Array(3).fill('reference-actual-state'),
    ]);
    expect(brief(run(threeLevels(OS), { engine: 'dsc' }), 'error')).toHaveLength(4);
  });

  test('a dot for a slash in one type is one error', () => {
    const errors = run(threeLevels('Microsoft.OSInfo')).filter(({ level }) => level === 'error');
    expect(errors).toMatchObject([{ line: 48, message: expect.stringContaining("Did you mean 'Microsoft/OSInfo'?") }]);
  });

  test('outside in is invalid on both resourceId() calls', () => {
    const findings = run([...reader('banner', 'server'), ...group('web', facts('server'))]);
    expect(brief(findings, 'error')).toEqual(['11:7 external-reference', '8:9 external-reference']);
  });

  test('inside out is invalid on both resourceId() calls', () => {
    const findings = run([...facts('host'), ...group('web', reader('page', 'host'))]);
    expect(brief(findings, 'error')).toEqual(['16:13 external-reference', '19:11 external-reference']);
  });
});
