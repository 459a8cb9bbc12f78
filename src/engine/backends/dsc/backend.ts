/** `engine: dsc`: Microsoft's executable makes every call. */
import path from 'node:path';
import { realPath } from '../../../base/paths.js';
import { parseDscVersion, within, type DscVersion } from '../../../dsc/versions.js';
import { withPathExtended } from '../../../process/environment.js';
import { findExecutable } from '../../../process/lookup.js';
import { runProcess } from '../../../process/run.js';
import { searchPath } from '../../../resources/discovery/search-path.js';
import { askDsc } from '../../../resources/discovery/shim.js';
import { openResources } from '../../../resources/resources.js';
import type { ResourceSetup } from '../../../resources/setup.js';
import type { RunRequest } from '../../request.js';
import type { Backend } from '../backend.js';
import { RESOURCE_CALLS } from '../resource-calls.js';
import { DscDocumentBackend } from './document.js';
import { Dsc, howItEnded } from './executable.js';
import { chooseFolders } from './folders.js';
import { DscResources } from './resources.js';

/** Gives the back end, or a sentence that says why there is no dsc to use. */
export async function openDscBackend(requested: RunRequest): Promise<Backend | string> {
  const found = await locate(requested);
  if (typeof found === 'string') return found;
  // dsc is given every folder that it may search, so its own has to be known before any type is.
  const { folders: own } = requested.installed === undefined ? await askDsc(requested.host, requested) : {};
  const host = own === undefined ? requested.host : withPathExtended(requested.host, own);
  const setup = { ...requested, host, options: { ...requested.options, dscVersion: found.version } };
  const preferred = openResources(setup);
  const folders = await chooseFolders(setup, preferred, path.dirname(realPath(found.executable)));
  const dsc = new Dsc(found.executable, folders.host, setup);
  // Once dsc has a whole document, nothing keeps it from setting an instance that the plan or `only` leaves out.
  const isLimited = requested.hasPlanFile === true || requested.only !== undefined;
  return {
    ...RESOURCE_CALLS,
    resources: new DscResources(dsc, setup, preferred, folders),
    dscVersion: found.version,
    signal: dsc.interrupted,
    // dsc cannot read WinGet's dialect, so such a document goes to it one instance at a time.
    forDocument: (document) =>
      isLimited || document.scope.dialect === 'winget'
        ? undefined
        : new DscDocumentBackend(dsc, document, setup.sensitive),
  };
}

/** The executable and its version, or why there is none to use. */
async function locate(setup: ResourceSetup): Promise<{ executable: string; version: DscVersion } | string> {
  const { options, installed, signal } = setup;
  const wanted = options.dscVersion;
  const { host } = searchPath(setup.host, wanted, installed);
  const executable = findExecutable(installed === undefined ? setup.host : host, 'dsc');
  const advice = 'Set install-dsc, or use the embedded engine.';
  if (executable === undefined) return `The engine is 'dsc', but no dsc executable is on PATH. ${advice}`;

  const result = await runProcess({ host, executable, args: ['--version'], timeout: options.timeout, signal });
  if (result.exitCode !== 0) return `'${executable}' ${howItEnded(result)} when asked for its version.`;
  const stated = /^dsc (3\.\d+\.\d+\S*)/.exec(result.stdout)?.[1];
  if (stated === undefined) return `'${executable}' is not Microsoft's DSC 3. ${advice}`;
  const version = parseDscVersion(stated) ?? wanted;
  // An older release ignores what it does not know: 3.1 would set an instance whose condition is false.
  if (within(version, wanted.release)) return { executable, version };
  return `'${executable}' is DSC ${stated}, but the files were checked for ${wanted.release}. Set dsc-version to ${version.release}, or set install-dsc.`;
}
