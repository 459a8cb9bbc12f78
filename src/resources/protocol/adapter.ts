/** Types that an adapter serves. Each instance is sent on its own, even when it was written in a list of members. */
import { supports } from '../../dsc/versions.js';
import type { ReturnKind } from '../../manifest/manifest.js';
import type { ResourceSchema } from '../../catalog/resource-schema.js';
import { stringifyJson } from '../../value/json.js';
import { entriesOf, get, isObject, objectOf, type Value, type ValueObject } from '../../value/value.js';
import type { ResourceInput } from '../resource.js';
import type { CallContext } from '../setup.js';
import { Commands, subjectOf, refuseInput, withMember } from './command.js';
import type { Endpoint, Session, StateOperation } from './endpoint.js';
import { BadOutput, readAnswer, readItems, readVerdict, type Answer } from './output.js';
import type { Program } from './program.js';
import { compile, registerSecrets, NO_ANNOTATIONS, validationError } from './schemas.js';

/** An adapted type, as its own manifest or its adapter's list describes it. */
export interface Adapted {
  type: string;
  version?: string;
  /** The type's capabilities. Absent for a member of an explicit adapter instance, for which any operation is tried. */
  capabilities?: string[];
  /** The absolute path of the resource's implementation. */
  path?: string;
  content?: ValueObject;
  schema?: Value;
  /** The path of the type's own manifest, if it has one. */
  manifest?: string;
  deprecation?: string;
}

/** An adapted instance's name in an explicit instance of its adapter, and that instance's other properties. */
export interface Membership {
  name: string;
  shared: ValueObject;
}

type Calls = Pick<Endpoint, 'annotations' | 'export'> & {
  open(properties: ValueObject, call: ResourceInput, own: ResourceSchema | undefined): Promise<Session>;
};

export function adaptedEndpoint(
  program: Program,
  adapted: Adapted,
  callContext: CallContext,
  membership: Membership = { name: adapted.type, shared: {} },
): Endpoint {
  const { manifest } = program;
  const isSingle = manifest.adapter?.inputKind === 'single';
  const calls = (isSingle ? singleCalls : listCalls)(program, adapted, callContext, membership);
  const applied = supports(callContext.version, 'adaptedSchemaIsApplied');
  let schema: Promise<ResourceSchema | undefined> | undefined;
  // Where dsc does not apply the schema, one that does not compile must not fail the resource.
  const compiled = (): Promise<ResourceSchema | undefined> =>
    (schema ??= ownSchema(adapted).catch((error: unknown) => {
      if (applied) throw error;
      return undefined;
    }));
  return {
    type: adapted.type,
    version: adapted.version,
    kind: 'resource',
    manifest: adapted.manifest ?? manifest.file.absolute,
    program,
    operations: manifest,
    canExport: manifest.export !== undefined && adapted.capabilities?.includes('export') !== false,
    removal: removalOf(program, adapted),
    adapted: true,
    deprecation: adapted.deprecation,
    annotations: async (call) => (await compiled()) ?? calls.annotations(call),
    async open(properties, call) {
      const own = await compiled();
      registerSecrets(properties, own ?? NO_ANNOTATIONS, callContext.sensitive);
      if (own !== undefined && applied) refuseInput(adapted.type, validationError(own, properties));
      return calls.open(properties, call, own);
    },
    export: calls.export,
  };
}

/**
 * An adapted type's schema. Manifests write it bare, as dsc expects, or under `embedded`, as a command resource would.
 */
export function bareSchema({ schema }: Adapted): Value | undefined {
  return get(schema, 'embedded') ?? schema;
}

async function ownSchema(adapted: Adapted): Promise<ResourceSchema | undefined> {
  const schema = bareSchema(adapted);
  return schema === undefined ? undefined : compile(adapted.type, schema);
}

function removalOf({ manifest }: Program, { capabilities }: Adapted): Endpoint['removal'] {
  const byDelete = manifest.adapter?.inputKind === 'single' ? manifest.delete && 'delete' : 'set';
  if (capabilities === undefined) return manifest.set?.handlesExist === true ? 'set' : (byDelete ?? 'set');
  if (capabilities.includes('setHandlesExist')) return 'set';
  return capabilities.includes('delete') ? byDelete : undefined;
}

