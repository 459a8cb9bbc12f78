import { describe, expect, test } from '@jest/globals';
import { RULE_IDS } from '../../src/findings/rule-ids.js';
import { RULE_FAMILIES, RULES } from '../../src/rules/index.js';

test('the list has one rule for each id, and no other', () => {
  expect(RULES.map(({ id }) => id).sort()).toEqual([...new Set(RULE_IDS)].sort());
});

describe.each(Object.entries(RULE_FAMILIES))('%s', (family, rules) => {
  test('each rule is in the file that is named after its id', async () => {
    for (const rule of rules) {
      expect(Object.values(await import(`../../src/rules/${family}/${rule.id}.js`))).toContain(rule);
    }
  });
});
