import { describe, expect, test } from '@jest/globals';
import { evaluate } from '../../src/expression/evaluate.js';
import { MACHINE, makeContext } from './fixture.js';

const SECRET = { secret: true, source: 'parameter key' };
const SUPPLIED = { secret: false, source: 'parameter team' };

describe('taint', () => {
  const parameters = {
    key: { value: 'k3y-t3xt', taint: SECRET },
    team: { value: 'blue', taint: SUPPLIED },
    flag: { value: true, taint: SUPPLIED },
    blank: { value: '', taint: SUPPLIED },
    count: { value: 3, taint: SECRET },
    blob: { value: '{"user": "dana", "pin": 4711, "on": true}', taint: SECRET },
    map: { value: { alpha: 'one' }, taint: SECRET },
  };

  function run(call, options = {}) {
    const context = makeContext({ parameters, machine: MACHINE, ...options });
    const result = evaluate(`[${call.replace(/\$(\w+)/g, "parameters('$1')")}]`, context);
    return { ...result, recorded: context.environment.sensitive.all };
  }

  test.each([
    ["concat('id-', $team)", SUPPLIED, ['id-blue']],
    ['toUpper(concat($team, $key))', SECRET, ['bluek3y-t3xt', 'BLUEK3Y-T3XT']],
    ['substring($key, 4)', SECRET, ['t3xt']],
    ['take($key, 3)', SECRET, ['k3y']],
    ['base64($key)', SECRET, ['azN5LXQzeHQ=']],
    ['mul($count, 1000)', SECRET, ['3000']],
    ['json($blob).user', SECRET, ['dana', '4711']],
    ['items($map)', SECRET, ['alpha']],
    ["map(createArray($team), lambda('x', toUpper(lambdaVariables('x'))))", SUPPLIED, ['BLUE']],
    ["map(range(0, 1), lambda('x', toUpper($team)))", SUPPLIED, ['BLUE']],
    ['my.greet($team)', SUPPLIED, ['hi blue']],
    ["envvar('GATE_COLOUR')", { secret: false, source: 'envvar GATE_COLOUR' }, ['teal']],
    ["secret('db', 'main')", { secret: true, source: 'secret db' }, ['main-db-value']],
    ["my.reveal('written')", { secret: true, source: 'function my.reveal' }, ['written']],
    ["createObject('secureString', 'by hand')", { secret: true, source: 'secure value' }, ['by hand']],
    // These carry the taint, but make no text that needs hiding.
    ["if($flag, 'large', 'small')", SUPPLIED, []],
    ["toLower(if($flag, 'large', 'small'))", SUPPLIED, []],
    ["concat($blank, 'literal')", SUPPLIED, []],
    ["concat(createArray('literal'), createArray($key))", SECRET, []],
    ["createObject('name', 'literal', 'key', $key).name", SECRET, []],
    ["objectKeys(createObject('name', $key))", SECRET, []],
    ['objectKeys($password)', { secret: true, source: 'parameter password' }, []],
    ["string(equals($key, 'x'))", SECRET, []],
    ['range(0, $count)', SECRET, []],
    ["parameters('hosts')[int(if($flag, 0, 1))]", SUPPLIED, []],
    ["concat('a', 'b')", undefined, []],
  ])('%s', (call, taint, texts) => {
    const result = run(call);
    expect(result.problems).toEqual([]);
    expect(result.taint).toEqual(taint);
    expect([...result.recorded.keys()]).toEqual(texts);
  });

  test('what is derived from a secret and from a supplied value is a secret', () => {
    expect(run('concat($team, $key)').recorded.get('bluek3y-t3xt')).toEqual(SECRET);
  });

  test('an unknown secret is a secret all the same', () => {
    expect(run("base64(secret('db'))", { machine: undefined }).taint.secret).toBe(true);
  });

  test.each([
    'int($key)',
    'bool($key)',
    'json($key)',
    'parseCidr($key)',
    'envvar($key)',
    'variables($key)',
    "resourceId($key, 'a')",
    'createObject()[$key]',
    "map(range(0, 1), lambda('x', lambdaVariables($key)))",
    '$map.alpho',
  ])('the message about %s quotes nothing tainted', (call) => {
    const { problems } = run(call);
    expect(problems).toHaveLength(1);
    expect(problems[0].message).not.toMatch(/k3y|alpha/);
  });

  test('a member of a referenced state has only its own taint', () => {
    const state = { value: { token: 't', url: 'u' }, taint: SECRET, parts: new Map([['token', SECRET]]) };
    const taintOf = (accessors) => run(`reference('A/B:c')${accessors}`, { results: { reference: () => state } }).taint;
    expect(['', '.token', '.url', '.actualState.url'].map(taintOf)).toEqual([SECRET, SECRET, undefined, undefined]);
  });
});

describe('a failure that rests on a default', () => {
  const defaults = { list: [], zero: 0, text: 'x', options: { size: 'big' } };
  const parameters = Object.fromEntries(
    Object.entries(defaults).map(([name, value]) => [name, { value, defaultOf: name }]),
  );
  const run = (call, variables) =>
    evaluate(`[${call.replace(/\$(\w+)/g, "parameters('$1')")}]`, makeContext({ parameters, variables }));

  test.each([
    ['$list[0]', 'list'],
    ['first($list)', 'list'],
    ['div(1, mul($zero, 2))', 'zero'],
    ['int(toUpper($text))', 'text'],
    ['$options.colour', 'options'],
    ['add($options.size, 1)', 'options'],
    ['my.head($list)', 'list'],
    ["map(createArray($zero), lambda('n', mod(1, lambdaVariables('n'))))", 'zero'],
    // No other value of the parameter would help these.
    ['add($text, 1)', undefined],
    ["concat('a', add($zero, 1))", undefined],
    ['div($zero, 0)', undefined],
    ['$text.length', undefined],
    ['$list[-1]', undefined],
    ["format('{1}', $text)", undefined],
    ['toUpper($text, $text)', undefined],
  ])('%s blames %s', (call, name) => {
    expect(run(call).problems.map((problem) => problem.defaultOf)).toEqual([name]);
  });

  test('the mark passes through a variable', () => {
    const variables = { size: run('$options.size'), label: run('toUpper($text)') };
    expect(run("add(variables('size'), variables('label'))", variables).problems.map((p) => p.defaultOf)).toEqual([
      'options',
      undefined,
    ]);
  });
});
