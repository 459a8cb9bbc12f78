/** Real resources written in Node, and the engine's resource side opened on them. */
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { openResources } from '../../src/resources/resources.js';
import { SensitiveValues } from '../../src/secrets/sensitive.js';
import { RepositorySources } from '../../src/workspace/repository-sources.js';
import { parseDscVersion } from '../../src/dsc/versions.js';
import { cleanEnv } from './bundle.js';
import { makeRepo, MANIFEST_SCHEMA } from './repo.js';

export const TYPE = 'Lab/Thing';

/** Runs the code in its second argument, prints what that returns, and records the call. */
const DRIVER = `
const fs = require('node:fs');
const [name, code, ...args] = process.argv.slice(2);
const stdin = code.startsWith('/* unread */') ? '' : fs.readFileSync(0, 'utf8');
fs.appendFileSync(process.env.LAB_LOG, JSON.stringify({ name, args, stdin, pid: process.pid }) + '\\n');
const run = new (async () => {}).constructor('input', 'args', 'fs', 'require', code);
run(stdin.startsWith('{') ? JSON.parse(stdin) : stdin, args, fs, require).then((result) => {
  if (result !== undefined) console.log(typeof result === 'string' ? result : JSON.stringify(result));
});`;
const driver = join(makeRepo({ 'driver.cjs': DRIVER }), 'driver.cjs');

/** A command whose body is `code`, which sees `input`, `args`, `fs` and `require`. Calls are recorded under `name`. */
export function command(name, code, { args = [], ...rest } = {}) {
  return { executable: process.execPath, args: [driver, name, code, ...args], ...rest };
}

/** An operation that reads stdin. */
export function op(name, code, rest = {}) {
  return command(name, code, { input: 'stdin', ...rest });
}

export function manifest(fields = {}) {
  const schema = fields.validate === undefined && { schema: { embedded: { type: 'object' } } };
  const get = op('get', 'return input');
  return { $schema: MANIFEST_SCHEMA, type: TYPE, version: '1.0.0', get, ...schema, ...fields };
}

export function extension(fields) {
  return { $schema: MANIFEST_SCHEMA, type: 'Lab/Extension', version: '1.0.0', ...fields };
}

/** `path` and `resourcePath` name folders of `files`. With `realPath`, this machine's PATH follows `path`. */
export function openLab(files, { path = ['.'], resourcePath = [], version = '3.2', realPath = false, ...rest } = {}) {
  const { env = {}, platform = process.platform, concurrency = 4, timeout = 60, setup: more } = rest;
  const root = makeRepo(files);
  const log = join(root, 'calls.log');
  const folders = [...path.map((folder) => join(root, folder)), ...(realPath ? [process.env.PATH] : [])];
  const inherited = Object.entries(cleanEnv()).filter(([name]) => name.toUpperCase() !== 'PATH');
  const variables = { PATH: folders.join(delimiter), LAB_LOG: log, ...(typeof env === 'function' ? env(root) : env) };
  const controller = new AbortController();
  const setup = {
    host: { platform, arch: process.arch, cwd: root, env: { ...Object.fromEntries(inherited), ...variables } },
    options: {
      dscVersion: parseDscVersion(version),
      resourcePath: resourcePath.map((folder) => join(root, folder)),
      concurrency,
      timeout,
      applyTimeout: timeout,
    },
    sources: new RepositorySources(root),
    manifests: [],
    sensitive: new SensitiveValues(),
    signal: controller.signal,
    ...more?.(root),
  };
  const resources = openResources(setup);
  const messages = [];
  const calls = () => (existsSync(log) ? readFileSync(log, 'utf8').split('\n').slice(0, -1).map(JSON.parse) : []);
  const call = (properties, extra = {}) => ({
    properties,
    secureProperties: new Set(),
    ignored: new Set(),
    configRoot: root,
    log: (message) => messages.push(message),
    ...extra,
  });
  const find = async (type = TYPE, query = {}) => {
    const found = await resources.find({ type, ...query });
    if ('missing' in found) throw new Error(found.missing);
    return found;
  };
  /** The calls of one resource, each made as the scheduler makes it: a test first. */
  const drive = (resource) => {
    const afterTest = (method) => async (properties, extra) => {
      const [found, given] = [await resource(), call(properties, extra)];
      return found[method](given, await found.test(given));
    };
    return {
      test: async (properties, extra) => (await resource()).test(call(properties, extra)),
      export: async (properties) => (await resource()).export(call(properties)),
      whatIf: afterTest('whatIf'),
      set: afterTest('set'),
    };
  };
  return {
    ...{ root, setup, resources, messages, calls, call, find, abort: () => controller.abort() },
    ...drive(find),
    names: () => calls().map(({ name }) => name),
    of: (type, query) => drive(() => find(type, query)),
    member: (adapter, name, type, shared = {}) => drive(async () => (await find(adapter)).member(name, type, shared)),
  };
}

/** A lab with one manifest on PATH. */
export function labOf(fields, options) {
  return openLab({ 'thing.dsc.resource.json': manifest(fields) }, options);
}

export function isRunning(pid) {
  try {
    process.kill(pid, 0);
    // An orphan that nothing has reaped yet still answers, as it does in a container without an init process.
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

/** Whether the condition comes true within some seconds. */
export async function eventually(condition) {
  for (let tries = 0; tries < 400 && !condition(); tries++) await sleep(25);
  return condition();
}
