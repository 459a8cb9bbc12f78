/** Finds the folder of a dsc that PATH reaches only through a shim, or through the Microsoft Store's alias. */
import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Host } from '../../base/host.js';
import { realPath } from '../../base/paths.js';
import { foldersIn, withoutVariable } from '../../process/environment.js';
import { findExecutable } from '../../process/lookup.js';
import { runProcess } from '../../process/run.js';
import { get } from '../../value/value.js';
import { BadOutput, readJsonLines } from '../protocol/output.js';
import type { ResourceSetup } from '../setup.js';
import { configuredFolders } from './search-path.js';

/** A resource that every release of dsc keeps beside its executable. */
const SHIPPED = { type: 'Microsoft.DSC/Group', file: 'group.dsc.resource.json' };

/** Either the folders that dsc would add to PATH, or a sentence that says why it named none, or neither. */
export interface ShimAnswer {
  folders?: string[];
  failure?: string;
}

/** Asks dsc where its resources are. It is not started if they can be seen already. */
export async function askDsc(host: Host, setup: Pick<ResourceSetup, 'options' | 'signal'>): Promise<ShimAnswer> {
  const executable = findExecutable(host, 'dsc');
  if (executable === undefined) return {};
  const seen = [path.dirname(realPath(executable)), ...(foldersIn(host, 'PATH') ?? [])];
  if (seen.some((folder) => existsSync(path.join(folder, SHIPPED.file)))) return {};

  const { exitCode, failure, stdout } = await runProcess({
    // With either variable, dsc leaves its own folder out.
    host: ['DSC_RESOURCE_PATH', 'DSC_RESTRICTED_PATH'].reduce(withoutVariable, host),
    executable,
    args: ['resource', 'list', SHIPPED.type, '-o', 'json'],
    timeout: setup.options.timeout,
    signal: setup.signal,
  });
  const home = directoryIn(stdout);
  if (home !== undefined) return { folders: [...configuredFolders(host, home), home] };
  const how = failure?.text ?? (exitCode === 0 ? 'named no folder' : `exited with code ${exitCode}`);
  return { failure: `When asked where its resources are, '${executable}' ${how}.` };
}

function directoryIn(stdout: string): string | undefined {
  try {
    const directory = get(readJsonLines(stdout)[0], 'directory');
    return typeof directory === 'string' && path.isAbsolute(directory) ? directory : undefined;
  } catch (error) {
    if (error instanceof BadOutput) return undefined;
    throw error;
  }
}
