import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, test } from '@jest/globals';
import { Ajv } from 'ajv';
import picomatch from 'picomatch';
import { parse } from 'yaml';
import { cleanEnv, PROJECT } from '../support/bundle.js';
import { example, readPage, SECTIONS } from '../support/manual.js';
import { makeRepo } from '../support/repo.js';

const settings = JSON.parse(example('docs/editor.md', 'Schemas for other files', 'json'));
const MAPPINGS = [
  ...Object.entries(settings['yaml.schemas']).map(([path, globs]) => ({ path, globs, json: false })),
  ...settings['json.schemas'].map(({ url, fileMatch }) => ({ path: url, globs: fileMatch, json: true })),
];

const DOCUMENT = readPage('examples/site.dsc.yaml');
const MANIFEST = readPage('examples/resources/file/file.dsc.resource.json');
const SETTINGS = SECTIONS.find(({ title }) => title === 'The settings file').fences[0].content;
const WINGET = `
$schema: https://raw.githubusercontent.com/PowerShell/DSC/main/schemas/2023/08/config/document.json
metadata: { winget: { processor: dscv3 } }
resources:
  - { name: Git, type: Microsoft.WinGet/Package, properties: { id: Git.Git } }
  - { name: Node, type: Microsoft.WinGet/Package, dependsOn: [Git], properties: { id: OpenJS.NodeJS } }
`;

/** A good file, an edit that spoils it, and where the editor then shows the mistake. */
const FILES = [
  ['machines/site.dsc.yaml', DOCUMENT, ['type: int', 'type: integer'], '/parameters/port/type'],
  ['site.dsc.config.yaml', DOCUMENT, ['type: Example/File', 'type: File'], '/resources/0/type'],
  ['.config/setup.winget', WINGET, ['dependsOn: [Git]', "condition: '[true()]'"], '/resources/1'],
  ['.dsc-gate.yml', SETTINGS, ['os: windows', 'os: amiga'], '/overrides/0/os'],
  ['resources/file.dsc.resource.json', MANIFEST, ['"stdin"', '"pipe"'], '/get/input'],
];

const project = makeRepo({ 'package.json': {} });
beforeAll(() => {
  const options = { cwd: project, env: cleanEnv(), stdio: 'pipe' };
  // With --install-links the project gets the files that the package lists, and no link to this folder.
  execSync(`npm install --offline --no-audit --no-fund --install-links "${PROJECT}"`, options);
});

const matches = (name, glob) => picomatch.isMatch(name, glob, { basename: true, dot: true });

/** As in an editor, a schema is read from the project, and its references from beside it. */
function compile(path) {
  const loadSchema = async (url) => JSON.parse(readFileSync(new URL(url), 'utf8'));
  const ajv = new Ajv({ strict: false, allErrors: true, validateFormats: false, loadSchema });
  return ajv.compileAsync({ $ref: pathToFileURL(join(project, path)).href });
}

test.each(FILES)('the settings for an editor accept a good %s, and mark a mistake', async (name, text, edit, where) => {
  const mappings = MAPPINGS.filter(({ globs, json }) => json === name.endsWith('.json') && matches(name, globs));
  expect(mappings).toHaveLength(1);
  const check = await compile(mappings[0].path);
  const mistakes = (source) => (check(parse(source)) ? [] : check.errors.map((error) => error.instancePath));
  expect(mistakes(text)).toEqual([]);
  expect(mistakes(text.replace(...edit))).toContain(where);
});

test('those files try every setting and every glob', () => {
  const untried = MAPPINGS.flatMap(({ globs }) => globs).filter((glob) => !FILES.some(([name]) => matches(name, glob)));
  expect([Object.keys(settings), untried]).toEqual([['yaml.schemas', 'json.schemas'], []]);
});
