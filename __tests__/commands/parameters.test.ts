import { expect, it } from '@jest/globals';
import { report } from '../support/bundle.js';
import { makeRepo } from '../support/repo.js';
import { VALID } from '../support/samples.js';

const repo = makeRepo({ 'a.yaml': `${VALID}parameters:\n  pw: { type: secureString }\n  site: { type: string }\n` });
const findingsFor = (parameters) =>
  report(repo, ['validate', '--parameters', parameters]).findings.filter(
    ({ rule }) => rule === 'undeclared-option-parameter',
  );

it.each(['{pw: ab,rest}', 'pw: ab\nrest: c', '{"pw":"ab","rest":"c"}'])(
  'withholds a name that may be part of a secret in %j',
  (parameters) => {
    const findings = findingsFor(parameters);
    expect(findings).toMatchObject([{ message: expect.stringContaining("An entry after 'pw'") }]);
    expect(JSON.stringify(findings)).not.toContain("'rest'");
  },
);

it('names an undeclared parameter that follows an ordinary value in JSON', () => {
  expect(findingsFor('{"site":"ab","rest":"c"}')).toMatchObject([{ message: expect.stringContaining("'rest'") }]);
});
