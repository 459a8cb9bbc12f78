/** The built command line and action, with a resource that repeats every secret it is given (P3). */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { action, TOKEN } from '../support/action.js';
import { cli, PROJECT } from '../support/bundle.js';
import { startGithub } from '../support/github.js';
import { makeRepo, MANIFEST_SCHEMA, SCHEMA } from '../support/repo.js';

const ORIGINS = ['inline', 'file', 'member', 'fallback', 'vault', 'former'];
const FILES = { 'report-file': 'out/report.json', 'sarif-file': 'out/report.sarif' };

/** Each secret is two random words around what encoders and parsers treat specially. Either word is a leak. */
const word = fc.noBias(fc.stringMatching(/^Q[a-zA-Z0-9]{11}$/));
const middle = fc.constantFrom('-', ' ', '"', "'", '\\', '%41', '+/', '<&>', 'é😀', '`|', '\n');
const planted = fc.noShrink(
  fc.record(Object.fromEntries(ORIGINS.map((origin) => [origin, fc.tuple(word, middle, word)]))),
);

function secretsOf(parts) {
  const secrets = Object.fromEntries(ORIGINS.map((origin) => [origin, parts[origin].join('')]));
  // An extension's answer is one line.
  return { ...secrets, vault: secrets.vault.replace('\n', '-') };
}

function expectNoLeak(outputs, parts) {
  const text = outputs.join('\n');
  const runs = text.match(/[A-Za-z0-9+/]{16,}/g) ?? [];
  const decoded = runs.flatMap((run) =>
    [0, 1, 2, 3].map((shift) => Buffer.from(run.slice(shift), 'base64').toString()),
  );
  const everything = [text, ...decoded].join('\n').toLowerCase();
  const words = [TOKEN, ...Object.values(parts).flatMap(([first, , last]) => [first, last])];
  const leaks = words.map((each) => everything.indexOf(each.toLowerCase())).filter((at) => at >= 0);
  expect(leaks.map((at) => everything.slice(Math.max(0, at - 200), at + 60))).toEqual([]);
}

function repository(secrets, names, files = {}) {
  const command = (...args) => ({ executable: 'node', args: ['leaky.cjs', ...args], input: 'stdin' });
  const data = {
    inline: "[parameters('inline')]",
    file: "[parameters('file')]",
    member: "[parameters('object').member]",
    fallback: "[parameters('fallback')]",
    vault: "[secret('any')]",
    derived: "[toUpper(concat('x', secret('any')))]",
  };
  return makeRepo({
    'site.dsc.json': {
      $schema: SCHEMA,
      parameters: {
        inline: { type: 'secureString', maxLength: 100 },
        file: { type: 'secureString' },
        object: { type: 'secureObject' },
        fallback: { type: 'secureString', defaultValue: secrets.fallback },
      },
      resources: names.map((name) => ({
        name,
        type: 'Example/Leaky',
        properties: { name, data, note: 'plain\ntext' },
      })),
      outputs: { shown: { type: 'string', value: "[base64(secret('any'))]" } },
    },
    'values.json': { parameters: { file: secrets.file, object: { member: secrets.member } } },
    'leaky/leaky.cjs': readFileSync(join(PROJECT, '__tests__/report/leaky-resource.cjs')),
    'leaky/vault.txt': secrets.vault,
    'leaky/former.txt': secrets.former,
    'leaky/leaky.dsc.resource.json': {
      $schema: MANIFEST_SCHEMA,
      type: 'Example/Leaky',
      version: '1.0.0',
      get: command('get'),
      set: { ...command('set'), return: 'state' },
      whatIf: { ...command('what-if'), return: 'state' },
      export: command('export'),
      schema: { embedded: { type: 'object' } },
    },
    'leaky/leaky.dsc.extension.json': {
      $schema: 'https://aka.ms/dsc/schemas/v3/bundled/extension/manifest.json',
      type: 'Example/Vault',
      version: '1.0.0',
      secret: { executable: 'node', args: ['leaky.cjs', 'secret', { nameArg: '--name' }] },
    },
    ...files,
  });
}

function inputsFor(mode, secrets, more) {
  return {
    parameters: JSON.stringify({ inline: secrets.inline }),
    'parameters-file': 'values.json',
    'resource-path': 'leaky',
    ...FILES,
    ...(mode === 'export' ? { 'export-file': 'out/export.yaml' } : {}),
    ...more,
  };
}

function contents(repo, ...names) {
  return names.filter((name) => existsSync(join(repo, name))).map((name) => readFileSync(join(repo, name), 'utf8'));
}

