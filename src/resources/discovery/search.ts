/**
 * Finds resources on the machine. Extensions and adapters are asked once each, and only for a type that no manifest
 * file or built-in resource supplies.
 */
import path from 'node:path';
import { once } from '../../base/once.js';
import { supports } from '../../dsc/versions.js';
import type { AdaptedManifest, Manifest, ResourceManifest } from '../../manifest/manifest.js';
import { get, isObject, type Value } from '../../value/value.js';
import type { BuiltIn } from '../builtin/built-in.js';
import type { Adapted } from '../protocol/adapter.js';
import { ownSubject } from '../protocol/command.js';
import { readItems } from '../protocol/output.js';
import type { Program } from '../protocol/program.js';
import type { Query } from '../resource.js';
import type { CallContext } from '../setup.js';
import { noting, type Extensions } from './extensions.js';
import { manifestsIn, type ManifestFile } from './manifest-files.js';
import { newest, sameType, type ManifestSources } from './manifest-sources.js';
import type { LookupFailure, NotFound } from './missing.js';

export type Listed = Adapted & { version: string };

export type FoundResource =
  | { form: 'command'; manifest: ResourceManifest }
  | { form: 'adapted'; adapter: ResourceManifest; adapted: Listed }
  | { form: 'built-in'; builtIn: BuiltIn };

export interface DiscoveryContext {
  shelves: ManifestSources;
  extensions: Extensions;
  builtIns: readonly BuiltIn[];
  runContext: CallContext;
  programOf(manifest: ResourceManifest): Program;
}

export class Search {
  /** Sentences about the extensions and lists that failed. */
  readonly failures: string[] = [];
  readonly #lists = new Map<ResourceManifest, Promise<Listed[]>>();
  #discovery: Promise<ManifestFile[]> | undefined;

  constructor(readonly means: DiscoveryContext) {}

