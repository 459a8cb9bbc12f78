/** Types that an adapter serves. Each instance has calls of its own, which `batch.ts` joins for a `full` adapter. */
import { supports } from '../../dsc/versions.js';
import type { ResourceSchema } from '../../catalog/resource-schema.js';
import { stringifyJson } from '../../value/json.js';
import { entriesOf, get, isSecure, objectOf, type Value, type ValueObject } from '../../value/value.js';
import type { CallContext } from '../setup.js';
import type { Adapted, AdapterCalls, Membership } from './adapted.js';
import { Commands, refuseInput } from './command.js';
import type { Endpoint } from './endpoint.js';
import { listCalls } from './list-adapter.js';
import type { Program } from './program.js';
import { compile, registerSecrets, NO_ANNOTATIONS, validationError } from './schemas.js';

export function adaptedEndpoint(
  program: Program,
  adapted: Adapted,
  callContext: CallContext,
  membership?: Membership,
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
      return calls.open(await deliverable(manifest.type, adapted, properties), call, own);
    },
    export: calls.export,
  };
}

const POWERSHELL_ADAPTER = /^Microsoft\.(DSC|Windows|Adapter)\/(Windows)?PowerShell$/;

/** The properties in the form in which the adapter passes their values on intact. */
async function deliverable(adapter: string, adapted: Adapted, properties: ValueObject): Promise<ValueObject> {
  if (!POWERSHELL_ADAPTER.test(adapter) || !Object.values(properties).flat().some(isSecure)) return properties;
  const file = adapted.path ?? (await adapted.findPath?.());
  if (file === undefined) return properties;
  const { unwrapForStrings } = await import('../powershell/secure-values.js');
  return unwrapForStrings(properties, adapted.type, file);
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

function singleCalls(
  program: Program,
  adapted: Adapted,
  callContext: CallContext,
  membership?: Membership,
): AdapterCalls {
  const shared = membership?.shared ?? {};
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
