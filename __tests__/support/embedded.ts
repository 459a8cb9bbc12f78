/** Runs documents on the embedded engine, with real resource processes but without validation or a report. */
import { join } from 'node:path';
import { runEngine } from '../../src/engine/index.js';
import { loadDocument } from '../../src/document/load.js';
import { loadManifests } from '../../src/manifest/load.js';
import { SensitiveValues } from '../../src/secrets/sensitive.js';
import { RepositorySources } from '../../src/workspace/repository-sources.js';
import { parseDscVersion } from '../../src/dsc/versions.js';
import { cleanEnv } from './bundle.js';
import { makeRepo, SCHEMA } from './repo.js';
import { makeStore, storeManifest } from './store.js';

export const ECHO = 'Microsoft.DSC.Debug/Echo';
export const GROUP = 'Microsoft.DSC/Group';
export const ASSERTION = 'Microsoft.DSC/Assertion';
export const INCLUDE = 'Microsoft.DSC/Include';
export const STORE = 'Test/Store';

export const id = (name, type = STORE) => `[resourceId('${type}', '${name}')]`;
export const reference = (name, path = '', type = STORE) => `[reference(resourceId('${type}', '${name}'))${path}]`;
export const doc = (resources, fields = {}) => ({ $schema: SCHEMA, ...fields, resources });

/** An instance that wants the value 'new' under its own name. */
export const item = (name, properties = {}, fields = {}) => ({
  name,
  type: STORE,
  properties: { key: name, value: 'new', ...properties },
  ...fields,
});
export const after = (name, type = STORE) => ({ dependsOn: [id(name, type)] });
export const echo = (name, output, fields = {}) => ({ name, type: ECHO, properties: { output }, ...fields });
export const group = (name, resources, fields = {}) => ({ name, type: GROUP, properties: doc(resources), ...fields });
export const assertion = (name, resources, fields = {}) => group(name, resources, { type: ASSERTION, ...fields });

/** A repository with these documents, as doc1.json and so on, and these manifests. */
export function filesOf(documents, manifests = [storeManifest()]) {
  return Object.fromEntries([
    ...[documents].flat().map((document, i) => [`doc${i + 1}.json`, document]),
    ...manifests.map((manifest, i) => [`resources/r${i}.dsc.resource.json`, manifest]),
  ]);
}

export async function run(mode, documents, setup = {}) {
  const { store = makeStore(), parameters = {}, ignored = [], files = {} } = setup;
  const contents = filesOf(documents, setup.manifests);
  const root = makeRepo({ ...contents, ...files });
  const sources = new RepositorySources(root);
  const version = parseDscVersion(setup.version ?? '3.2');
  const read = (pattern) =>
    Object.keys(contents)
      .filter((name) => pattern.test(name))
      .map((name) => sources.read(join(root, name)));
  const sensitive = new SensitiveValues();
  const events = [];
  // Nothing that is installed on this machine takes part.
  const env = Object.fromEntries(Object.entries(cleanEnv()).filter(([name]) => name.toUpperCase() !== 'PATH'));
  const result = await runEngine(
    {
      mode,
      host: { platform: process.platform, arch: process.arch, cwd: root, env: { ...env, ...store.env, ...setup.env } },
      options: {
        dscVersion: version,
        resourcePath: setup.resourcePath ?? [],
        concurrency: setup.concurrency ?? 4,
        timeout: 60,
        applyTimeout: 60,
      },
      sources,
      manifests: read(/^resources/).flatMap((file) => loadManifests(file, version).manifests),
      sensitive,
      signal: setup.signal ?? new AbortController().signal,
      documents: read(/^doc/).map((file) => ({
        scope: loadDocument(file, { version }).scope,
        parameters: new Map(Object.entries(parameters).map(([name, value]) => [name, { value }])),
        ignoredDrift: () => new Set(ignored),
      })),
      progress: (event) => (events.push(event), setup.onProgress?.(event)),
    },
    'embedded',
  );
  return {
    ...result,
    root,
    store,
    sensitive,
    events,
    /** Such as `a drifted`, in the report's order. */
    statuses: result.instances.map(({ name, status }) => `${name} ${status}`),
    rules: result.findings.map(({ rule }) => rule),
    instance: (name) => result.instances.find((each) => each.name === name),
  };
}

/** The security context that this process lacks. Windows runners and containers are elevated, desktops are not. */
export async function lackedContext() {
  const { isElevated } = await import('../../src/resources/machine.js');
  return isElevated({ platform: process.platform, env: process.env }) ? 'restricted' : 'elevated';
}
