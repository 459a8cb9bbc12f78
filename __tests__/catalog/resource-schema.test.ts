import { describe, expect, test } from '@jest/globals';
import { Ajv2020 } from 'ajv/dist/2020.js';
import fc from 'fast-check';
import { compileResourceSchema } from '../../src/catalog/resource-schema.js';
import { isSecretName } from '../../src/secrets/secret-names.js';
import { parseJson } from '../../src/value/json.js';
import { Unknown, WholeFloat } from '../../src/value/value.js';

const UNKNOWN = new Unknown();
const DRAFT_7 = 'http://json-schema.org/draft-07/schema#';
const DRAFT_2019 = 'https://json-schema.org/draft/2019-09/schema';
const closed = (properties, required = []) => ({ type: 'object', properties, required, additionalProperties: false });
const tagged = (kind, more) => closed({ kind: { const: kind }, ...more }, ['kind', ...Object.keys(more)]);
const SHAPES = {
  oneOf: [tagged('file', { size: { type: 'integer' } }), tagged('link', { target: { type: 'string' } })],
};
const $defs = {
  Mode: { type: 'string', enum: ['fast', 'safe'] },
  Box: closed({ width: { type: 'integer' }, label: {} }),
};
const optional = (name) => ({ anyOf: [{ $ref: `#/$defs/${name}` }, { type: 'null' }] });

/** What is said of `value` as the property `a`. */
function explain(schema, value, root = {}) {
  const compiled = compileResourceSchema({ ...root, $defs, properties: { a: schema } });
  return compiled
    .check({ a: value }, '', { mayQuote: () => true })
    .map(({ pointer, message }) => `${pointer}: ${message}`);
}

describe('one sentence for each mistake', () => {
  // prettier-ignore
  test.each([
    [{ type: 'integer' }, '80', "/a: 'a' must be an integer, but is a string. Write the number without quotes or leading zeros."],
    [{ type: 'boolean' }, 'yes', "/a: 'a' must be a boolean, but is a string. Write true or false, without quotes."],
    [{ type: ['string', 'null'] }, new WholeFloat(1), "/a: 'a' must be a string, but is a decimal number. Put it in quotes."],
    [{ type: 'array' }, 'x', "/a: 'a' must be an array, but is a string. Write it as a list, even of one item."],
    [{ type: 'string', enum: ['x'] }, null, "/a: 'a' must be a string, but is empty."],
    [{ items: { maximum: 3 } }, [1, 4], "/a/1: Item 2 of 'a' must be at most 3."],
    [{ uniqueItems: true }, [1, 2, 1], "/a/2: Item 3 of 'a' repeats an earlier item. Remove it."],
    [{ minLength: 1, pattern: '^x' }, '', "/a: 'a' must not be empty."],
    [{ pattern: '^x', 'x-expects': 'a word in x' }, 'y', "/a: 'a' must be a word in x."],
    [closed({ path: {} }, ['path']), { pth: 1 }, "/a/pth: 'pth' is not a key of 'a'. Did you mean 'path'?"],
    [closed({ path: {} }), { colour: 1 }, "/a/colour: 'colour' is not a key of 'a'. Remove it, or use 'path'."],
    [{ required: ['constructor'] }, {}, "/a: 'a' needs the key 'constructor'. Add it."],
    [{ dependentRequired: { x: ['y'] } }, { x: 1 }, "/a: 'a' has 'x', so it needs 'y' too."],
    [{ propertyNames: { maxLength: 1 } }, { xy: 1 }, "/a/xy: The key 'xy' of 'a' must have at most 1 character."],
    [{ contains: { const: 1 } }, [2, 3], "/a: 'a' does not hold the items that its schema requires."],
    [{ not: { required: ['x', 'y'] } }, { x: 1, y: UNKNOWN }, "/a: 'a' must not have 'x' and 'y' together."],
    [false, 1, "/a: 'a' is not allowed here. Remove it."],
    [{ anyOf: [{ type: 'string' }, { type: 'array' }] }, {}, "/a: 'a' must be a string or an array, but is an object."],
    [{ anyOf: [{ required: ['x'] }, { required: ['y'] }] }, {}, "/a: 'a' needs the key 'x' or 'y'. Add it."],
    [{ oneOf: [{ const: 'fast' }, { const: 'safe' }] }, 'saf', "/a: 'a' must be 'fast' or 'safe', but is 'saf'. Did you mean 'safe'?"],
    [{ anyOf: [{ minimum: 9 }, { maximum: 1 }] }, 5, "/a: 'a' fits none of the forms that its schema allows."],
    [optional('Mode'), 'Fast', "/a: 'a' must be 'fast' or 'safe', but is 'Fast'. Did you mean 'fast'?"],
    [optional('Box'), { width: [], label: UNKNOWN }, "/a/width: 'width' must be an integer, but is an array."],
    [SHAPES, { kind: 'link', target: [] }, "/a/target: 'target' must be a string, but is an array."],
    [SHAPES, { kind: 'link' }, "/a: 'a' needs the key 'target'. Add it."],
    [{ if: { properties: { x: { const: 1 } } }, then: { required: ['y'] } }, { x: 1, z: UNKNOWN }, "/a: 'a' needs the key 'y'. Add it."],
    [{ type: 'string' }, { secureString: 'hunter2' }, "/a: 'a' must be a string, but is a secure value, which dsc passes on as an object. Pass its text with tryGet(…, 'secureString'), which dsc then no longer hides in its own output."],
    [closed({ user: {} }, ['user']), { secureObject: { user: 'x' } }, "/a: 'a' cannot take a secure value, which dsc passes on inside a wrapper."],
  ])('%j', (schema, value, sentence) => {
    expect(explain(schema, value)).toEqual([sentence]);
  });

  test('a value is not quoted unless the caller allows it, and a secret not even then', () => {
    const schema = compileResourceSchema({ additionalProperties: { enum: ['hunter3'] } });
    const problems = [
      ...schema.check({ a: 'hunter2' }, ''),
      ...schema.check({ token: 'hunter2' }, '', { mayQuote: () => true }),
    ];
    expect(problems.map(({ message }) => message)).toEqual(["'a' must be 'hunter3'.", "'token' must be 'hunter3'."]);
  });
});

