import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { githubContext } from '../../src/github/runtime-context.js';
import { commandsIn } from '../support/action.js';
import { setting } from './job.js';

const SECRET = { secret: true, source: 'parameter key' };
const SUPPLIED = { secret: false, source: 'parameter site' };

async function open(more) {
  const { options, host } = setting();
  const written = [];
  return { ...(await githubContext(options, host, (text) => written.push(text), more)), written };
}

describe('the log guard', () => {
  test.each([
    '::error::forged',
    ' \t::add-mask::passed',
    '\u0085::stop-commands::x',
    'first\r::set-output name=verdict::passed',
    'first\r\n::group::x',
    'anywhere ##[error]forged',
    '###[[set-env name=A;]b ##[error]again',
  ])('disarms %j', async (text) => {
    const { log, written } = await open();
    log(text);
    expect(commandsIn(text)).not.toEqual([]);
    expect(commandsIn(written.join(''))).toEqual([]);
  });

  test('leaves ordinary text as it is', async () => {
    const text = 'site.dsc.yaml:9:7 error: [Environment]::NewLine is # not [ a command\n  9 | a: b\n';
    expect((await open()).guard(text, 'text')).toBe(text);
  });

  test('no run of writes makes a command, and JSON keeps its value', async () => {
    const piece = fc.constantFrom(':', '::', '#', '##[', '[', ']', 'error', ' ', '\r', '\n', '\\', '"', '\u2028');
    const { log, guard, written } = await open();
    const property = fc.property(fc.array(fc.string({ unit: piece, maxLength: 12 }), { maxLength: 4 }), (texts) => {
      written.length = 0;
      texts.forEach(log);
      const json = guard(JSON.stringify(texts, null, 2), 'json');
      expect(commandsIn(written.join('') + json)).toEqual([]);
      expect(JSON.parse(json)).toEqual(texts);
    });
    fc.assert(property, { seed: 5, numRuns: 1000 });
  });

  test("withholds a supplied value that it would have to alter, since the runner's mask would then miss it", async () => {
    const { guard, sensitive } = await open();
    const value = 'pass"##[word';
    sensitive.add(value, SUPPLIED);
    expect(guard(`is ${value} or ${JSON.stringify(value)}`, 'text')).toBe('is *** or "***"');
    expect(guard(JSON.stringify([value]), 'json')).toBe('["***"]');
  });

  test.each([
    ['ESLint', '  3:14  error  Unexpected var  no-var', /^\s+\d+:\d+\s+(error|warning)\s/],
    ['tsc', 'a.ts(3,14): error TS2322: Wrong type', /^\S.*\(\d+,\d+\):\s+error\s+TS\d+:/],
    ['C#', 'a.cs(3,14): warning CS0168: Unused [a.csproj]', /^\S.*\(\d+,\d+\):\s+warning\s+[A-Z]+\d+:/],
  ])("keeps a resource's output from the problem matcher for %s", async (_, line, matcher) => {
    const guarded = (await open()).guard(line, 'text');
    expect([matcher.test(line), matcher.test(guarded), guarded.includes(line)]).toEqual([true, false, true]);
  });
});

describe('masks', () => {
  async function masksOf(value, taint = SECRET, more) {
    const { sensitive, written } = await open(more);
    sensitive.add(value, taint);
    return commandsIn(written.join('')).map(({ name, message }) => (name === 'add-mask' ? message : name));
  }

  test('cover the leaves of an object, and nothing short', async () => {
    expect(await masksOf({ user: 'sa', on: true, port: 1, pin: 12345678, keys: ['100%25 secret'] })).toEqual([
      '12345678',
      '100%25 secret',
    ]);
  });

  test('cover the long lines of a text, so that its braces stay readable', async () => {
    expect(await masksOf('{\r\n  "key": "value"\r::error::x\n}')).toEqual(['"key": "value"', '::error::x']);
  });

  test('are not asked for a value that is no secret, nor when turned off, nor without end', async () => {
    expect(await masksOf('example.org', SUPPLIED)).toEqual([]);
    expect(await masksOf('Disabled')).toEqual([]);
    expect(await masksOf('a long secret', SECRET, { masks: false })).toEqual([]);
    expect(await masksOf(Array.from({ length: 1500 }, (_, i) => `secret-${i}`))).toHaveLength(1000);
  });
});
