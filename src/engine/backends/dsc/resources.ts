/**
 * The resources that dsc will use. Their manifests are read here, but dsc makes the calls: each instance goes to it as
 * a document of its own. That is how WinGet uses dsc, and it serves wherever a whole document cannot be handed over.
 */
import path from 'node:path';
import { reportedPath } from '../../../base/paths.js';
import { DOCUMENT_SCHEMA } from '../../../dsc/preview-forms.js';
import { supports } from '../../../dsc/versions.js';
import { checkExitCode } from '../../../resources/protocol/operations.js';
import { restartsOf } from '../../../resources/protocol/output.js';
import { isRunCommand } from '../../../resources/protocol/test-result.js';
import {
  ResourceError,
  type Missing,
  type Query,
  type Resource,
  type ResourceInput,
  type Resources,
  type SetResult,
} from '../../../resources/resource.js';
import { openResources } from '../../../resources/resources.js';
import type { ResourceSetup } from '../../../resources/setup.js';
import { parseJson } from '../../../value/json.js';
import { entriesOf, get, isObject, mapLeaves, objectOf, type Value, type ValueObject } from '../../../value/value.js';
import { literalProperties } from '../../literal.js';
import type { Dsc, ConfigVerb } from './executable.js';
import type { Folders } from './folders.js';
import { adapterEntries, stateIn, verdictOn } from './results.js';
import type { TranscriptEntry } from './transcript.js';

/** Where an instance stands in an explicit instance of its adapter. */
interface DscMembership {
  adapter: Query;
  name: string;
  shared: ValueObject;
}

export class DscResources implements Resources {
  /** The resources in the one list of folders that dsc is given. */
  readonly #listed: Resources;

  constructor(
    private readonly dsc: Dsc,
    private readonly setup: ResourceSetup,
    private readonly preferred: Resources,
    private readonly folders: Folders,
  ) {
    const options = { ...setup.options, resourcePath: [] };
    this.#listed = openResources({ ...setup, options, host: folders.host, manifests: [], installed: undefined });
  }

  async find(query: Query): Promise<Resource | Missing> {
    const found = await this.#listed.find(query);
    const mayDiffer = this.folders.withheld.size > 0 || this.setup.options.resourcePath.length > 0;
    const wanted = mayDiffer ? await this.preferred.find(query) : found;
    const manifest = 'missing' in wanted ? undefined : wanted.manifest;
    const reason = manifest && this.folders.withheld.get(path.dirname(manifest));
    if (manifest !== undefined && reason !== undefined) {
      const name = reportedPath(this.setup.sources.root, manifest);
      const missing = `dsc cannot be shown '${name}', since it reads whole folders and that one also holds ${reason}. Move one of them, or name the folder in resource-path.`;
      return { missing };
    }
    if ('missing' in found) return found;
    const warning =
      manifest === undefined || manifest === found.manifest
        ? undefined
        : `dsc takes the highest version wherever it lies, so it does not use '${manifest}'. Pin that one with requireVersion.`;
    return this.#viaDsc(found, query, warning);
  }

  rescan(): void {
    this.#listed.rescan();
    this.preferred.rescan();
  }

  secret(name: string, vault: string | undefined): Promise<string> {
    return this.#listed.secret(name, vault);
  }

  importFile(absolute: string): Promise<string | undefined> {
    return this.#listed.importFile(absolute);
  }

