/** Holds docs/functions.md to the evaluator's table of functions. */
import { expect, test } from '@jest/globals';
import { BUILTINS } from '../../src/expression/functions/index.js';
import { readPage } from '../support/manual.js';

const rows = Array.from(readPage('docs/functions.md').matchAll(/^\| `(\w+)\((.*?)\)` \| (\S+) \|/gm));

test('the manual lists each function once, with its first release', () => {
  expect(rows.map(([, name, , since]) => `${name} ${since}`).sort()).toEqual(
    Array.from(BUILTINS, ([name, { since }]) => `${name} ${since}`).sort(),
  );
});

test('the manual gives the number of arguments that each function takes', () => {
  // lambda() reads its arguments unevaluated, so the table has no signature for it.
  for (const [, name, list] of rows.filter((row) => row[1] !== 'lambda')) {
    const { takes, least = takes.length, rest } = BUILTINS.get(name);
    const named = list.match(/\w+\??/g) ?? [];
    expect({
      name,
      least: named.filter((word) => !word.endsWith('?')).length,
      most: list.includes('…') ? Infinity : named.length,
    }).toEqual({ name, least, most: rest === undefined ? takes.length : Infinity });
  }
});
