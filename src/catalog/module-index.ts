/** The PowerShell modules that a repository's documents name: its own, else the catalogue's. Each is read on first use. */
import { basename, dirname } from 'node:path';
import { closest } from 'fastest-levenshtein';
import { once } from '../base/once.js';
import { compareVersions } from '../manifest/resource-versions.js';
import { ModuleReader, type ModuleOnDisk } from '../powershell/module.js';
import type { RepositorySources } from '../workspace/repository-sources.js';
import { fromPowerShell, type KnownType } from './known-type.js';
import { CATALOGUED_RESOURCES, cataloguedModule, cataloguedResources } from './module-catalogue.js';
import { moduleOf, nearMiss } from './near-miss.js';

export interface RepositoryModules {
  sources: Pick<RepositorySources, 'fileSystem' | 'root'>;
  /** The absolute paths of the repository's `.psd1` files. */
  dataFiles: readonly string[];
}

export type RepositoryModule = ModuleOnDisk & { manifest: string };

export class ModuleIndex {
  readonly #dataFiles = new Map<string, string[]>();
  readonly #modules = new Map<string, RepositoryModule[]>();
  readonly #advice = new Map<string, string | undefined>();

  constructor(private readonly repository: RepositoryModules) {
    for (const path of repository.dataFiles) once(this.#dataFiles, nameOf(path).toLowerCase(), () => []).push(path);
  }

  /** The names of the modules that the repository may hold. */
  get names(): string[] {
    return [...this.#dataFiles.keys()];
  }

  /** The repository's modules of this name, the highest version first. */
  named(name: string): RepositoryModule[] {
    const { fileSystem, root } = this.repository.sources;
    return once(this.#modules, name.toLowerCase(), () =>
      (this.#dataFiles.get(name.toLowerCase()) ?? [])
        .flatMap((manifest) => {
          const module = ModuleReader.read(manifest, fileSystem, root);
          return module === undefined ? [] : { ...module, manifest, version: asAdaptersList(module.version) };
        })
        .sort((a, b) => compareVersions(b.version, a.version)),
    );
  }

  /** The repository's modules of these names, and those that they require. */
  withRequired(names: readonly string[]): RepositoryModule[] {
    const modules = new Set(names.flatMap((name) => this.named(name)));
    for (const { requires } of modules)
      for (const one of requires.flatMap((name) => this.named(name))) modules.add(one);
    return [...modules];
  }

  /** The folders whose files may be part of the type's resource. */
  foldersOf(type: string): string[] {
    return [...new Set(this.withRequired([moduleOf(type)]).flatMap(({ files }) => files.map((file) => dirname(file))))];
  }

  inRepository(type: string): KnownType[] {
    return this.named(moduleOf(type)).flatMap(({ name, version, resources }) =>
      resources
        .filter((resource) => `${name}/${resource.name}`.toLowerCase() === type.toLowerCase())
        .map((resource) => ({ ...fromPowerShell(`${name}/${resource.name}`, resource), version })),
    );
  }

  inCatalogue(type: string): KnownType[] {
    // WinGet's older formats may leave out the module, and such a name says nothing if several modules have it.
    const found = cataloguedResources(type);
    return (found.length === 1 ? found : []).map(({ type: name, module, resource }) =>
      fromPowerShell(name, resource, `${module.name} ${module.version}`),
    );
  }

  /** The sentences about a type that no source knows, if it is probably meant as a resource of a known module. */
  adviceOnUnknown(type: string): string | undefined {
    return once(this.#advice, type, () => {
      const own = this.named(moduleOf(type));
      const published = own.length > 0 ? undefined : cataloguedModule(moduleOf(type));
      const modules =
        own.length > 0 ? own : published === undefined ? this.names.flatMap((name) => this.named(name)) : [published];
      const types = modules.flatMap(({ name, resources }) => resources.map((resource) => `${name}/${resource.name}`));
      const others = CATALOGUED_RESOURCES.map((resource) => resource.type);
      const meant = nearMiss(type, types, []) ?? (own.length > 0 ? undefined : nearMiss(type, others, []));
      const [module = published] = own;
      // Where a module in the repository shows no class, its build may add some.
      const isComplete = own.every(({ resources }) => resources.some((one) => one.implementation === 'class'));
      if (module === undefined || !isComplete) {
        return meant && `The resource type '${type}' is not known. Did you mean '${meant}'?`;
      }
      const source =
        published === undefined ? `The repository's module ${module.name}` : `${module.name} ${module.version}`;
      const advice =
        meant === undefined ? `The nearest name is '${closest(type, types)}'.` : `Did you mean '${meant}'?`;
      return `${source} has no resource '${type.slice(type.indexOf('/') + 1)}'. ${advice}`;
    });
  }
}

function nameOf(dataFile: string): string {
  return basename(dataFile).slice(0, -'.psd1'.length);
}

/** The adapters give a module's version three parts, whatever it has. */
function asAdaptersList(version: string): string {
  return [...version.split('.'), '0', '0'].slice(0, 3).map(Number).join('.');
}
