/**
 * Where dsc looks for resources. It has one list, in which the highest version wins wherever it lies, and it runs every
 * extension that it finds. So a folder of the repository is on the list only if nothing in it could displace anything.
 */
import path from 'node:path';
import type { Host } from '../../../base/host.js';
import { isInside, realPath, reportedPath } from '../../../base/paths.js';
import { foldersIn, withVariables } from '../../../process/environment.js';
import { ManifestFile, manifestPaths } from '../../../resources/discovery/manifest-files.js';
import { searchPath } from '../../../resources/discovery/search-path.js';
import type { Query, Resources } from '../../../resources/resource.js';
import type { ResourceSetup } from '../../../resources/setup.js';
import { readText } from '../../../workspace/read.js';

export interface Folders {
  /** The host that dsc runs on, with DSC_RESOURCE_PATH set to the chosen folders. */
  host: Host;
  /** The repository's folders that were left out, and a clause that says why. */
  withheld: ReadonlyMap<string, string>;
}

/** `preferred` finds resources in the order that the embedded engine keeps. `home` is the folder of dsc. */
export async function chooseFolders(setup: ResourceSetup, preferred: Resources, home: string): Promise<Folders> {
  const { options, installed, manifests } = setup;
  const { folders, host } = searchPath(setup.host, options.dscVersion, installed);
  // The variable also replaces PATH in 3.1 and 3.2, so PATH has to be in it.
  const listed = new Set([...options.resourcePath, ...folders, home, ...(foldersIn(host, 'PATH') ?? [])]);
  const known = new Set([...listed].map(realPath));
  const withheld = new Map<string, string>();
  for (const folder of new Set(manifests.map(({ file }) => path.dirname(file.absolute)))) {
    const reason = known.has(folder) ? undefined : await whyWithheld(folder, setup, preferred);
    if (reason === undefined) listed.add(folder);
    else withheld.set(folder, reason);
  }
  const list = [...listed].join(host.platform === 'win32' ? ';' : ':');
  return { host: { ...host, env: withVariables(host, { DSC_RESOURCE_PATH: list }) }, withheld };
}

async function whyWithheld(folder: string, setup: ResourceSetup, preferred: Resources): Promise<string | undefined> {
  const { sources, options } = setup;
  const isInstalled = async (query: Query): Promise<boolean> => {
    const found = await preferred.find(query);
    if ('missing' in found || found.manifest === undefined) return false;
    const from = path.dirname(found.manifest);
    return options.resourcePath.includes(from) || !setup.manifests.some(({ file }) => file.absolute === found.manifest);
  };
  for (const absolute of manifestPaths([folder])) {
    const name = `'${reportedPath(sources.root, absolute)}'`;
    if (!isInside(sources.root, realPath(absolute))) return `${name}, which leads out of the repository`;
    if (setup.isExcluded?.(absolute) === true) return `${name}, which is excluded`;
    const decoded = readText(absolute);
    if (decoded === 'missing') continue;
    for (const { form, type, version } of new ManifestFile(absolute, decoded, options.dscVersion).contents.manifests) {
      if (form === 'extension') return `the extension ${name}`;
      // Of two equal versions dsc takes the first, which is the installed one.
      const requireVersion = /^\d+\./.test(version) ? `=${version.replace(/\+.*/, '')}` : version;
      if ((await isInstalled({ type })) && !(await isInstalled({ type, requireVersion }))) {
        return `${name}, which could replace the installed '${type}'`;
      }
    }
  }
  return undefined;
}