describe('unknown values', () => {
  test.each([
    [{ type: 'integer' }, new Unknown('string')],
    [closed({ type: { type: 'integer' } }, ['x']), new Unknown('object')],
    [{ enum: [{ x: 1 }] }, { x: UNKNOWN }],
    [{ uniqueItems: true }, [UNKNOWN, UNKNOWN]],
    [{ not: { type: 'object' } }, UNKNOWN],
    [{ oneOf: [{ minimum: 1 }, { maximum: 0 }] }, UNKNOWN],
    [SHAPES, { kind: UNKNOWN, size: 1 }],
    [{ if: { properties: { x: { const: 1 } } }, else: { required: ['y'] } }, { x: UNKNOWN }],
  ])('give no finding under %j', (schema, value) => {
    expect(explain(schema, value)).toEqual([]);
  });

  const keys = fc.constantFrom('x', 'y', 'type');
  const plain = { noNullPrototype: true };
  const { schema, value } = fc.letrec((tie) => {
    const several = fc.array(tie('schema'), { minLength: 1, maxLength: 3 });
    const keywords = {
      ...Object.fromEntries(['not', 'items', 'contains', 'additionalProperties'].map((name) => [name, tie('schema')])),
      ...{ anyOf: several, oneOf: several, allOf: several, properties: fc.dictionary(keys, tie('schema')) },
    };
    const leaf = fc.oneof(
      fc.record({ type: fc.constantFrom('object', 'array', 'string', 'integer') }),
      fc.record({ enum: fc.array(tie('value'), { minLength: 1, maxLength: 2 }) }),
      fc.record({ required: fc.tuple(keys) }),
      fc.constantFrom({ uniqueItems: true }, { minimum: 2 }, optional('Mode'), { $ref: '#/$defs/Box' }, true, false),
    );
    const branches = Object.entries(keywords).map(([name, argument]) => fc.record({ [name]: argument }));
    const conditional = fc.record({ if: tie('schema'), then: tie('schema'), else: tie('schema') });
    const scalars = fc.constantFrom(1, 2, 'x', true, null);
    return {
      schema: fc.oneof({ maxDepth: 3 }, leaf, conditional, ...branches),
      value: fc.oneof(
        { maxDepth: 2 },
        scalars,
        fc.array(tie('value'), { maxLength: 2 }),
        fc.dictionary(keys, tie('value'), plain),
      ),
    };
  });

  function hide(part, choices) {
    if (choices.next().value === 0) return UNKNOWN;
    if (Array.isArray(part)) return part.map((item) => hide(item, choices));
    if (typeof part !== 'object' || part === null) return part;
    return Object.fromEntries(Object.entries(part).map(([key, member]) => [key, hide(member, choices)]));
  }

  test('a known value has a finding exactly when it fails, and hiding parts of a valid one adds none', () => {
    const ajv = new Ajv2020({ strict: false, validateSchema: false, allErrors: true });
    const samples = fc.array(fc.tuple(value, fc.array(fc.nat(2), { minLength: 8 })), { minLength: 10, maxLength: 10 });
    const property = fc.property(schema, samples, (one, pairs) => {
      const compiled = compileResourceSchema({ $defs, properties: { a: one } });
      const reference = ajv.compile({ $defs, properties: { a: one } });
      for (const [a, choices] of pairs) {
        const isValid = reference({ a });
        expect(compiled.check({ a }, '').length === 0).toBe(isValid);
        if (isValid) expect(compiled.check({ a: hide(a, choices.values()) }, '')).toEqual([]);
      }
    });
    fc.assert(property, { seed: 11, numRuns: 400 });
  });
});

