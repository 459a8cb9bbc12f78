import { expect, test } from '@jest/globals';
import { evaluate } from '../../src/expression/evaluate.js';
import { mapLeaves, Unknown } from '../../src/value/value.js';
import { makeContext, rulesOf, coveredBy } from './fixture.js';

const withoutExpression = (value) => (value instanceof Unknown ? new Unknown(value.type) : value);

const ANY = new Unknown();
const [STRING, INT, BOOL, ARRAY, OBJECT] = ['string', 'int', 'bool', 'array', 'object'].map(
  (type) => new Unknown(type),
);
const UNKNOWNS = { any: ANY, s: STRING, n: INT, b: BOOL, a: ARRAY, o: OBJECT, vault: { secureObject: OBJECT } };
const parameters = Object.fromEntries(Object.entries(UNKNOWNS).map(([name, value]) => [name, { value }]));

/** `$s` stands for a parameter that is unknown but for its type. */
function validate(call, options = {}) {
  return evaluate(`[${call.replace(/\$(\w+)/g, "parameters('$1')")}]`, makeContext({ parameters, ...options }));
}

test.each([
  ["concat('a', $any)", STRING],
  ['concat($any, $a)', ARRAY],
  ['concat($any, $any)', ANY],
  ["concat(createArray($s), createArray('b'))", [STRING, 'b']],
  ['add($n, 1)', INT],
  ["format('{0}', $n)", STRING],
  ['string(createArray($n))', STRING],
  ['length(createArray($s, $s))', 2],
  ["createObject('k', $s, 'l', 1).l", 1],
  ['createObject($s, 1)', OBJECT],
  ["union(createObject('k', $s), createObject('l', 1))", { k: STRING, l: 1 }],
  ['union(createArray($s), createArray($s))', ARRAY],
  ['equals(createArray($s), createArray($s))', BOOL],
  ["contains(createArray($s, 'x'), 'x')", true],
  ["contains(createArray($s, 'x'), 'y')", BOOL],
  ["if($b, 'x', 'y')", STRING],
  ["if($b, 'x', 1)", ANY],
  ["if(true, 'x', $any)", 'x'],
  ['and($b, false)', false],
  ['or($b, false)', BOOL],
  ['coalesce(null(), $s, 1)', STRING],
  ["coalesce($any, 'x')", ANY],
  ['first($s)', STRING],
  ['last($a)', ANY],
  ['take($a, 1)', ARRAY],
  ['$o.a[0].b', ANY],
  ["parameters('hosts')[$n]", ANY],
  ['parameters($s)', ANY],
  ["map($a, lambda('x', lambdaVariables('x').name))", ARRAY],
  ["map(range(0, 2), lambda('x', add(lambdaVariables('x'), $n)))", [INT, INT]],
  ["filter(range(0, 2), lambda('x', $b))", ARRAY],
  ['my.twice($any)', INT],
  ['my.head($a)', INT],
  ['$vault.user', ANY],
  ["path('a', 'b')", STRING],
  ['systemRoot()', STRING],
  ['context().os.family', STRING],
  ["envvar('GATE_COLOUR')", STRING],
  ["tryWhich('tool')", ANY],
  ["secret('key')", STRING],
])('%s gives %j', (call, value) => {
  const result = validate(call);
  expect(result.problems).toEqual([]);
  expect(mapLeaves(result.value, withoutExpression)).toStrictEqual(value);
});

test.each([
  ['add($s, 1)', 'invalid-argument-type'],
  ["concat('a', $n)", 'invalid-argument-type'],
  ['concat($s, $any, $a)', 'invalid-argument-type'],
  ["not(envvar('X'))", 'invalid-argument-type'],
  ['join(createArray($o), $s)', 'invalid-argument-type'],
  ['tryGet($o, $n)', 'invalid-argument-type'],
  ['intersection($a, $o)', 'invalid-argument-type'],
  ["format('{0:x}', $s)", 'invalid-argument-type'],
  ['my.twice($s)', 'invalid-argument-type'],
  ['toLower($s, $s)', 'invalid-argument-count'],
  ['createObject($s)', 'invalid-argument-count'],
  ['div($n, 0)', 'invalid-argument-value'],
  ["format('{1}', $s)", 'invalid-argument-value'],
  ["resourceId('Site', $s)", 'invalid-argument-value'],
  ["cidrHost('10.0.0/8', $n)", 'invalid-argument-value'],
  ["uri('nowhere', $s)", 'invalid-argument-value'],
  ['substring($s, -1)', 'invalid-argument-value'],
  ['$s.length', 'invalid-accessor'],
  ['$o[0]', 'invalid-accessor'],
  ['$any[-1]', 'invalid-accessor'],
  ['$any[$b]', 'invalid-accessor'],
  ['$vault.db.key', 'secure-accessor'],
  ["map($a, lambda('x', nosuch()))", 'unknown-function'],
  ["filter($a, lambda('x', 'i', lambdaVariables('i')))", 'invalid-lambda'],
])('%s is found to be %s', (call, rule) => {
  expect(rulesOf(validate(call))).toEqual([rule]);
});

test('one pass finds every mistake, and each only once', () => {
  const text = "[concat(toUpper(nosuch().a), add('x', true).b, map(range(0, 50), lambda('i', div(1, 0)))[0])]";
  expect(coveredBy(text, evaluate(text, makeContext()))).toEqual(['nosuch', "'x'", 'true', '0']);
});

test('every lookup is seen, wherever it stands', () => {
  const seen = [];
  const variable = (name) => (seen.push(name), { value: ANY });
  validate(
    `nosuch(variables('a'), $any[variables('b')], if(true, 1, variables('c')), variables($s),
       map($a, lambda('x', variables('d'))), map(createArray(), lambda('x', variables('e'))))`,
    { variable },
  );
  expect(seen).toEqual(['a', 'b', 'c', undefined, 'd', 'e']);
});

test('a mistake in a lambda that has no items is only a warning', () => {
  const { value, problems } = validate("map(createArray(), lambda('x', nosuch()))");
  expect(value).toEqual([]);
  expect(problems).toMatchObject([{ rule: 'unknown-function', level: 'warning' }]);
});
