/**
 * The sources of manifests, in order of precedence: `resource-path`, installed folders, the repository. Folders are
 * read when first needed.
 */
import { once } from '../../base/once.js';
import { realPath } from '../../base/paths.js';
import type { ExtensionManifest, Manifest, ResourceManifest } from '../../manifest/manifest.js';
import { compareVersions, satisfies } from '../../manifest/resource-versions.js';
import { readText } from '../../workspace/read.js';
import type { ResourceSetup, CallContext } from '../setup.js';
import { evaluateInManifest } from './condition.js';
import { ManifestFile, manifestPaths, manifestsIn } from './manifest-files.js';
import type { SearchPath } from './search-path.js';

export function sameType(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

/** The highest version that meets the requirement. On a tie the first wins. */
export function newest<T extends { version: string }>(candidates: readonly T[], requirement?: string): T | undefined {
  let best: T | undefined;
  for (const candidate of candidates) {
    if (requirement !== undefined && !satisfies(candidate.version, requirement)) continue;
    if (best === undefined || compareVersions(candidate.version, best.version) > 0) best = candidate;
  }
  return best;
}

export class ManifestSources {
  readonly #files = new Map<readonly string[], ManifestFile[]>();
  readonly #seen = new Set<string>();
  readonly #hidden = new Map<Manifest, string | undefined>();

  constructor(
    private readonly setup: Pick<ResourceSetup, 'options' | 'manifests' | 'isExcluded' | 'installed'>,
    private readonly installed: Pick<SearchPath, 'folders' | 'host'>,
    private readonly callContext: CallContext,
  ) {}

  get installsDsc(): boolean {
    return this.setup.installed !== undefined;
  }

  /**
   * Yields the manifests of each source, less some that cannot hold the word. Conditions are not applied. The
   * repository comes last, so that a fixture cannot replace a real resource.
   */
  *candidatesFor(word: string): Generator<readonly Manifest[]> {
    yield manifestsIn(this.#filesIn(this.setup.options.resourcePath), word);
    yield manifestsIn(this.#filesIn(this.installed.folders), word);
    yield this.setup.manifests;
  }

  /** The manifest files in `resource-path` and in the installed folders. */
  files(): ManifestFile[] {
    return [...this.#filesIn(this.setup.options.resourcePath), ...this.#filesIn(this.installed.folders)];
  }

  /** Reads the files that have not been found already, under this or any other path. */
  readNew(paths: readonly string[]): ManifestFile[] {
    return paths.flatMap((absolute) => {
      const real = realPath(absolute);
      if (this.#seen.has(real) || this.setup.isExcluded?.(real) === true) return [];
      this.#seen.add(real);
      const decoded = readText(absolute);
      return decoded === 'missing' ? [] : new ManifestFile(absolute, decoded, this.callContext.version);
    });
  }

  /** Why a manifest's `condition` rules it out, worded to end a sentence, or undefined when it may be used. */
  whyHidden(manifest: Manifest): string | undefined {
    const { condition } = manifest;
    if (condition === undefined) return undefined;
    return once(this.#hidden, manifest, () => {
      const { value, failure } = evaluateInManifest(condition, this.installed.host, this.callContext);
      if (failure !== undefined) return `its condition fails: ${failure}`;
      if (value === true) return undefined;
      return `its condition, ${condition}, is ${value === false ? 'false on this machine' : 'not true or false'}.`;
    });
  }

  usable<T extends Manifest>(manifests: readonly T[]): T[] {
    return manifests.filter((manifest) => this.whyHidden(manifest) === undefined);
  }

  /** The usable adapters, ordered by type as dsc orders them. */
  adapters(): ResourceManifest[] {
    const isAdapter = (manifest: Manifest): manifest is ResourceManifest =>
      manifest.form === 'resource' && manifest.kind === 'adapter';
    return this.#oneOfEach([...this.candidatesFor('')].map((source) => source.filter(isAdapter)));
  }

  /**
   * The usable extensions that have an operation. Those of the repository count only when `resource-path` names their
   * folder.
   */
  extensions(ability: 'discover' | 'secret' | 'import'): ExtensionManifest[] {
    const isAble = (manifest: Manifest): manifest is ExtensionManifest =>
      manifest.form === 'extension' && manifest[ability] !== undefined;
    const [named = [], installed = []] = [...this.candidatesFor(ability)].map((source) => source.filter(isAble));
    const own = new Set(this.setup.manifests.map(({ file }) => file.absolute));
    return this.#oneOfEach([named, installed.filter(({ file }) => !own.has(realPath(file.absolute)))]);
  }

  /** For each type, the newest usable manifest in the first source that has the type. */
  #oneOfEach<T extends Manifest>(sources: T[][]): T[] {
    const chosen = new Map<string, T | undefined>();
    for (const source of sources.map((manifests) => this.usable(manifests))) {
      for (const { type } of source) {
        once(chosen, type.toLowerCase(), () => newest(source.filter((other) => sameType(other.type, type))));
      }
    }
    return [...chosen.keys()].sort().flatMap((type) => chosen.get(type) ?? []);
  }

  #filesIn(folders: readonly string[]): ManifestFile[] {
    return once(this.#files, folders, () => this.readNew(manifestPaths(folders)));
  }
}
