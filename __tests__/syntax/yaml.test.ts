import { spawnSync } from 'node:child_process';
import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { parse, stringify } from 'yaml';
import { parseJson, stringifyJson } from '../../src/value/json.js';
import { keysOf } from '../../src/value/value.js';
import { parseYaml } from '../../src/syntax/yaml.js';
import { describeWith } from '../support/tools.js';

/** What follows `value: `, and the JSON that dsc makes of it. */
const VALUES = [
  ['0755', '"0755"'],
  ['-007', '"-007"'],
  ['0x1F', '31'],
  ['-0o17', '-15'],
  ['0b101', '5'],
  ['0X1F', '"0X1F"'],
  ['+12', '12'],
  ['-0', '0'],
  ['1_000', '"1_000"'],
  ['1:30', '"1:30"'],
  ['2024-01-02', '"2024-01-02"'],
  ['9223372036854775807', '9223372036854775807'],
  ['-9223372036854775808', '-9223372036854775808'],
  ['18446744073709551615', '18446744073709551615'],
  ['1.0', '1.0'],
  ['1e3', '1000.0'],
  ['.5', '0.5'],
  ['01.5', '1.5'],
  ['1e16', '1e+16'],
  ['0.000001', '1e-6'],
  ['1e400', '"1e400"'],
  ['.inf', 'null'],
  ['.NaN', 'null'],
  ['~', 'null'],
  ['', 'null'],
  ['NULL', 'null'],
  ['True', 'true'],
  ['tRUE', '"tRUE"'],
  ['yes', '"yes"'],
  ['off', '"off"'],
  ["'12'", '"12"'],
  ['!!str 12', '"12"'],
  ['!!float 1', '1.0'],
  ['!!int "7"', '7'],
  ['{b: 1, 2: 1, 1: 1, 0x10: 1, True: 1}', '{"b":1,"2":1,"1":1,"0x10":1,"True":1}'],
  ['{__proto__: {a: 1}, constructor: 2}', '{"__proto__":{"a":1},"constructor":2}'],
  ['[&a {k: 1}, *a]', '[{"k":1},{"k":1}]'],
  ['[\n  a,\n  b\n]', '["a","b"]'],
  ['{\na: [\n1, # one\n2\n]\n}', '{"a":[1,2]}'],
  ['"one\ntwo\n\nthree"', '"one two\\nthree"'],
  ['\n  a: [\n  ]\n  b: |\n    }\n    x {\n    }\n', '{"a":[],"b":"}\\nx {\\n}\\n"}'],
];

describe('values', () => {
  it.each(VALUES)('reads %j as %s', (text, json) => {
    for (const lineEnd of ['\n', '\r\n']) {
      const { value, problems } = parseYaml(`value: ${text}`.replaceAll('\n', lineEnd));
      expect(problems).toEqual([]);
      expect(stringifyJson(value.value)).toBe(json);
    }
  });

  it('keeps the last value of a repeated key, in the first place', () => {
    const { value, problems } = parseYaml('a: 1\nb: 2\na: 3');
    expect(stringifyJson(value)).toBe('{"a":3,"b":2}');
    expect(problems).toMatchObject([{ rule: 'duplicate-key', range: [10, 11] }]);
  });

  it('does not merge', () => {
    const { value, problems } = parseYaml('a: &a {x: 1}\nb: {<<: *a}');
    expect(keysOf(value.b)).toEqual(['<<']);
    expect(problems).toMatchObject([{ rule: 'merge-key', pointer: '/b/<<' }]);
  });

  it('notes a tag and reads the value without it', () => {
    expect(parseYaml('schema: !embedded {a: 1}')).toEqual({
      value: { schema: { a: 1 } },
      problems: [],
      tags: [{ name: '!embedded', pointer: '/schema', range: [8, 17] }],
    });
  });

  it('reads thousands of brackets that close under their key', () => {
    const { value } = parseYaml(Array.from({ length: 5000 }, (_, i) => `k${i}: [\n  ${i}\n]\n`).join(''));
    expect(value.k4999).toEqual([4999]);
  });
});

describeWith('dsc')('the real dsc', () => {
  it('reads the same values', () => {
    const variables = VALUES.map(([text], i) => ` v${i}:\n${`value: ${text}`.replace(/^(?=.)/gm, '  ')}\n`);
    const output = JSON.stringify(VALUES.map((_, i) => `[string(variables('v${i}'))]`));
    const echo = `{name: e, type: Microsoft.DSC.Debug/Echo, properties: {output: ${output}}}`;
    const input = `$schema: any\nvariables:\n${variables.join('')}resources: [${echo}]`;
    const { stdout } = spawnSync('dsc', ['config', 'get', '-f', '-'], { input, encoding: 'utf8' });
    expect(JSON.parse(stdout).results[0].result.actualState.output).toEqual(
      VALUES.map(([, json]) => `{"value":${json}}`),
    );
  });
});

