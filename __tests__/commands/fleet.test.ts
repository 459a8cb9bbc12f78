import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import MarkdownIt from 'markdown-it';
import { cli, PROJECT, report } from '../support/bundle.js';
import { compliant, drifted, failed, FLEET_SITE, realReport } from '../support/fleet.js';
import { example, readCommand } from '../support/manual.js';
import { makeRepo } from '../support/repo.js';
import { makeStore } from '../support/store.js';

const filesOf = (reports) => Object.fromEntries(reports.map((one, index) => [`r/${index}.json`, one]));
const joined = (reports, ...flags) => report(makeRepo(filesOf(reports)), ['report', 'r', ...flags]);
const statuses = ({ machines }) => machines.map(({ name, status }) => `${name} ${status}`);
const rules = ({ findings }) => findings.map(({ rule }) => rule);

test('a report has its time, its commit and its label', () => {
  const repo = makeRepo({ ...FLEET_SITE, '.git/HEAD': 'd'.repeat(40) });
  const { time, commit, label } = report(repo, ['test', '--label', 'web'], makeStore().env);
  expect([commit, label]).toEqual(['d'.repeat(40), 'web']);
  expect(Math.abs(Date.now() - Date.parse(time))).toBeLessThan(600_000);
});

test('the environment of a run reaches its report and the overview', () => {
  const repo = makeRepo({ ...FLEET_SITE, '.dsc-gate.yml': 'environments:\n  prod:\n    paths: [site.dsc.yaml]\n' });
  cli(repo, ['test', '--environment', 'prod', '--report-file', 'out.json'], makeStore({ motd: 'new' }).env);
  expect(JSON.parse(readFileSync(join(repo, 'out.json'), 'utf8')).environment).toBe('prod');
  expect(report(repo, ['report', 'out.json']).machines).toMatchObject([{ environments: ['prod'] }]);
});

test('a blank --expect is misuse', () => {
  const { status, stderr } = cli(makeRepo({ 'a.json': compliant('a') }), ['report', 'a.json', '--expect', '']);
  expect([status, stderr]).toEqual([2, expect.stringContaining('names no machine')]);
});

test("the manual's overview is what is printed", () => {
  const facts = { time: '2027-01-04T05:17:09.120Z', commit: '4f2a9c1'.padEnd(40, '0') };
  const reports = [compliant('web-01', facts), drifted('web-02', facts), drifted('web-03', facts)];
  const repo = makeRepo(Object.fromEntries(reports.map((one) => [`reports/${one.machine.name}.json`, one])));
  const { args } = readCommand(example('docs/fleets.md', 'Join the reports', 'console'));
  expect(cli(repo, args)).toEqual({
    status: 1,
    stdout: example('docs/fleets.md', 'Join the reports', 'text'),
    stderr: '',
  });
});

test('a difference is listed once, with the machines of each value', () => {
  const { differences, status } = joined([drifted('a'), drifted('b', { actual: 'other' }), drifted('c'), drifted('c')]);
  const values = [
    { desired: 'new', actual: 'old', machines: ['a', 'c'] },
    { desired: 'new', actual: 'other', machines: ['b'] },
  ];
  expect(differences).toMatchObject([{ name: 'motd', property: 'value', machines: ['a', 'b', 'c'], values }]);
  expect(status).toBe(1);
});

test('a missing resource is one failure, on all its machines', () => {
  const site = makeRepo({ 'site.dsc.yaml': FLEET_SITE['site.dsc.yaml'] });
  const reports = ['a', 'b'].map((RUNNER_NAME) => report(site, ['test'], { RUNNER_NAME }));
  expect(joined(reports).failures).toMatchObject([
    { message: expect.stringContaining('Test/Store'), machines: ['a', 'b'] },
  ]);
});

test('a 64-bit integer keeps its digits', () => {
  const text = JSON.stringify(drifted('a', { actual: 7 })).replace('"actual":7', '"actual":9007199254740993');
  expect(cli(makeRepo({ 'a.json': text }), ['report', 'a.json']).stdout).toContain('9007199254740993');
});

describe('no report hides a failure', () => {
  test.each([
    ['a later run', [drifted('a', { time: '2027-01-01' }), compliant('A', { time: '2027-01-02' })], ['a drifted']],
    ['another environment', [compliant('a', { environment: 'x' }), failed('a', { environment: 'y' })], ['a failed']],
    [
      'another label',
      [compliant('a', { label: 'x' }), failed('a', { label: 'y' })],
      ['a (y) failed', 'a (x) compliant'],
    ],
    [
      'a hosted runner of the same name',
      [drifted('h', { hosted: true }), compliant('h', { hosted: true })],
      ['h (r/0.json) drifted', 'h (r/1.json) compliant'],
    ],
    ['a what-if that passed', [{ ...realReport('what-if', 'old'), machine: compliant('a').machine }], ['a drifted']],
    ['a run that never started', [compliant('a'), failed('', { machine: undefined, label: 'a' })], ['a failed']],
    ['a failed verdict alone', [compliant('a', { verdict: 'failed' })], ['a failed']],
  ])('%s', (_, reports, expected) => {
    const overview = joined(reports);
    expect([overview.status, statuses(overview)]).toEqual([1, expected]);
  });
});

