import { describe, expect, it } from '@jest/globals';
import { report } from '../support/bundle.js';
import { makeRepo, SCHEMA } from '../support/repo.js';
import { VALID } from '../support/samples.js';

const BARE = VALID.replace(/^.*\n/, '');
const indented = (text, spaces) => text.replace(/^(?=.)/gm, ' '.repeat(spaces));
const utf32 = (text) => Buffer.from(Uint32Array.from(text, (character) => character.codePointAt(0)).buffer);

describe('a document that does not parse', () => {
  const files = {
    'no-schema.yaml': `${BARE}   stray: 1\n`,
    'no-schema-crlf.yml': `${BARE}   stray: 1\n`.replaceAll('\n', '\r\n'),
    'no-schema.json': '{"resources":[{"type":"Contoso/App","name":"a",}',
    'schema-last.json': `{"resources":[{"name" "a"}],"$schema":"${SCHEMA}"}`,
    'escaped.json': `{"resources":[,"$schema":"${SCHEMA.replaceAll('/', '\\/')}"}`,
    'folded.yaml': `$schema: >- # the usual one\r\n  ${SCHEMA}\nresources: a: b\n`,
    'no-colon.yaml': `$schema ${SCHEMA}\n${BARE}`,
    'one-string.yaml': `$schema:${SCHEMA}\n`,
    'tabs.yaml': BARE.replaceAll('  ', '\t'),
    'indented.yaml': `${indented(VALID, 4)}  ]\n`,
    'modeline.yaml': `# yaml-language-server: $schema=${SCHEMA}\nresources: [\n`,
    'conflict.yaml': `<<<<<<< HEAD\n${BARE}=======\n${BARE}>>>>>>> topic\n`,
    'second.yaml': `title: Web\n---\n${VALID}`,
    'services-after.dsc.yaml': `${BARE}   stray: 1\nservices: []\n`,
    'services-before.dsc.yaml': `services: []\n${BARE}   stray: 1\n`,
    'azure-inside.dsc.yaml': `${BARE}    body: {type: Microsoft.Web/sites\n`,
    'flat.json': `{ "$schema": "${SCHEMA}",\n"resources": [{\n"steps": 1\n"name": "a"}]}`,
    'old-winget.yaml': 'properties:\n  configurationVersion: 0.2.0\n  resources: [\n',
    'utf-16le.yaml': Buffer.from(VALID, 'utf16le'),
    'utf-16be.yaml': Buffer.from(BARE, 'utf16le').swap16(),
    'utf-16-cut.yaml': Buffer.from(`\ufeff${VALID}`, 'utf16le').subarray(0, -1),
    'utf-32.yaml': utf32(`\ufeff${VALID}`),
    'latin-1.yaml': Buffer.from(`# café\n${BARE}`, 'latin1'),
  };
  const { findings, status } = report(makeRepo({ ...files, 'ok.yaml': VALID }), ['validate']);

  it.each(Object.keys(files))('is an error: %s', (name) => {
    expect(findings).toContainEqual(expect.objectContaining({ file: name, level: 'error' }));
    expect(status).toBe(1);
  });

  it('has its encoding named as the cause', () => {
    const encoded = findings.filter(({ file }) => /^(utf|latin)/.test(file));
    expect(encoded.map(({ rule }) => rule)).toEqual(Array(5).fill('file-encoding'));
  });
});

describe('a file of another format', () => {
  const workflow = `on: push\njobs:\n  a:\n    steps:\n    - run: |\n${indented(VALID, 8)}`;
  const site = { name: 'shop', type: 'Microsoft.Web/sites', properties: {} };
  const cache = { name: 'cache', type: 'Microsoft.Cache/Redis', properties: {} };
  const template = { $schema: 'https://schema.management.azure.com/schemas/deploymentTemplate.json#', resources: [] };
  const files = {
    '.github/workflows/validate.dsc.yml': workflow,
    '.github/workflows/broken.dsc.yml': `${workflow}  - [`,
    'templates/check.dsc.yml': workflow,
    'pipeline.dsc.yml': 'trigger: [main]\nresources:\n  repositories: []\nsteps: []\n',
    'playbook.dsc.yml': '- hosts: web\n  tasks: []\n',
    'vm.dsc.json': template,
    'dump.json': { resources: [site] },
    'dump.dsc.json': { resources: [{ ...cache, location: 'westeurope' }] },
    'cache.json': { resources: [cache] },
    'marketplace.json': { resources: [{ ...cache, type: 'Contoso.Mail/accounts', location: 'westeurope' }] },
    'broken-pipeline.dsc.yml': `resources:\n  repositories: []\nsteps:\n- script: |\n${indented(VALID, 4)}- [`,
    'ids.json': { resources: [{ ...cache, id: '/subscriptions/0/resourceGroups/a' }] },
    'cut-dump.json': JSON.stringify({ resources: [cache, site] }).slice(0, -2),
    'commented-template.json': `// Storage\n${JSON.stringify({ ...template, resources: [cache] }, null, 2)}`,
    'chart/map.yaml': `apiVersion: v1\nmetadata: {{ include "name" . }} x\ndata:\n  a: |\n${indented(VALID, 4)}`,
    'values.yaml': 'resources:\n  limits: [\ntype: application/json\n',
    '.vscode/settings.json': `{ // Editors\n  "yaml.schemas": { "${SCHEMA}": "*.dsc.yaml" },, }`,
    'snippets.json': `{ // Snippets\n "doc": { "body": ["\\\\$schema: ${SCHEMA}", "resources:"] },, }`,
    'notes.yaml': Buffer.from('resources: none\n', 'utf16le'),
  };
  const result = report(makeRepo({ ...files, 'ok.yaml': VALID }), ['validate']);

  it.each(Object.keys(files))('is left alone: %s', (name) => {
    expect(result.files.map(({ path }) => path)).not.toContain(name);
  });

  it('is still a document when it has a stray key of that format beside instances', () => {
    const { findings } = report(makeRepo({ 'a.dsc.yaml': `${BARE}steps: []\n` }), ['validate']);
    expect(findings).toContainEqual(expect.objectContaining({ file: 'a.dsc.yaml', level: 'error' }));
  });
});
