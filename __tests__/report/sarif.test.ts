import { expect, test } from '@jest/globals';
import { buildReport } from '../../src/report/build.js';
import { renderSarif } from '../../src/report/sarif.js';
import { DOCUMENT, finding, gateResult, instance } from '../support/outcome.js';

const RULES = [
  { id: 'drift', level: 'error', summary: 'It drifted.', help: 'Apply it.' },
  { id: 'some-rule', level: 'notice', summary: 'It is odd.', help: 'Fix it. '.repeat(200) },
];
const sarif = (fields) => JSON.parse(renderSarif(buildReport(gateResult(fields), 'published'), RULES));
const fingerprints = (fields) =>
  sarif(fields).runs[0].results.map(({ partialFingerprints }) => partialFingerprints.primaryLocationLineHash);

test('it has all that code scanning requires', () => {
  const texts = { 'my site/a.yaml': 'key: value\n' };
  const log = sarif({ texts, findings: [finding({ file: 'my site/a.yaml', pointer: '/key', level: 'notice' })] });
  expect(log).toMatchObject({ $schema: expect.stringContaining('sarif-2.1.0'), version: '2.1.0' });
  const [{ tool, results }] = log.runs;
  expect(tool.driver.rules[0]).toMatchObject({
    id: 'drift',
    shortDescription: { text: 'It drifted.' },
    fullDescription: { text: 'It drifted. Apply it.' },
    help: { text: 'Apply it.' },
  });
  expect(tool.driver.rules[1].fullDescription.text).toHaveLength(1024);
  expect(results).toMatchObject([
    {
      ruleId: 'some-rule',
      ruleIndex: 1,
      level: 'note',
      message: { text: 'It is wrong.' },
      locations: [
        {
          physicalLocation: {
            artifactLocation: { uri: 'my%20site/a.yaml' },
            region: { startLine: 1, startColumn: 6, endLine: 1, endColumn: 11 },
          },
        },
      ],
      partialFingerprints: { primaryLocationLineHash: expect.stringMatching(/^[\da-f]{16}:1$/) },
    },
  ]);
});

test('a finding without a file is a notification', () => {
  const [run] = sarif({ findings: [finding({ file: undefined })] }).runs;
  expect(run.results).toEqual([]);
  expect(run.invocations[0].toolExecutionNotifications).toEqual([
    { level: 'error', message: { text: 'some-rule: It is wrong.' } },
  ]);
});

test('a message cannot make a link', () => {
  const [result] = sarif({ findings: [finding({ message: '[click](https://evil.example) {0}' })] }).runs[0].results;
  expect(result.message.text).toBe('\\[click\\](https://evil.example) {{0}}');
});

test('a fingerprint outlives moved lines and a new instance above, and tells findings apart', () => {
  const at = (index) =>
    ['path', 'content', 'content'].map((key, i) =>
      finding({ pointer: `/resources/${index}/properties/${key}`, message: `${i}` }),
    );
  const moved = DOCUMENT.replace('resources:\n', '# More\nresources:\n  - name: First\n    type: A/B\n');
  const before = fingerprints({ findings: at(0) });
  expect(new Set(before).size).toBe(3);
  expect(fingerprints({ texts: { 'site.dsc.yaml': moved }, findings: at(1) })).toEqual(before);
});

test('a fingerprint does not depend on a secret', () => {
  const withSecret = (secret) =>
    fingerprints({
      texts: { 'site.dsc.yaml': DOCUMENT.replace('Home page', secret).replace('new', secret) },
      instances: [instance({ name: secret, desiredState: { content: secret }, actualState: {} })],
      secrets: [secret],
    });
  expect(withSecret('first-secret')).toEqual(withSecret('another-one'));
});

test('past 5,000 results it keeps the errors and says what was left out', () => {
  const findings = Array.from({ length: 5002 }, (_, i) => finding({ message: `${i}`, level: 'warning' }));
  const [run] = sarif({ findings: [...findings, finding({ pointer: '/resources/0/type' })] }).runs;
  expect([run.results.length, run.results[0].level]).toEqual([5000, 'error']);
  expect(run.invocations[0].toolExecutionNotifications[0].message.text).toContain('3 more findings');
});
