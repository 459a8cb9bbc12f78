import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll } from '@jest/globals';
import { PROJECT } from './bundle.js';

export const SCHEMA = 'https://aka.ms/dsc/schemas/v3/bundled/config/document.json';
export const MANIFEST_SCHEMA = 'https://aka.ms/dsc/schemas/v3/bundled/resource/manifest.json';

const folders = [];
afterAll(() => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** Writes files under a folder. Text and bytes are written as they are, and anything else as JSON. */
export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    const raw = typeof content === 'string' || content instanceof Uint8Array;
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), raw ? content : JSON.stringify(content, null, 2));
  }
}

/** A scratch folder with these files, removed when the test file ends. */
export function makeRepo(files = {}) {
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), 'dsc-gate-')));
  folders.push(folder);
  writeFiles(folder, files);
  return folder;
}

/** The examples that can run on any machine. */
export function copyOfExamples() {
  const repo = makeRepo();
  const filter = (path) => !['fleet', 'windows'].some((name) => path === join(PROJECT, 'examples', name));
  cpSync(join(PROJECT, 'examples'), repo, { recursive: true, filter });
  return repo;
}
