import { expect, test } from '@jest/globals';
import { evaluate } from '../../src/expression/evaluate.js';
import { evaluateProperties } from '../../src/expression/properties.js';
import { LIMITS } from '../../src/base/limits.js';
import { makeContext, rulesOf } from './fixture.js';

const nested = (depth) => `[${'string('.repeat(depth)}1${')'.repeat(depth)}]`;
const withVariable = (value) => makeContext({ variables: { v: { value } } });

test('calls nest as deep as the limit and no deeper', () => {
  expect(evaluate(nested(LIMITS.expressionDepth), makeContext())).toMatchObject({ value: '1', problems: [] });
  expect(rulesOf(evaluate(nested(LIMITS.expressionDepth + 1), makeContext()))).toEqual(['limit-exceeded']);
});

test.each([
  ['deep calls', nested(10_000)],
  ['deep indexes', `[${'range(0, 1)['.repeat(10_000)}0${']'.repeat(10_000)}]`],
  ['a million arguments', `[createArray(${'1,'.repeat(1_000_000)}1)]`],
  ['a range for each item of a range', "[map(range(0, 10000), lambda('a', range(0, 10000)))]"],
  ['a loop in a loop', "[map(range(0, 10000), lambda('a', filter(range(0, 10000), lambda('b', false()))))]"],
  ['a long separator', "[join(range(0, 10000), variables('v'))]"],
  ['a long text in many placeholders', `[format('${'{0}'.repeat(10_000)}', variables('v'))]`],
  ['a long text for each item', "[map(range(0, 10000), lambda('a', variables('v')))]"],
])('%s: refused', (_, text) => {
  expect(rulesOf(evaluate(text, withVariable('x'.repeat(1_000_000))))).toEqual(['limit-exceeded']);
});

test.each([
  ['text that doubles', "[concat(variables('v'), variables('v'))]", 'ab'],
  ['an array that doubles', "[concat(variables('v'), variables('v'))]", ['']],
  ['an array that holds the last one twice', "[createArray(variables('v'), variables('v'))]", []],
  ['an object that holds the last one twice', "[createObject('a', variables('v'), 'b', variables('v'))]", {}],
  ['an array that only gets deeper', "[array(variables('v'))]", []],
])('through variables, %s is refused', (_, text, value) => {
  let last = { value, problems: [] };
  const context = makeContext({ variable: () => last });
  for (let step = 0; step < 1000 && last.problems.length === 0; step++) last = evaluate(text, context);
  expect(rulesOf(last)).toEqual(['limit-exceeded']);
});

test('picking from a large value costs only what is picked', () => {
  const context = withVariable({ name: 'x', list: Array(10_000).fill('item') });
  const text = "[concat(variables('v').name, tryGet(variables('v'), 'name'), first(variables('v').list))]";
  const results = Array.from({ length: 5000 }, () => evaluate(text, context));
  expect(results.at(-1)).toMatchObject({ value: 'xxitem', problems: [] });
});

test('sets of ten thousand items are within the budget', () => {
  const text = '[length(intersection(union(range(0, 10000), range(5000, 10000)), range(9000, 10000)))]';
  expect(evaluate(text, makeContext()).value).toBe(6000);
});

test('once the budget is spent, every evaluation fails with one problem', () => {
  const context = makeContext();
  context.environment.budget.left = 10;
  expect(rulesOf(evaluateProperties({ a: '[true()]', b: ['[true()]'] }, context))).toEqual(['limit-exceeded']);
  expect(rulesOf(evaluateProperties({ a: 'plain' }, context))).toEqual(['limit-exceeded']);
  expect(rulesOf(evaluate('[true()]', context))).toEqual(['limit-exceeded']);
});
