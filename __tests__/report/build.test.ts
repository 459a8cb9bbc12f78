import { describe, expect, test } from '@jest/globals';
import validate from '../../src/generated/report.cjs';
import { buildReport } from '../../src/report/build.js';
import { renderJson } from '../../src/report/json.js';
import { WholeFloat } from '../../src/value/value.js';
import { finding, gateResult, instance, SECRET_TAINT, SUPPLIED_TAINT } from '../support/outcome.js';

const reportOf = (fields, view = 'published') => JSON.parse(renderJson(buildReport(gateResult(fields), view)));
const instanceOf = (fields, view, more) => reportOf({ instances: [instance(fields)], ...more }, view).instances[0];

/** Users' scripts read this shape. A change that breaks it needs a new version number. */
const VERSION_1 = {
  version: 1,
  mode: 'what-if',
  verdict: 'passed',
  valid: true,
  dscVersion: '3.2',
  machine: { name: 'build-7', os: 'linux', engine: 'embedded', hosted: false },
  summary: {
    errors: 0,
    warnings: 1,
    notices: 0,
    silenced: 0,
    instances: {
      failed: 0,
      blocked: 0,
      drifted: 1,
      changed: 0,
      'always-runs': 0,
      'not-reached': 0,
      skipped: 0,
      compliant: 0,
    },
  },
  files: [{ path: 'site.dsc.yaml', kind: 'document', dialect: 'dsc', checked: true }],
  findings: [
    {
      rule: 'drift',
      level: 'warning',
      message: `'Home page' has drifted in 'content'. Desired: "new". Actual: "old".`,
      file: 'site.dsc.yaml',
      line: 6,
      column: 16,
      endLine: 6,
      endColumn: 19,
      anchor: 'resources/Home page/properties/content',
      instance: 0,
    },
  ],
  instances: [
    {
      id: 0,
      dependsOn: [],
      document: 'site.dsc.yaml',
      file: 'site.dsc.yaml',
      line: 2,
      scope: [],
      name: 'Home page',
      type: 'Example/File',
      manifest: 'file.dsc.resource.json',
      status: 'drifted',
      preview: 'inferred',
      differences: [{ property: 'content', desired: 'new', actual: 'old' }],
      actualState: { content: 'old' },
      restarts: ['system'],
      messages: [{ level: 'warning', message: 'The disk is nearly full.' }],
    },
  ],
  outputs: [{ document: 'site.dsc.yaml', name: 'port', value: 80 }],
  restarts: ['system'],
  uncheckedTypes: [{ type: 'Example/File', instances: 1 }],
  notes: [],
};

describe('version 1', () => {
  test('fits the schema, which refuses a report of another shape', () => {
    expect(validate(VERSION_1)).toBe(true);
    expect(validate({ ...VERSION_1, instances: [{ ...VERSION_1.instances[0], status: 'fine' }] })).toBe(false);
  });

  test('is what a run gives', () => {
    const { manifest, preview, restarts, messages } = VERSION_1.instances[0];
    const states = { desiredState: { content: 'new' }, actualState: { content: 'old' } };
    const instances = [instance({ ...states, manifest, preview, restarts, messages })];
    const { outputs, uncheckedTypes } = VERSION_1;
    expect(reportOf({ instances, outputs, uncheckedTypes })).toEqual(VERSION_1);
  });
});

test('findings are sorted by place, those about the run first, and an alias does not repeat one', () => {
  const texts = { 'a.yaml': 'one: &x { bad: 1 }\ntwo: *x\nlast: 1\n', 'b.yaml': 'key: 1\n' };
  const findings = [
    finding({ file: 'b.yaml', pointer: '/key' }),
    finding({ file: 'a.yaml', pointer: '/last' }),
    finding({ file: 'a.yaml', pointer: '/two/bad' }),
    finding({ file: 'a.yaml', pointer: '/one/bad' }),
    finding({ file: undefined }),
    finding({ file: 'unread.yaml' }),
  ];
  const report = reportOf({ texts, findings });
  expect(report.findings.map(({ file, line }) => [file, line])).toEqual([
    [undefined, undefined],
    ['a.yaml', 1],
    ['a.yaml', 3],
    ['b.yaml', 1],
    ['unread.yaml', 1],
  ]);
  expect(report.summary.errors).toBe(5);
  expect(validate(report)).toBe(true);
});

