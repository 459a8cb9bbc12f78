/** The built command line and action, with a resource that knows things which the run was never given. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { action } from '../support/action.js';
import { cli } from '../support/bundle.js';
import { startGithub } from '../support/github.js';
import { makeRepo, MANIFEST_SCHEMA, SCHEMA } from '../support/repo.js';

const RESOURCE = `
const { readFileSync } = require('node:fs');
const { state, after, say } = JSON.parse(readFileSync('machine.json', 'utf8'));
const input = readFileSync(0, 'utf8');
if (say) console.error(JSON.stringify({ warn: say.replace('INPUT', Buffer.from(input).toString('base64')) }));
console.log(JSON.stringify(process.argv[2] === 'what-if' ? after : state));
`;

function repository(properties, machine, { document = {}, files = {} } = {}) {
  const command = (operation) => ({ executable: 'node', args: ['box.cjs', operation], input: 'stdin' });
  return makeRepo({
    'site.dsc.json': { $schema: SCHEMA, resources: [{ name: 'Box', type: 'Example/Box', properties }], ...document },
    'box/box.cjs': RESOURCE,
    'box/machine.json': machine,
    'box/box.dsc.resource.json': {
      $schema: MANIFEST_SCHEMA,
      type: 'Example/Box',
      version: '1.0.0',
      get: command('get'),
      set: { ...command('set'), return: 'state' },
      ...(machine.after && { whatIf: { ...command('what-if'), return: 'state' } }),
      export: command('export'),
      schema: { embedded: { type: 'object' } },
    },
    ...files,
  });
}

function preview(repo, args = [], env = {}) {
  const run = (...more) => cli(repo, ['what-if', 'site.dsc.json', ...args, ...more], env);
  const markdown = run('--format', 'markdown', '--report-file', 'r.json', '--sarif-file', 'r.sarif').stdout;
  const [json, sarif] = ['r.json', 'r.sarif'].map((name) => readFileSync(join(repo, name), 'utf8'));
  const { stdout, stderr } = run();
  const [instance] = JSON.parse(json).instances;
  return {
    markdown,
    instance,
    published: markdown + json + sarif,
    log: stdout + stderr + run('--format', 'json').stdout,
  };
}

describe('text that only the machine has', () => {
  const desired = { text: 'listen = 443\nmirror = https://new.example\nPasswordAuthentication no\n' };
  const text = [
    'listen = 80',
    'mirror = https://bot:Walrus-19@old.example',
    'PasswordAuthentication yes',
    'an unremarkable remark',
    'SMTP_PASS=Walrus-20',
    '-----BEGIN EC PRIVATE KEY-----',
    'Walrus21',
    '-----END EC PRIVATE KEY-----',
    '',
  ].join('\n');
  const machine = { state: { text }, say: 'would drop an unremarkable remark' };
  const outputs = { old: { type: 'string', value: "[reference(resourceId('Example/Box', 'Box')).text]" } };

  test('is published only where it sets a key of the desired text, and a terminal shows the rest', () => {
    const { instance, published, log } = preview(repository(desired, machine));
    expect(instance.differences[0].actual).toBe(
      'listen = 80\n<1 line that only the machine has>\nPasswordAuthentication yes\n<5 lines that only the machine has>\n',
    );
    expect(published).not.toMatch(/Walrus|unremarkable/);
    expect(log).toContain('-   an unremarkable remark');
    expect(log).toContain('SMTP_PASS=<secret>');
    expect(log).not.toContain('Walrus');
  });

  test('is withheld from the log of any CI system', () => {
    const { log } = preview(repository(desired, machine), [], { CI: 'true' });
    expect(log).toContain('listen = 80');
    expect(log).not.toMatch(/Walrus|unremarkable/);
  });

  test('is in no output of the action, even through reference()', async () => {
    const github = await startGithub();
    const repo = repository(desired, machine, { document: { outputs } });
    const { log, summary, report } = await action(repo, { mode: 'test' }, { github });
    expect(report.outputs[0].value).toContain('listen = 80');
    expect(JSON.stringify([log, summary, report, github.comments])).not.toMatch(/Walrus|unremarkable/);
  });

  test.each([
    [{ type: 'example/box' }, true],
    [{ name: 'Box' }, true],
    [{ name: 'Another' }, false],
  ])('is opened by public-text: %j', (entry, isOpen) => {
    const files = { '.dsc-gate.yml': { 'public-text': [entry] } };
    const { published, log } = preview(repository(desired, machine, { files }), [], { CI: 'true' });
    expect([published, log].map((output) => output.includes('unremarkable'))).toEqual([isOpen, isOpen]);
    expect(published + log).not.toContain('Walrus');
  });
});

test('a file of one line, or an array of lines, is text that only the machine has', () => {
  const state = {
    content: 'walrustusk',
    lines: ['port 1', 'kim:Walrus'],
    files: [{ body: 'the Walrus knocks twice' }],
    first: 'orders:5432:shop:kim:Walrus',
    second: 'masterauth Walrus',
    third: 'Walrus7Zk2Lm9Xw4Rt8Vb3',
    fourth: ['A=2', 'B=Walrus'],
    unit: 'ExecStart=/bin/mysql -pWalrus1',
  };
  const desired = { content: 'x', lines: ['port 2'], files: [{ body: 'x' }], first: 'x', second: 'x', third: 'x' };
  const repo = repository({ ...desired, fourth: ['A=1'], unit: 'ExecStart=/bin/true' }, { state });
  const { instance, published, log } = preview(repo, [], { CI: 'true' });
  expect(instance.actualState).toMatchObject({
    lines: ['port 1', '<1 line that only the machine has>'],
    fourth: ['A=2', '<1 line that only the machine has>'],
  });
  expect(published + log).not.toMatch(/walrus/i);
});

test('plain values, and literals under names that only resemble those of secrets, are published', () => {
  const state = {
    content: '1.2.3',
    text: 'Stopped',
    path: '/opt/site-2/bin',
    description: 'Resets the password of a user',
    thumbprint: 'a1b2c3d4'.repeat(5),
    uwsgi_pass: 'unix:/run/old.sock',
    inputTokens: '4096',
    existingSecret: 'site-tls',
  };
  const desired = Object.fromEntries(Object.keys(state).map((key) => [key, '1']));
  expect(preview(repository(desired, { state }), [], { CI: 'true' }).instance.actualState).toEqual(state);
});

test("a variable is not public for starting like one of the runner's, or with a slash", () => {
  const env = { GITHUB_API_LOGIN: 'Walrus-1', GITHUB_RUN_TOKEN: 'Walrus-2', A: '/Walrus!3', B: '/Walrus4/k9Qz/Xy' };
  const machine = { state: {}, say: `${Object.values(env).join(' ')} /data/site` };
  const { instance } = preview(repository({}, machine), [], { ...env, C: '/data/site' });
  expect(instance.messages[0].message).toBe(
    '<envvar GITHUB_API_LOGIN> <envvar GITHUB_RUN_TOKEN> <envvar A> <envvar B> /data/site',
  );
});

test('an export keeps everyday settings that the shell shares, and names any other variable', () => {
  const state = { tier: 'staging', port: 9090, region: 'north-1', word: 'Walrus-5' };
  const env = { TARGET: 'staging', LISTEN: '9090', CLOUD_REGION: 'north-1', SHIP: 'Walrus-5' };
  const { stdout } = cli(repository({}, { state }), ['export', 'site.dsc.json'], env);
  expect(stdout).toMatch(/tier: staging\s+port: 9090\s+region: north-1\s+word: "\[parameters/);
  expect(stdout).toContain('envvar SHIP');
  expect(stdout).not.toContain('Walrus');
});

test('ordinary differences stay readable', () => {
  const state = { passwordAuthentication: true, tokenLifetime: 30, storePassword: 'no', pass: 2, mode: 'strict' };
  const desired = { passwordAuthentication: false, tokenLifetime: 60, storePassword: 'yes', pass: 1, mode: 'lax' };
  const { instance } = preview(repository(desired, { state }));
  expect(instance.differences).toEqual(
    Object.keys(state).map((property) => ({ property, desired: desired[property], actual: state[property] })),
  );
});

test('secrets that are told by a name, a pair or a URL are in no output, and an export asks for them', () => {
  const names = ['storePassword', 'enableSecret', 'secretValue', 'privateKeyPem', 'DB_PASS', 'psk'];
  names.push('MAPS_KEY', 'SECRET_KEY_BASE', 'apiTokenStaging', 'MYSQLPASS', 'ldappwd', 'sslKeyPem', 'mapsKey');
  const stateWith = (word) => ({
    ...Object.fromEntries(names.map((name, i) => [name, `${word}-${i}`])),
    variables: [
      { name: 'API_TOKEN', value: `${word}-pair` },
      { name: 'REGION', value: `north-${word.length}` },
    ],
    stack: { OptionName: 'MailPassword', OptionValue: `${word}-option` },
    valueName: 'DefaultPassword',
    valueData: { String: `${word}-registry` },
    args: ['--password', `${word}-flag`],
    remote: `https://bot:${word}-url@git.example/r`,
  });
  const machine = { state: stateWith('Walrus'), say: 'saw Walrus-pair, Walrus-5 and Walrus-url' };
  const { published, log } = preview(repository(stateWith('Narwhal'), machine));
  expect(published).toContain('north-6');
  expect(published).toContain('https://bot:<secret>@git.example/r');
  expect(published + log).not.toMatch(/Walrus|Narwhal/);

  const { stdout, stderr } = cli(repository({}, machine), ['export', 'site.dsc.json']);
  for (const name of [...names, 'remote']) expect(stdout).toContain(`[parameters('${name}')]`);
  expect(stdout).toContain('north-6');
  expect(stdout + stderr).not.toContain('Walrus');
});

test("a variable's value is named in what is published, and left to the runner's masks in the log", () => {
  const env = { SHIP: 'Walrus-31', FOLDER: '/srv/site', GITHUB_JOB: 'rollout', TIER: 'staging' };
  const machine = { state: { tier: 'Walrus-31' }, say: 'rollout in /srv/site: https://bot:Walrus-31@git.example' };
  const { instance, published, log } = preview(repository({ tier: 'staging' }, machine), [], env);
  expect(instance.differences).toEqual([{ property: 'tier', desired: 'staging', actual: '<envvar SHIP>' }]);
  expect(instance.messages[0].message).toBe('rollout in /srv/site: https://bot:<envvar SHIP>@git.example');
  expect(published).not.toContain('Walrus');
  expect(log).toContain('tier: "Walrus-31"');
  expect(log).not.toContain('bot:Walrus');
});

test('base64 of the escaped input, and the keys of a secure object, are withheld', () => {
  const parameters = { phrase: { type: 'secureString' }, logins: { type: 'secureObject' } };
  const properties = { a: "[parameters('phrase')]", b: "[parameters('logins')]" };
  const repo = repository(properties, { state: {}, say: 'got INPUT for Walrus-41' }, { document: { parameters } });
  const values = JSON.stringify({ phrase: 'back\\slash"quote', logins: { 'Walrus-41': true } });
  expect(preview(repo, ['--parameters', values]).instance.messages[0].message).toBe('got <secret> for <secret>');
});

test('a placeholder names every source', () => {
  const parameters = { size: { type: 'int' }, host: { type: 'string' } };
  const line = "[concat(string(parameters('size')), parameters('host'), envvar('ZONE'))]";
  const repo = repository({ line }, { state: { line: 'old' } }, { document: { parameters } });
  const { instance } = preview(repo, ['--parameters', '{size: 4, host: web.example}'], { ZONE: 'north' });
  expect(instance.differences[0].desired).toBe('<parameter size, parameter host, envvar ZONE>');
});

test('a key that the change adds, alters or removes is named without its value', () => {
  const state = { roles: { kim: 'read', lee: 'Walrus', max: 'Walrus', same: 1 }, owner: 'Walrus' };
  const after = { roles: { kim: 'write', max: 'Narwhal', same: 1 } };
  const { markdown, published, log } = preview(repository({ roles: { kim: 'write' } }, { state, after }));
  for (const output of [markdown, log]) {
    expect(output).toMatch(/- +"lee": "<not named in the document>"/);
    expect(output).toMatch(/\+ +"max": "<not named in the document: new value>"/);
    expect(output).toMatch(/removes \W*owner/);
  }
  expect(published).not.toMatch(/Walrus|Narwhal|"same"/);
});

test.each(['{phrase: abc,Walrus}', '{phrase: abc, Walrus: x}', 'phrase: abc\nWalrus: x', '{"phrase": "abc","Walrus"}'])(
  'the rest of a badly quoted value is not taken for a name: %j',
  (values) => {
    const document = { parameters: { phrase: { type: 'secureString' } } };
    const repo = repository({ a: "[parameters('phrase')]" }, {}, { document, files: { 'values.yaml': values } });
    for (const args of [
      ['--parameters', values],
      ['--parameters-file', 'values.yaml'],
    ]) {
      const { status, stdout } = cli(repo, ['validate', 'site.dsc.json', '--format', 'json', ...args]);
      expect(status).toBe(1);
      expect(stdout).toContain("Put quotes around the value of 'phrase'");
      expect(stdout).not.toContain('Walrus');
    }
  },
);

test.each(['{phrase:Walrus}', '{phrase=Walrus}'])('a value that is joined to its name is not printed: %s', (values) => {
  const repo = repository({}, {}, { document: { parameters: { phrase: { type: 'secureString' } } } });
  const { stdout } = cli(repo, ['validate', 'site.dsc.json', '--parameters', values]);
  expect(stdout).toContain("The entry that starts with 'phrase' is read as one name.");
  expect(stdout).not.toContain('Walrus');
});
