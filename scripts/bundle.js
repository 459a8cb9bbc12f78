// Builds dist/ from scratch: one bundle in dist/lib, and a small file for each entry that starts it.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import ncc from '@vercel/ncc';
import { build } from 'rolldown';
import { minifySync } from 'rolldown/utils';
import { currentStamp, STAMP_FILE } from './bundle-stamp.js';
import { isLinked, lazyModules, withLazyChildProcess } from './bundle-startup.js';
import { noticesFor } from './licences.js';

/** Below a folder that git and the linters ignore, and where ncc finds node_modules. */
const LINKED = 'src/generated/linked';

const ENTRIES = ['action', 'cli'];

/**
 * The root of the bundle. It imports the code that both entries always need, which puts that code in the first chunk,
 * and has a function for each entry that loads and starts it.
 */
const ROOT_FILE = 'src/generated/root.js';
const ROOT = [
  "import '../cli/context.ts';",
  ...ENTRIES.map((entry) => `export const ${entry} = () => import('../${entry}.ts');`),
].join('\n');

/**
 * Joins our own modules, and leaves the libraries to ncc. Left to itself, ncc makes each call into a module that a lazy
 * chunk also uses go through a getter, which costs a large validation a fifteenth of its time.
 */
async function link() {
  writeFileSync(ROOT_FILE, ROOT);
  rmSync(LINKED, { recursive: true, force: true });
  const { output } = await build({
    input: { index: ROOT_FILE },
    platform: 'node',
    external: (id, importer, isResolved) =>
      isResolved ? id.endsWith('.cjs') : importer && !id.startsWith('.') && !isLinked(id),
    plugins: [lazyModules],
    makeAbsoluteExternalsRelative: false,
    preserveEntrySignatures: 'allow-extension',
    // What is lazy for the command line may be needed at once by the action.
    checks: { ineffectiveDynamicImport: false },
    // The default names hold a hash, which depends on the path of the checkout.
    output: { dir: LINKED, chunkFileNames: '[name].js' },
  });
  return { entry: resolve(LINKED, 'index.js'), files: output.flatMap(({ moduleIds = [] }) => moduleIds) };
}

/** Shorter text is quicker to load. ncc can minify only the first chunk. No statement is rewritten. */
function shortened(name, source) {
  if (!name.endsWith('.js')) return source;
  const { code, errors } = minifySync(name, String(source), {
    compress: false,
    mangle: { keepNames: { class: true, function: false } },
  });
  if (errors.length > 0) throw new Error(`${name}: ${errors[0].message}`);
  return code;
}

function write(name, text, mode = 0o644) {
  const file = join('dist', name);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text, { mode });
}

async function bundle() {
  // Node loads CommonJS without starting its module loader, which takes several milliseconds.
  const options = { esm: false, cache: false, quiet: true, target: 'es2022' };
  const linked = await link();
  const { code, assets, stats } = await ncc(linked.entry, options);
  rmSync('dist', { recursive: true, force: true });
  for (const [name, { source }] of Object.entries({ ...assets, 'index.js': { source: withLazyChildProcess(code) } })) {
    write(`lib/${name}`, shortened(name, source));
  }
  write('lib/licenses.txt', noticesFor(stats.compilation.modules, linked.files));
  write('package.json', '{ "type": "commonjs" }\n');
  for (const entry of ENTRIES) {
    write(`${entry}/index.js`, `#!/usr/bin/env node\nrequire('../lib/index.js').${entry}();\n`, 0o755);
  }
  writeFileSync(STAMP_FILE, `${currentStamp()}\n`);
}

try {
  await bundle();
} catch (error) {
  // Left to Node, the report would start with the line that threw: all of ncc, minified.
  console.error(error.message);
  process.exitCode = 1;
} finally {
  rmSync(ROOT_FILE, { force: true });
  rmSync(LINKED, { recursive: true, force: true });
}
