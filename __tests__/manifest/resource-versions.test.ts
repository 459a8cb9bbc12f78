import { expect, test } from '@jest/globals';
import { compareVersions, requirementError, satisfies, satisfiesEngine } from '../../src/manifest/resource-versions.js';

test('dates rank below semantic versions, and previews below their release', () => {
  const rising = [
    '2025-12-31',
    '2026-01-01-alpha',
    '2026-01-01-beta',
    '2026-01-01',
    '0.1.0',
    '1.9.0',
    '1.10.0-rc.1',
    '1.10.0',
  ];
  expect(rising.toReversed().sort(compareVersions)).toEqual(rising);
});

test.each([
  ['1.2.3', '=1.2.3', true],
  ['1.2.3', '=1.2', true],
  ['1.2.3', '>=1.0, <1.2', false],
  ['1.2.3', '> 1.2', false],
  ['1.9.0', '^1.2', true],
  ['0.3.0', '^0.2', false],
  ['1.3.0', '~1.2', false],
  ['1.3.0', '=1.*', true],
  ['2.0.0-rc.1', '>=1.0.0', false],
  ['2.0.0-rc.2', '>=2.0.0-rc.1', true],
  ['1.2.3', '1.2.3', false],
  ['2026-01-01', '2026-01-01', true],
  ['2026-01-01', '>=1', false],
  ['1.0.0', '2026-01-01', false],
])('%s meets %s: %s', (version, requirement, expected) => {
  expect(satisfies(version, requirement)).toBe(expected);
});

test.each([
  ['1.2.3', "Write '=1.2.3'"],
  ['>=1, 2', 'needs an operator'],
  ['=1.x', 'only wildcard'],
  ['=1.0.0+7', "Remove '+7'"],
  ['^1 || ^2', 'not a version requirement'],
  ['>=1 <2', 'commas'],
  ['', 'not a version requirement'],
  ['2026-13-01', 'not a date'],
])('the requirement %j is refused', (text, words) => {
  expect(requirementError(text)).toContain(words);
});

test.each([
  ['3.1', true],
  ['3.1.*', false],
  ['3.x', true],
  ['*', true],
  ['=3.2.0+build', true],
  ['>=3.2.1', false],
  ['latest', undefined],
])("Cargo's looser %s against the engine 3.2.0: %s", (text, expected) => {
  expect(satisfiesEngine('3.2.0', text)).toBe(expected);
});
