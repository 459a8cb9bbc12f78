/** Manifests for the resource in logging-resource.cjs, and what it keeps and logs. */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { makeRepo, MANIFEST_SCHEMA } from './repo.js';

const SCRIPT = fileURLToPath(new URL('logging-resource.cjs', import.meta.url));

/** An operation of a manifest. */
export function operation(verb, extra = {}, flags = []) {
  return { executable: process.execPath, args: [SCRIPT, verb, ...flags], input: 'stdin', ...extra };
}

/** An operation that only prints these lines. Where there is an `echo`, it starts far sooner than Node. */
export function printing(...values) {
  const text = values.map((value) => JSON.stringify(value)).join('\n');
  return process.platform === 'win32'
    ? { executable: process.execPath, args: ['-p', JSON.stringify(text)] }
    : { executable: '/bin/echo', args: [text] };
}

/** A manifest with get, set, delete and export. `fields` add to it, and take a field away with undefined. */
export function storeManifest(type = 'Test/Store', fields = {}) {
  return {
    $schema: MANIFEST_SCHEMA,
    type,
    version: '1.0.0',
    get: operation('get'),
    set: operation('set', { return: 'state' }),
    delete: operation('delete'),
    export: operation('export'),
    schema: { embedded: { type: 'object' } },
    ...fields,
  };
}

export const OWN_TEST = { test: operation('test', { return: 'state' }) };
export const NATIVE_WHAT_IF = { set: operation('set', { return: 'state' }, [{ whatIfArg: '--what-if' }]) };

/** An empty store, or one that holds these values. Give its `env` to the run. */
export function makeStore(values = {}) {
  const folder = makeRepo();
  const fileOf = (key) => join(folder, `${encodeURIComponent(key)}.json`);
  const log = join(folder, 'calls.log');
  const store = {
    env: { STORE: folder },
    fileOf,
    put: (key, state) => writeFileSync(fileOf(key), JSON.stringify(state)),
    value: (key) => (existsSync(fileOf(key)) ? JSON.parse(readFileSync(fileOf(key), 'utf8')).value : undefined),
    calls: () => (existsSync(log) ? readFileSync(log, 'utf8').split('\n').slice(0, -1) : []).map((l) => JSON.parse(l)),
    /** The calls that may change the machine, such as `set a`, in order. */
    changes: () =>
      store
        .calls()
        .filter((call) => /(^|-)(set|delete)$/.test(call.operation))
        .map((call) => `${call.operation} ${call.key}`),
  };
  for (const [key, value] of Object.entries(values)) store.put(key, { value, id: `id-${key}` });
  return store;
}

const onlyWhatIsGiven = { get: undefined, set: undefined, delete: undefined, export: undefined };
const runsMembers = (prefix) => ({
  ...onlyWhatIsGiven,
  get: operation(`${prefix}-get`),
  test: operation(`${prefix}-test`, { return: 'state' }),
  set: operation(`${prefix}-set`, { return: 'state', implementsPretest: true }),
  validate: operation('validate'),
  schema: undefined,
});

/** A full adapter, which serves the type Adapted/Store. */
export const ADAPTER = storeManifest('Test/StoreAdapter', {
  ...runsMembers('adapter'),
  kind: 'adapter',
  adapter: { list: { executable: process.execPath, args: [SCRIPT, 'list', 'Test/StoreAdapter'] }, config: 'full' },
});
export const OWN_GROUP = storeManifest('Test/Group', { ...runsMembers('group'), kind: 'group' });
/** Resolves to the document that the store holds under `key`. */
export const IMPORTER = storeManifest('Test/Importer', {
  ...onlyWhatIsGiven,
  kind: 'importer',
  resolve: operation('resolve'),
});
/** Returns its `instances`. */
export const EXPORTER = storeManifest('Test/StoreExporter', {
  ...onlyWhatIsGiven,
  kind: 'exporter',
  export: operation('instances'),
});
