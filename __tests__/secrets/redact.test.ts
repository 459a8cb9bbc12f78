import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { redactText } from '../../src/secrets/redact.js';
import { TextIndex } from '../../src/secrets/text-search.js';
import { SECRET_TAINT, SUPPLIED_TAINT, sensitiveOf } from '../support/outcome.js';

const hide = (text, ...secrets) => redactText(text, sensitiveOf(secrets), 'log');
const json = (text) => JSON.stringify(text).slice(1, -1);
const base64 = (text, encoding = 'utf8') => Buffer.from(text, encoding).toString('base64');
const unicode = (character) => `\\u${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`;

const SPELLINGS = {
  plain: (text) => text,
  JSON: json,
  'JSON in JSON': (text) => json(json(text)),
  'JSON as .NET writes it': (text) => text.replace(/[^a-z ]/gi, unicode),
  URL: encodeURIComponent,
  'URL in lower case': (text) => encodeURIComponent(text).replace(/%../g, (escape) => escape.toLowerCase()),
  form: (text) => new URLSearchParams({ '': text }).toString().slice(1),
  'JSON in a URL': (text) => encodeURIComponent(json(text)),
  XML: (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&#34;'),
  'single quotes': (text) => text.replaceAll("'", "''"),
  base64,
  'base64 after one byte': (text) => base64(`a${text}!`),
  'base64 after two bytes': (text) => base64(`u:${text}`),
  'base64 for URLs': (text) => Buffer.from(`>>?${text}`).toString('base64url'),
  'base64 of UTF-16': (text) => base64(`$p=${text}`, 'utf16le'),
};

describe('a secret is taken out of text', () => {
  const characters = fc.constantFrom(...`abXY09 "'\\/%+&<>?~é😀`);
  const secrets = fc.string({ unit: characters, minLength: 4, maxLength: 30 }).map((text) => `Q${text}7`);

  test.each(Object.entries(SPELLINGS))('spelt as %s', (_, spell) => {
    fc.assert(
      fc.property(secrets, (secret) => {
        expect(hide(`sent (${spell(secret)}) twice`, secret)).toBe('sent (<secret>) twice');
      }),
      { seed: 5, numRuns: 150 },
    );
  });

  test.each([
    ['line by line', 'bad line 2: second-line;', ['first-line\r\n  second-line\n}'], 'bad line 2: <secret>;'],
    ['but not the punctuation of its lines', '{ }', ['{\n"a": "first-line"\n}'], '{ }'],
    ['wrapped over two lines', 'is correct-ho\n   rse.', ['correct-horse'], 'is <secret>.'],
    ['keeping the lines around it', 'a\ncorrect-horse\n  b', ['correct-horse'], 'a\n<secret>\n  b'],
    ['with colours inside', 'correct\x1b[31m-horse', ['correct-horse'], '<secret>'],
    ['overlapping another', '(abcdef123456)', ['abcdef12', 'ef123456'], '(<secret>)'],
    ['inside another', '(abcdef123456)', ['cdef12', 'abcdef123456'], '(<secret>)'],
    ['overlapping itself', `(${'ab'.repeat(50)})`, ['ab'.repeat(10)], '(<secret>)'],
    ['less the white space around it', 'got hunter22.', [' hunter22\n'], 'got <secret>.'],
    ['that is a number', 'pin 90210 refused', [90210], 'pin <secret> refused'],
    ['that is a member of an object', 'user:hunter22', [{ user: ['hunter22'] }], 'user:<secret>'],
  ])('%s', (_, text, values, expected) => expect(hide(text, ...values)).toBe(expected));
});

describe('short values neither garble nor leak', () => {
  test.each([
    ['e', "The key 'e' was rejected", "The key '<secret>' was rejected"],
    ['a', 'It is a bad value: a', 'It is a bad value: <secret>'],
    ['12', 'pin=12 on line 120', 'pin=<secret> on line 120'],
    ['1', 'It exited with code 1.', 'It exited with code 1.'],
    ['test', 'the latest test', 'the latest <secret>'],
    ['x7', `header ${base64('x7')}`, 'header <secret>'],
    ['k9$z', 'ak9$zb', 'a<secret>b'],
  ])('secret %s', (secret, text, expected) => expect(hide(text, secret)).toBe(expected));

  test('a supplied value', () => {
    const publish = (text) => redactText(text, sensitiveOf([], ['12', 'prod']), 'published');
    expect(publish("exit code 12 in production for '12'")).toBe("exit code 12 in production for '<parameter site>'");
    expect(publish('no prod here')).toBe('no <parameter site> here');
  });
});

test('a supplied value is in the log and is not published', () => {
  const sensitive = sensitiveOf([], ['contoso-web']);
  expect(redactText('at contoso-web', sensitive, 'log')).toBe('at contoso-web');
  expect(redactText('at contoso-web', sensitive, 'published')).toBe('at <parameter site>');
});

test('a supplied value that the log would have to respell is left out of it', () => {
  expect(redactText('at contoso\x07web', sensitiveOf([], ['contoso\x07web']), 'log')).toBe('at <parameter site>');
});

test('a supplied value with a secret in it is not left in the log in part', () => {
  expect(redactText('at db;key=hunter22;ssl', sensitiveOf(['hunter22'], ['db;key=hunter22;ssl']), 'log')).toBe(
    'at <parameter site>',
  );
});

test('what is registered between two calls counts, a value that turns out to be secret included', () => {
  const sensitive = sensitiveOf();
  sensitive.add('first-value', SUPPLIED_TAINT);
  expect(redactText('first-value, later-value', sensitive, 'log')).toBe('first-value, later-value');
  sensitive.add('first-value', SECRET_TAINT);
  expect(redactText('first-value, later-value', sensitive, 'log')).toBe('<secret>, later-value');
  sensitive.add('later-value', SECRET_TAINT);
  expect(redactText('first-value, later-value', sensitive, 'log')).toBe('<secret>, <secret>');
});

test('the index finds just what a plain search finds', () => {
  const word = (minLength, maxLength) => fc.string({ unit: fc.constantFrom('a', 'b', 'é'), minLength, maxLength });
  fc.assert(
    fc.property(fc.uniqueArray(word(1, 7), { maxLength: 12 }), word(0, 60), (patterns, text) => {
      const index = new TextIndex();
      for (const pattern of patterns) index.set(pattern, pattern);
      const found = [];
      index.search(text, (start, end, pattern) => found.push(`${start}-${end} ${pattern}`));
      const expected = patterns.flatMap((pattern) =>
        [...text].flatMap((_, at) => (text.startsWith(pattern, at) ? [`${at}-${at + pattern.length} ${pattern}`] : [])),
      );
      expect(found.sort()).toEqual(expected.sort());
    }),
    { seed: 5, numRuns: 300 },
  );
});
