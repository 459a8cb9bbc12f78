// Builds dist/action and dist/cli from scratch. Name one of them to build it alone.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import ncc from '@vercel/ncc';

const entries = process.argv.length > 2 ? process.argv.slice(2) : ['action', 'cli'];

for (const entry of entries) {
  const { code, assets } = await ncc(resolve(`src/${entry}.ts`), {
    cache: false,
    license: 'licenses.txt',
    quiet: true,
    target: 'es2022',
    transpileOnly: true,
  }).catch((error) => {
    // Left to Node, the report would start with the line that threw: all of ncc, minified.
    console.error(error.message);
    process.exit(1);
  });
  const folder = join('dist', entry);
  rmSync(folder, { recursive: true, force: true });
  for (const [name, { source }] of Object.entries({ ...assets, 'index.js': { source: code } })) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), source, { mode: name === 'index.js' ? 0o755 : 0o644 });
  }
}
