import { describe, expect, test } from '@jest/globals';
import { evaluate } from '../../src/expression/evaluate.js';
import { parse } from '../../src/expression/parser.js';
import { isPlainText } from '../../src/expression/plain-text.js';
import { formatResourceId, parseResourceId } from '../../src/expression/resource-id.js';
import { fitsType } from '../../src/expression/types.js';
import { float, Unknown } from '../../src/value/value.js';
import { parseDscVersion, RELEASES } from '../../src/dsc/versions.js';
import { makeContext, coveredBy } from './fixture.js';

const V32 = parseDscVersion('3.2');

test('the tree has a span for every part', () => {
  const text = " [f('it''s', g( -1 )[0], true).key]";
  const { tree } = parse(text, V32);
  const written = ({ start, end }) => text.slice(start, end);
  expect(written(tree)).toBe("f('it''s', g( -1 )[0], true).key");
  expect(tree.args.map(written)).toEqual(["'it''s'", 'g( -1 )[0]', 'true']);
  expect(tree.accessors.map(written)).toEqual(['.key']);
  expect(tree.args[0].value).toBe("it's");
  expect(text.slice(tree.args[1].start, tree.args[1].close)).toBe('g( -1 )');
});

test('only text that is itself counts as plain', () => {
  expect(['a', 'a[b]', '\t[x]'].every(isPlainText)).toBe(true);
  expect(['', '[x', ' [x', '\n[x', '\ufeffx', 'a\0'].some(isPlainText)).toBe(false);
});

test.each([
  ['[add(1, 2.5)]', '2.5', "json('1.5')"],
  ['[add(1, 4294967296)]', '4294967296', 'must fit 32 bits'],
  ['[string("a")]', '"', 'single quotes'],
  ['[string(null)]', 'null', 'Write null()'],
  ['[parameters(site)]', 'site', 'Put text in single quotes'],
  ["[string('a)]", "'a)]", 'no closing quote'],
  ['[add(1,\t2)]', '\t', 'tab or carriage return'],
  ['[add(1 + 2)]', '+', 'no operators'],
  ['[add(1, 2,)]', ')', 'needs an argument'],
  ['[add(1, 2)\n', ')', "needs a ']'"],
  ['[context()?.os]', '?', 'tryGet()'],
  ["[envvar('HOME')]/bin", '/bin', 'concat()'],
  ["[concatt('a', 'b')]", 'concatt', "Did you mean 'concat'?"],
  ["[toupper('a')]", 'toupper', "Did you mean 'toUpper'?"],
  ["[replace('a', 'b', 'c')]", 'replace', 'only in ARM templates'],
  ['[not(true, true).x]', 'not(true, true)', 'not() takes 1 argument, but is given 2.'],
  ["[substring('a')]", "substring('a')", 'takes 2 or 3 arguments'],
  ["[concat('a')]", "concat('a')", 'takes at least 2 arguments'],
  [
    "[concat('a', parameters('port'))]",
    "parameters('port')",
    'a string or an array, but is an integer. Convert it with string().',
  ],
  ["[base64(parameters('password'))]", "parameters('password')", 'a secure value'],
  ["[parameters('pool').sise]", '.sise', "Did you mean 'size'?"],
  ["[parameters('hosts')[2]]", '[2]', 'whose length is 2'],
  ['[div(4, sub(1, 1))]', 'sub(1, 1)', 'divide by zero'],
])('%j is reported on %j', (text, covered, words) => {
  const result = evaluate(text, makeContext());
  expect(coveredBy(text, result)).toEqual([covered]);
  expect(result.problems[0].message).toContain(words);
});

describe.each(RELEASES)('text that DSC %s takes for an expression', (version) => {
  const adviceOn = (text) => evaluate(text, makeContext({ version })).problems.map(({ message }) => message);
  const valueOf = (text) => evaluate(text, makeContext({ version }));

  test.each(['[section]', '[a-z]+', '[]', '["a", "b"]', '[bool](Test-Path x)', '[Math]::PI', '[CmdletBinding()]'])(
    '%j works with a second bracket',
    (text) => {
      expect(adviceOn(text)).toEqual([expect.stringContaining("start it with '[['")]);
      expect(valueOf(`[${text}`)).toMatchObject({ value: text, problems: [] });
    },
  );

  test.each(["[main]\nname='x'\n", '[section]\n', '[CmdletBinding()]\nparam()', '[parameter(Mandatory)]\n$x', '  [x]'])(
    '%j works inside concat()',
    (text) => {
      expect(adviceOn(text)).toEqual([expect.stringContaining("[concat('', '…')]")]);
      expect(valueOf(`[concat('', '${text.replaceAll("'", "''")}')]`)).toMatchObject({ value: text, problems: [] });
    },
  );

  test('the escape is refused for several lines', () => {
    expect(adviceOn('[[main]\nname=x')).toEqual([expect.stringContaining("[concat('', '…')]")]);
  });
});

test.each([
  ['3.2', 'a b:c/é', 'Acme/Site:a%20b%3Ac%2F%C3%A9'],
  ['3.1', 'a b%20', 'Acme/Site:a b%20'],
])('under %s the name %j is identified as %j', (release, name, id) => {
  const version = parseDscVersion(release);
  expect(formatResourceId('Acme/Site', name, version)).toBe(id);
  expect(parseResourceId(id, version)).toEqual({ type: 'Acme/Site', name });
});

test.each(['no colon', 'Acme/Site:a:b', 'Acme/Site:%ff'])('%j is no resource id', (id) => {
  expect(parseResourceId(id, V32)).toBeUndefined();
});

test('a value fits a parameter type without conversion', () => {
  const fitting = [1, 2n ** 63n - 1n, new Unknown(), new Unknown('int')];
  const others = ['1', float(1), 2n ** 63n, null, new Unknown('string')];
  expect([...fitting, ...others].filter((value) => fitsType(value, 'int'))).toEqual(fitting);
  expect(fitsType('bare', 'secureString')).toBe(true);
  expect(fitsType([], 'secureObject')).toBe(false);
});
