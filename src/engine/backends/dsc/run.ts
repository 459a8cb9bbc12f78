/** `engine: dsc`: Microsoft's executable makes every call, and its results are reported like the embedded engine's. */
import path from 'node:path';
import { realPath } from '../../../base/paths.js';
import { parseDscVersion, within, type DscVersion } from '../../../dsc/versions.js';
import { searchPath } from '../../../resources/discovery/search-path.js';
import type { DocumentRun, Pass } from '../../run-state.js';
import { schedule } from '../../run.js';
import { findExecutable } from '../../../process/lookup.js';
import { runProcess } from '../../../process/run.js';
import type { RunRequest, RunResult } from '../../request.js';
import { openResources } from '../../../resources/resources.js';
import { DscDocumentRun } from './document.js';
import { Dsc, howItEnded } from './executable.js';
import { chooseFolders } from './folders.js';
import { DscResources } from './resources.js';
import { preflightFor } from './prescan.js';

export async function runWithDsc(asked: RunRequest): Promise<RunResult> {
  const found = await locate(asked);
  if (typeof found === 'string') {
    const finding = {
      rule: asked.signal.aborted ? 'interrupted' : 'run-refused',
      pointer: '',
      message: found,
    } as const;
    return { findings: [finding], instances: [], outputs: [] };
  }
  const request = { ...asked, options: { ...asked.options, dscVersion: found.version } };
  const preferred = openResources(request);
  const folders = await chooseFolders(request, preferred, path.dirname(realPath(found.executable)));
  const dsc = new Dsc(found.executable, folders.host, request);
  const resources = new DscResources(dsc, request, preferred, folders);
  const passOf = (job: DocumentRun, usual: Pass): Pass => passFor(dsc, job, usual);
  return schedule({ ...request, signal: dsc.interrupted }, { resources, passOf });
}

/** The usual passes give dsc one instance at a time, which is what WinGet's dialect and `export` need. */
function passFor(dsc: Dsc, { run, document }: DocumentRun, usual: Pass): Pass {
  const { mode } = run.request;
  if (document.scope.dialect === 'winget' || mode === 'export') return usual;
  if (usual.early) return { ...usual, walk: (frame) => preflightFor(frame, usual) };
  if (mode === 'apply') return { ...usual, walk: (frame) => new DscDocumentRun(dsc, frame).apply() };
  return { ...usual, walk: (frame) => run.limit(() => new DscDocumentRun(dsc, frame).preview()) };
}

/** The executable and its version, or why there is none to use. */
async function locate(request: RunRequest): Promise<{ executable: string; version: DscVersion } | string> {
  const { options, installed, signal } = request;
  const wanted = options.dscVersion;
  const { host } = searchPath(request.host, wanted, installed);
  const executable = findExecutable(installed === undefined ? request.host : host, 'dsc');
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
