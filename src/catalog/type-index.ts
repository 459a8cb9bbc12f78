/** What validation knows of each resource type: from the repository's manifests, its modules, its snapshot or the catalogue. */
import { distance } from 'fastest-levenshtein';
import { once } from '../base/once.js';
import type { Kind } from '../dsc/kinds.js';
import type { DscVersion } from '../dsc/versions.js';
import type { Finding } from '../findings/finding.js';
import MODULE_NAMES from '../generated/module-names.js';
import type { Manifest } from '../manifest/manifest.js';
import { compareVersions, satisfies } from '../manifest/resource-versions.js';
import type { SourceFile } from '../syntax/source-file.js';
import { CATALOGUE, shippedType } from './catalogue.js';
import { fromCatalogue, fromManifest, fromSnapshot, type KnownType } from './known-type.js';
import type { ModuleIndex, RepositoryModules } from './module-index.js';
import { moduleOf, nearMiss } from './near-miss.js';
import type { SnapshotEntry } from './snapshot.js';

export interface TypeSources {
  manifests: readonly Manifest[];
  /** The types that the repository's manifests name, including manifests that do not load. */
  declared: readonly { type: string }[];
  modules: RepositoryModules;
  snapshot: SourceFile | undefined;
  version: DscVersion;
}

/** A module's name with more edits than this is not taken for a typo. */
const MOST_EDITS = 4;

export class TypeIndex {
  /** The known versions by lower-case type: manifests before the snapshot, and the highest version first. */
  readonly #repository = new Map<string, KnownType[]>();
  readonly #declared: Map<string, string>;
  /** Cached results of `candidates`, by the type as the document spells it. */
  readonly #candidates = new Map<string, readonly KnownType[]>();
  readonly #nearMisses = new Map<string, string | undefined>();
  /** The types for which PowerShell modules have been consulted, in lower case, each with its final candidates. */
  readonly #withModules = new Map<string, readonly KnownType[]>();
  readonly #mayBeInModule = new Map<string, boolean>();
  #modules: ModuleIndex | undefined;

  constructor(
    manifests: readonly KnownType[],
    private readonly recorded: ReadonlyMap<KnownType, SnapshotEntry>,
    private readonly sources: TypeSources,
  ) {
    const [known, { declared }] = [[...manifests, ...recorded.keys()], sources];
    this.#declared = new Map([...known, ...declared].map(({ type }) => [type.toLowerCase(), type]));
    for (const one of known) {
      const key = one.type.toLowerCase();
      const versions = this.#repository.get(key) ?? [];
      versions.push(one);
      this.#repository.set(key, versions);
    }
  }

  kindOf(type: string): Kind | undefined {
    return this.candidates(type)[0]?.kind;
  }

  /** Each version of the type that is known, best first. */
  candidates(type: string): readonly KnownType[] {
    let found = this.#candidates.get(type);
    if (found === undefined) {
      const shipped = this.declares(type) ? undefined : shippedType(type, this.sources.version);
      found = this.#repository.get(type.toLowerCase()) ?? (shipped === undefined ? [] : [fromCatalogue(shipped)]);
      this.#candidates.set(type, found);
    }
    return found;
  }

  /** Whether a PowerShell module that is known here may have the type, or one that it is a typo of. */
  mayBeInModule(type: string): boolean {
    return once(this.#mayBeInModule, type, () => {
      if (this.sources.modules.dataFiles.length > 0 || this.declares(type) || !type.includes('/')) return true;
      const module = moduleOf(type).toLowerCase();
      return MODULE_NAMES.some(
        (name) => Math.abs(name.length - module.length) <= MOST_EDITS && distance(name, module) <= MOST_EDITS,
      );
    });
  }

  /** The repository's and the catalogue's PowerShell modules. They are loaded only for a type that may be theirs. */
  async loadModules(): Promise<void> {
    const { ModuleIndex } = await import('./module-index.js');
    this.#modules ??= new ModuleIndex(this.sources.modules);
  }

  get modules(): ModuleIndex | undefined {
    return this.#modules;
  }

  /** The type's adapted candidates, with those of PowerShell modules once `loadModules` has been called. */
  adapted(type: string): readonly KnownType[] {
    const modules = this.#modules;
    const declared = this.candidates(type).filter(({ isAdapted }) => isAdapted);
    if (modules === undefined) return declared;
    return once(this.#withModules, type.toLowerCase(), () => {
      const recorded = declared.filter((one) => this.recorded.has(one));
      const ownFiles = [...declared.filter((one) => !this.recorded.has(one)), ...modules.inRepository(type)];
      const describes = (entry?: SnapshotEntry): boolean => (entry?.schema ?? entry?.powerShell) !== undefined;
      const isDescribed = ownFiles.length > 0 || recorded.some((one) => describes(this.recorded.get(one)));
      return [...ownFiles, ...(isDescribed ? [] : modules.inCatalogue(type)), ...recorded];
    });
  }

  /** The types that the repository's manifests and its snapshot name. */
  get declared(): string[] {
    return [...this.#declared.values()];
  }

  /** Whether the repository names the type, even in a manifest that does not load. */
  declares(type: string): boolean {
    return this.#declared.has(type.toLowerCase());
  }

  /** The known type that an unknown one is probably a typo for. */
  nearMiss(type: string): string | undefined {
    if (!this.#nearMisses.has(type)) {
      const shipped = CATALOGUE.map((record) => record.type);
      this.#nearMisses.set(type, nearMiss(type, this.#declared.values(), shipped));
    }
    return this.#nearMisses.get(type);
  }
}

export function meetsRequirement({ version }: KnownType, requirement: string | undefined): boolean {
  return requirement === undefined || version === undefined || satisfies(version, requirement);
}

export async function createTypeIndex(sources: TypeSources): Promise<{ index: TypeIndex; findings: Finding[] }> {
  const { manifests, snapshot, version } = sources;
  const { entries, problems } =
    snapshot?.value === undefined
      ? { entries: [], problems: [] }
      : (await import('./snapshot.js')).readSnapshot(snapshot.value);
  const newestFirst = (a: { version: string }, b: { version: string }): number => compareVersions(b.version, a.version);
  const recorded = entries.toSorted(newestFirst);
  const resources = manifests.filter((manifest) => manifest.form !== 'extension').sort(newestFirst);
  const schemas = new Map(recorded.map((entry) => [`${entry.type.toLowerCase()} ${entry.version}`, entry.schema]));
  const known = resources.map((one) =>
    fromManifest(one, schemas.get(`${one.type.toLowerCase()} ${one.version}`), version),
  );
  return {
    index: new TypeIndex(known, new Map(recorded.map((entry) => [fromSnapshot(entry, version), entry])), sources),
    findings: problems.map((problem) => ({ ...problem, file: snapshot?.path })),
  };
}
