/** Files of format 1 must go on opening. The fixtures were read or written by the first release: never regenerate them. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import validate from '../../src/generated/report.cjs';
import { PROJECT, report } from '../support/bundle.js';
import { makeRepo, SCHEMA } from '../support/repo.js';

const fixture = (name) => readFileSync(join(PROJECT, '__tests__/report/fixtures/format-1', name), 'utf8');

test('its settings and its schema snapshot still take effect', () => {
  const repo = makeRepo({
    '.dsc-gate.yml': fixture('settings.yml'),
    '.dsc-gate.schemas.json': fixture('snapshot.json'),
    'drafts/broken.dsc.yaml': '{',
    'site.dsc.yaml': {
      $schema: SCHEMA,
      parameters: { size: { type: 'int' }, unused: { type: 'string', defaultValue: 'x' } },
      resources: [{ name: 'Pool', type: 'Example/Pool', properties: { size: "[add(parameters('size'), 5)]" } }],
    },
  });
  const { findings, summary } = report(repo, ['validate']);
  expect(findings).toMatchObject([{ rule: 'property-schema-mismatch', message: expect.stringContaining('8') }]);
  expect(summary.silenced).toBe(1);
});

test("its JSON report meets today's schema", () => {
  validate(JSON.parse(fixture('report.json')));
  expect(validate.errors).toBeNull();
});