  /** A resource whose calls dsc makes. It has no `resolve`, which dsc never calls, and no what-if, which under dsc can make real changes. */
  #viaDsc(known: Resource, query: Query, warning?: string, membership?: DscMembership): Resource {
    const { type, version, kind, manifest, canExport, hasTest } = known;
    const member = known.member?.bind(known);
    const send = (verb: ConfigVerb, call: ResourceInput): Promise<{ entry: TranscriptEntry; stdout: string }> =>
      this.#send(verb, query, call, membership);
    const resource: Resource = {
      type,
      version,
      kind,
      manifest,
      canExport,
      hasTest,
      requiredSecurityContext: (purpose, call) => known.requiredSecurityContext(purpose, call),
      whyNotSettable: (call) => known.whyNotSettable(call),
      verify: (call, mayBePrepared) => known.verify(call, mayBePrepared),
      setsUntested: (call) => known.setsUntested(call),
      async secretProperties(call) {
        if (warning !== undefined) call.log({ level: 'warning', message: warning });
        return known.secretProperties(call);
      },
      test: async (call) =>
        verdictOn((await send('test', call)).entry, { resource, input: call }, this.setup.sensitive),
      whatIf: () => Promise.resolve(undefined),
      set: async (call) => checkedChange((await send('set', call)).entry, call),
      export: async (call) => statesIn((await send('export', call)).stdout, kind === 'exporter'),
      member:
        member &&
        (async (name, adapted, shared) =>
          this.#viaDsc(await member(name, adapted, shared), { type: adapted }, warning, {
            adapter: query,
            name,
            shared,
          })),
    };
    return resource;
  }

  async #send(
    verb: ConfigVerb,
    query: Query,
    call: ResourceInput,
    membership?: DscMembership,
  ): Promise<{ entry: TranscriptEntry; stdout: string }> {
    const { dscVersion } = this.setup.options;
    const { type, requireVersion, requireAdapter } = membership?.adapter ?? query;
    const member = membership && { name: membership.name, type: query.type };
    const given = call.properties ?? (verb === 'export' ? undefined : {});
    const properties = membership
      ? { ...membership.shared, resources: [{ ...member, properties: given ?? {} }] }
      : given;
    const instance = {
      name: 'instance',
      type,
      ...(requireVersion !== undefined && { requireVersion }),
      ...(requireAdapter !== undefined && { directives: { requireAdapter } }),
      ...(call.metadata && supports(dscVersion, 'instanceMetadata') && { metadata: call.metadata }),
      ...(properties && { properties: isBody(properties) ? properties : literalProperties(properties, dscVersion) }),
    };
    const inline = { $schema: DOCUMENT_SCHEMA, resources: [instance] };
    const { entries, failure, stdout } = await this.dsc.config(verb, { inline, configRoot: call.configRoot });
    const [entry] = entries;
    for (const message of (entry ?? failure?.at)?.messages ?? []) call.log(message);
    if (failure !== undefined) throw new ResourceError(failure.message);
    if (entry?.result === undefined) throw new ResourceError('dsc gave no result for it.');
    const [own = entry] = member && verb !== 'export' ? adapterEntries(entry.result, [member]) : [];
    return { entry: own, stdout };
  }
}

/** The body of a third-party group is a document, whose expressions are for the group to evaluate. */
function isBody(properties: ValueObject): boolean {
  return properties.$schema !== undefined && properties.resources !== undefined;
}

export function changeIn({ result = null }: TranscriptEntry): SetResult {
  const after = stateIn(result);
  const changed = [get(result, 'changedProperties')].flat().filter((name) => typeof name === 'string');
  return { before: get(result, 'beforeState') ?? null, after, changed, restarts: restartsOf(after) ?? [] };
}

export function checkedChange(entry: TranscriptEntry, call: ResourceInput): SetResult {
  const change = changeIn(entry);
  if (isRunCommand(entry.type)) checkExitCode(call.properties, change.after);
  return change;
}

/** What the resource printed, taken back out of the document that dsc made of it. */
function statesIn(stdout: string, isExporter: boolean): Value[] {
  let instances: Value | undefined;
  try {
    instances = get(parseJson(stdout), 'resources');
  } catch {
    instances = undefined;
  }
  if (!Array.isArray(instances)) throw new ResourceError('dsc printed no configuration document.');
  if (isExporter) return instances;
  const unescaped = (leaf: Value): Value =>
    typeof leaf === 'string' && leaf.startsWith('[[') && leaf.endsWith(']') ? leaf.slice(1) : leaf;
  return instances.flatMap((instance) => {
    const state = mapLeaves(get(instance, 'properties') ?? {}, unescaped);
    const securityContext = get(get(get(instance, 'metadata'), 'Microsoft.DSC'), 'securityContext') ?? null;
    const marks = { _name: get(instance, 'name') ?? null, _securityContext: securityContext };
    return isObject(state) ? objectOf([...entriesOf(state), ...entriesOf(marks)]) : state;
  });
}
