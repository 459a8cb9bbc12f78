import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { stringify } from 'yaml';
import { Locator } from '../../src/syntax/locate.js';
import { child, segmentsOf } from '../../src/value/pointer.js';
import { parseYaml } from '../../src/syntax/yaml.js';

/** The text of the file that a position covers. */
function covered(text, { line, column, endLine, endColumn }) {
  const lines = text.split(/\r?\n/).slice(line - 1, endLine);
  lines.push(lines.pop().slice(0, endColumn - 1));
  return lines.join('\n').slice(column - 1);
}

const FILE = `plain: some text
quoted: "a \\"b\\" \\u00e9 target"
single: 'it''s a target'
folded: >-
  [concat(
    'a',

    target()
  )]
list:
- name: first
  a/b: 1
- &shared {deep: [1, 22]}
- *shared
empty:
loose: [
  target
]
`;

describe.each(['\n', '\r\n'])('with lines that end in %j', (lineEnd) => {
  const text = FILE.replaceAll('\n', lineEnd);
  const locator = new Locator(text);
  const { value } = parseYaml(text);

  it.each([
    [{ pointer: '/plain' }, 1, 'some text'],
    [{ pointer: '/plain', onKey: true }, 1, 'plain'],
    [{ pointer: '/single' }, 3, "'it''s a target'"],
    [{ pointer: '/folded' }, 4, 'folded'],
    [{ pointer: '/list' }, 10, 'list'],
    [{ pointer: '/list/0' }, 11, 'name: first'],
    [{ pointer: '/list/0/a~1b' }, 12, '1'],
    [{ pointer: '/list/0/absent/further' }, 11, 'name: first'],
    [{ pointer: '/list/2/deep/1' }, 13, '22'],
    [{ pointer: '/empty' }, 15, 'empty'],
    [{ pointer: '/loose/0' }, 17, 'target'],
    [{ pointer: '' }, 1, 'plain: some text'],
  ])('locates %j', (location, line, expected) => {
    const position = locator.position(location);
    expect([position.line, covered(text, position)]).toEqual([line, expected]);
  });

  it.each([
    ['quoted', 2],
    ['single', 3],
    ['folded', 8],
  ])('locates a span inside the %s scalar', (key, line) => {
    const start = value[key].indexOf('target');
    const position = locator.position({ pointer: `/${key}`, span: [start, start + 6] });
    expect([position.line, covered(text, position)]).toEqual([line, 'target']);
  });
});

describe('properties', () => {
  const words = fc.string({ unit: fc.constantFrom(...'ab é😀\n\t"\'\\#:'), maxLength: 60, size: 'max' });
  const styles = fc.constantFrom('PLAIN', 'QUOTE_SINGLE', 'QUOTE_DOUBLE', 'BLOCK_FOLDED', 'BLOCK_LITERAL');

  it('finds a word in a scalar of any style, under any key', () => {
    fc.assert(
      fc.property(words, words, words, styles, (key, before, after, defaultStringType) => {
        const text = stringify(
          { list: [{ [key]: `${before} Z ${after}` }] },
          { defaultStringType, defaultKeyType: 'QUOTE_DOUBLE', lineWidth: 24 },
        );
        const [[readKey, read]] = Object.entries(parseYaml(text).value.list[0]);
        const pointer = child('/list/0', readKey);
        expect(segmentsOf(pointer)).toEqual(['list', '0', readKey]);
        const start = read.indexOf('Z');
        expect(covered(text, new Locator(text).position({ pointer, span: [start, start + 1] }))).toBe('Z');
      }),
      { seed: 11, numRuns: 500 },
    );
  });

  it('covers the visible part of a span, whether or not the value stands in the file as it is', () => {
    const line = fc.string({ unit: fc.constantFrom(...'ab é\t\u00a0'), maxLength: 12 });
    fc.assert(
      fc.property(line, fc.nat(12), fc.integer({ min: 1, max: 14 }), (words, from, length) => {
        const visible = words.slice(from, from + length).trim();
        fc.pre(visible !== '');
        for (const text of [`a: "${words}"`, `a: "${words}\\t"`]) {
          const position = new Locator(text).position({ pointer: '/a', span: [from, from + length] });
          expect(covered(text, position)).toBe(visible);
        }
      }),
      { seed: 11, numRuns: 500 },
    );
  });

  it('gives a position inside any text', () => {
    const source = fc.string({ unit: fc.constantFrom(...'a0:-[]{}"|&* \n\r', ': ', '- '), maxLength: 30, size: 'max' });
    fc.assert(
      fc.property(source, fc.constantFrom('', '/a', '/0', '/a/0'), fc.nat(40), (text, pointer, at) => {
        const lines = text.split(/\r\n?|\n/);
        for (const location of [{ pointer }, { pointer, span: [at, at + 2] }, { pointer, range: [at, at + 2] }]) {
          const { line, column, endLine, endColumn } = new Locator(text).position(location);
          expect(line >= 1 && line <= endLine && endLine <= lines.length).toBe(true);
          expect(column >= 1 && column <= lines[line - 1].length + 1).toBe(true);
          expect(endColumn).toBeLessThanOrEqual(lines[endLine - 1].length + 1);
        }
      }),
      { seed: 11, numRuns: 2000 },
    );
  });
});