test('expect takes names and labels, in any letter case, and as a JSON array', () => {
  const reports = [compliant('WEB-01'), compliant('GitHub Actions 2', { hosted: true, label: 'build' })];
  expect(joined(reports, '--expect', '["web-01", "build"]')).toMatchObject({ status: 0, compliant: true });
  const overview = joined(reports, '--expect', 'web-01\r\nweb-02,', '--fail-on', 'never');
  expect([overview.status, rules(overview), statuses(overview)[0]]).toEqual([1, ['missing-report'], 'web-02 missing']);
});

test('a report of validate is no compliance', () => {
  const validated = { ...realReport('validate', 'new'), label: 'b' };
  expect(joined([validated])).toMatchObject({ status: 1, machines: [] });
  expect(statuses(joined([compliant('a'), validated], '--expect', 'a,b'))).toEqual(['b missing', 'a compliant']);
  expect(joined([compliant('a'), validated])).toMatchObject({ status: 0, compliant: false });
});

test('a partial run and a pending restart pass, but are no compliance', () => {
  const overview = joined([compliant('a', { partial: true }), compliant('b', { restarts: ['system'] })]);
  expect([overview.status, overview.compliant, statuses(overview)]).toEqual([
    0,
    false,
    ['b restart-pending', 'a partial'],
  ]);
});

test('a shard without documents changes nothing', () => {
  const empty = compliant('', { machine: undefined, instances: [] });
  expect(joined([compliant('a'), empty])).toMatchObject({ status: 0, compliant: true });
});

test.each([
  [[drifted('a')], ['--no-fail-on-drift'], 0],
  [[drifted('a'), failed('b')], ['--no-fail-on-drift'], 1],
  [[drifted('a'), failed('b')], ['--fail-on', 'never'], 0],
  [[failed('b', { mode: 'apply' })], ['--fail-on', 'never'], 1],
])('the verdict follows the options: %#', (reports, flags, status) => {
  expect(joined(reports, ...flags)).toMatchObject({ status, compliant: false });
});

test('cut and foreign files are findings, and the others are still shown', () => {
  const good = compliant('a');
  const bad = ['', JSON.stringify(good).slice(0, 200), 'null', { name: 'x' }, { ...good, version: 2 }];
  const overview = joined([...bad, { ...good, instances: [null] }, good]);
  const causes = ['is empty', 'cut short', 'not a dsc-gate', 'not a dsc-gate', 'format 2', "'/instances/0'"];
  expect(overview.findings.map(({ message }) => message)).toEqual(causes.map((text) => expect.stringContaining(text)));
  expect([overview.status, statuses(overview)]).toEqual([1, ['a compliant']]);
});

test('a released report opens, and so do those that PowerShell saved', () => {
  const released = readFileSync(join(PROJECT, '__tests__/report/fixtures/format-1/report.json'));
  const marked = (name) => `\ufeff${JSON.stringify(compliant(name))}\r\n`;
  const overview = joined([released, marked('é'), Buffer.from(marked('ü'), 'utf16le')]);
  expect([overview.findings, overview.machines.length]).toEqual([[], 3]);
  expect(statuses(overview)).toEqual(expect.arrayContaining(['é compliant', 'ü compliant']));
});

test('paths are files, folders, globs and exclusions, and each file counts once', () => {
  const repo = makeRepo({
    '.gitignore': '*',
    'r [1]/a/report.json': compliant('a'),
    'r [1]/a/log.txt': 'text',
    'r [1]/b/report.JSON': compliant('b'),
    'r [1]/old/report.json': drifted('a'),
  });
  for (const paths of [['r [1]'], ['r [1]/*'], ['r [1]/**/*.{json,JSON}', 'r [1]/a/report.json']]) {
    expect(report(repo, ['report', ...paths, '!r [1]/old'])).toMatchObject({ status: 0, summary: { reports: 2 } });
  }
  expect(rules(report(repo, ['report', 'absent']))).toEqual(['missing-report', 'nothing-checked']);
  expect(cli(repo, ['report']).status).toBe(2);
});

test("the overview replaces an earlier one, and never a machine's report", () => {
  const repo = makeRepo(filesOf([compliant('a')]));
  const write = (file) => cli(repo, ['report', 'r', '--report-file', file]).status;
  expect([write('r/all.json'), write('r/all.json'), write('r/0.json')]).toEqual([0, 0, 2]);
  expect(JSON.parse(readFileSync(join(repo, 'r/0.json'), 'utf8')).mode).toBe('test');
});

test('text from reports stays text', () => {
  const text = '\n::error::x ##[error]y \u001b[2J ``` <img src=x> [a](b) @team\n# h';
  const one = drifted(`m${text}`.replace('>', ''), {
    actual: text,
    label: text,
    environment: text,
    time: text,
    restarts: [text],
  });
  Object.assign(one.instances[0], { name: text, type: text, file: text });
  one.findings.push({ rule: text, level: 'error', message: text });
  const repo = makeRepo(filesOf([one, drifted('b')]));
  const log = cli(repo, ['report', 'r'], { GITHUB_ACTIONS: 'true' }).stdout;
  expect([/^\s*::|##\[/m.test(log), log.includes('\u001b'), log.includes('@team')]).toEqual([false, false, true]);
  const html = new MarkdownIt({ html: true }).render(cli(repo, ['report', 'r', '--format', 'markdown']).stdout);
  expect(html.replace(/<code[^]*?<\/code>/g, '')).not.toMatch(/<img|<a |<h1|@team/);
});
