import { expect, test } from '@jest/globals';
import { byCause, byLocation, byText, byValue, withoutDuplicates } from '../../src/findings/duplicates.js';

const finding = (members) => ({ rule: 'unknown-key', file: 'a.yaml', pointer: '/a', message: 'Wrong.', ...members });

test('a finding is dropped if it shares any key with an earlier one', () => {
  const first = finding({ span: [0, 1] });
  const reworded = finding({ span: [0, 1], message: 'Also wrong.' });
  const moved = finding({ span: [2, 3] });
  const other = finding({ pointer: '/b' });
  expect(withoutDuplicates([first, reworded, moved, other], byLocation, byValue)).toEqual([first, other]);
});

test('findings without a cause are no duplicates of each other', () => {
  const findings = [finding({}), finding({}), finding({ cause: 'x' }), finding({ cause: 'x', pointer: '/b' })];
  expect(withoutDuplicates(findings, byCause)).toEqual(findings.slice(0, 3));
});

test('an error is never lost to a warning with the same words', () => {
  const [error, warning] = [finding({ level: 'error' }), finding({ level: 'warning' })];
  expect(withoutDuplicates([error, warning], byText)).toEqual([error]);
  expect(withoutDuplicates([warning, error], byText)).toEqual([error]);
});
