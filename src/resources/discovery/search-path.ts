/** Where installed manifests are looked for, and the PATH that resources get. */
import path from 'node:path';
import type { Host } from '../../base/host.js';
import { realPath } from '../../base/paths.js';
import { readSource } from '../../workspace/read.js';
import { get } from '../../value/value.js';
import { supports, type DscVersion } from '../../dsc/versions.js';
import { foldersIn, withPath } from '../../process/environment.js';
import { findExecutable } from '../../process/lookup.js';

/**
 * The folder of the installed dsc. Packages link `dsc` into a folder on PATH, and keep its resources beside the real
 * file.
 */
function dscFolder(host: Host): string | undefined {
  const dsc = findExecutable(host, 'dsc');
  return dsc && path.dirname(realPath(dsc));
}

/** The folders that the machine's policy, or else the settings of an installed dsc, add to its search. */
export function configuredFolders(host: Host, home: string): string[] {
  // On Windows the policy is not read: dsc trusts it only where users cannot write it, which Node cannot check.
  for (const folder of host.platform === 'win32' ? [home] : ['/etc/dsc', home]) {
    const file = readSource(path.join(folder, 'dsc.settings.json'));
    const directories = file === 'missing' ? undefined : get(get(file.value, 'resourcePath'), 'directories');
    if (Array.isArray(directories)) return directories.filter((directory) => typeof directory === 'string');
  }
  return [];
}

export interface SearchPath {
  folders: string[];
  host: Host;
  /** Whether the search is meant to include the folder of the dsc on PATH. */
  followsDsc: boolean;
}

/**
 * The folders to search, and the host with the PATH for resources. `installed` is the folder that `install-dsc` filled.
 */
export function searchPath(host: Host, version: DscVersion, installed: string | undefined): SearchPath {
  const first = installed === undefined ? [] : [installed];
  const onPath = foldersIn(host, 'PATH') ?? [];
  const result = (folders: string[], executables: string[], followsDsc = false): SearchPath => ({
    followsDsc,
    folders: [...new Set([...first, ...folders])],
    host: executables === onPath && installed === undefined ? host : withPath(host, [...first, ...executables]),
  });
  const restricted = supports(version, 'restrictedPath') ? foldersIn(host, 'DSC_RESTRICTED_PATH') : undefined;
  if (restricted !== undefined) return result(restricted, restricted);
  const chosen = foldersIn(host, 'DSC_RESOURCE_PATH');
  // dsc 3.1 and 3.2 make this the whole PATH. Keeping the rest after it breaks nothing that works there.
  if (chosen !== undefined) {
    return result(chosen, supports(version, 'resourcePathOverwritesPath') ? [...chosen, ...onPath] : onPath);
  }
  const home = installed ?? dscFolder(host);
  if (home === undefined) return result(onPath, onPath, true);
  const folders = [...configuredFolders(host, home), ...onPath, home];
  return result(folders, onPath.includes(home) ? onPath : folders, installed === undefined);
}
