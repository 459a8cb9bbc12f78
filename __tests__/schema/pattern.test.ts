import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { compilePattern } from '../../src/schema/pattern.js';

test('a pattern under a scoped flag matches what it does under the same flag as a whole', () => {
  const atom = fc.constantFrom('a', 'B', '1', '.', '\\d', '\\.', '[a-b]', '[^B1]', '(a|1)', '(?:b)');
  const repeated = fc.tuple(atom, fc.constantFrom('', '*', '+', '?', '{2}', '*?')).map((parts) => parts.join(''));
  const body = fc.array(repeated, { minLength: 1, maxLength: 3 }).map((parts) => parts.join(''));
  const text = fc.string({ unit: fc.constantFrom(...'aAbB1.'), maxLength: 3 });
  fc.assert(
    fc.property(body, text, (pattern, value) => {
      expect(compilePattern(`^(?i:${pattern})$`).test(value)).toBe(new RegExp(`^${pattern}$`, 'iu').test(value));
    }),
    { seed: 3, numRuns: 500 },
  );
});
