import { expect, test } from '@jest/globals';
import { evaluateProperties } from '../../src/expression/properties.js';
import { parseJson, stringifyJson } from '../../src/value/json.js';
import { RELEASES } from '../../src/dsc/versions.js';
import { makeContext } from './fixture.js';

const placesOf = ({ problems }) => problems.map(({ rule, pointer }) => `${rule} ${pointer}`);

test('strings are evaluated at any depth, keys are not, and nothing is evaluated twice', () => {
  const properties = { '[key]': '[[x]', a: { b: [{ c: '[add(1, 2)]' }, '[string(4)]', 5] }, d: "[variables('inert')]" };
  expect(evaluateProperties(properties, makeContext())).toMatchObject({
    value: { '[key]': '[x]', a: { b: [{ c: 3 }, '4', 5] }, d: { text: '[not evaluated]' } },
    problems: [],
  });
  expect(properties.a.b[0].c).toBe('[add(1, 2)]');
});

test('parts without expressions are not copied', () => {
  const plain = { list: ['a', { b: null }] };
  expect(evaluateProperties(plain, makeContext()).value).toBe(plain);
  expect(evaluateProperties({ plain, other: '[true()]' }, makeContext()).value.plain).toBe(plain);
});

test.each(['{"b":X,"2":1,"1":X}', '{"b":1,"__proto__":X}', '{"b":X,"01":1}'])('%s keeps its keys in order', (json) => {
  const { value } = evaluateProperties(parseJson(json.replaceAll('X', '"[true()]"')), makeContext());
  expect(stringifyJson(value)).toBe(json.replaceAll('X', 'true'));
});

test.each(RELEASES)('what DSC %s refuses is reported where it stands', (version) => {
  const properties = { 'a/b': '', list: ['', '[add(1, 2)]', [['[nosuch()]']], { inner: [1] }, [2]] };
  expect(placesOf(evaluateProperties(properties, makeContext({ version })))).toEqual([
    ...(version === '3.3' ? [] : ['empty-string /a~1b']),
    'nested-array /list/2',
    ...(version === '3.3' ? [] : ['empty-string /list/0']),
    'invalid-array-item /list/1',
    'unknown-function /list/2/0/0',
  ]);
});

test('an unknown item is refused only if its type is known to be wrong', () => {
  const list = ["[envvar('A')]", '[context().os.family]', '[context()]', '[context()]'];
  expect(placesOf(evaluateProperties({ list, secure: ["[parameters('password')]"] }, makeContext()))).toEqual([
    'invalid-array-item /list/2',
    'invalid-array-item /secure/0',
  ]);
});

test('taints and defaults are given by top-level key', () => {
  const context = makeContext({ parameters: { size: { value: 1, defaultOf: 'size' } } });
  const { taints, defaults } = evaluateProperties(
    {
      mixed: { a: "[envvar('A')]", b: "[parameters('password')]", c: "[envvar('C')]" },
      sized: [{ n: "[add(parameters('size'), 1)]" }],
      written: { secureString: 'by hand' },
      plain: '[true()]',
    },
    context,
  );
  expect(Object.fromEntries(taints)).toEqual({
    mixed: { secret: true, source: 'parameter password' },
    written: { secret: true, source: 'secure value' },
  });
  expect(Object.fromEntries(defaults)).toEqual({ sized: 'size' });
  expect([...context.environment.sensitive.all.keys()]).toEqual(['by hand']);
});

test('the caller hears where each expression is before it is evaluated', () => {
  const events = [];
  const variable = (name) => (events.push(name), { value: name });
  const properties = { a: "[variables('first')]", plain: 'x', b: ['y', "[variables('second')]"] };
  evaluateProperties(properties, makeContext({ variable }), '/base', (pointer) => events.push(pointer));
  expect(events).toEqual(['/base/a', 'first', '/base/b/1', 'second']);
});
