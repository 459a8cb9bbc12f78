/** Which scope an instance holds, for the kinds whose members the engine runs itself. */
import { isFatal } from '../document/fault.js';
import { membersOf } from '../document/load.js';
import { containerOf } from '../dsc/builtin-types.js';
import type { Kind } from '../dsc/kinds.js';
import { resolveInclude } from '../evaluate/include.js';
import type { Resource } from '../resources/resource.js';
import { errorsInResolved } from '../rules/documents/resolved.js';
import type { Taint } from '../secrets/sensitive.js';
import { entriesOf, objectOf, type ValueObject } from '../value/value.js';
import { faulted } from './instance-error.js';
import type { Opening } from './open-scope.js';
import { placeOf, type InstanceRun, type ResourceCall } from './run-state.js';
import { strongest } from './taints.js';
import { retryWhenReady } from './waiting.js';

/** What an instance is if it needs no resource. */
export function builtinRole({ frame, step }: InstanceRun): 'group' | 'assertion' | 'include' | undefined {
  if (frame.adapter !== undefined) return undefined;
  return containerOf(step.instance.type) ?? (step.instance.isGroup === true ? 'group' : undefined);
}

export function nestedOpening(row: InstanceRun, role: Opening['role'], kind: Kind): Opening | undefined {
  const scope = membersOf(row.step.instance, kind, row.frame.job.environment.version);
  return scope && { scope, role, anchor: row.frame.anchor };
}

export function adapterOpening(
  row: InstanceRun,
  resource: Resource,
  properties: ValueObject = {},
): Opening | undefined {
  const opening = resource.member && nestedOpening(row, 'adapter', 'adapter');
  const shared = objectOf(entriesOf(properties).filter(([key]) => key !== 'resources'));
  return opening && { ...opening, adapter: { resource, shared } };
}

/** Undefined when the document or its parameters cannot be known yet. */
export async function includeOpening(
  row: InstanceRun,
  properties: ValueObject | undefined,
  taints: ReadonlyMap<string, Taint> | undefined,
  isResolved = false,
): Promise<Opening | undefined> {
  const { configRoot, environment, run } = row.frame.job;
  const { lookups } = run;
  const { version, sensitive } = environment;
  const options = { configRoot, sources: lookups.sources, version, sensitive, taints };
  const { scope, parameters, findings } = await retryWhenReady(() =>
    resolveInclude(row.step.instance, properties, options),
  );

  const isOwnFile = scope !== undefined && scope.pointer === '';
  const isLocated = isOwnFile ? lookups.isInRepository(scope.file) : !isResolved && row.frame.anchor === undefined;
  const anchor = isLocated ? undefined : placeOf(row);
  const faults = findings.filter(isFatal);
  if (faults.length > 0) throw faulted(faults, anchor);
  if (isResolved && scope !== undefined && parameters !== undefined) {
    const request = { version, sensitive, mode: run.request.mode, sources: lookups.sources };
    const errors = await retryWhenReady(() => errorsInResolved(scope, parameters, configRoot, request));
    if (errors.length > 0) throw faulted(errors, anchor);
  }
  return scope && parameters && { scope, parameters, role: 'importer', anchor, isResolved };
}

/** What an importer resolves is run like an included document. */
export async function resolvedOpening(
  row: InstanceRun,
  { resource, call }: ResourceCall,
): Promise<Opening | undefined> {
  const resolved = await resource.resolve?.(call);
  if (resolved === undefined) return undefined;
  const properties = { configurationContent: resolved.configuration, parametersContent: resolved.parameters ?? null };
  // The importer may have passed its own input on as parameters, in any form.
  const taint = strongest(row.outcome.taints?.values() ?? []);
  return includeOpening(row, properties, taint && new Map([['parametersContent', taint]]), true);
}
