import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { newDigestSettings } from '../../../src/commands/plan/digests.js';
import { cli, PROJECT } from '../../support/bundle.js';
import { after, item } from '../../support/embedded.js';
import { makeRepo } from '../../support/repo.js';
import { example, readCommand, SECTIONS } from '../../support/manual.js';
import { makeSite, mismatches } from './site.js';

const PASSWORD = 'tr0ub4dor-and-3';
const MACHINE_TEXT = `port=80\nonly the machine has this\npassword=Mach1ne-s3cret\n`;
const fields = { parameters: { pw: { type: 'secureString' }, host: { type: 'string' } } };
const given = (pw = PASSWORD, host = 'db7.internal') => ['--parameters', JSON.stringify({ pw, host })];

const RESOURCES = [
  item('secret', { value: "[parameters('pw')]" }),
  item('supplied', { value: "[parameters('host')]" }),
  item("[concat('on ', parameters('host'))]", { key: 'named' }),
  item('text', { value: 'port=443\n' }),
  item('removed', { _exist: false }),
  item('follows', {}, after('text')),
];
const VALUES = { secret: 'the-old-passw0rd', supplied: 'db6.internal', text: MACHINE_TEXT, removed: 1, follows: 'new' };
const sensitiveSite = () => makeSite(RESOURCES, VALUES, { fields });

test('a plan holds no secret, no withheld value and no line of the machine, yet tells when they differ', () => {
  const site = sensitiveSite();
  site.plan(...given());
  const withheld = [PASSWORD, 'the-old-passw0rd', 'db7.internal', 'db6.internal', 'only the machine', 'Mach1ne'];
  const hashes = withheld.map((text) => createHash('sha256').update(text).digest('hex'));
  expect([...withheld, ...hashes].filter((text) => site.text().includes(text))).toEqual([]);
  const [secret] = JSON.parse(site.text()).instances;
  expect(secret.changes).toEqual([{ property: 'value', previewed: { secret: true } }]);
  expect(secret.properties[1].desired).toEqual({ secret: true });

  site.store.put('text', { value: MACHINE_TEXT.replace('only', 'now') });
  expect(mismatches(site.apply(...given(PASSWORD, 'db8.internal')))).toEqual([
    "'supplied' has another desired value for 'value' than the plan",
    expect.stringMatching(/^'on .*' would be set/),
    "'text' now holds neither the previewed value of 'value' nor the desired one",
  ]);
  // No digest rests on a secret, so other secrets fit the same plan.
  site.store.put('text', { value: MACHINE_TEXT.replace('Mach1ne', 'An0ther') });
  expect(mismatches(site.apply(...given('a-rotated-passw0rd')))).toEqual([]);
  expect(site.store.changes()).toHaveLength(5);
});

test('the other parts of a text that holds a secret are checked, and a name may hold a secret', () => {
  const text = (port) => ({
    value: `[concat(parameters('host'), ':${port} ', tryGet(parameters('pw'), 'secureString'))]`,
  });
  const named = item("[concat('for ', parameters('login'))]", { key: 'named' });
  const parameters = { ...fields.parameters, login: { type: 'string' } };
  const site = makeSite([item('a', text(80)), named], {}, { fields: { parameters } });
  const args = (pw, host) => ['--parameters', JSON.stringify({ pw, host, login: PASSWORD })];
  site.plan(...args(PASSWORD, 'db7.internal'));
  expect(site.text()).not.toMatch(/tr0ub|db7|addressDigest/);
  const refusal = ["'a' has another desired value for 'value' than the plan"];
  expect(mismatches(site.apply(...args(PASSWORD, 'db8.internal')))).toEqual(refusal);
  site.edit([item('a', text(81)), named]);
  expect(mismatches(site.apply(...args(PASSWORD, 'db7.internal')))).toEqual(refusal);
  site.edit([item('a', text(80)), named]);
  expect(site.apply(...args('a-rotated-passw0rd', 'db7.internal')).status).toBe(0);
  expect(site.store.changes()).toEqual(['set a', 'set named']);
});

test('a plan of format 1 is still applied', () => {
  const site = sensitiveSite();
  site.plan(...given(), '--report-file', 'report.json');
  const { os } = JSON.parse(readFileSync(join(site.root, 'report.json'), 'utf8')).machine;
  const kept = readFileSync(join(PROJECT, '__tests__/commands/plan/format-1.json'), 'utf8');
  writeFileSync(site.file, kept.replace('linux x64', os));
  expect(mismatches(site.apply(...given()))).toEqual([]);
  expect(site.store.changes()).toHaveLength(5);
});

test('a cut, foreign or missing file is a clear error, and a byte-order mark is none', () => {
  const site = makeSite([item('a')]);
  expect(site.cli('apply')).toMatchObject({ status: 2, stderr: expect.stringContaining('does not exist') });
  site.plan();
  const whole = site.text();
  for (const [text, cause] of [
    [whole.slice(0, -20), 'cut short'],
    ['{"version":1,"mode":"what-if"}', 'is not a dsc-gate plan'],
    [whole.replace('"version": 1', '"version": 2'), 'format version 1'],
    [whole.replace('"set"', '"all"'), "damaged at '/instances/0/action'"],
  ]) {
    writeFileSync(site.file, text);
    expect(site.cli('apply')).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  }
  expect(site.store.changes()).toEqual([]);
  writeFileSync(site.file, `\ufeff${whole.replaceAll('\n', '\r\n')}`);
  expect(site.apply().status).toBe(0);
});

test("a plan replaces no file of the user's, no report replaces it, and a failed what-if leaves none", () => {
  const site = makeSite([item('a')]);
  writeFileSync(site.file, '{"my":"notes, kept"}');
  expect(site.cli('what-if')).toMatchObject({ status: 2, stderr: expect.stringContaining('is not a dsc-gate plan') });
  writeFileSync(site.file, '');
  site.plan();
  expect(site.cli('apply', '--report-file', 'plan.json').stderr).toContain('is an input of this run');
  expect(site.cli('test').stderr).toContain('only in the modes what-if and apply');
  site.edit([item('a'), item('b', { failsOn: 'get' })]);
  site.plan('--fail-on', 'never');
  expect(existsSync(site.file)).toBe(false);
});

test("the manual's two commands pass", () => {
  const { fences } = SECTIONS.find(({ title }) => title === 'Writing and applying a plan');
  const root = makeRepo({ [fences[0].file]: fences[0].content });
  const commands = example('docs/plans.md', 'Writing and applying a plan', 'sh').trim().split(' && ');
  expect(commands.map((line) => cli(root, readCommand(line).args).status)).toEqual([0, 0]);
});

test('the cost of a digest falls with their number, down to a floor', () => {
  expect([1, 64, 65, 512, 50_000].map((count) => newDigestSettings(count).cost)).toEqual([
    32768, 32768, 16384, 4096, 4096,
  ]);
});
