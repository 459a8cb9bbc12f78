// Builds dist/action and dist/cli from scratch. Name one of them to build it alone.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import ncc from '@vercel/ncc';
import { build } from 'rolldown';
import { minifySync } from 'rolldown/utils';
import { noticesFor } from './licences.js';

/** Below a folder that git and the linters ignore, and where ncc finds node_modules. */
const LINKED = 'src/generated/linked';

/**
 * Joins our own modules, and leaves the libraries to ncc. Left to itself, ncc makes each call into a module that a lazy
 * chunk also uses go through a getter, which costs a large validation a fifteenth of its time.
 */
async function link(entry) {
  rmSync(LINKED, { recursive: true, force: true });
  await build({
    input: { index: `src/${entry}.ts` },
    platform: 'node',
    external: (id, importer, isResolved) => (isResolved ? id.endsWith('.cjs') : importer && !id.startsWith('.')),
    makeAbsoluteExternalsRelative: false,
    preserveEntrySignatures: false,
    // What is lazy for the command line may be needed at once by the action.
    checks: { ineffectiveDynamicImport: false },
    // The default names hold a hash, which depends on the path of the checkout.
    output: { dir: LINKED, chunkFileNames: '[name].js' },
  });
  return resolve(LINKED, 'index.js');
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

async function bundle(entry) {
  // Node loads CommonJS without starting its module loader, which takes several milliseconds.
  const options = { esm: false, cache: false, quiet: true, target: 'es2022' };
  const { code, assets, stats } = await ncc(await link(entry), options);
  const files = {
    ...assets,
    'index.js': { source: code },
    'package.json': { source: '{ "type": "commonjs" }\n' },
    'licenses.txt': { source: noticesFor(stats.compilation.modules) },
  };
  const folder = join('dist', entry);
  rmSync(folder, { recursive: true, force: true });
  for (const [name, { source }] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), shortened(name, source), { mode: name === 'index.js' ? 0o755 : 0o644 });
  }
}

try {
  for (const entry of process.argv.length > 2 ? process.argv.slice(2) : ['action', 'cli']) await bundle(entry);
} catch (error) {
  // Left to Node, the report would start with the line that threw: all of ncc, minified.
  console.error(error.message);
  process.exitCode = 1;
} finally {
  rmSync(LINKED, { recursive: true, force: true });
}
