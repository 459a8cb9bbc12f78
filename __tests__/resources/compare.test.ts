import { createHash } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { secretsOf } from '../../src/resources/protocol/test-result.js';
import { compare } from '../../src/resources/compare/compare.js';
import { pairsUp } from '../../src/resources/compare/pairing.js';
import { SensitiveValues } from '../../src/secrets/sensitive.js';
import { parseJson } from '../../src/value/json.js';

const differs = (desired, actual) => compare({ v: desired }, { v: actual }).differing.length > 0;

test.each([
  ['1', '1.0', false],
  ['"1"', '1', true],
  ['"a"', '"A"', true],
  ['null', 'null', false],
  ['"null"', 'null', true],
  ['9007199254740993', '9007199254740992', true],
  ['9007199254740992', '9007199254740992.0', false],
  ['[1.5]', '[1.55]', true],
  ['["a","a"]', '["a","b"]', true],
  ['["a","b"]', '["b","a"]', false],
  ['[[1,2],[3]]', '[[3],[2,1]]', false],
  ['[{"a":1},{"a":1,"b":2}]', '[{"a":1,"b":2},{"a":1,"b":3}]', false],
  ['[{"a":1}]', '[{"a":1},{"a":1}]', true],
  ['{}', '1', true],
  ['{"a":null}', '{}', true],
  ['{"a":1}', '{"a":1,"_exist":false}', true],
  ['{"a":1,"_exist":false}', '{"_exist":false}', true],
  ['[{"a":1,"_exist":false}]', '[{"a":2,"_exist":false}]', true],
  ['[{"a":1,"_exist":true},{"a":2,"_exist":true}]', '[{"a":2},{"a":1}]', false],
  ['{"constructor":1}', '{}', true],
  ['{"$schema":"x","_name":"y"}', '{}', true],
])('C4 %s against %s differs: %s', (desired, actual, expected) => {
  expect(differs(parseJson(desired), parseJson(actual))).toBe(expected);
});

test.each([
  [{ b: 1, a: 1 }, { _exist: false }, ['b', 'a', '_exist']],
  [{ a: 1, _exist: false }, { a: 2 }, ['_exist']],
  [{ _exist: true }, { _exist: null }, []],
  [{ _purge: false }, {}, []],
  [{}, [], ['_exist']],
])('%j against %j gives %j', (desired, actual, differing) => {
  expect(compare(desired, actual)).toEqual({ differing, uncompared: [], secretOnly: [] });
});

describe('secrets', () => {
  const sensitive = new SensitiveValues();
  sensitive.add('s3', { secret: true, source: 'parameter key' });
  const options = { secure: new Set(['v']), sensitive };
  const outcome = (desired, actual) => {
    const { differing, uncompared } = compare({ v: desired }, actual === undefined ? {} : { v: actual }, options);
    return differing.length > 0 ? 'different' : uncompared.length > 0 ? 'unsure' : 'same';
  };

  test.each([['s3'], [{ secureString: 's3' }]])('%j hides no drift beside it', (key) => {
    expect(outcome({ user: 'a', key }, { user: 'a', key })).toBe('same');
    expect(outcome({ user: 'a', key }, { user: 'a' })).toBe('unsure');
    expect(outcome({ user: 'a', key }, { user: 'b' })).toBe('different');
    expect(outcome([key, 'a'], ['a', '***'])).toBe('unsure');
    expect(outcome([key, 'a'], ['b', '***'])).toBe('different');
    expect(outcome([{ user: 'a', key }, { user: 'b' }], [{ user: 'b' }, { user: 'a' }])).toBe('unsure');
    expect(outcome({ key, on: true }, undefined)).toBe('unsure');
    expect(outcome([{ user: 'a', key }], [{ user: 'a', key: 'other' }])).toBe('different');
  });

  test('a secret that looks like a hash is compared with another of its kind', () => {
    expect(outcome({ secureString: 'ab'.repeat(32) }, 'cd'.repeat(32))).toBe('different');
    expect(outcome({ secureString: 'word' }, 'cd'.repeat(32))).toBe('unsure');
  });

  test.each([
    ['a text that holds a secret', 'tls=on;key=s3'],
    ['a hexadecimal key', { secureString: '0a1b2c3d4e5f60718293' }],
  ])('only its own digest stands for %s', (_, desired) => {
    for (const algorithm of ['md5', 'sha1', 'sha256']) {
      const digest = (text) => createHash(algorithm).update(text).digest('hex');
      expect(outcome(desired, digest(desired.secureString ?? desired))).toBe('unsure');
      expect(outcome(desired, digest('another'))).toBe('different');
    }
  });

  test('the members of a secure object are compared one by one', () => {
    const login = { secureObject: { user: 'a', key: 'b' } };
    expect(outcome(login, { user: 'a', key: 'b' })).toBe('same');
    expect(outcome(login, { user: 'a' })).toBe('unsure');
    expect(outcome(login, { user: 'c' })).toBe('different');
  });
});

const kim = (password, user = 'kim') => ({ user, password });

