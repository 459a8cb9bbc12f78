import { describe, expect, test } from '@jest/globals';
import { action } from '../support/action.js';
import { compliant, drifted } from '../support/fleet.js';
import { startGithub } from '../support/github.js';
import { makeRepo } from '../support/repo.js';

const permissions = { issues: 'write' };

function night(github, reports, inputs = {}) {
  const repo = makeRepo(Object.fromEntries(reports.map((one, index) => [`r/${index}.json`, one])));
  const all = { mode: 'report', paths: 'r', 'drift-issue': github !== undefined, ...inputs };
  return action(repo, all, { github, event: 'schedule', payload: {} });
}

const states = ({ issues }) => issues.map(({ state }) => state);

test('the mode report gives a summary, outputs, annotations and JSON', async () => {
  const run = await night(undefined, [compliant('a'), drifted('b'), drifted('c')], { expect: 'a,b,c,d' });
  expect(run).toMatchObject({ status: 1, outputs: { verdict: 'failed', 'has-drift': 'true', drifted: '2' } });
  expect(run.annotations.map(({ message }) => message)).toEqual(['b and c drifted.', expect.stringContaining("'d'")]);
  expect(run.summary).toContain('On 2 machines: `b`, `c`');
  expect(run.report.machines).toHaveLength(4);
});

describe('the drift issue', () => {
  test('is made, updated, closed and reopened', async () => {
    const github = await startGithub({ permissions });
    await night(github, [compliant('a')]);
    expect(github.issues).toEqual([]);
    await night(github, [drifted('a')]);
    await night(github, [drifted('a', { actual: 'worse' })]);
    expect(github.issues).toMatchObject([{ state: 'open', body: expect.stringContaining('worse') }]);
    await night(github, [compliant('a')]);
    expect(states(github)).toEqual(['closed']);
    await night(github, [drifted('a')], { 'fail-on': 'never' });
    expect(states(github)).toEqual(['open']);
  });

  test('stays open while a report is missing or unreadable', async () => {
    const github = await startGithub({ permissions });
    await night(github, [compliant('a'), drifted('b')]);
    for (const [reports, inputs] of [
      [[compliant('a')]],
      [[]],
      [[compliant('a')]],
      [[compliant('a'), compliant('b'), '{']],
      [[compliant('a'), compliant('b')], { expect: 'a,b,c' }],
    ]) {
      await night(github, reports, inputs);
      expect(states(github)).toEqual(['open']);
    }
    await night(github, [compliant('a')], { expect: 'a' });
    expect(states(github)).toEqual(['closed']);
  });

  test("is neither another label's nor another author's", async () => {
    const github = await startGithub({ permissions });
    await night(github, [drifted('a')], { label: 'web' });
    github.issues.push({ ...github.issues[0], number: 5, user: { login: 'visitor' } });
    await night(github, [compliant('a')], { label: 'db' });
    expect(states(github)).toEqual(['open', 'open']);
    await night(github, [compliant('a')], { label: 'web' });
    expect(states(github)).toEqual(['closed', 'open']);
  });

  test('is made once when the answer is lost, and fits with many machines', async () => {
    const faults = [{ on: /^POST .*issues$/, times: 1, status: 502, lands: true }];
    const github = await startGithub({ permissions, faults });
    const reports = Array.from({ length: 1000 }, (_, i) => drifted(`web-${i}`, { actual: `${i}`.repeat(50) }));
    const { summary } = await night(github, reports);
    expect(github.issues).toMatchObject([{ body: expect.stringContaining('On 1000 machines') }]);
    expect(summary.match(/\*\*drifted/g)).toHaveLength(1000);
  });

  test('warns without the permission, and leaves the verdict alone', async () => {
    const { status, annotations } = await night(await startGithub(), [compliant('a')]);
    expect([status, annotations]).toMatchObject([
      0,
      [{ level: 'warning', message: expect.stringContaining('issues: write') }],
    ]);
  });
});
