// The notices that the bundled libraries ask us to pass on. ncc's own list leaves out those in the first chunk.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^.*[\\/]node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;

function noticeOf(folder) {
  const read = (file) => readFileSync(join(folder, file), 'utf8').replaceAll('\r\n', '\n').trim();
  const { name, version, license } = JSON.parse(read('package.json'));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  return [`${name} ${version} (${license})`, ...files.sort().map(read)].join('\n\n');
}

/** A module of webpack's is one file, or several that it joined. */
function filesOf({ resource, modules = [] }) {
  return resource ?? modules.flatMap(filesOf);
}

/** One text for all the packages that hold these modules of webpack's, and these further files. */
export function noticesFor(modules, further) {
  const files = [...[...modules].flatMap(filesOf), ...further];
  const folders = new Set(files.flatMap((file) => PACKAGE_FOLDER.exec(file)?.[0] ?? []));
  return `${[...new Set([...folders].map(noticeOf))].sort().join('\n\n\n')}\n`;
}