  async find(query: Query): Promise<FoundResource | NotFound> {
    const { shelves, builtIns, runContext } = this.means;
    const clues: LookupFailure = { obstacles: [], versions: [], failures: this.failures, knownTypes: [] };
    const pick = <T extends { type: string; version: string }>(candidates: readonly T[]): T | undefined => {
      const ofType = candidates.filter(({ type }) => sameType(type, query.type));
      for (const { version } of ofType) clues.versions.push(version);
      return newest(ofType, query.requireVersion);
    };
    const among = async (manifests: readonly Manifest[]): Promise<FoundResource | undefined> => {
      const manifest = pick(manifests.filter((candidate) => this.#serves(candidate, query, clues)));
      if (manifest?.form === 'adapted') return this.#throughAdapter(manifest, clues);
      return manifest?.form === 'resource' ? { form: 'command', manifest } : undefined;
    };

    for (const shelf of shelves.holding(query.type)) {
      const found = await among(shelf);
      if (found !== undefined) return found;
    }
    const builtIn = query.requireAdapter === undefined ? pick(builtIns) : undefined;
    if (builtIn !== undefined) return { form: 'built-in', builtIn };
    const discovered = await among(manifestsIn(await this.#discovered(), query.type));
    if (discovered !== undefined) return discovered;

    for (const adapter of await this.#adaptersFor(query, clues)) {
      const listed = await this.listOf(adapter);
      const adapted = pick(listed);
      if (adapted === undefined) clues.knownTypes = clues.knownTypes.concat(listed.map(({ type }) => type));
      else if (supports(runContext.version, 'implicitAdapters')) return { form: 'adapted', adapter, adapted };
      else clues.obstacles.push(`Under DSC 3.0 it must be one of the 'resources' of an instance of '${adapter.type}'.`);
    }
    return {
      ...(await this.#withFileClues(query, clues)),
      installsDsc: shelves.installsDsc,
      hasAdapters: shelves.adapters().length > 0,
      extensions: shelves.extensions('discover').map(({ type }) => type),
    };
  }

  listOf(adapter: ResourceManifest): Promise<Listed[]> {
    return once(this.#lists, adapter, async () => {
      const list = adapter.adapter?.list;
      if (list === undefined) return [];
      const request = { subject: ownSubject(adapter, this.means.runContext.version), input: undefined };
      const program = this.means.programOf(adapter);
      const entries = await program.start('list', list, request, readList).catch(noting(this.failures));
      return entries.flatMap(listedType);
    });
  }

  /** Every manifest, whether or not its condition holds, in order of precedence. */
  async everyManifest(): Promise<Manifest[]> {
    return [...this.means.shelves.holding(''), manifestsIn(await this.#discovered(), '')].flat();
  }

  #discovered(): Promise<ManifestFile[]> {
    return (this.#discovery ??= this.means.extensions.discover(this.means.shelves, this.failures));
  }

  #serves(manifest: Manifest, { type, requireAdapter }: Query, clues: LookupFailure): boolean {
    if (manifest.form === 'extension' || !sameType(manifest.type, type)) return false;
    const adapter = manifest.form === 'adapted' ? manifest.requireAdapter : '';
    if (requireAdapter !== undefined && !sameType(adapter, requireAdapter)) return false;
    const hidden = this.means.shelves.whyHidden(manifest);
    if (hidden === undefined) return true;
    clues.obstacles.push(`Its manifest '${manifest.file.path}' is not used, because ${hidden}.`);
    return false;
  }

  async #throughAdapter(manifest: AdaptedManifest, clues: LookupFailure): Promise<FoundResource | undefined> {
    const adapter = await this.#adapterNamed(manifest.requireAdapter, clues);
    return adapter && { form: 'adapted', adapter, adapted: adaptedType(manifest) };
  }

  async #adaptersFor({ requireAdapter }: Query, clues: LookupFailure): Promise<ResourceManifest[]> {
    if (requireAdapter === undefined) return this.means.shelves.adapters();
    const adapter = await this.#adapterNamed(requireAdapter, clues);
    return adapter === undefined ? [] : [adapter];
  }

  /** Finds an adapter's manifest. An adapter is always a command resource, so this search cannot recurse. */
  async #adapterNamed(type: string, clues: LookupFailure): Promise<ResourceManifest | undefined> {
    const about: LookupFailure = { ...clues, obstacles: [] };
    const among = (manifests: readonly Manifest[]): ResourceManifest | undefined =>
      newest(
        manifests
          .filter((manifest) => manifest.form === 'resource')
          .filter((manifest) => manifest.kind === 'adapter' && this.#serves(manifest, { type }, about)),
      );
    const adapter =
      [...this.means.shelves.holding(type)].map(among).find((found) => found !== undefined) ??
      among(manifestsIn(await this.#discovered(), type));
    const install = this.means.shelves.installsDsc
      ? "Install it, or raise 'dsc-version' if it ships with a later DSC."
      : "Install it, or set 'install-dsc' if it ships with DSC.";
    const advice = about.obstacles[0] ?? install;
    if (adapter === undefined) clues.obstacles.push(`It needs the adapter '${type}', which was not found. ${advice}`);
    return adapter;
  }

  async #withFileClues({ type }: Query, clues: LookupFailure): Promise<LookupFailure> {
    const { shelves, builtIns } = this.means;
    for (const file of [...shelves.files(), ...(await this.#discovered())]) {
      const { problem } = file.contents;
      if (problem !== undefined && file.mentions(type)) {
        clues.obstacles.push(`The manifest '${file.absolute}' names it, but does not load. ${problem}`);
      }
    }
    const manifests = (await this.everyManifest()).filter(({ form }) => form !== 'extension');
    return { ...clues, knownTypes: [...manifests, ...builtIns].map((known) => known.type).concat(clues.knownTypes) };
  }
}

/** Parses the output of an adapter's `list`. As in dsc, a line that cannot be parsed is skipped. */
function readList(stdout: string): Value[] {
  try {
    return readItems(stdout);
  } catch (error) {
    const entries = stdout.split('\n').flatMap((line) => {
      try {
        return readItems(line);
      } catch {
        return [];
      }
    });
    if (entries.length === 0) throw error;
    return entries;
  }
}

function listedType(entry: Value): Listed[] {
  const [type, version, file, schema] = ['type', 'version', 'path', 'schema'].map((key) => get(entry, key));
  if (typeof type !== 'string' || typeof version !== 'string') return [];
  const capabilities = [get(entry, 'capabilities')].flat().filter((name) => typeof name === 'string');
  const details = { path: typeof file === 'string' ? file : undefined, schema: isObject(schema) ? schema : undefined };
  return [{ type, version, capabilities, ...details }];
}

export function adaptedType(manifest: AdaptedManifest): Listed {
  const { type, version, capabilities, content, schema, file, deprecationMessage: deprecation } = manifest;
  const target = manifest.path === undefined ? file.absolute : path.resolve(path.dirname(file.absolute), manifest.path);
  return { type, version, capabilities, content, schema, deprecation, path: target, manifest: file.absolute };
}
