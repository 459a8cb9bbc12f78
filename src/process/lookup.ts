/** Finding executables. The `which` package looks in the current folder first on Windows, which dsc never does. */
import { lstatSync, statSync } from 'node:fs';
import path from 'node:path';
import type { Host } from '../base/host.js';
import { foldersIn, variable } from './environment.js';

/** PATHEXT also names scripts, such as `.js`, which the shell would open with whatever is registered for them. */
const STARTABLE = ['.com', '.exe', '.bat', '.cmd'];

function fileNames(host: Host, name: string): string[] {
  if (host.platform !== 'win32') return [name];
  const listed = variable(host, 'PATHEXT')?.toLowerCase().split(';') ?? STARTABLE;
  const extended = listed.filter((suffix) => STARTABLE.includes(suffix)).map((suffix) => name + suffix);
  return STARTABLE.includes(path.extname(name).toLowerCase()) ? [name] : extended;
}

function isProgram(host: Host, file: string, modeBits: number): boolean {
  try {
    // The aliases that Windows makes for packaged programs, such as winget, cannot be followed.
    if (host.platform === 'win32') return lstatSync(file, { throwIfNoEntry: false })?.isDirectory() === false;
    const stats = statSync(file, { throwIfNoEntry: false });
    return stats?.isFile() === true && (stats.mode & modeBits) !== 0;
  } catch {
    return false;
  }
}

/** A file that `findExecutable` passes over on Windows, because only a shell or an interpreter could run it. */
export function findUnstartable(host: Host, name: string, folder: string): string | undefined {
  if (host.platform !== 'win32') return undefined;
  const folders = [...(/[/\\]/.test(name) ? [] : (foldersIn(host, 'PATH') ?? [])), folder];
  return folders
    .flatMap((candidate) => [name, `${name}.ps1`].map((file) => path.resolve(candidate, file)))
    .find((file) => isProgram(host, file, 0));
}

/** The absolute path of a program: on PATH, else in `folder`. A name with a separator is relative to `folder`. */
export function findExecutable(host: Host, name: string, folder?: string): string | undefined {
  const names = fileNames(host, name);
  const search = (folders: string[], modeBits: number): string | undefined =>
    folders
      .flatMap((candidate) => names.map((file) => path.resolve(candidate, file)))
      .find((file) => isProgram(host, file, modeBits));
  const isPath = name.includes('/') || (host.platform === 'win32' && name.includes('\\'));
  const onPath = isPath ? undefined : search(foldersIn(host, 'PATH') ?? [], 0o111);
  // A file beside the manifest counts even without permission to run it, so that the failure can say so.
  if (folder !== undefined) return onPath ?? search([folder], 0o777);
  return isPath ? search([host.cwd], 0o111) : onPath;
}
