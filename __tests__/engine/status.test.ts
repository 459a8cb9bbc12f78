import { statusOf } from '../../src/engine/status.js';

const failed = { error: { kind: 'failed', reason: 'It broke.' } };
const groupOf = (outcomes, own = {}) => ({
  outcome: { ranMembers: true, ...own },
  members: outcomes.map((outcome) => ({ outcome })),
});

test.each([
  [{}, 'not-reached'],
  [{ isSkipped: true }, 'skipped'],
  [{ tested: 'always-runs' }, 'always-runs'],
  [{ tested: 'drifted', set: 'done' }, 'changed'],
  [{ tested: 'drifted', set: 'not-needed' }, 'compliant'],
  [{ tested: 'drifted', set: 'unknown' }, 'not-reached'],
  [{ tested: 'drifted', set: 'done', driftsAfterApply: true }, 'drifted'],
  [{ tested: 'drifted', set: 'done', ...failed }, 'failed'],
  [{ isExported: true }, 'compliant'],
])('an instance with the outcome %j is %s', (outcome, status) => {
  expect(statusOf({ outcome })).toBe(status);
});

test.each([
  [[], 'compliant'],
  [[{ isSkipped: true }], 'skipped'],
  [[{ isSkipped: true }, { tested: 'compliant' }], 'compliant'],
  [[{ set: 'done' }, {}], 'changed'],
  [[{ set: 'done' }, { tested: 'drifted' }], 'drifted'],
  [[{ tested: 'drifted' }, failed], 'failed'],
])('a group whose members have the outcomes %j is %s', (outcomes, status) => {
  expect(statusOf(groupOf(outcomes))).toBe(status);
});

test("a group's own error counts although its members comply", () => {
  expect(statusOf(groupOf([{ tested: 'compliant' }], failed))).toBe('failed');
});

test('a group whose members were only listed takes no status from them', () => {
  expect(statusOf(groupOf([], { ranMembers: false }))).toBe('not-reached');
});
