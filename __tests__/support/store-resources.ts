/** Manifests of each shape that the protocol allows, all served by store-resource.cjs, and documents that use them. */
import { join } from 'node:path';
import { PROJECT } from './bundle.js';
import { MANIFEST_SCHEMA, SCHEMA } from './repo.js';

const SCRIPT = join(PROJECT, '__tests__/support/store-resource.cjs');
const command = (...args) => ({ executable: process.execPath, args: [SCRIPT, ...args] });
const piped = (...args) => ({ ...command(...args), input: 'stdin' });
const object = (properties, more) => ({ embedded: { type: 'object', properties, ...more } });
const JSON_ARGUMENT = { jsonInputArg: '--json', mandatory: true };
const STATE = { return: 'state' };

export function storeManifest(type, overrides = {}) {
  return {
    $schema: MANIFEST_SCHEMA,
    type,
    version: '1.0.0',
    get: piped('get'),
    set: { ...piped('set'), ...STATE },
    delete: piped('delete'),
    export: command('export'),
    schema: object({ id: { type: 'string' } }),
    ...overrides,
  };
}

function adapter(type, adapted, inputKind) {
  const words = inputKind === 'full' ? ['full'] : ['verdict', { resourceTypeArg: '--type' }];
  return storeManifest(type, {
    kind: 'adapter',
    adapter: { list: command('list', adapted, type), inputKind },
    get: piped('get', ...words),
    test: { ...piped('test', ...words), ...STATE },
    set: { ...piped('set', ...words), ...STATE, implementsPretest: true },
    delete: undefined,
  });
}

const versioned = (version) => storeManifest('Store/Versioned', { version, get: command('version', version) });

const MANIFESTS = [
  storeManifest('Store/Item'),
  storeManifest('Store/ByArgument', { get: command('get', JSON_ARGUMENT), set: command('set', JSON_ARGUMENT) }),
  storeManifest('Store/ByBoth', { get: piped('get', JSON_ARGUMENT) }),
  storeManifest('Store/ByEnvironment', { get: { ...command('mirror', 'env'), input: 'env' } }),
  storeManifest('Store/NoInput', { get: command('get', 'none') }),
  storeManifest('Store/Mirror', { get: piped('mirror') }),
  storeManifest('Store/OwnTest', { test: { ...piped('test'), ...STATE } }),
  storeManifest('Store/Verdict', { test: { ...piped('test', 'verdict'), ...STATE } }),
  storeManifest('Store/Diff', {
    test: { ...piped('test', 'diff'), return: 'stateAndDiff' },
    set: { ...piped('set', 'diff'), return: 'stateAndDiff' },
  }),
  storeManifest('Store/Silent', { test: piped('test', 'silent'), set: piped('set', 'silent') }),
  storeManifest('Store/Pretest', {
    test: { ...piped('test', 'verdict'), ...STATE },
    set: { ...piped('set'), ...STATE, implementsPretest: true },
  }),
  storeManifest('Store/HandlesExist', { set: { ...piped('set'), ...STATE, handlesExist: true }, delete: undefined }),
  storeManifest('Store/ReadOnly', { set: undefined, delete: undefined }),
  storeManifest('Store/SchemaCommand', { schema: { command: command('schema') } }),
  storeManifest('Store/Validated', { schema: undefined, validate: piped('validate') }),
  storeManifest('Store/Closed', { schema: object({ id: {}, text: {}, _exist: {} }, { additionalProperties: false }) }),
  storeManifest('Store/WriteOnly', { schema: object({ seed: { writeOnly: true } }) }),
  storeManifest('Store/ExitCodes', { exitCodes: { 0: 'Fine', 7: 'The store is locked' } }),
  storeManifest('Store/Unbuilt', { get: { executable: 'store-that-was-never-built' } }),
  storeManifest('Store/Hidden', { condition: '[false()]' }),
  ...['1.2.0', '1.10.0', '2.0.0-beta.1', '2026-03-01'].map(versioned),
  adapter('Store/FullAdapter', 'Adapted/Full', 'full'),
  adapter('Store/SingleAdapter', 'Adapted/Single', 'single'),
];

/** The files of a folder to put on PATH. */
export const STORE_FILES = {
  ...Object.fromEntries(MANIFESTS.map((manifest, i) => [`store${i}.dsc.resource.json`, manifest])),
  'vault.dsc.extension.json': {
    $schema: MANIFEST_SCHEMA.replace('resource', 'extension'),
    type: 'Store/Vault',
    version: '1.0.0',
    secret: command('secret', { nameArg: '--name' }),
  },
};

export const documentOf = (resources, more = {}) => ({ $schema: SCHEMA, ...more, resources });

/** An instance whose name is its id in the store. A bare type is one of Store's. */
export function item(name, properties = {}, { type = 'Item', ...more } = {}) {
  return { name, type: type.includes('/') ? type : `Store/${type}`, properties: { id: name, ...properties }, ...more };
}

const container =
  (type) =>
  (name, resources, body = {}, more = {}) => ({ name, type, properties: documentOf(resources, body), ...more });

export const group = container('Microsoft.DSC/Group');
export const assertion = container('Microsoft.DSC/Assertion');
export const include = (name, properties) => ({ name, type: 'Microsoft.DSC/Include', properties });
export const idOf = (name, type = 'Store/Item') => `resourceId('${type}','${name}')`;
export const after = (name, type) => ({ dependsOn: [`[${idOf(name, type)}]`] });