function singleCalls(program: Program, adapted: Adapted, callContext: CallContext, { shared }: Membership): Calls {
  const subject = {
    resourceTypeArg: adapted.type,
    resourceVersionArg: adapted.version,
    resourcePathArg: adapted.path,
    adaptedContentArg: adapted.content && stringifyJson(adapted.content),
  };
  const commands = new Commands(program, subject, callContext);
  return {
    open: (properties, call, own) =>
      commands.open(objectOf([...entriesOf(shared), ...entriesOf(properties)]), call, own),
    annotations: (call) => commands.annotations(call),
    export: (filter, call) => commands.export(filter, call),
  };
}

/**
 * Adds the metadata that tells a `full` adapter that its input comes from a configuration, and not from `dsc resource`.
 */
export function withConfigurationMetadata(
  program: Program,
  { version }: CallContext,
  input: ValueObject,
  call: ResourceInput,
): ValueObject {
  const inputKind = program.manifest.adapter?.inputKind;
  if (inputKind !== 'full' && !(inputKind === 'sequence' && supports(version, 'sequenceAdapterMarker'))) return input;
  return withMember(input, 'metadata', withMember(call.metadata ?? {}, 'Microsoft.DSC', { context: 'configuration' }));
}

/** The calls of a `full` or `sequence` adapter, which takes a list of instances and answers with one. */
function listCalls(program: Program, { type }: Adapted, callContext: CallContext, membership: Membership): Calls {
  const subject = subjectOf(program.manifest, callContext.version);
  const commands = new Commands(program, subject, callContext);
  const wrap = async (properties: ValueObject | undefined, call: ResourceInput): Promise<ValueObject> => {
    const instance = { name: membership.name, type, ...(properties && { properties }) };
    const input = withConfigurationMetadata(
      program,
      callContext,
      withMember(membership.shared, 'resources', [instance]),
      call,
    );
    await commands.accept(input, call);
    return input;
  };
  return {
    annotations: () => Promise.resolve(NO_ANNOTATIONS),
    async open(properties, call, own) {
      const input = await wrap(properties, call);
      const send = async (
        name: StateOperation,
        returns?: ReturnKind,
        whatIf?: boolean,
      ): Promise<Answer | undefined> => {
        const request = { subject, input, call, whatIf };
        if (returns === undefined) return program.run(name, request);
        const answer = await program.run(name, request, (stdout) => unwrap(stdout, returns, name === 'test'));
        registerSecrets(answer.state, own ?? NO_ANNOTATIONS, callContext.sensitive);
        return answer;
      };
      return { annotations: own ?? NO_ANNOTATIONS, send: send as Session['send'] };
    },
    async export(filter, call) {
      const name = program.manifest.export === undefined ? 'get' : 'export';
      const items = await program.run(name, { subject, input: await wrap(filter, call), call }, readItems);
      return items.flatMap(entriesIn).map(stateOf);
    },
  };
}

function entriesIn(item: Value): Value[] {
  const list = get(item, 'result') ?? get(item, 'resources');
  return Array.isArray(list) ? list : [item];
}

/** The state in an adapter's entry, which is either an instance with `properties` or the bare state. */
function stateOf(entry: Value): Value {
  const properties = get(entry, 'properties');
  return isObject(properties) && get(entry, 'type') !== undefined ? properties : entry;
}

/**
 * Reads one instance's result from an adapter's list. The names of `stateAndDiff` are ignored, since they are keys of
 * the list and not of the instance.
 */
function unwrap(stdout: string, returns: ReturnKind, isTest: boolean): Answer {
  const [whole] = returns === 'state' ? readItems(stdout) : [readAnswer(stdout, returns).state];
  const [entry] = whole === undefined ? [] : entriesIn(whole);
  if (entry === undefined) throw new BadOutput('returned no result for the instance');
  const state = stateOf(entry);
  return { state, inDesiredState: isTest ? (readVerdict(whole) ?? readVerdict(state)) : undefined };
}