test('the message of drift in a long value shows where it differs', () => {
  const state = (word) => ({ content: `${'same\n'.repeat(200)}mode=${word}${'\nsame'.repeat(200)}` });
  const [{ message }] = reportOf({
    instances: [instance({ desiredState: state('NEW'), actualState: state('OLD') })],
  }).findings;
  expect(message).toMatch(/Desired: ….*NEW.*…\. Actual: ….*OLD.*…\.$/);
  expect(message.length).toBeLessThan(500);
});

test('members name their groups, and a group counts only for a failure of its own', () => {
  const report = reportOf({
    instances: [
      instance({ id: 0, name: 'Outer', status: 'drifted' }),
      instance({ id: 1, parent: 0, name: 'Inner', status: 'drifted' }),
      instance({ id: 2, parent: 1, status: 'drifted' }),
      instance({ id: 3, name: 'Adapter', status: 'failed' }),
      instance({ id: 4, parent: 3, status: 'blocked' }),
    ],
  });
  expect(report.instances.map(({ scope }) => scope)).toEqual([[], ['Outer'], ['Outer', 'Inner'], [], ['Adapter']]);
  expect(report.summary.instances).toMatchObject({ drifted: 1, failed: 1, blocked: 1 });
});

test('numbers stay exact, odd keys stay keys, and control characters are escaped', () => {
  const desiredState = { big: 2n ** 64n - 1n, ratio: new WholeFloat(1), ['__proto__']: 'x\x9b' };
  const text = renderJson(buildReport(gateResult({ instances: [instance({ desiredState })] }), 'log'));
  expect(text).toMatch(/"big": 18446744073709551615,\s+"ratio": 1\.0,\s+"__proto__": "x\\u009b"/);
});

describe.each(['log', 'published'])('secrets in the %s view (P3)', (view) => {
  test.each([
    ['a secure wrapper', { key: { secureString: 'n' } }, { key: 'o' }, {}, '<secret>'],
    ['a wrapper deep inside', { key: { a: [{ secureString: 'n' }] } }, { key: { a: ['o'] } }, {}, { a: ['<secret>'] }],
    ['a tainted property', { key: 1 }, { key: 2 }, { key: SECRET_TAINT }, '<secret>'],
    ['a secret-looking name', { adminPassword: 'n' }, { adminPassword: 'o' }, {}, '<secret>'],
  ])('%s hides both sides', (_, desiredState, actualState, taints, desired) => {
    const shown = instanceOf({ desiredState, actualState, beforeState: actualState, taints }, view);
    const [property] = Object.keys(desiredState);
    expect(shown.differences).toEqual([{ property, desired, actual: '<secret>' }]);
    expect([shown.actualState, shown.beforeState]).toEqual(Array(2).fill({ [property]: '<secret>' }));
  });

  test('a secret-looking name at depth hides that member alone, and a switch is no secret', () => {
    const state = (user) => ({ db: [{ user, apiKey: `key-of-${user}`, password: true }] });
    const { differences } = instanceOf({ desiredState: state('ann'), actualState: state('bob') }, view);
    expect(differences[0].actual).toEqual([{ user: 'bob', apiKey: '<secret>', password: true }]);
  });

  test('what a state withholds is withheld from messages too', () => {
    const messages = [{ level: 'info', message: "was former-value, then 'ab'" }];
    const fields = {
      desiredState: { key: 'new' },
      beforeState: { key: 'ab' },
      actualState: { key: 'former-value' },
      taints: { key: SECRET_TAINT },
    };
    expect(instanceOf({ ...fields, messages }, view).messages[0].message).toBe("was <secret>, then '<secret>'");
  });

  test('keys that become the same are kept apart', () => {
    const desiredState = { map: { 'first-value': 1, 'other-value': 2 } };
    const shown = instanceOf({ desiredState }, view, { secrets: ['first-value', 'other-value'] });
    expect(shown.actualState).toEqual({ map: { '<secret>': 1, '<secret> 2': 2 } });
  });

  test('a literal under a password key is not quoted by a finding', () => {
    const texts = { 'site.dsc.yaml': 'login: { password: plain-literal }\n' };
    const findings = [finding({ message: "'plain-literal' is too short." })];
    expect(reportOf({ texts, findings }, view).findings[0].message).toBe("'<secret>' is too short.");
  });

  test('a short secret leaves paths, types and rules alone', () => {
    const fields = { instances: [instance({ desiredState: { site: 1 }, actualState: {} })] };
    const report = reportOf({ ...fields, secrets: ['site', 'File', 'drift'] }, view);
    expect(report.findings[0]).toMatchObject({ rule: 'drift', file: 'site.dsc.yaml' });
    expect(report.instances[0]).toMatchObject({ type: 'Example/File', differences: [{ property: 'site' }] });
  });
});