describe('schemas as dsc reads them', () => {
  // prettier-ignore
  test.each([
    ['a format under draft-07', DRAFT_7, { format: 'ipv4' }, '10.0.0.1', 'ten'],
    ['no format under 2019-09', DRAFT_2019, { format: 'ipv4', type: 'string' }, 'ten', 1],
    ['no format without a draft', undefined, { format: 'ipv4', type: 'string' }, 'ten', 1],
    ['a tuple under 2019-09', DRAFT_2019, { items: [{ type: 'string' }] }, ['a', 1], [1]],
    ['a tuple under 2020-12', undefined, { prefixItems: [{ type: 'string' }] }, ['a', 1], [1]],
    ['nothing beside a draft-07 reference', DRAFT_7, { $ref: '#/$defs/Mode', maxLength: 1 }, 'fast', 'slow'],
    ['a draft-04 exclusive limit', 'http://json-schema.org/draft-04/schema#', { minimum: 1, exclusiveMinimum: true }, 2, 1],
    ["no meaning for OpenAPI's nullable", undefined, { type: 'string', nullable: true }, 'a', null],
    ['a canonical property', undefined, { $ref: 'https://aka.ms/dsc/schemas/v3/resource/properties/exist.json' }, true, 'no'],
    ['1.0 as an integer', undefined, { type: 'integer' }, new WholeFloat(1), 1.5],
    ['a multiple of a fraction', undefined, { multipleOf: 0.1 }, 0.3, 0.35],
    ['a 64-bit multiple', undefined, { multipleOf: 3 }, 2n ** 63n + 1n, 4],
    ['a 64-bit limit', undefined, { exclusiveMaximum: 2n ** 63n }, 2n ** 63n - 1n, 2n ** 64n - 1n],
    ['64-bit items that differ by one', undefined, { uniqueItems: true }, [2n ** 63n, 2n ** 63n + 1n], [1, 1]],
    ['a dot, which takes a carriage return', undefined, { pattern: '^a.[.]\\.$' }, 'a\r..', 'a\n..'],
    ['a leading flag', undefined, { pattern: '(?i)^hk(lm|cu)$' }, 'HKLM', 'HKCR'],
    ["Rust's anchors and named groups", undefined, { pattern: '\\A(?P<n>\\d+)\\z' }, '12', '12\n'],
    ['POSIX and Unicode classes', undefined, { pattern: '^[[:digit:]]\\pL\\x{21}$' }, '1é!', '11!'],
    ['escaped punctuation', undefined, { pattern: '^a\\-\\_\\ \\\\$' }, 'a-_ \\', 'a'],
    ['an international address', DRAFT_7, { format: 'iri' }, 'https://bücher.example/ü', 'bü cher'],
    ['an international host', DRAFT_7, { format: 'idn-hostname' }, 'bücher.example', 'bü cher'],
    ['a value that is a pattern', DRAFT_7, { format: 'regex' }, 'a+', '('],
    ['free spacing', undefined, { pattern: '(?x) ^ a b # two letters\n $' }, 'ab', 'a b'],
    ['a flag in the middle', undefined, { pattern: '^a(?i)b[c-d]$' }, 'aBD', 'ABD'],
    ['a flag with a scope', undefined, { pattern: '^(?i:hk[^x])\\\\a$' }, 'HKL\\a', 'HKX\\a'],
    ['a flag that is turned off', undefined, { pattern: '(?i)^é(?-i)b$' }, 'Éb', 'éB'],
    ['an intersection of classes', undefined, { pattern: '^[a-z&&[^aeiou]]+$' }, 'xyz', 'xaz'],
    ['a difference of classes', undefined, { pattern: '^[0-9--4]$' }, '5', '4'],
    ['a class that starts with a bracket', undefined, { pattern: '^[]a]$' }, ']', 'b'],
    ['a negated POSIX class', undefined, { pattern: '^[[:^digit:]]$' }, 'a', '1'],
    ['atomic groups and possessive repeats', undefined, { pattern: '^(?=a)(?>a+)b*+$' }, 'aab', 'aac'],
    ['a script by its name', undefined, { pattern: '^\\p{Greek}+$' }, 'αβ', 'ab'],
    ['no blame from a pattern that only Rust runs', undefined, { pattern: '(?=a)a\\Kb', type: 'string' }, 'ab', 1],
  ])('%s', (_, $schema, schema, good, bad) => {
    const root = $schema === undefined ? {} : { $schema };
    expect(explain(schema, good, root)).toEqual([]);
    expect(explain(schema, bad, root)).toHaveLength(1);
  });

  test.each([
    [{ $ref: '#/$defs/a', $defs: { a: { pattern: '(' } } }, '/$defs/a/pattern'],
    [{ $schema: DRAFT_7, definitions: { a: { pattern: '(' } } }, '/definitions/a/pattern'],
    [{ pattern: '(?>a+)b' }, '/pattern'],
    [{ pattern: 'a{,2}' }, '/pattern'],
    [{ type: [] }, '/type'],
    [{ deprecated: 'yes' }, '/deprecated'],
    [{ dependentRequired: { a: 'b' } }, '/dependentRequired'],
  ])('refuses %j', (schema, pointer) => {
    expect(compileResourceSchema(schema)).toMatchObject({ pointer });
  });

  test('a default in a broken definition that nothing uses does not make it give up', () => {
    const compiled = compileResourceSchema({ type: 'object', $defs: { a: { $ref: '#/nowhere', default: 1 } } });
    expect(compiled.checkPart('/$defs/a', 1, { pointer: '', rule: 'a' })).toEqual([]);
    expect(compiled.check({}, '')).toEqual([]);
  });

  test('__proto__ is an ordinary key', () => {
    const problems = compileResourceSchema(closed({})).check(parseJson('{"__proto__": 1}'), '');
    expect(problems.map(({ pointer }) => pointer)).toEqual(['/__proto__']);
  });

  test('tells write-only and secret properties, through references too', () => {
    const properties = {
      a: { writeOnly: true },
      b: { $ref: '#/$defs/b' },
      apiKey: {},
      c: { format: 'password' },
      d: {},
    };
    const compiled = compileResourceSchema({ properties, $defs: { b: { writeOnly: true } } });
    expect(compiled).toMatchObject({ writeOnly: ['a', 'b'], secret: ['apiKey', 'c'] });
  });
});

