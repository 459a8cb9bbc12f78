import { expect, test } from '@jest/globals';
import { textEditsOf } from '../../src/syntax/edit.js';
import { applyTextEdits } from '../../src/syntax/text-edit.js';
import { sourceFromText } from '../../src/workspace/read.js';

function edited(text, ...edits) {
  const made = [...textEditsOf(sourceFromText(text, 'a.yaml', '/a.yaml'), [{ edits }]).values()];
  return made.length === 0 ? undefined : applyTextEdits(text, made[0]);
}

const up = { kind: 'move', pointer: '/p/d', into: '' };
const add = { kind: 'append', pointer: '', key: 'd', item: "it's" };

test.each([
  ['a key keeps its quotes', `'A': 1 # one\n`, { kind: 'rename', pointer: '/A', to: 'a' }, `'a': 1 # one\n`],
  [
    'text gets quotes when it needs them',
    'a: [b]',
    { kind: 'replace', pointer: '/a/0', from: 'b', to: '[b]' },
    'a: ["[b]"]',
  ],
  [
    'a part of folded text',
    "a: >-\n  x 'N'\n  y 'N'\n",
    { kind: 'replace', pointer: '/a', from: 'N', to: 'n', offset: 9 },
    "a: >-\n  x 'N'\n  y 'n'\n",
  ],
  [
    'the last member moves out in place',
    'p:\r\n  a: 1\r\n  d: # why\r\n  - x\r\nz: 1\r\n',
    up,
    'p:\r\n  a: 1\r\nd: # why\r\n- x\r\nz: 1\r\n',
  ],
  ['another member moves to the end', 'p:\n  d: [x] # why\n  a: 1\n', up, 'p:\n  a: 1\nd: [x] # why\n'],
  ['the only member leaves an empty map', 'p: # none\n  d: [x]', up, 'p: {} # none\nd: [x]'],
  ['a member leaves brackets', 'p: { a: 1, d: [x] }\n', up, 'p: { a: 1 }\nd: [x]\n'],
  [
    'a member moves in JSON',
    '{\n\t"p": {\n\t\t"d": [\n\t\t\t"x"\n\t\t],\n\t\t"a": 1\n\t}\n}\n',
    up,
    '{\n\t"p": {\n\t\t"a": 1\n\t},\n\t"d": [\n\t\t"x"\n\t]\n}\n',
  ],
  ['an item follows the style of the last', "d:\n  - 'a' # one\nz: 1\n", add, "d:\n  - 'a' # one\n  - 'it''s'\nz: 1\n"],
  ['a list is made', 'a: |\n  text\n\n# end\n', add, 'a: |\n  text\nd:\n  - "it\'s"\n\n# end\n'],
  ['a list is made in JSON', '{"a":1}', add, '{"a":1, "d": ["it\'s"]}'],
])('%s', (_, text, edit, expected) => {
  expect(edited(text, edit)).toBe(expected);
});

test.each([
  ['a key that exists', 'A: 1\na: 2', { kind: 'rename', pointer: '/A', to: 'a' }],
  ['other text than was meant', 'a: c', { kind: 'replace', pointer: '/a', from: 'b', to: 'B' }],
  ['a value that an alias uses elsewhere', 'a: &x b\nc: *x', { kind: 'replace', pointer: '/a', from: 'b', to: 'B' }],
  ['text whose line breaks would change', 'a: |+\n  text\n\n', add],
])('no edit is made for %s', (_, text, edit) => {
  expect(edited(text, edit)).toBeUndefined();
});
