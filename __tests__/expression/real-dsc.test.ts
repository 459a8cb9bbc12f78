/** Confirms the case tables against the dsc on PATH, which must be a 3.2 release. */
import { availableParallelism } from 'node:os';
import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import pLimit from 'p-limit';
import which from 'which';
import { evaluate } from '../../src/expression/evaluate.js';
import { parseJson, stringifyJson } from '../../src/value/json.js';
import { get, typeOf } from '../../src/value/value.js';
import { makeRepo, SCHEMA } from '../support/repo.js';
import { describeWith } from '../support/tools.js';
import { FAMILIES } from './cases/index.js';
import { DOCUMENT, MACHINE, makeContext } from './fixture.js';

const members = Object.entries(DOCUMENT.functions).map(([name, { parameters, outputType, body }]) => [
  name,
  { parameters, output: { type: outputType, value: body } },
]);
const BASE = { ...DOCUMENT, $schema: SCHEMA, functions: [{ namespace: 'my', members: Object.fromEntries(members) }] };

describeWith('dsc')('the real dsc', () => {
  const limit = pLimit(availableParallelism());
  // With nothing to discover, dsc starts in a few milliseconds.
  const nowhere = makeRepo();
  const env = { PATH: nowhere, DSC_RESOURCE_PATH: nowhere, GATE_COLOUR: 'teal' };

  async function run(sections) {
    const input = JSON.stringify({ ...BASE, resources: [], ...sections });
    const args = ['config', 'get', '--file', '-', '--output-format', 'json'];
    const { failed, stdout, stderr } = await limit(() => execa(which.sync('dsc'), args, { input, env, reject: false }));
    return { failed, stderr, outputs: failed ? undefined : get(parseJson(stdout), 'outputs') };
  }

  /** An output has a declared type, which null and floats fit whatever it is. */
  function outputOf({ text, json }) {
    return { type: typeOf(parseJson(json)).replace(/null|float/, 'int'), value: text };
  }

  /** A condition may give any value, so nothing but its evaluation can fail. */
  async function fails(text) {
    return (await run({ outputs: { probe: { type: 'string', value: 'x', condition: text } } })).failed;
  }

  const { REPAIRED_BY_DSC, POSIX_PATHS, ...portable } = FAMILIES;
  const families = Object.entries(process.platform === 'win32' ? portable : { ...portable, POSIX_PATHS });
  const marked = (marks) => families.flatMap(([, cases]) => cases).filter(({ mark }) => marks.includes(mark));

  test.each(families)('gives the values of %s', async (_, all) => {
    const cases = all.filter(({ mark }) => mark === '' || mark === '?');
    const { failed, stderr, outputs } = await run({ outputs: { ...cases.map(outputOf) } });
    expect(failed ? stderr : '').toBe('');
    const given = cases.map(({ text }, index) => [text, stringifyJson(outputs[index])]);
    expect(given).toEqual(cases.map(({ text, json }) => [text, json]));
  });

  // dsc stops at its first failure, so these need a process each.
  test('fails on every case that is marked as failing', async () => {
    const texts = marked(['!']).map(({ text }) => text);
    const failures = await Promise.all(texts.map(fails));
    expect(texts.filter((_, index) => !failures[index])).toEqual([]);
  });

  test.each(marked(['~']))('goes wrong on $text', async (wrong) => {
    const { failed, outputs } = await run({ outputs: { probe: outputOf(wrong) } });
    expect(failed ? 'a failure' : stringifyJson(outputs.probe)).not.toBe(wrong.json);
  });

  test.each(REPAIRED_BY_DSC)('lets $text pass', async ({ text }) => {
    expect(await fails(text)).toBe(false);
  });

  test('formats the time as we do', async () => {
    const tokens = 'yyyy yy y MMMM MMM MM M dddd ddd dd d HH H mm m ss s zzz tt t Z %%';
    const codes =
      '%Y %C %q %b %h %B %e %-e %0e %_j %j %a %A %w %u %U %W %G %g %V %D %x %F %v %k %I %l %P %p %R %T %X %r %c %Z %z %:z %n %t';
    const text = `[utcNow('%FT%T%.3fZ|${tokens} ${codes}')]`;
    const { outputs } = await run({
      parameters: { time: { type: 'string', defaultValue: text } },
      outputs: { time: { type: 'string', value: "[parameters('time')]" } },
    });
    const machine = { ...MACHINE, now: () => new Date(outputs.time.split('|')[0]) };
    expect(evaluate(text, makeContext({ machine, position: 'default' })).value).toBe(outputs.time);
  });

  test('gives back text that is written as the advice says', async () => {
    const texts = ['[section]', "[bool](Test-Path 'a')", "[main]\r\nname='x'\n\n\tb\n", '  [indented]', '\n[x]'];
    const advised = (text) => (/^\[.*$/.test(text) ? `[${text}` : `[concat('', '${text.replaceAll("'", "''")}')]`);
    const { outputs } = await run({ outputs: { ...texts.map((text) => ({ type: 'string', value: advised(text) })) } });
    expect(texts.map((_, index) => outputs[index])).toEqual(texts);
  });
});