describe('supplied values', () => {
  const taints = { host: SUPPLIED_TAINT, port: SUPPLIED_TAINT };
  const messages = [{ level: 'info', message: 'old.example becomes new.example' }];
  const fields = {
    desiredState: { host: 'new.example', port: 1 },
    actualState: { host: 'old.example', port: 2 },
    taints,
    messages,
  };

  test('are in the log', () => {
    const shown = instanceOf(fields, 'log', { supplied: ['new.example'] });
    expect(shown.differences[0]).toEqual({ property: 'host', desired: 'new.example', actual: 'old.example' });
    expect(shown.messages).toEqual(messages);
  });

  test('are published as their source, and numbers as they are', () => {
    const shown = instanceOf(fields, 'published', { supplied: ['new.example'] });
    expect(shown.differences).toEqual([
      { property: 'host', desired: '<parameter site>', actual: '<compared with parameter site>' },
      { property: 'port', desired: 1, actual: 2 },
    ]);
    expect(shown.messages[0].message).toBe('<compared with parameter site> becomes <parameter site>');
  });

  test('are left out of a message in the log, and not cut, when they are long', () => {
    const long = 'supplied '.repeat(40);
    const instances = [instance({ desiredState: { host: long }, actualState: { host: 'old' }, taints })];
    const [{ message }] = reportOf({ instances, supplied: [long] }, 'log').findings;
    expect(message).toBe(`'Home page' has drifted in 'host'. Desired: <parameter site>. Actual: "old".`);
  });
});

describe('state under keys that the document does not name', () => {
  const desiredState = { acl: [{ user: 'ann' }] };
  const actualState = { acl: [{ user: 'bob', sid: 'S-1' }], serial: 'X1' };

  test('is in the JSON of the log view only', () => {
    expect(instanceOf({ desiredState, actualState }, 'log').actualState).toEqual(actualState);
    expect(instanceOf({ desiredState, actualState }, 'published').actualState).toEqual({ acl: [{ user: 'bob' }] });
  });

  test.each(['log', 'published'])('is not in the differences of the %s view', (view) => {
    const differences = [
      { property: 'acl', desired: { user: 'ann' }, actual: { user: 'ann', sid: 'S-1' } },
      { property: 'serial', actual: 'X1' },
      { property: '_exist', desired: true, actual: false },
    ];
    expect(
      instanceOf({ desiredState, actualState, differences }, view).differences.map(({ actual }) => actual),
    ).toEqual([{ user: 'ann', '…': '<not named in the document>' }, '<not named in the document>', false]);
  });
});

describe('redaction leaves an ordinary report alone', () => {
  const other = { property: 'other', desired: 'Administrator', actual: 'Enabled' };

  test.each([
    ['beside a type named Security', { group: { type: 'Security', member: 'Administrator' } }],
    ["for a credential's user", { credential: { userName: 'Administrator', password: 'Zebra-Quilt' } }],
    ['for a switch with a secret-looking name', { ClearTextPassword: 'Enabled' }],
  ])('%s', (_, state) => {
    const states = { desiredState: { ...state, other: other.desired }, actualState: { ...state, other: other.actual } };
    expect(instanceOf(states, 'published').differences).toEqual([other]);
  });

  test.each([
    ['a secret that is a plain word', 'production', SECRET_TAINT, 'production/a.yaml'],
    ['what toLower() made of a supplied value', 'west-eu', { ...SUPPLIED_TAINT, reshaped: true }, 'west-eu/a.yaml'],
    ['but not an unmistakable secret', 'Zebra-Quilt', SECRET_TAINT, '<secret>/a.yaml'],
  ])('a path may hold %s', (_, text, taint, expected) => {
    const run = gateResult({ findings: [finding({ file: `${text}/a.yaml` })] });
    run.sensitive.add(text, taint);
    expect(buildReport(run, 'published').findings[0].file).toBe(expected);
  });
});

test('a number that int() has read from a supplied string is not published', () => {
  const fields = { desiredState: { pin: 73917391, retries: 30 }, actualState: {} };
  const { differences } = instanceOf(fields, 'published', { supplied: ['73917391', '30'] });
  expect(differences.map(({ desired }) => desired)).toEqual(['<parameter site>', 30]);
});
