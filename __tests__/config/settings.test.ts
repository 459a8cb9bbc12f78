import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from '@jest/globals';
import { cli, PROJECT, report } from '../support/bundle.js';
import { BROKEN, DRIFTED, echoDocument, VALID } from '../support/samples.js';
import { makeRepo, MANIFEST_SCHEMA } from '../support/repo.js';

const run = (files, ...args) => report(makeRepo(files), args.length > 0 ? args : ['validate']);
const brief = ({ findings }) => findings.map(({ file, line, rule, level }) => `${file}:${line} ${level} ${rule}`);
const HERE = { win32: 'windows', darwin: 'macos' }[process.platform] ?? 'linux';
const ELSEWHERE = HERE === 'windows' ? 'linux' : 'windows';

describe('the settings file', () => {
  it('opens whole in format version 1', () => {
    const settings = `version: 1
rules: {undefined-parameter: warning}
exclude: [fixtures, '**/*.bad.yaml']
public-parameters: [who]
ignore-drift: [{type: microsoft/osinfo, name: System, properties: [architecture]}]
schemas: ci/schemas.json
overrides:
- {paths: [other], os: [${ELSEWHERE}], dialect: dsc, rules: {undefined-parameter: 'off'}}
- {paths: ['never\\*.yaml'], run: false}
- {paths: [greet.yaml], parameters: {who: settings}, parameters-file: ci/values.yaml, ignore-drift: []}
`;
    const result = run(
      {
        '.dsc-gate.yml': settings,
        'ci/schemas.json': { version: 1, resources: [] },
        'ci/values.yaml': 'what: file\n',
        'fixtures/a.yaml': BROKEN,
        'x/a.bad.yaml': BROKEN,
        'other/a.yaml': BROKEN,
        'never/a.yaml': BROKEN,
        'drift.yaml': DRIFTED,
        'greet.yaml': `${echoDocument("[concat(parameters('who'), parameters('what'))]")}parameters: {who: {type: string}, what: {type: string}}`,
      },
      'test',
    );
    expect(brief(result)).toEqual(['never/a.yaml:6 warning undefined-parameter']);
    expect(result.files.filter((file) => file.run === false).map((file) => file.path)).toEqual([
      'never/a.yaml',
      'other/a.yaml',
    ]);
    expect(result.instances).toMatchObject([{ status: 'compliant' }, { actualState: { output: 'settingsfile' } }]);
    expect(result.status).toBe(0);
  });

  it.each(['', '# nothing yet\n', 'rules:\n  # syntax: off\n'])('may be empty: %j', (settings) => {
    expect(run({ '.dsc-gate.yml': settings, 'a.yaml': VALID })).toMatchObject({ status: 0, findings: [] });
  });

  it.each([
    ['exclued: [a]', /Did you mean 'exclude'/],
    ['rules: {undefined-paramter: error}', /Did you mean 'undefined-parameter'/],
    ['rules: {drift: fatal}', /'off'/],
    ['rules: {nothing-checked: notice}', /always an error/],
    ['overrides: [{paths: [a], parameters-file: ../x.yaml}]', /no file/],
    ['exclude: [', /not valid YAML/],
  ])('is itself validated, and then nothing runs: %s', (settings, message) => {
    const result = run({ '.dsc-gate.yml': settings, 'a.yaml': VALID }, 'test', '--fail-on', 'never');
    expect(result.findings).toMatchObject([
      { rule: 'invalid-settings', file: '.dsc-gate.yml', line: 1, message: expect.stringMatching(message) },
    ]);
    expect(result).toMatchObject({ status: 1, instances: [] });
  });

  it('fails a run in which it holds back every document', () => {
    const result = run(
      { '.dsc-gate.yml': `overrides: [{paths: ['**'], os: ${ELSEWHERE}}]`, 'a.yaml': VALID },
      'what-if',
    );
    expect(result).toMatchObject({
      status: 1,
      findings: [{ rule: 'nothing-checked', message: expect.stringContaining(ELSEWHERE) }],
    });
  });

  it('asks no parameter values of a document that it holds back', () => {
    const needy = `${echoDocument("[parameters('p')]")}parameters: {p: {type: string}}`;
    const settings = `overrides: [{paths: [b.yaml], os: ${ELSEWHERE}}]`;
    expect(run({ '.dsc-gate.yml': settings, 'a.yaml': VALID, 'b.yaml': needy }, 'test')).toMatchObject({
      status: 0,
      findings: [],
    });
  });

  it('can be named', () => {
    const repo = makeRepo({ 'ci/gate.yml': 'exclude: [b.yaml]', 'a.yaml': VALID, 'b.yaml': BROKEN });
    expect(cli(repo, ['validate', '--config', 'ci/gate.yml']).status).toBe(0);
    expect(cli(repo, ['validate', '--config', 'absent.yml']).status).toBe(2);
  });
});