test.each([
  [{ login: kim('tusk') }, { login: kim('****') }, 'uncompared'],
  [{ login: kim('tusk') }, { login: { user: 'kim' } }, 'uncompared'],
  [{ login: kim('tusk') }, { login: kim('horn') }, 'secretOnly'],
  [{ login: kim('tusk') }, { login: kim('****', 'lee') }, 'differing'],
  [{ login: kim('kim') }, { login: { password: '****' } }, 'differing'],
  [{ login: kim('tusk') }, {}, 'differing'],
  [{ users: [kim('a'), kim('b', 'lee')] }, { users: [kim('***', 'lee'), kim('***')] }, 'uncompared'],
  [{ env: [{ name: 'DB_PASS', value: 'tusk' }] }, { env: [{ name: 'DB_PASS', value: '***' }] }, 'uncompared'],
  [{ DB_PASS: 'tusk' }, {}, 'uncompared'],
  [{ MAPS_KEY: 'tusk' }, { MAPS_KEY: '****' }, 'uncompared'],
  [{ MAPS_KEY: 'tusk' }, { MAPS_KEY: 'horn' }, 'differing'],
  [{ MAPS_KEY: 'tusk' }, {}, 'differing'],
  [{ render_pass: 'shadow' }, { render_pass: 'ab'.repeat(16) }, 'differing'],
  [{ site: { grpc_pass: 'backend' } }, { site: {} }, 'differing'],
  [{ maxTokens: 'many' }, {}, 'differing'],
  [{ existingSecret: 'tls' }, { existingSecret: 'old' }, 'differing'],
])('by names alone, %j against %j is %s', (properties, actual, kind) => {
  const keys = Object.keys(properties);
  expect(compare(properties, actual, { secure: secretsOf({ properties, secureProperties: [] }, []) })).toEqual({
    differing: kind === 'uncompared' ? [] : keys,
    uncompared: kind === 'uncompared' ? keys : [],
    secretOnly: kind === 'secretOnly' ? keys : [],
  });
});

test('a long list of objects pairs up in any order', () => {
  const items = Array.from({ length: 20_000 }, (_, id) => ({ kind: 'rule', id }));
  expect(differs(items, items.toReversed())).toBe(false);
  expect(differs(items, [...items.slice(1), { kind: 'rule', id: -1 }])).toBe(true);
});

test.each([
  ['a nested key', (id) => ({ kind: 'rule', match: { id } })],
  ['a combination of keys', (id) => ({ x: id % 10, y: Math.floor(id / 10) % 10, z: Math.floor(id / 100) })],
  ['a list', (id) => ({ ports: [{ id }, { id: -1 }] })],
  ['a key of their own', (id) => ({ [`key${id}`]: true })],
  ['nothing', (id) => ({ even: id % 2 === 0 })],
])('objects that are told apart by %s pair up with a few comparisons each', (_title, make) => {
  const desired = Array.from({ length: 2000 }, (_, id) => make(id));
  const actual = desired.map((item) => ({ ...item, extra: 1 })).reverse();
  let comparisons = 0;
  const fits = (a, b) => (comparisons++, !differs(a, b));
  expect(pairsUp(desired, actual, { fits, isWildcard: () => false })).toBe(true);
  expect(comparisons).toBeLessThanOrEqual(2 * desired.length);
});

describe('properties', () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(0, 1, '1', null),
      fc.array(tie('value'), { maxLength: 4 }),
      tie('object'),
    ),
    object: fc.dictionary(fc.constantFrom('a', 'b', 'c'), tie('value'), { maxKeys: 3 }),
  }));
  const isObject = (item) => typeof item === 'object' && item !== null && !Array.isArray(item);

  /** The definition itself, which tries every pairing. */
  function meets(desired, actual) {
    if (isObject(desired))
      return isObject(actual) && Object.keys(desired).every((key) => meets(desired[key], actual[key]));
    if (!Array.isArray(desired)) return desired === actual;
    if (!Array.isArray(actual) || desired.length !== actual.length) return false;
    return (
      desired.length === 0 ||
      actual.some((item, i) => meets(desired[0], item) && meets(desired.slice(1), actual.toSpliced(i, 1)))
    );
  }
  const disguised = (item) => {
    if (Array.isArray(item)) return item.map(disguised).reverse();
    return isObject(item)
      ? { extra: 1, ...Object.fromEntries(Object.entries(item).map(([key, part]) => [key, disguised(part)])) }
      : item;
  };
  const settings = { seed: 20270102, numRuns: 1500 };

  test('a value matches itself, whatever the order of its arrays and the keys added to it', () => {
    fc.assert(
      fc.property(value, (item) => !differs(item, disguised(item))),
      settings,
    );
  });

  test('the result is that of trying every pairing', () => {
    const items = (keys) =>
      fc.array(fc.dictionary(fc.constantFrom('a', 'b', 'c'), fc.constantFrom(0, 0, 0, 1), keys), {
        minLength: 5,
        maxLength: 5,
      });
    const pairs = fc.oneof(fc.tuple(value, value), fc.tuple(items({ maxKeys: 2 }), items({ minKeys: 2 })));
    const outcomes = new Set();
    const agrees = ([desired, actual]) => {
      outcomes.add(`${desired?.length === 5} ${meets(desired, actual)}`);
      return differs(desired, actual) === !meets(desired, actual);
    };
    fc.assert(fc.property(pairs, agrees), settings);
    expect(outcomes.size).toBe(4);
  });
});
