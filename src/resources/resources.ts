/** The resources and extensions of this machine, ready to be called. */
import { once } from '../base/once.js';
import { firstShipped } from '../catalog/catalogue.js';
import type { SnapshotEntry } from '../catalog/snapshot.js';
import type { ResourceManifest } from '../manifest/manifest.js';
import type { ValueObject } from '../value/value.js';
import { builtInEndpoint, builtIns } from './builtin/index.js';
import { Extensions } from './discovery/extensions.js';
import { ManifestSources } from './discovery/manifest-sources.js';
import { explainMissing, type NotFound } from './discovery/missing.js';
import { searchPath } from './discovery/search-path.js';
import { Search, type FoundResource } from './discovery/search.js';
import { askDsc, type ShimAnswer } from './discovery/shim.js';
import { snapshotOf } from './discovery/snapshot.js';
import type { Adapted } from './protocol/adapted.js';
import { adaptedEndpoint } from './protocol/adapter.js';
import { commandEndpoint } from './protocol/command.js';
import type { Endpoint } from './protocol/endpoint.js';
import { withConfigurationMetadata } from './protocol/list-adapter.js';
import { EndpointResource } from './protocol/operations.js';
import { Program } from './protocol/program.js';
import { Runner } from './protocol/runner.js';
import type { Missing, Query, Resource, Resources } from './resource.js';
import type { ResourceSetup, CallContext } from './setup.js';

export function openResources(setup: ResourceSetup): Resources {
  return new MachineResources(setup);
}

export async function collectSchemas(setup: ResourceSetup): Promise<{ entries: SnapshotEntry[]; warnings: string[] }> {
  const resources = new MachineResources(setup);
  await resources.lookBehindShim();
  return snapshotOf(resources.search);
}

class MachineResources implements Resources {
  readonly #callContext: CallContext;
  readonly #runner: Runner;
  readonly #extensions: Extensions;
  /**
   * Programs by their manifest's path and text, so that compiled schemas survive a rescan unless the manifest has
   * changed.
   */
  readonly #programs = new Map<string, Program>();
  readonly #found = new Map<string, Promise<Resource | Missing>>();
  readonly #secrets = new Map<string, Promise<string>>();
  #search: Search | undefined;
  #answerOfDsc: Promise<ShimAnswer> | undefined;

  constructor(private readonly setup: ResourceSetup) {
    const { host, options, installed, sensitive } = setup;
    this.#callContext = { version: options.dscVersion, sensitive };
    this.#runner = new Runner(setup, searchPath(host, options.dscVersion, installed).host);
    this.#extensions = new Extensions(this.#runner, this.#callContext);
  }

  get search(): Search {
    return (this.#search ??= this.#newSearch());
  }

  find(query: Query): Promise<Resource | Missing> {
    const key = [query.type, query.requireVersion, query.requireAdapter].join('\0');
    return once(this.#found, key, async () => {
      const found = await this.#lookUp(query);
      return 'form' in found
        ? this.#resource(this.#endpoint(found))
        : { missing: explainMissing(query, found, this.#runner.host, this.#callContext.version) };
    });
  }

  rescan(): void {
    this.#search = undefined;
    this.#answerOfDsc = undefined;
    this.#found.clear();
    this.#secrets.clear();
  }

  secret(name: string, vault: string | undefined): Promise<string> {
    const key = JSON.stringify([name, vault]);
    return once(this.#secrets, key, async () => {
      await this.lookBehindShim();
      return this.#extensions.secret(this.search.context.sources, name, vault);
    });
  }

  async importFile(absolute: string): Promise<string | undefined> {
    if (!/\.(json|ya?ml)$/i.test(absolute)) await this.lookBehindShim();
    return this.#extensions.importFile(this.search.context.sources, absolute);
  }

  /** Adds the folder of a dsc behind a shim to later searches. That starts dsc, so it waits until something is missing. */
  lookBehindShim(): Promise<ShimAnswer> {
    return (this.#answerOfDsc ??= (async () => {
      const { host } = this.#runner;
      if (!searchPath(host, this.#callContext.version, this.setup.installed).followsDsc) return {};
      const answer = await askDsc(host, this.setup);
      if (answer.folders !== undefined) {
        this.#runner.extendPath(answer.folders);
        this.#search = undefined;
      }
      return answer;
    })());
  }

  async #lookUp(query: Query): Promise<FoundResource | NotFound> {
    const found = await this.search.find(query);
    if ('form' in found && !this.#mayStandInForShipped(found)) return found;
    const { folders, failure } = await this.lookBehindShim();
    if (folders !== undefined) return this.search.find(query);
    return 'form' in found || failure === undefined ? found : { ...found, failures: [...found.failures, failure] };
  }

  /** A fixture in the repository must not replace a resource that the installed dsc has. */
  #mayStandInForShipped(found: FoundResource): boolean {
    if (found.form === 'built-in') return false;
    const manifest = found.form === 'command' ? found.manifest : found.adapter;
    return this.setup.manifests.includes(manifest) && firstShipped(manifest.type)?.shippedWith === 'DSC';
  }

  #newSearch(): Search {
    const { version } = this.#callContext;
    const { host } = this.#runner;
    const { folders } = searchPath(host, version, this.setup.installed);
    return new Search({
      sources: new ManifestSources(this.setup, { folders, host }, this.#callContext),
      extensions: this.#extensions,
      builtIns: builtIns(this.#runner, version),
      callContext: this.#callContext,
      programOf: (manifest) => this.#program(manifest),
    });
  }

  #program(manifest: ResourceManifest): Program {
    const { file, pointer } = manifest;
    return once(
      this.#programs,
      [file.absolute, pointer, file.text].join('\0'),
      () => new Program(manifest, this.#runner),
    );
  }

  #resource(endpoint: Endpoint): Resource {
    return new EndpointResource(endpoint, this.#callContext, this.#runner);
  }

  #endpoint(found: FoundResource): Endpoint {
    if (found.form === 'built-in') return builtInEndpoint(found.builtIn, this.#callContext.version);
    if (found.form === 'adapted')
      return adaptedEndpoint(this.#program(found.adapter), found.adapted, this.#callContext);
    const program = this.#program(found.manifest);
    const endpoint = commandEndpoint(program, this.#callContext);
    if (found.manifest.kind !== 'adapter') return endpoint;
    return {
      ...endpoint,
      open: (properties, call) =>
        endpoint.open(withConfigurationMetadata(program, this.#callContext, properties, call), call),
      member: (name, type, shared) => this.#member(program, name, type, shared),
    };
  }

  async #member(program: Program, name: string, type: string, shared: ValueObject): Promise<Resource> {
    const { manifest } = program;
    const find = async (): Promise<Adapted | undefined> => {
      const found = await this.search.find({ type, requireAdapter: manifest.type });
      return 'adapted' in found ? found.adapted : undefined;
    };
    // A single adapter may need the type's path, which only a search gives. The others find their types themselves.
    const listed = manifest.adapter?.inputKind === 'single' ? await find() : undefined;
    const adapted = listed ?? { type, findPath: async () => (await find())?.path };
    return this.#resource(adaptedEndpoint(program, adapted, this.#callContext, { name, shared }));
  }
}