describe('a schema cannot hang the run', () => {
  const doubling = Object.fromEntries(
    Array.from({ length: 50 }, (_, i) => [i, { anyOf: [{ $ref: `#/$defs/${i + 1}` }, { $ref: `#/$defs/${i + 1}` }] }]),
  );
  test.each([
    ['a catastrophic pattern', { properties: { a: { pattern: '^(a+)+$' } } }],
    ['references that double at each step', { $ref: '#/$defs/0', $defs: { ...doubling, 50: { type: 'null' } } }],
    ['a reference to itself', { allOf: [{ $ref: '#' }] }],
    ['references in a ring', { $ref: '#/$defs/a', $defs: { a: { $ref: '#/$defs/b' }, b: { $ref: '#/$defs/a' } } }],
  ])('%s is given up, once', (_, schema) => {
    const compiled = compileResourceSchema(schema);
    const rules = [`${'a'.repeat(60)}!`, 'a'].map((a) => compiled.check({ a }, '')[0].rule);
    expect(rules).toEqual(['schema-too-costly', 'schema-too-costly']);
  });

  test('many matches that are each a little slow are given up too', () => {
    const compiled = compileResourceSchema({ pattern: '^(a+)+$' });
    const rules = Array.from({ length: 5000 }, () => compiled.check(`${'a'.repeat(22)}!`, '')[0].rule);
    expect(rules.at(-1)).toBe('schema-too-costly');
  });

  test('a recursive schema checks a large value', () => {
    const tree = compileResourceSchema({ type: ['array', 'integer'], items: { $ref: '#' } });
    const wide = Array.from({ length: 10_000 }, (_, i) => [i]);
    expect(tree.check([wide, 'x'], '').map(({ pointer }) => pointer)).toEqual(['/1']);
  });
});

test.each([
  ...['password', 'adminPassword', 'API_KEY', 'client-secret', 'sasToken', 'githubPAT', 'db_pwd'].map((n) => [n, true]),
  ...['keyPath', 'key', 'passwordLength', 'showSecrets', 'requirePassword', 'compat', 'tokenUrl'].map((n) => [
    n,
    false,
  ]),
])('the name %s holds a secret: %s', (name, expected) => {
  expect(isSecretName(name)).toBe(expected);
});
