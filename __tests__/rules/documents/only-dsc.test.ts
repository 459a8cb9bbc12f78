import { spawnSync } from 'node:child_process';
import { describe, expect, test } from '@jest/globals';
import { cleanEnv, report } from '../../support/bundle.js';
import { MAIN, yaml } from '../../support/documents.js';
import { makeRepo } from '../../support/repo.js';
import { describeWith } from '../../support/tools.js';

const holder = (type, ...members) =>
  `{ name: g, type: ${type}, properties: { $schema: V3, resources: [${members.join(', ')}] } }`;
const echo = (name, output, rest = '') => `{ name: ${name}, type: ECHO, properties: { output: "${output}" }, ${rest} }`;
const ASSERTION = 'Microsoft.DSC/Assertion';
const COPIES = `"[format('n{0}', copyIndex())]"`;
const repoOf = (instances) => makeRepo({ [MAIN]: yaml(`resources:\n- ${instances.join('\n- ')}`) });

function run(instances, mode, engine) {
  const args = [mode, MAIN, ...(engine === undefined ? [] : ['--engine', engine])];
  const { verdict, findings, instances: results } = report(repoOf(instances), args);
  return { verdict, findings: findings.map(({ level, rule }) => `${level} ${rule}`), ran: results.length > 0 };
}

// prettier-ignore
const DEFECTS = [
  ['a reference to a later instance', 'reference-without-depends-on', [echo('a', "[reference(resourceId('ECHO', 'b')).output]"), echo('b', 'x')]],
  ["an expression in a group's typed property", 'dsc-defect', [holder('GROUP', '{ name: a, type: ECHO, properties: { output: x, showSecrets: "[true()]" } }')]],
  ['a mismatch in a skipped member of a group', 'property-schema-mismatch', [holder('GROUP', '{ name: a, type: ECHO, condition: "[false()]", properties: { output: x, showSecrets: 1 } }')]],
  ['a dependency on a computed name', 'unresolved-dependency', [echo(`"[concat('a', 'b')]"`, 'x'), echo('c', 'x', 'dependsOn: [@ab]')]],
  ['a dependency on a later loop', 'dependency-order', [echo('a', 'x', 'dependsOn: [@n1]'), echo(COPIES, 'x', 'copy: { name: l, count: 2 }')]],
  ['an instance without properties', 'dsc-defect', ['{ name: a, type: Microsoft/OSInfo }']],
  ['an expression in a nested assertion', 'dsc-defect', [holder(ASSERTION, holder(ASSERTION, echo('a', "[concat('a', 'b')]")))]],
];

// prettier-ignore
const SOUND = [
  ['a skipped instance without properties', ['{ name: a, type: Microsoft/OSInfo, condition: "[false()]" }']],
  ['copyIndex() in the condition of a single copy', [echo(COPIES, 'x', 'condition: "[equals(copyIndex(), 0)]", copy: { name: l, count: 1 }')]],
  ['a nested assertion of plain values', [holder(ASSERTION, holder(ASSERTION, echo('a', 'x')))]],
];

describe('a document on which only dsc fails', () => {
  test.each(DEFECTS)('%s fails a preview that still runs', (_, rule, instances) => {
    expect(run(instances, 'what-if')).toEqual({ verdict: 'failed', findings: [`error ${rule}`], ran: true });
  });

  test.each([
    ['validate', undefined, 'error', false],
    ['test', undefined, 'error', true],
    ['apply', undefined, 'warning', true],
    ['validate', 'embedded', 'warning', false],
    ['what-if', 'embedded', 'warning', true],
    ['validate', 'dsc', 'error', false],
    ['what-if', 'dsc', 'error', false],
    ['apply', 'dsc', 'error', false],
  ])('in %s with engine %s is a %s', (mode, engine, level, ran) => {
    const [[, rule, instances]] = DEFECTS;
    const verdict = level === 'error' ? 'failed' : 'passed';
    expect(run(instances, mode, engine)).toEqual({ verdict, findings: [`${level} ${rule}`], ran });
  });

  const chain = [echo('a', 'x', 'dependsOn: [@b]'), echo('b', 'x', 'dependsOn: [@c]'), echo('c', 'x')];
  test.each([
    ['dependency-order', chain],
    ['reference-actual-state', [echo('a', 'x'), echo('b', "[reference(resourceId('ECHO', 'a')).actualState.output]")]],
  ])("%s, which DSC's reference shows as valid, is an error only with engine dsc", (rule, instances) => {
    expect(run(instances, 'what-if')).toEqual({ verdict: 'passed', findings: [`warning ${rule}`], ran: true });
    expect(run(instances, 'validate', 'dsc').findings).toEqual([`error ${rule}`]);
  });

  test('a warning about the order hides no later error', () => {
    const [a, b, c] = chain;
    const { findings } = run([a, c, b, echo('d', "[reference(resourceId('ECHO', 'e'))]"), echo('e', 'x')], 'validate');
    expect(findings.sort()).toEqual(['error reference-without-depends-on', 'warning dependency-order']);
  });

  test.each([
    ['parameters: { list: [a] }', ['error dsc-defect']],
    ['parameters: { list: { value: [a] } }', []],
    ['list: [a]', []],
  ])('a one-item array in the parameters file %s gives %j', (values, expected) => {
    const document = yaml(`parameters: { list: { type: array } }\nresources:\n- ${echo('a', "[parameters('list')]")}`);
    const root = makeRepo({ [MAIN]: document, 'values.yaml': values });
    const { findings } = report(root, ['validate', MAIN, '--parameters-file', 'values.yaml']);
    expect(findings.map(({ level, rule }) => `${level} ${rule}`)).toEqual(expected);
  });

  test.each(SOUND)('is not %s', (_, instances) => {
    expect(run(instances, 'what-if').findings).toEqual([]);
  });
});

describeWith('dsc')('the real dsc', () => {
  const passes = (instances) =>
    spawnSync('dsc', ['config', 'test', '--file', MAIN], { cwd: repoOf(instances), env: cleanEnv() }).status === 0;
  test.each(DEFECTS)('fails on %s', (_, _rule, instances) => expect(passes(instances)).toBe(false), 60_000);
  test.each(SOUND)('runs %s', (_, instances) => expect(passes(instances)).toBe(true), 60_000);
});