describe('refusals', () => {
  const bomb = Array.from({ length: 30 }, (_, i) => `a${i + 1}: &a${i + 1} [${`*a${i},`.repeat(9)}]`).join('\n');
  const stack = Array.from({ length: 200 }, (_, i) => `a${i + 1}: &a${i + 1} [*a${i}]`).join('\n');
  it.each([
    ['nothing', '# a comment\n', 'syntax', /empty/],
    ['two documents', 'a: 1\n---\nb: 2', 'syntax', /more than one YAML document/],
    ['a trailing marker', '---\na: 1\n---\n', 'syntax', /more than one YAML document/],
    ['an open quote', 'a: "x\nb: 1\nc: 2\n', 'syntax', /still open/],
    ['a Windows path in double quotes', 'a: "C:\\Windows"', 'syntax', /single quotes/],
    ['a tab', 'a:\n\tb: 1', 'syntax', /tab/],
    ['a no-break space after a key', 'a:\n  b:\u00a0x\n  c: 1', 'syntax', /no-break space/],
    ['a no-break space as indentation', 'a:\n  b: 1\n \u00a0c: 1', 'syntax', /no-break space/],
    ['a tab below a harmless no-break space', 'a: x\u00a0y\n\tb: 1', 'syntax', /tab/],
    ['a template', 'a: {{ x }}', 'syntax', /key must be text/],
    ['an alias to itself', 'a: &a [*a]', 'syntax', /alias/],
    ['a wide integer', 'a: 18446744073709551616', 'syntax', /64 bits/],
    ['an escaped surrogate pair', '{"a": "\\ud83d\\ude00"}', 'syntax', /surrogate/],
    ['a value against its tag', 'a: !!int x', 'syntax', /tag/],
    ['an alias bomb', `a0: &a0 x\n${bomb}`, 'limit-exceeded', /aliases expanded/],
    [
      'a long text repeated by alias',
      `a: &a ${'x'.repeat(1e6)}\nb: [${'*a,'.repeat(100)}]`,
      'limit-exceeded',
      /aliases/,
    ],
    ['millions of tiny values', `[${'1,'.repeat(4e6)}]`, 'limit-exceeded', /2000000 values/],
    ['nesting by alias', `a0: &a0 x\n${stack}`, 'limit-exceeded', /nested/],
    ['128 levels', '['.repeat(128) + ']'.repeat(128), 'limit-exceeded', /127 levels/],
    ['10,000 levels', '['.repeat(10_000) + ']'.repeat(10_000), 'limit-exceeded', /127 levels/],
  ])('%s', (_, text, rule, message) => {
    expect(parseYaml(text).problems).toEqual([
      expect.objectContaining({ rule, message: expect.stringMatching(message) }),
    ]);
  });

  it('accepts 127 levels', () => {
    expect(parseYaml('['.repeat(127) + ']'.repeat(127)).problems).toEqual([]);
  });
});

describe('properties', () => {
  const runs = { seed: 7, numRuns: 400 };
  const text = fc.string({ unit: fc.constantFrom(...'abé東 \n:#-"\'\\[]{},') });
  const { tree } = fc.letrec((tie) => ({
    tree: fc.oneof(
      { maxDepth: 4 },
      text,
      fc.integer(),
      fc.boolean(),
      fc.constant(null),
      fc.array(tie('tree'), { maxLength: 4 }),
      fc.dictionary(text, tie('tree'), { maxKeys: 4, noNullPrototype: true }),
    ),
  }));

  it('reads what the yaml package writes as that package does', () => {
    fc.assert(
      fc.property(tree, fc.constantFrom('any', 'flow'), (value, collectionStyle) => {
        const written = stringify(value, { collectionStyle, lineWidth: 30 });
        expect(parseYaml(written).value).toEqual(parse(written));
      }),
      runs,
    );
  });

  it('never throws, and keeps every problem inside the text', () => {
    const pieces = fc.constantFrom(
      ...'a|>&*!?%-:#[]{},\'"\\ \n\n\t\r1',
      ': ',
      '- ',
      '---',
      '!!int ',
      '&a ',
      '*a',
      '<<',
      '\0',
    );
    fc.assert(
      fc.property(fc.string({ unit: pieces, maxLength: 40, size: 'max' }), (source) => {
        const { value, problems } = parseYaml(source);
        expect(value !== undefined || problems.length > 0).toBe(true);
        for (const { range = [0] } of problems) expect(range[0]).toBeLessThanOrEqual(source.length);
      }),
      { ...runs, numRuns: 3000 },
    );
  });

  it('reads and writes JSON as the built-in parser does', () => {
    fc.assert(
      fc.property(fc.json({ maxDepth: 4 }), (json) => {
        const expected = JSON.parse(json);
        expect(JSON.parse(stringifyJson(parseJson(json)))).toEqual(expected);
        expect(JSON.parse(stringifyJson(parseJson(json), '  '))).toEqual(expected);
      }),
      runs,
    );
  });
});

describe('JSON', () => {
  it('keeps wide integers, whole floats and the order of keys', () => {
    const text = '{"b":9007199254740993,"1":[1.0,2,-0.0],"a":"\\"]"}';
    expect(stringifyJson(parseJson(text))).toBe(text);
  });

  it.each(['{"password": hunter2}', '1e400', '['.repeat(200) + ']'.repeat(200)])(
    'refuses without quoting: %#',
    (text) => {
      expect(() => parseJson(text)).toThrow(/^it (is|holds) [a-zA-Z\d ]+$/);
    },
  );
});

it.each([
  ['|\n  text', 'text'],
  ['|\r\n  text\r\n', 'text\n'],
  ['|+\n  text', 'text'],
  ['|-\n  text', 'text'],
  ['>\n  a\n  b', 'a b'],
  ['|\n  text\n  ', 'text\n'],
  ['|+\n  text\n ', 'text\n'],
  ['|+\n  text\n\n', 'text\n\n'],
  ['|\n  text\n    ', 'text\n  '],
  ['|\n  text\n# note', 'text\n'],
])('reads the block scalar %j at the end of a file as dsc does', (block, value) => {
  expect(parseYaml(`value: ${block}`).value).toEqual({ value });
});
