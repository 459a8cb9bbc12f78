import { beforeAll, describe, expect, test } from '@jest/globals';
import { describeWith } from '../support/tools.js';
import { CASES, fails, runThroughDsc, runThroughGate } from './harness.js';

const titled = (cases) => cases.map((entry) => [`${entry.mode}: ${entry.title}`, entry]);

test('each departure from dsc names a listed difference', () => {
  const departs = (entry) => Boolean(entry.embedded || entry.embeddedCalls || entry.backend !== undefined);
  expect(CASES.filter((entry) => departs(entry) !== Boolean(entry.differs)).map(({ title }) => title)).toEqual([]);
});

describe('the embedded engine gives what dsc 3.2.3 gave', () => {
  let results;
  beforeAll(() => void (results = runThroughGate(CASES, 'embedded')));

  test.each(titled(CASES))('%s', (_, entry) => {
    const calls = entry.embeddedCalls ?? entry.calls ?? [];
    expect(results.get(entry)).toEqual({ rows: entry.embedded ?? entry.dsc, calls });
  });
});

describeWith('dsc')('dsc gives the recorded results', () => {
  test.each(titled(CASES))('%s', async (_, entry) => {
    const finished = Object.entries(entry.dsc).filter(([, row]) => /^(compliant|drifted|changed)/.test(row));
    const expected = { failed: fails(entry), rows: Object.fromEntries(finished), calls: entry.calls ?? [] };
    expect(await runThroughDsc(entry)).toEqual(expected);
  });
});

describeWith('dsc')('engine: dsc reports the recorded results', () => {
  const accepted = CASES.filter((entry) => entry.backend !== null);
  let results;
  beforeAll(() => void (results = runThroughGate(accepted, 'dsc')));

  test.each(titled(accepted))('%s', (_, entry) => {
    expect(results.get(entry)).toEqual({ rows: entry.backend ?? entry.dsc, calls: entry.calls ?? [] });
  });
});
