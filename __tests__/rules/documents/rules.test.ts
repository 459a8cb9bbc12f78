import { describe, expect, test } from '@jest/globals';
import { RULE_FAMILIES } from '../../../src/rules/index.js';
import { checkFiles, filesOf, marked } from '../../support/documents.js';
import { CASES } from './cases/index.js';

describe.each(Object.entries(CASES))('%s', (_, cases) => {
  test.each(cases)('%s', (_, example) => {
    const files = filesOf(example);
    const { findings } = checkFiles(files, example);
    const keyOf = ({ file, line, level, rule }) => `${file}:${line} ${level} ${rule}`;
    const expected = marked(files);
    expect(findings.map(keyOf).sort()).toEqual(expected.map(({ key }) => key).sort());
    for (const { key, words } of expected) {
      expect(findings.find((finding) => keyOf(finding) === key).message).toContain(words);
    }
  });
});

test('every document rule has a case', () => {
  const keys = Object.values(CASES).flatMap((cases) => cases.flatMap(([, example]) => marked(filesOf(example))));
  const shown = new Set(keys.map(({ key }) => key.split(' ')[2]));
  expect(RULE_FAMILIES.documents.map(({ id }) => id).filter((id) => !shown.has(id))).toEqual([]);
});