describe('ignore comments', () => {
  const COMMENT = '# dsc-gate-ignore undefined-parameter: supplied by the build';
  const twice = BROKEN + BROKEN.replace(/^.*\n.*\n/, '').replace('name: Echo', 'name: Again');

  it.each([
    ['at the end of the line', twice.replace(')]"', `)]" ${COMMENT}`), [10]],
    ['above the line', twice.replace('    output', `    ${COMMENT}\n\n    output`), [12]],
    ['above an instance', twice.replace('- name', `${COMMENT}\n- name`), [11]],
    ['above a list that is not indented', twice.replace('resources', `${COMMENT}\nresources`), []],
    ['with CRLF', twice.replace('- name', `${COMMENT}\n- name`).replaceAll('\n', '\r\n'), [11]],
    ['for another rule', twice.replace(')]"', ')]" # dsc-gate-ignore drift: no'), [6, 10]],
    [
      'inside a text',
      twice
        .replace('    output', `    showSecrets: false\n    output`)
        .replace('name: Echo', `name: |\n    ${COMMENT}`),
      [8, 12],
    ],
  ])('%s', (_, text, lines) => {
    expect(run({ 'a.yaml': text }).findings.map((finding) => finding.line)).toEqual(lines);
  });

  it.each([' undefined-parameter', ' undefined-paramter: why', ' syntax: why', '-next-line undefined-parameter: why'])(
    'silence nothing when wrong: %s',
    (rest) => {
      const result = run({ 'a.yaml': BROKEN.replace('    output', `    # dsc-gate-ignore${rest}\n    output`) });
      expect(brief(result)).toEqual(['a.yaml:6 warning invalid-ignore', 'a.yaml:7 error undefined-parameter']);
    },
  );
});

describe('supplied parameters', () => {
  const document = (name) =>
    `${echoDocument(`[parameters('${name}')]`)}parameters: {${name}: {type: string, defaultValue: default}}\n`;
  const repo = makeRepo({
    'a.yaml': document('first'),
    'b.yaml': document('second'),
    'values.json': { parameters: { first: 'file', second: 'file' } },
    'wrong.yaml': '# values\nfirst: 1\n',
  });
  const outputs = (...args) => report(repo, ['test', ...args]).instances.map((instance) => instance.actualState.output);

  it('go to the documents that declare them: inline beats file beats default', () => {
    expect(outputs('--parameters', 'first: inline')).toEqual(['inline', 'default']);
    expect(outputs('--parameters', '{"parameters": {"first": "inline"}}', '--parameters-file', 'values.json')).toEqual([
      'inline',
      'file',
    ]);
  });

  it('are judged where they are written', () => {
    const result = report(repo, ['validate', '--parameters-file', 'wrong.yaml']);
    expect(result.findings).toMatchObject([{ file: 'wrong.yaml', line: 2, level: 'error' }]);
  });

  it('must be declared by some document, before sharding', () => {
    expect(cli(repo, ['validate', '--parameters', 'second: x', '--shard', '1/2']).status).toBe(0);
    expect(report(repo, ['apply', 'a.yaml', '--parameters', 'frist: x'])).toMatchObject({
      status: 1,
      instances: [],
      findings: [{ rule: 'undeclared-option-parameter', message: expect.stringContaining("Did you mean 'first'") }],
    });
  });

  it.each([
    ["concat('<', parameters('first'), '>')", '<hunter2hunter2>'],
    ["toUpper(parameters('first'))", '<parameter first>'],
    ["concat('is ', substring(parameters('first'), 1))", '<parameter first>'],
  ])('reach the log whole or not at all: %s', (expression, shown) => {
    const files = { 'a.yaml': document('first').replace("parameters('first')", expression) };
    expect(run(files, 'test', '--parameters', 'first: hunter2hunter2').instances[0].actualState.output).toBe(shown);
  });

  it('are never quoted when they do not parse', () => {
    const { status, stderr } = cli(repo, ['validate', '--parameters', 'first: hunter2: [']);
    expect([status, stderr.includes('hunter2')]).toEqual([2, false]);
  });
});

describe('the verdict', () => {
  const repo = makeRepo({
    'valid.yaml': VALID,
    'broken.yaml': BROKEN,
    'drifted.yaml': DRIFTED,
    'warned.yaml': `${VALID}parameters: {spare: {type: string, defaultValue: a}}\n`,
  });
  cpSync(join(PROJECT, 'examples'), join(repo, 'examples'), { recursive: true });

  it.each([
    ['validate broken.yaml', 1],
    ['validate broken.yaml --fail-on never', 0],
    ['validate warned.yaml', 0],
    ['validate warned.yaml --fail-on warning', 1],
    ['test drifted.yaml', 1],
    ['test drifted.yaml --no-fail-on-drift', 0],
    ['test drifted.yaml --fail-on never', 0],
    ['test drifted.yaml --fail-on never --fail-on-drift', 1],
    ['test broken.yaml --fail-on never', 1],
    ['test broken.yaml valid.yaml --fail-on never', 0],
    ['what-if examples/site.dsc.yaml', 0],
    ['what-if examples/site.dsc.yaml --fail-on-drift', 1],
    ['apply broken.yaml valid.yaml --fail-on never', 1],
    ['apply drifted.yaml --fail-on never --no-fail-on-drift', 1],
  ])('of %s is exit code %i', (command, status) => {
    expect(cli(repo, command.split(' ')).status).toBe(status);
  });

  it('previews the documents without errors, and applies none', () => {
    expect(report(repo, ['test', 'broken.yaml', 'valid.yaml']).instances).toMatchObject([{ file: 'valid.yaml' }]);
    expect(report(repo, ['apply', 'valid.yaml', 'broken.yaml']).instances).toEqual([]);
  });

  it("lets a manifest's error stop only the documents that use its type", () => {
    const files = {
      'r/a.dsc.resource.json': { $schema: MANIFEST_SCHEMA, type: 'Mine/Thing', version: 'one' },
      'uses.yaml': VALID.replace('Microsoft.DSC.Debug/Echo', 'Mine/Thing'),
      'valid.yaml': VALID,
    };
    expect(run(files, 'test', 'valid.yaml')).toMatchObject({ status: 0, findings: [] });
    const both = run(files, 'test', 'uses.yaml', 'valid.yaml');
    expect(both).toMatchObject({ status: 1, instances: [{ file: 'valid.yaml' }] });
    expect(new Set(both.findings.map((finding) => finding.file))).toEqual(new Set(['r/a.dsc.resource.json']));
  });
});
