// Keeps the libraries that every start loads from costing more than it uses of them.
import { mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';

const LAZY_FOLDER = 'src/generated/lazy';

/** semver compiles its patterns as it loads, and most validations compare no versions. */
const isLazy = (id) => id.startsWith('semver/functions/');

/** Whether rolldown resolves this import, and does not leave it to ncc. It drops the unused half of js-yaml. */
export const isLinked = (id) => id === 'js-yaml' || isLazy(id);

/** A rolldown plugin that replaces each lazy function with one that loads it on its first call. */
export const lazyModules = {
  name: 'lazy-modules',
  resolveId(id) {
    if (!isLazy(id)) return null;
    const file = resolve(LAZY_FOLDER, `${id.replace(/\W/g, '-')}.cjs`);
    mkdirSync(LAZY_FOLDER, { recursive: true });
    writeFileSync(file, `module.exports = (...args) => require('${id}')(...args);\n`);
    return { id: file, external: true };
  },
};

const CHILD_PROCESS = 'module.exports = require("node:child_process");';

/** commander loads `child_process`, and with it the network modules, for a feature that is not used here. */
export function withLazyChildProcess(code) {
  if (!code.includes(CHILD_PROCESS)) throw new Error('The bundle no longer loads child_process in the expected way.');
  return code.replace(
    CHILD_PROCESS,
    'module.exports = new Proxy({}, { get: (_, key) => require("node:child_process")[key] });',
  );
}
