import { describe, expect, test } from '@jest/globals';
import { ExpressionError } from '../../src/expression/context.js';
import { checkUserFunction, evaluate } from '../../src/expression/evaluate.js';
import { Unknown } from '../../src/value/value.js';
import { MACHINE, makeContext, rulesOf, coveredBy, userFunction } from './fixture.js';

/** The value, or the rules that were broken. */
function outcome(text, options) {
  const result = evaluate(text, makeContext({ machine: MACHINE, ...options }));
  return result.problems.length === 0 ? result.value : `!${rulesOf(result).join()}`;
}

test.each([
  ['3.0', '[equals(1, 1)]', '!unsupported-feature'],
  ['3.1', '[equals(1, 1)]', true],
  ['3.1', '[string(1)]', '!unsupported-feature'],
  ['3.1', '[my.twice(1)]', '!unsupported-feature'],
  ['3.1', "[parameters('pool')['size']]", '!unsupported-feature'],
  ['3.1', "[equals(parameters('pool').none, 1)]", '!invalid-argument-type'],
  ['3.1', '[if(false, true, false)]', false],
  ['3.1', "[concat('__lambda_', 'x')]", '__lambda_x'],
  ['3.1', "[resourceId('A/B', 'c d')]", 'A/B:c d'],
  ['3.1', "[resourceId('A/B', 'c/d')]", '!invalid-argument-value'],
  ['3.1', "[parameters('password').secureString]", 'tulip-42'],
  ['3.0', '', '!empty-string'],
  ['3.3', '', ''],
  ['3.2', "[secret('db')]", 'any-db-value'],
  ['3.3', "[secret('db')]", { secureString: 'any-db-value' }],
  ['3.3', "[parameters('login').keys[0]]", { secureString: 'x1' }],
  ['3.3', "[my.reveal(parameters('password'))]", 'tulip-42'],
  ['3.3', "[my.reveal('bare')]", '!invalid-argument-type'],
])('under %s, %j gives %j', (version, text, expected) => {
  expect(outcome(text, { version })).toEqual(expected);
});

test('a function that is too new names the release that has it', () => {
  const { problems } = evaluate("[stateChanged('A/B:c')]", makeContext({ version: '3.1' }));
  expect(problems[0].message).toContain('needs DSC 3.3, and the target is 3.1');
});

describe('the machine', () => {
  test.each([
    [['C:\\Apps', 'site', 'web.config'], 'C:\\Apps\\site\\web.config'],
    [['C:\\', 'a/', 'b'], 'C:\\a/b'],
    [['C:', 'a'], 'C:a'],
    [['C:\\Apps', '\\Temp'], 'C:\\Temp'],
    [['C:\\Apps', 'D:\\Data'], 'D:\\Data'],
    [['a', '\\\\files\\share', 'b', '/c'], '\\\\files\\share/c'],
  ])('on Windows, path() joins %j', (parts, joined) => {
    expect(outcome(`[path('${parts.join("', '")}')]`, { machine: { ...MACHINE, platform: 'win32' } })).toBe(joined);
  });

  test('tryWhich() gives the path of a program', () => {
    expect(outcome("[tryWhich('tool')]")).toBe('/opt/tool');
  });

  test.each([
    ['[utcNow()]', '2031-03-09T17:05:08.042000Z'],
    ["[utcNow('yyyy-MM-ddTHH:mm:ss.fffzzz')]", '2031-03-09T17:05:08.042000000+00:00'],
    ["[utcNow('dddd d MMMM yy, H:m:s tt M')]", 'Sunday 9 March 31, 17:5:8 PM M'],
    ["[utcNow('%j %V %I%%')]", '068 10 05%'],
    ["[utcNow('hh:mm')]", '!ignored-format'],
    ["[utcNow('yyyy年')]", '!dsc-crash'],
    ["[utcNow('100%')]", '!dsc-crash'],
    ["[map(range(0, 1), lambda('i', utcNow()))]", '!misplaced-function'],
  ])('in a default, %s gives %j', (text, expected) => {
    expect(outcome(text, { position: 'default' })).toBe(expected);
  });

  test('in validation the time is unknown', () => {
    expect(outcome('[utcNow()]', { position: 'default', machine: undefined })).toEqual(new Unknown('string'));
  });

  test('an exception of the engine passes through', () => {
    const pending = new Error('the extension has not answered yet');
    const secret = () => {
      throw pending;
    };
    const text = "[map(range(0, 1), lambda('i', my.greet(secret('db'))))]";
    expect(() => outcome(text, { machine: { ...MACHINE, secret } })).toThrow(pending);
  });

  test('stdout() gives what an import extension printed', () => {
    expect(outcome('[json(stdout()).a]', { position: 'manifest', stdout: '{"a": 1}' })).toBe(1);
  });
});

