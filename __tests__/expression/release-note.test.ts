import { expect, test } from '@jest/globals';
import { parse } from '../../src/expression/parser.js';

test('advice to use a function says so when the release lacks it', () => {
  const advice = "Numbers in an expression are integers. Write a decimal number as json('1.5').";
  expect(parse('[add(1.5, 1)]', { release: '3.0', exact: '3.0.2' }).problems[0]?.message).toBe(
    `${advice} Note that json() needs DSC 3.2, and dsc-version is 3.0.`,
  );
  expect(parse('[add(1.5, 1)]', { release: '3.2', exact: '3.2.3' }).problems[0]?.message).toBe(advice);
});