const written = (repo) => contents(repo, ...Object.values(FILES), 'out/export.yaml');

const ENTRIES = {
  async action(repo, mode, inputs) {
    const github = await startGithub();
    // A pull request may not apply.
    const job = { github, event: mode === 'apply' ? 'push' : 'pull_request', env: { COPY_OF_TOKEN: TOKEN } };
    const { log, summary, outputs } = await action(repo, { mode, paths: 'site.dsc.json', ...inputs }, job);
    return [log, summary, JSON.stringify([outputs, github.comments, github.checkRuns]), ...written(repo)];
  },
  'command line': (repo, mode, inputs, format) => {
    const flags = Object.entries({ ...inputs, format }).flatMap(([name, value]) => [`--${name}`, value]);
    const { stdout, stderr } = cli(repo, [mode, 'site.dsc.json', ...flags]);
    return [stdout, stderr, ...written(repo)];
  },
};

describe.each(Object.entries(ENTRIES))('no secret is in any output of the %s', (entry, run) => {
  /** The formats that the files do not cover. The action has none to choose. */
  const formats = entry === 'action' ? [undefined] : ['text', 'json'];
  const forPlanted = (seed, check) => fc.assert(fc.asyncProperty(planted, check), { seed, numRuns: 1 });

  test.each([
    ['validate', ['drifts'], 'secure-parameter-default'],
    ['test', ['drifts', 'crash', 'rubbish'], 'resource-failed'],
    ['what-if', ['drifts', 'crash'], 'native'],
    ['apply', ['drifts', 'crash'], 'resource-failed'],
    ['apply', ['stuck'], 'not-converged'],
    ['export', ['drifts'], 'echoes'],
    ['export', ['rubbish'], 'resource-failed'],
  ])('in %s of %j', async (mode, names, sign) => {
    for (const format of formats) {
      await forPlanted(`${entry}${mode}${names}${format}`.length, async (parts) => {
        const secrets = secretsOf(parts);
        const repo = repository(secrets, names);
        const outputs = await run(repo, mode, inputsFor(mode, secrets), format);
        expect(outputs.join()).toContain(sign);
        if (mode !== 'validate') {
          expect(contents(repo, 'leaky/received.txt').join()).toContain(parts.vault[0]);
          expect(outputs.join()).toContain('<secret>');
        }
        expectNoLeak(outputs, parts);
      });
    }
  });

  const quoted = JSON.stringify;
  test.each([
    ['a value that breaks a constraint', /100/, (s) => [{}, { parameters: quoted({ inline: s.inline.repeat(9) }) }]],
    [
      'a value of the wrong type',
      /values\.json/,
      (s) => [{ 'values.json': { parameters: { file: [s.file], object: s.member } } }],
    ],
    ['inline parameters that do not parse', /not valid/, (s) => [{}, { parameters: `{inline: ${quoted(s.inline)} x` }]],
    [
      'a parameters file that does not parse',
      /not valid/,
      (s) => [{ 'values.json': `{"file": ${quoted(s.file)} "x"}` }],
    ],
    [
      'a document that does not parse',
      /not valid/,
      (s) => [
        { 'site.dsc.json': `{"parameters": {"p": {"type": "secureString", "defaultValue": ${quoted(s.fallback)} "x"` },
      ],
    ],
  ])('with %s', async (name, sign, breakage) => {
    await forPlanted(name.length, async (parts) => {
      const secrets = secretsOf(parts);
      const [files, inputs] = breakage(secrets);
      const outputs = await run(
        repository(secrets, ['drifts'], files),
        'test',
        inputsFor('test', secrets, inputs),
        'text',
      );
      expect(outputs.join()).toMatch(sign);
      expectNoLeak(outputs, parts);
    });
  });
});

test("a literal under a property that the resource's schema marks as secret is in no excerpt", () => {
  const repo = makeRepo({
    'lock.dsc.resource.json': {
      $schema: MANIFEST_SCHEMA,
      type: 'Example/Lock',
      version: '1.0.0',
      get: { executable: 'node', input: 'stdin' },
      schema: {
        embedded: { type: 'object', properties: { code: { format: 'password', writeOnly: true, maxLength: 4 } } },
      },
    },
    'door.dsc.json': {
      $schema: SCHEMA,
      resources: [{ name: 'Door', type: 'Example/Lock', properties: { code: 'Zebra-Quilt' } }],
    },
  });
  const { stdout } = cli(repo, ['validate']);
  expect(stdout).toContain('property-schema-mismatch');
  expect(stdout).not.toContain('Zebra');
});
