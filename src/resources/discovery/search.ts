/**
 * Finds resources on the machine. Extensions and adapters are asked once each, and only for a type that no manifest
 * file or built-in resource supplies.
 */
import { once } from '../../base/once.js';
import { supports } from '../../dsc/versions.js';
import type { AdaptedManifest, Manifest, ResourceManifest } from '../../manifest/manifest.js';
import type { BuiltIn } from '../builtin/built-in.js';
import { subjectOf } from '../protocol/command.js';
import type { Program } from '../protocol/program.js';
import type { Query } from '../resource.js';
import type { CallContext } from '../setup.js';
import { adaptedType, listedType, readList, type Listed } from './adapted-types.js';
import { recordFailureIn, type Extensions } from './extensions.js';
import { manifestsIn, type ManifestFile } from './manifest-files.js';
import { newest, sameType, type ManifestSources } from './manifest-sources.js';
import type { LookupFailure, NotFound } from './missing.js';

export type FoundResource =
  | { form: 'command'; manifest: ResourceManifest }
  | { form: 'adapted'; adapter: ResourceManifest; adapted: Listed }
  | { form: 'built-in'; builtIn: BuiltIn };

export interface DiscoveryContext {
  sources: ManifestSources;
  extensions: Extensions;
  builtIns: readonly BuiltIn[];
  callContext: CallContext;
  programOf(manifest: ResourceManifest): Program;
}

export class Search {
  /** Sentences about the extensions and lists that failed. */
  readonly failures: string[] = [];
  readonly #lists = new Map<ResourceManifest, Promise<Listed[]>>();
  #discovery: Promise<ManifestFile[]> | undefined;

  constructor(readonly context: DiscoveryContext) {}

  async find(query: Query): Promise<FoundResource | NotFound> {
    const { sources, builtIns, callContext } = this.context;
    const failure: LookupFailure = { causes: [], versions: [], failures: this.failures, knownTypes: [] };
    const pick = <T extends { type: string; version: string }>(candidates: readonly T[]): T | undefined => {
      const ofType = candidates.filter(({ type }) => sameType(type, query.type));
      for (const { version } of ofType) failure.versions.push(version);
      return newest(ofType, query.requireVersion);
    };
    const among = async (manifests: readonly Manifest[]): Promise<FoundResource | undefined> => {
      const manifest = pick(manifests.filter((candidate) => this.#serves(candidate, query, failure)));
      if (manifest?.form === 'adapted') return this.#throughAdapter(manifest, failure);
      return manifest?.form === 'resource' ? { form: 'command', manifest } : undefined;
    };

    for (const source of sources.candidatesFor(query.type)) {
      const found = await among(source);
      if (found !== undefined) return found;
    }
    const builtIn = query.requireAdapter === undefined ? pick(builtIns) : undefined;
    if (builtIn !== undefined) return { form: 'built-in', builtIn };
    const discovered = await among(manifestsIn(await this.#discovered(), query.type));
    if (discovered !== undefined) return discovered;

    for (const adapter of await this.#adaptersFor(query, failure)) {
      const listed = await this.listOf(adapter);
      const adapted = pick(listed);
      if (adapted === undefined) failure.knownTypes = failure.knownTypes.concat(listed.map(({ type }) => type));
      else if (supports(callContext.version, 'implicitAdapters')) return { form: 'adapted', adapter, adapted };
      else failure.causes.push(`Under DSC 3.0 it must be one of the 'resources' of an instance of '${adapter.type}'.`);
    }
    return {
      ...(await this.#withFileErrors(query, failure)),
      installsDsc: sources.installsDsc,
      hasAdapters: sources.adapters().length > 0,
      extensions: sources.extensions('discover').map(({ type }) => type),
    };
  }

  listOf(adapter: ResourceManifest): Promise<Listed[]> {
    return once(this.#lists, adapter, async () => {
      const list = adapter.adapter?.list;
      if (list === undefined) return [];
      const request = { subject: subjectOf(adapter, this.context.callContext.version), input: undefined };
      const program = this.context.programOf(adapter);
      const entries = await program.start('list', list, request, readList).catch(recordFailureIn(this.failures));
      return entries.flatMap(listedType);
    });
  }

  /** Every manifest, whether or not its condition holds, in order of precedence. */
  async everyManifest(): Promise<Manifest[]> {
    return [...this.context.sources.candidatesFor(''), manifestsIn(await this.#discovered(), '')].flat();
  }

  #discovered(): Promise<ManifestFile[]> {
    return (this.#discovery ??= this.context.extensions.discover(this.context.sources, this.failures));
  }

  #serves(manifest: Manifest, { type, requireAdapter }: Query, failure: LookupFailure): boolean {
    if (manifest.form === 'extension' || !sameType(manifest.type, type)) return false;
    const adapter = manifest.form === 'adapted' ? manifest.requireAdapter : '';
    if (requireAdapter !== undefined && !sameType(adapter, requireAdapter)) return false;
    const hidden = this.context.sources.whyHidden(manifest);
    if (hidden === undefined) return true;
    failure.causes.push(`Its manifest '${manifest.file.path}' is not used, because ${hidden}`);
    return false;
  }

  async #throughAdapter(manifest: AdaptedManifest, failure: LookupFailure): Promise<FoundResource | undefined> {
    const adapter = await this.#adapterNamed(manifest.requireAdapter, failure);
    return adapter && { form: 'adapted', adapter, adapted: adaptedType(manifest) };
  }

  async #adaptersFor({ requireAdapter }: Query, failure: LookupFailure): Promise<ResourceManifest[]> {
    if (requireAdapter === undefined) return this.context.sources.adapters();
    const adapter = await this.#adapterNamed(requireAdapter, failure);
    return adapter === undefined ? [] : [adapter];
  }

  /** Finds an adapter's manifest. An adapter is always a command resource, so this search cannot recurse. */
  async #adapterNamed(type: string, failure: LookupFailure): Promise<ResourceManifest | undefined> {
    const about: LookupFailure = { ...failure, causes: [] };
    const among = (manifests: readonly Manifest[]): ResourceManifest | undefined =>
      newest(
        manifests
          .filter((manifest) => manifest.form === 'resource')
          .filter((manifest) => manifest.kind === 'adapter' && this.#serves(manifest, { type }, about)),
      );
    const adapter =
      [...this.context.sources.candidatesFor(type)].map(among).find((found) => found !== undefined) ??
      among(manifestsIn(await this.#discovered(), type));
    const install = this.context.sources.installsDsc
      ? "Install it, or raise 'dsc-version' if it ships with a later DSC."
      : "Install it, or set 'install-dsc' if it ships with DSC.";
    const advice = about.causes[0] ?? install;
    if (adapter === undefined) failure.causes.push(`It needs the adapter '${type}', which was not found. ${advice}`);
    return adapter;
  }

  async #withFileErrors({ type }: Query, failure: LookupFailure): Promise<LookupFailure> {
    const { sources, builtIns } = this.context;
    for (const file of [...sources.files(), ...(await this.#discovered())]) {
      const { problem } = file.contents;
      if (problem !== undefined && file.mentions(type)) {
        failure.causes.push(`The manifest '${file.absolute}' names it, but does not load. ${problem}`);
      }
    }
    const manifests = (await this.everyManifest()).filter(({ form }) => form !== 'extension');
    return {
      ...failure,
      knownTypes: [...manifests, ...builtIns].map((known) => known.type).concat(failure.knownTypes),
    };
  }
}
