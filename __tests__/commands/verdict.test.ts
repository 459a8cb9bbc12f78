import { describe, expect, it } from '@jest/globals';
import { isElevated } from '../../src/resources/machine.js';
import { cli, report } from '../support/bundle.js';
import { makeRepo, SCHEMA } from '../support/repo.js';
import { VALID } from '../support/samples.js';

const document = (resources, more = {}) => ({ $schema: SCHEMA, ...more, resources });
const echo = (name, more = {}) => ({ name, type: 'Microsoft.DSC.Debug/Echo', properties: { output: 'a' }, ...more });
const group = (type, members) => ({ name: 'Group', type: `Microsoft.DSC/${type}`, properties: document(members) });

function run(files, args, env) {
  const { status, findings } = report(makeRepo(files), args, env);
  return [status, ...findings.map(({ rule, level }) => `${level} ${rule}`).sort()];
}

describe('a failed assertion', () => {
  const system = { name: 'System', type: 'Microsoft/OSInfo', properties: { architecture: 'abacus' } };
  const after = echo('After', { dependsOn: ["[resourceId('Microsoft.DSC/Assertion', 'Group')]"] });
  const files = { 'a.json': document([group('Assertion', [system]), after]) };
  const on = (RUNNER_ENVIRONMENT) => ({ GITHUB_ACTIONS: 'true', GITHUB_EVENT_NAME: 'push', RUNNER_ENVIRONMENT });

  it.each([
    [['what-if'], {}, 1, 'error'],
    [['what-if', '--no-fail-on-drift'], {}, 1, 'error'],
    [['what-if', '--fail-on', 'never'], {}, 0, 'error'],
    [['what-if'], on('self-hosted'), 1, 'error'],
    [['what-if'], on('github-hosted'), 0, 'warning'],
    [['what-if', '--fail-on-drift'], on('github-hosted'), 1, 'error'],
    [['test'], on('github-hosted'), 1, 'error'],
    [['apply', 'a.json'], on('github-hosted'), 1, 'error'],
  ])('%j with %j exits with %d', (args, env, status, level) => {
    expect(run(files, args, env)).toEqual([status, `${level} assertion-failed`]);
  });

  it.each(['off', 'warning'])('fails test although the settings make the rule %s', (level) => {
    const settings = { '.dsc-gate.yml': `rules: { assertion-failed: ${level} }` };
    expect(run({ ...files, ...settings }, ['test'])).toEqual([1, 'error assertion-failed']);
  });

  it('is named in the summary of a what-if that silences it', () => {
    const only = { 'a.json': document([group('Assertion', [system])]) };
    const root = makeRepo({ ...only, '.dsc-gate.yml': 'rules: { assertion-failed: off }' });
    expect(cli(root, ['what-if'])).toMatchObject({ status: 0, stdout: expect.stringContaining('1 failed assertion') });
  });
});

describe('blocked instances in what-if', () => {
  const lacking = isElevated({ platform: process.platform, env: process.env }) ? 'restricted' : 'elevated';
  const unmet = { directives: { securityContext: lacking } };
  const failed = [1, 'error nothing-checked', 'warning blocked-instance'];

  it.each([
    ['the document is blocked', document([echo('A'), echo('B')], unmet), failed],
    ['all members of the only group are', document([group('Group', [echo('A', unmet)])]), failed],
    ['another is tested', document([echo('A', unmet), echo('B')]), [0, 'warning blocked-instance']],
    [
      'another is skipped',
      document([echo('A', unmet), echo('B', { condition: '[false()]' })]),
      [0, 'warning blocked-instance'],
    ],
  ])('when %s', (_, content, expected) => {
    expect(run({ 'a.json': content }, ['what-if'])).toEqual(expected);
  });

  it('fail it even when their rule is off', () => {
    const files = { 'a.json': document([echo('A')], unmet), '.dsc-gate.yml': 'rules: { blocked-instance: off }' };
    expect(run(files, ['what-if'])).toEqual([1, 'error nothing-checked']);
  });
});

describe('a silenced rule', () => {
  const twins = document([echo('A'), echo('A')]);

  it.each([
    ['off', {}],
    ['warning', {}],
    ['off', { 'b.yaml': VALID }],
  ])('set to %s does not pass a document that the engine refuses, beside %j', (level, others) => {
    const files = { 'a.json': twins, '.dsc-gate.yml': `rules: { duplicate-resource: ${level} }`, ...others };
    expect(run(files, ['validate'])[0]).toBe(0);
    expect(run(files, ['what-if'])).toEqual([1, 'error duplicate-resource']);
  });

  it('does not pass such a document under fail-on: never', () => {
    const files = { 'a.json': twins, '.dsc-gate.yml': 'rules: { duplicate-resource: off }' };
    expect(run(files, ['what-if', '--fail-on', 'never'])).toContain('error nothing-checked');
  });

  it.each([
    [['what-if'], 'error nothing-checked'],
    [['test'], 'error nothing-checked'],
    [['export', '--export-file', 'out.yaml'], 'error missing-resource'],
  ])('does not pass %j when every instance failed', (args, finding) => {
    const files = {
      'a.json': document([{ name: 'Shop', type: 'Contoso/App', properties: {} }]),
      '.dsc-gate.yml': 'rules: { missing-resource: off }',
    };
    expect(run(files, [...args, 'a.json'])).toEqual([1, finding]);
  });
});

describe('FirewallRuleList under 3.3', () => {
  it.each([
    [{ unspecifiedRules: { action: 'disable', direction: 'Inbound', profiles: ['Public'] } }, 0],
    [{ unspecifiedRules: { direction: 'Inbound' } }, 1],
    [{ unspecifiedRulesAction: 'disable' }, 1],
  ])('with %j has %d findings', (properties, count) => {
    const rules = {
      name: 'Rules',
      type: 'Microsoft.Windows/FirewallRuleList',
      properties: { rules: [], ...properties },
    };
    const { findings } = report(makeRepo({ 'a.json': document([rules]) }), ['validate', '--dsc-version', '3.3']);
    expect(findings.map(({ rule }) => rule)).toEqual(Array(count).fill('property-schema-mismatch'));
  });
});

describe('an inline parameter with a # in it', () => {
  const parameters = { password: { type: 'secureString' }, site: { type: 'string', defaultValue: 'a' } };
  const properties = { output: "[parameters('site')]" };
  const repo = makeRepo({ 'a.json': document([echo('A', { properties })], { parameters }) });
  const apply = (text) => cli(repo, ['apply', 'a.json', '--parameters', text]);

  it('is refused when YAML would cut a secret short', () => {
    const { status, stdout, stderr } = apply('password: horse #battery');
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toContain("secure value 'password' as a comment");
    expect(stderr).not.toMatch(/horse|battery/);
  });

  it.each(['password: "horse #battery" # rotated', 'password: horse#battery\nsite: b # the shop'])(
    'is taken in %j',
    (text) => expect(apply(text).status).toBe(0),
  );
});
