/** Results of the gate, built by hand for the tests of the report. */
import { SensitiveValues } from '../../src/secrets/sensitive.js';
import { sourceFromText } from '../../src/workspace/read.js';

export const SECRET_TAINT = { secret: true, source: 'parameter key' };
export const SUPPLIED_TAINT = { secret: false, source: 'parameter site' };
export const MACHINE = { name: 'build-7', os: 'linux', engine: 'embedded', hosted: false };

export const DOCUMENT = `resources:
  - name: Home page
    type: Example/File
    properties:
      path: index.html
      content: new
`;

export function sensitiveOf(secrets = [], supplied = []) {
  const sensitive = new SensitiveValues();
  for (const value of supplied) sensitive.add(value, SUPPLIED_TAINT);
  for (const value of secrets) sensitive.add(value, SECRET_TAINT);
  return sensitive;
}

export function finding(fields = {}) {
  return { rule: 'some-rule', level: 'error', message: 'It is wrong.', file: 'site.dsc.yaml', pointer: '', ...fields };
}

/** Its differences are the desired properties that the actual state spells otherwise. */
export function instance({ desiredState = {}, actualState = desiredState, taints = {}, ...fields } = {}) {
  const differences = Object.entries(desiredState)
    .filter(([property, desired]) => desired !== actualState[property])
    .map(([property, desired]) => ({ property, desired, actual: actualState[property] }));
  return {
    id: 0,
    dependsOn: [],
    document: 'site.dsc.yaml',
    file: 'site.dsc.yaml',
    pointer: '/resources/0',
    name: 'Home page',
    type: 'Example/File',
    status: differences.length > 0 ? 'drifted' : 'compliant',
    differences,
    desiredState,
    actualState,
    taints: new Map(Object.entries(taints)),
    messages: [],
    ...fields,
  };
}

/** `texts` are the files. Each difference of a drifted instance gets a finding, as the gate would give it. */
export function gateResult({ texts = { 'site.dsc.yaml': DOCUMENT }, secrets, supplied, ...fields } = {}) {
  const { instances = [], findings = [] } = fields;
  const drift = instances
    .filter(({ status }) => status === 'drifted')
    .flatMap((drifted) =>
      drifted.differences.map((difference) =>
        finding({
          rule: 'drift',
          level: 'warning',
          message: `'${drifted.name}' has drifted in '${difference.property}'.`,
          pointer: `${drifted.pointer}/properties/${difference.property}`,
          drift: { instance: drifted, difference },
        }),
      ),
    );
  const sources = new Map(Object.entries(texts).map(([path, text]) => [path, sourceFromText(text, path, path)]));
  const outcome = {
    mode: instances.length > 0 ? 'what-if' : 'validate',
    verdict: findings.some(({ level }) => level === 'error') ? 'failed' : 'passed',
    valid: true,
    dscVersion: '3.2',
    machine: instances.length > 0 ? MACHINE : undefined,
    files: Object.keys(texts).map((path) => ({ path, kind: 'document', dialect: 'dsc', checked: true })),
    silenced: 0,
    instances,
    outputs: [],
    uncheckedTypes: [],
    notes: [],
    ...fields,
    findings: [...findings, ...drift],
  };
  return { outcome, root: '/repo', sensitive: sensitiveOf(secrets, supplied), source: (path) => sources.get(path) };
}
