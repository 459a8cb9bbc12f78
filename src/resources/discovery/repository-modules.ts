/** Lets DSC's adapters find the repository's PowerShell modules, through PSModulePath. */
import { mkdtempSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import type { Host } from '../../base/host.js';
import { isInside, realPath } from '../../base/paths.js';
import { ModuleIndex, type RepositoryModule, type RepositoryModules } from '../../catalog/module-index.js';
import { foldersIn, variable, withVariables } from '../../process/environment.js';
import { findExecutable } from '../../process/lookup.js';

/**
 * The adapters take the highest version of a module wherever it lies, so a module that is installed is left out. A
 * folder is put on the path only if it holds nothing but modules to offer. Any other module is offered through a link.
 */
export function withRepositoryModules(host: Host, repository: RepositoryModules): Host {
  const index = new ModuleIndex(repository);
  const installed = new Set(installedFolders(host).flatMap(foldersUnder));
  const names = index.names.filter(
    (name) => !installed.has(name) && index.named(name).some((one) => one.offersResources),
  );
  const modules = index
    .withRequired(names)
    .filter((module) => !installed.has(module.name.toLowerCase()) && index.named(module.name)[0] === module);
  if (modules.length === 0) return host;

  const homes = new Set(modules.map((module) => homeOf(module)?.toLowerCase()));
  const folders = new Set<string>();
  let links: string | undefined;
  for (const module of modules) {
    const home = homeOf(module);
    const parent = home !== undefined && isInside(repository.sources.root, dirname(home)) ? dirname(home) : undefined;
    if (parent !== undefined && foldersUnder(parent).every((name) => homes.has(join(parent, name).toLowerCase()))) {
      folders.add(parent);
    } else {
      folders.add((links ??= temporaryFolder()));
      symlinkSync(dirname(module.manifest), join(links, module.name), 'junction');
    }
  }
  const path = [variable(host, 'PSModulePath') ?? '', ...folders].filter((entry) => entry !== '');
  return { ...host, env: withVariables(host, { PSModulePath: path.join(host.platform === 'win32' ? ';' : ':') }) };
}

/** The folder that has the module's name, as PowerShell requires: that of its manifest, or the one above a version's. */
function homeOf({ name, manifest }: RepositoryModule): string | undefined {
  const folder = dirname(manifest);
  const home = /^\d+(\.\d+)+$/.test(basename(folder)) ? dirname(folder) : folder;
  return basename(home) === name ? home : undefined;
}

/** PSModulePath, and the folders that PowerShell adds to it as it starts. */
function installedFolders(host: Host): string[] {
  const under = (name: string, ...path: string[]): string[] =>
    (foldersIn(host, name) ?? []).map((folder) => join(folder, ...path));
  const pwsh = findExecutable(host, 'pwsh');
  const usual =
    host.platform === 'win32'
      ? ['PowerShell', 'WindowsPowerShell'].flatMap((edition) => [
          ...under('ProgramFiles', edition, 'Modules'),
          ...['USERPROFILE', 'OneDrive'].flatMap((home) => under(home, 'Documents', edition, 'Modules')),
        ])
      : [
          ...under('XDG_DATA_HOME', 'powershell/Modules'),
          ...under('HOME', '.local/share/powershell/Modules'),
          '/usr/local/share/powershell/Modules',
        ];
  return [
    ...under('PSModulePath'),
    ...usual,
    ...(pwsh === undefined ? [] : [join(dirname(realPath(pwsh)), 'Modules')]),
  ];
}

/** The names of the folders and links in a folder, in lower case. */
function foldersUnder(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
      entry.isFile() ? [] : entry.name.toLowerCase(),
    );
  } catch {
    // PSModulePath often names folders that do not exist.
    return [];
  }
}

function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'dsc-gate-modules-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
