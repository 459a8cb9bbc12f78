// The stamp is one hash of the bundle and of all that it is built from. It changes when either does.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { sep } from 'node:path';

export const STAMP_FILE = 'dist/stamp.txt';

const FOLDERS = ['dist', 'schemas', 'scripts', 'src'];
const FILES = ['package.json', 'package-lock.json', 'tsconfig.json'];

/** Leaves out generated sources, and what editors and file managers put in a folder. */
function isStamped(file) {
  return /\.(ts|js|json)$/.test(file) && !file.includes('/.') && !file.startsWith('src/generated/');
}

function filesIn(folder) {
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true }) : [];
  return names.map((name) => `${folder}/${name.replaceAll(sep, '/')}`).filter(isStamped);
}

/** The stamp of the project in the current folder. Line endings and the system's path separator do not count. */
export function currentStamp() {
  const hash = createHash('sha256');
  for (const file of [...FILES, ...FOLDERS.flatMap(filesIn)].sort()) {
    hash.update(`${file}\0${readFileSync(file, 'utf8').replaceAll('\r\n', '\n')}\0`);
  }
  return hash.digest('hex');
}
