import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { runEngine } from '../../../../src/engine/index.js';
import { loadDocument } from '../../../../src/document/load.js';
import { loadManifests } from '../../../../src/manifest/load.js';
import { SensitiveValues } from '../../../../src/secrets/sensitive.js';
import { manifestKindOf } from '../../../../src/workspace/names.js';
import { RepositorySources } from '../../../../src/workspace/repository-sources.js';
import { parseDscVersion } from '../../../../src/dsc/versions.js';
import { cleanEnv } from '../../../support/bundle.js';
import { makeRepo } from '../../../support/repo.js';
import { STORE_FILES } from '../../../support/store-resources.js';

const STORE = makeRepo(STORE_FILES);

/** Runs the files that end in .yaml or .winget. PATH is the store's resources and the folders in `path`. */
export async function run(
  mode,
  files,
  { path, version = '3.2', parameters = {}, timeout = 60, ignored = [], abortOn },
) {
  const root = makeRepo({ 'state.json': {}, ...files });
  const sources = new RepositorySources(root);
  const dscVersion = parseDscVersion(version);
  const read = (wanted) =>
    Object.keys(files)
      .filter(wanted)
      .map((name) => sources.read(join(root, name)));
  const env = Object.fromEntries(Object.entries(cleanEnv()).filter(([name]) => name.toUpperCase() !== 'PATH'));
  const [sensitive, controller, events] = [new SensitiveValues(), new AbortController(), []];
  const result = await runEngine(
    {
      mode,
      host: {
        platform: process.platform,
        arch: process.arch,
        cwd: root,
        env: { ...env, PATH: [STORE, ...path].join(delimiter) },
      },
      options: { dscVersion, resourcePath: [], concurrency: 2, timeout, applyTimeout: timeout },
      sources,
      manifests: read(manifestKindOf).flatMap((file) => loadManifests(file, dscVersion).manifests),
      documents: read((name) => /\.(yaml|winget)$/.test(name)).map((file) => ({
        scope: loadDocument(file, { version: dscVersion }).scope,
        parameters: new Map(Object.entries(parameters).map(([name, value]) => [name, { value }])),
        ignoredDrift: () => new Set(ignored),
      })),
      sensitive,
      signal: controller.signal,
      progress(event) {
        events.push(event);
        if (abortOn?.(event)) controller.abort();
      },
    },
    'dsc',
  );
  const log = join(root, 'calls.log');
  return { ...result, root, sensitive, events, changes: existsSync(log) ? readFileSync(log, 'utf8').match(/.+/g) : [] };
}

export const statuses = ({ instances }) => instances.map(({ name, status }) => `${name} ${status}`).join(', ');
