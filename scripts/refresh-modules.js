// Writes schemas/catalogue/modules from checkouts of the modules' repositories, each at a release:
//   node scripts/refresh-modules.js CHECKOUT...
// A module that none of the checkouts holds keeps its file.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { build } from 'rolldown';

const NOT_SHIPPED = /(^|[\\/])([\w.]*tests?|examples|externalmodules|output)[\\/]/i;
/** The DSC Community's build adds this base class, which has no properties that a document sets. */
const RESOURCE_BASE = 'class ResourceBase {}';

/** Imports a module of src, by way of a bundle in a temporary folder. */
async function load(input) {
  const dir = mkdtempSync(join(tmpdir(), 'dsc-gate-'));
  await build({ input, platform: 'node', output: { dir, entryFileNames: 'index.mjs' } });
  return import(pathToFileURL(join(dir, 'index.mjs')).href).finally(() => rmSync(dir, { recursive: true }));
}

const [{ ModuleReader }, { DISK }] = await Promise.all(['src/powershell/module.ts', 'src/workspace/disk.ts'].map(load));

/** The disk as it is after the DSC Community's build, which joins the folders Enum and Classes into the root module. */
function builtFrom(manifest) {
  const parts = ['Enum', 'Classes']
    .map((name) => join(dirname(manifest), name))
    .filter(existsSync)
    .flatMap((folder) => readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8')));
  if (parts.length === 0) return DISK;
  const script = manifest.replace(/psd1$/, 'psm1');
  const entry = { name: script.slice(dirname(script).length + 1), kind: 'file' };
  return {
    realPath: (path) => (path === script ? path : DISK.realPath(path)),
    list: (folder) => [...DISK.list(folder), ...(folder === dirname(script) ? [entry] : [])],
    read: (path) => (path === script ? Buffer.from([RESOURCE_BASE, ...parts].join('\n')) : DISK.read(path)),
  };
}

for (const checkout of process.argv.slice(2).map((path) => resolve(path))) {
  const git = (...args) => execFileSync('git', args, { cwd: checkout, encoding: 'utf8' }).trim();
  const manifests = git('ls-files', '*.psd1').split('\n');
  for (const manifest of manifests.filter((path) => !NOT_SHIPPED.test(path)).map((path) => join(checkout, path))) {
    const { name, version, resources = [] } = ModuleReader.read(manifest, builtFrom(manifest)) ?? {};
    if (resources.length === 0) continue;
    // A manifest whose version the build fills in says 0.0.0 or 0.0.1.
    const released = /^0\.0\./.test(version) ? git('describe', '--tags', '--abbrev=0').replace(/^v/, '') : version;
    const file = `schemas/catalogue/modules/${name}.json`;
    const options = { ...(await resolveConfig(file)), filepath: file };
    writeFileSync(file, await format(JSON.stringify({ name, version: released, resources }), options));
    console.log(`${name} ${released}: ${resources.length} resources`);
  }
}