describe('results', () => {
  const states = { 'A/B:plain': { port: 80 }, 'A/B:nested': { actualState: { port: 81 } }, 'A/B:later': new Unknown() };
  const results = {
    reference(id) {
      if (id in states) return { value: states[id] };
      throw new ExpressionError('unresolved-dependency', 'There is no such instance.');
    },
    stateChanged: (id) => ({ value: id === 'A/B:plain' }),
    restartRequired: (kind, name) => ({ value: kind === 'service' && name === 'web' }),
  };

  test.each([
    ["[reference(resourceId('A/B', 'plain')).port]", 80],
    ["[reference('A/B:nested').actualState.port]", 81],
    ["[coalesce(reference('A/B:plain')).actualState]", '!invalid-accessor'],
    ["[stateChanged(resourceId('A/B', 'plain'))]", true],
    ["[restartRequired('service', 'web')]", true],
    ["[restartRequired('system')]", false],
    ["[restartRequired('system', 'web')]", '!invalid-argument-value'],
    ["[restartRequired('process')]", '!invalid-argument-value'],
    ["[restartRequired('System')]", '!invalid-argument-value'],
  ])('%s gives %j', (text, expected) => {
    expect(outcome(text, { results, version: '3.3' })).toEqual(expected);
  });

  test.each([
    ['plain', 80],
    ['later', new Unknown()],
  ])('actualState stands for the state of the %s instance itself', (name, value) => {
    expect(evaluate(`[reference('A/B:${name}').actualState.port]`, makeContext({ results }))).toMatchObject({
      value,
      problems: [{ rule: 'reference-actual-state', dscOnly: 'documented' }],
    });
  });

  test('a bad reference sits on its resourceId() call', () => {
    const text = "[reference(resourceId('A/B', 'gone')).port]";
    expect(coveredBy(text, evaluate(text, makeContext({ results })))).toEqual(["resourceId('A/B', 'gone')"]);
  });
});

test.each([
  ['[copyIndex()]', 2],
  ['[copyIndex(10)]', 12],
  ["[copyIndex('sites')]", 2],
  ["[copyIndex('sites', -3)]", -1],
  ['[copyIndex(-1)]', '!invalid-argument-value'],
  ["[copyIndex('other')]", '!invalid-argument-value'],
  ['[copyIndex(1, 1)]', '!invalid-argument-type'],
])('in a loop, %s gives %j', (text, expected) => {
  expect(outcome(text, { copy: { name: 'sites', index: 2 } })).toBe(expected);
});

describe('user functions', () => {
  test.each([
    ["[parameters('site')]", 'undefined-parameter', "parameters('site')"],
    ["[variables('region')]", 'misplaced-function', "variables('region')"],
    ["[reference('A/B:c')]", 'misplaced-function', "reference('A/B:c')"],
    ['[my.fixed()]', 'misplaced-function', 'my.fixed()'],
    ["[toUpper(parameters('n'))]", 'invalid-argument-type', "parameters('n')"],
    ["[parameters('n')]", 'invalid-function-result', "parameters('n')"],
    ['[string(1.5)]', 'invalid-expression', '1.5'],
  ])('the body %s is reported once in validation, and at the call in a run', (body, rule, covered) => {
    const functions = { f: userFunction({ n: 'int' }, 'string', body) };
    const problems = checkUserFunction('my.f', functions.f, makeContext());
    expect([rulesOf({ problems }), coveredBy(body, { problems })]).toEqual([[rule], [covered]]);
    expect(outcome('[my.f(1)]', { functions, machine: undefined })).toEqual(new Unknown('string'));
    expect(outcome('[my.f(1)]', { functions })).toBe(`!${rule}`);
  });

  test('a failure that depends on the arguments is reported at the call', () => {
    const text = '[add(1, my.head(createArray()))]';
    const result = evaluate(text, makeContext());
    expect(coveredBy(text, result)).toEqual(['my.head(createArray())']);
    expect(result.problems[0].message).toMatch(/^In my\.head\(\): first\(\) fails/);
  });

  test("a body sees its caller's loop", () => {
    const functions = { f: userFunction({}, 'int', '[copyIndex(1)]') };
    expect(checkUserFunction('my.f', functions.f, makeContext())).toEqual([]);
    expect(outcome('[my.f()]', { functions, copy: { name: 'sites', index: 2 } })).toBe(3);
  });

  test('they cannot be called from a variable', () => {
    expect(outcome('[my.fixed()]', { userFunction: undefined })).toBe('!misplaced-function');
  });
});

describe('a lambda in a variable', () => {
  function using(lambda, text) {
    const variables = {};
    const context = makeContext({ variable: (name) => variables[name] });
    variables.f = evaluate(lambda, { ...context, position: 'variable' });
    return evaluate(text, context);
  }
  const text = "[map(range(0, 2), variables('f'))]";

  test('can be applied', () => {
    expect(using("[lambda('n', add(lambdaVariables('n'), 5))]", text).value).toEqual([5, 6]);
  });

  test('has its failures reported where it is used', () => {
    expect(coveredBy(text, using("[lambda('n', div(1, lambdaVariables('n')))]", text))).toEqual(["variables('f')"]);
  });

  test('cannot recurse for ever', () => {
    expect(rulesOf(using(`[lambda('n', ${text.slice(1, -1)})]`, text))).toEqual(['limit-exceeded']);
  });

  test('is no value for a property', () => {
    expect(outcome("[lambda('n', true())]")).toBe('!invalid-lambda');
  });
});
