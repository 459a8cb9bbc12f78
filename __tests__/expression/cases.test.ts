import { describe, expect, test } from '@jest/globals';
import { evaluate } from '../../src/expression/evaluate.js';
import { BUILTINS } from '../../src/expression/functions/index.js';
import { stringifyJson } from '../../src/value/json.js';

import { functionIntroducedIn, RELEASES } from '../../src/dsc/versions.js';
import { FAMILIES } from './cases/index.js';
import { MACHINE, makeContext, rulesOf } from './fixture.js';

describe.each(Object.entries(FAMILIES))('%s', (_, cases) => {
  test.each(cases.map((row) => [row.text, row]))('%j', (text, { mark, rules, json }) => {
    const result = evaluate(text, makeContext({ machine: MACHINE }));
    expect(rulesOf(result)).toEqual(rules);
    expect(result.problems.some((problem) => problem.dscOnly !== undefined)).toBe(mark === '~');
    expect(result.problems.some((problem) => problem.level === 'warning')).toBe(mark === '?');
    if (mark !== '!') expect(stringifyJson(result.value)).toBe(json);
  });
});

test('every function has a case', () => {
  const texts = Object.values(FAMILIES).flatMap((cases) => cases.map(({ text }) => text));
  const called = new Set(texts.join().match(/\w+(?=\()/g));
  expect([...BUILTINS.keys()].filter((name) => !called.has(name))).toEqual([]);
});

test('the releases have 18, 21, 81 and 83 functions', () => {
  const releases = [...BUILTINS.keys()].map(functionIntroducedIn);
  expect(RELEASES.map((release) => releases.filter((first) => first <= release).length)).toEqual([18, 21, 81, 83]);
});
