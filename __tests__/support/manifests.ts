import { join } from 'node:path';
import { withLevel } from '../../src/findings/levels.js';
import { ruleOf } from '../../src/rules/index.js';
import { checkManifests } from '../../src/rules/manifests/check.js';
import { SensitiveValues } from '../../src/secrets/sensitive.js';
import { locatorOf } from '../../src/syntax/locate.js';
import { RepositorySources } from '../../src/workspace/repository-sources.js';
import { parseDscVersion } from '../../src/dsc/versions.js';
import { makeRepo, MANIFEST_SCHEMA } from './repo.js';

export const RUN = { executable: 'node', input: 'stdin' };
export const DATED = 'https://raw.githubusercontent.com/PowerShell/DSC/main/schemas/2024/04/resource/manifest.json';

/** A manifest without a flaw. A member that is undefined is left out. */
export function resource(members = {}) {
  const schema = { embedded: { type: 'object' } };
  return { $schema: MANIFEST_SCHEMA, type: 'Acme/Thing', version: '1.0.0', get: RUN, schema, ...members };
}

export function extension(members = {}) {
  const $schema = MANIFEST_SCHEMA.replace('resource', 'extension');
  return { $schema, type: 'Acme/Thing', version: '1.0.0', discover: { executable: 'node' }, ...members };
}

export function adapted(members = {}) {
  const own = { kind: 'resource', capabilities: ['get'], requireAdapter: 'Acme/Adapter', path: 'thing.psd1' };
  return resource({ get: undefined, schema: { type: 'object' }, ...own, ...members });
}

/** Checks the manifests among these files. Each finding gains its line and the text of that line. */
export async function checkManifestFiles(files, { version = '3.2', engine } = {}) {
  const root = makeRepo({ 'thing.psd1': '', ...files });
  const sources = new RepositorySources(root);
  const read = Object.keys(files).map((name) => sources.read(join(root, name)));
  const request = { version: parseDscVersion(version), mode: 'validate', sources, sensitive: new SensitiveValues() };
  const checked = await checkManifests(read, request);
  const findings = checked.findings.map((finding) => {
    const file = sources.get(finding.file);
    const { line } = locatorOf(file).position(finding);
    return {
      ...withLevel(finding, ruleOf(finding.rule).level, { mode: 'validate', namedEngine: engine }),
      line,
      text: file.text.split('\n')[line - 1].trim(),
    };
  });
  return { ...checked, findings, root };
}
