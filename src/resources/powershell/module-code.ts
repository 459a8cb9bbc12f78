/** Reads the code that importing a PowerShell module could run. */
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { readText } from '../../workspace/read.js';

/** A manifest's keys that load more than its root module, unless they are empty. */
const LOADS_MORE =
  /\b(Required(Modules|Assemblies)|NestedModules|(Scripts|Types|Formats|Module)ToProcess)['"]?\s*=(?!\s*(@\(\s*\)|''|""))/i;
/** A root module other than a script module beside the manifest. */
const OTHER_ROOT = /\bRootModule['"]?\s*=(?!\s*['"](\.[\\/])?[\w.-]+\.psm1['"])/i;

function entries(folder: string, isWanted: (name: string) => boolean): string[] {
  try {
    return readdirSync(folder)
      .filter(isWanted)
      .map((name) => path.join(folder, name));
  } catch {
    // PSModulePath often names folders that do not exist.
    return [];
  }
}

/** The folders of every version of a module. `roots` are the folders of PSModulePath. */
export function moduleFolders(roots: readonly string[], name: string): string[] {
  return roots
    .flatMap((root) => entries(root, (entry) => entry.toLowerCase() === name.toLowerCase()))
    .flatMap((folder) => [folder, ...entries(folder, (entry) => /^\d[\d.]*$/.test(entry))]);
}

/** The texts of the script modules in the folders. Undefined if there is none, or importing one would load more. */
export function moduleCode(folders: readonly string[]): string[] | undefined {
  const code: string[] = [];
  for (const file of folders.flatMap((folder) => entries(folder, (name) => /\.ps[dm]1$/i.test(name)))) {
    const read = readText(file);
    if (read === 'missing' || read.failure !== undefined) return undefined;
    if (/\.psm1$/i.test(file)) code.push(read.text);
    else {
      const manifest = read.text.replace(/^[ \t]*#(?!>).*/gm, '');
      if (LOADS_MORE.test(manifest) || OTHER_ROOT.test(manifest)) return undefined;
    }
  }
  return code.length > 0 ? code : undefined;
}
