import { spawnSync } from 'node:child_process';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { bindScope } from '../../../src/evaluate/bind.js';
import { buildScopeGraph } from '../../../src/evaluate/scope-graph.js';
import { replayOrder } from '../../../src/rules/documents/dsc-order.js';
import { parseDscVersion } from '../../../src/dsc/versions.js';
import { cleanEnv } from '../../support/bundle.js';
import { check, checkFiles, filesOf, MAIN } from '../../support/documents.js';
import { describeWith } from '../../support/tools.js';
import { CASES } from './cases/index.js';

function dscTest(root, parameters) {
  const values = parameters === undefined ? [] : ['--parameters', JSON.stringify({ parameters })];
  const args = ['config', ...values, 'test', '--file', MAIN, '--output-format', 'json'];
  return spawnSync('dsc', args, { cwd: root, env: cleanEnv(), encoding: 'utf8' });
}

describeWith('dsc')('the real dsc', () => {
  const asked = Object.values(CASES).flatMap((cases) => cases.filter(([, example]) => example.dsc !== undefined));

  test.each(asked)('agrees on: %s', (_, example) => {
    const { root, findings } = checkFiles(filesOf(example), { ...example, engine: 'dsc', mode: 'test' });
    const { status, stderr } = dscTest(root, example.parameters);
    expect({ fails: status !== 0, stderr }).toEqual({ fails: example.dsc === 'fails', stderr });
    if (example.dsc === 'strays') expect(findings).not.toEqual([]);
    else expect(findings.some(({ level }) => level === 'error')).toBe(example.dsc === 'fails');
  });

  test('orders random acyclic graphs as the replay says', () => {
    const version = parseDscVersion('3.2');
    const names = ['a', 'b', 'c', 'd', 'e'];
    const graph = fc.tuple(
      ...names.map((_, rank) => fc.shuffledSubarray(names.slice(0, rank), { maxLength: Math.min(rank, 2) })),
    );
    const errors = new Set();
    for (const [needs, listing] of fc.sample(fc.tuple(graph, fc.shuffledSubarray(names, { minLength: 5 })), {
      seed: 7,
      numRuns: 30,
    })) {
      const lines = listing.map(
        (name) =>
          `- { name: ${name}, QUIET, dependsOn: [${needs[names.indexOf(name)].map((other) => `@${other}`).join(', ')}] }`,
      );
      const { root, scope, sensitive } = check(`resources:\n${lines.join('\n')}`);
      const { context } = bindScope(scope, new Map(), { version, sensitive, budget: { left: 1e6 } });
      const {
        order,
        failures: [failure],
      } = replayOrder(buildScopeGraph(scope, context), version);
      const { status, stdout } = dscTest(root);
      const ran = status === 0 ? JSON.parse(stdout).results.map(({ name }) => name) : 'refused';
      expect({ lines, ran }).toEqual({
        lines,
        ran: failure?.error === 'false-cycle' ? 'refused' : order.map(({ name }) => name),
      });
      errors.add(failure?.error);
    }
    expect(errors).toEqual(new Set([undefined, 'misordered', 'false-cycle']));
  }, 120_000);
});
