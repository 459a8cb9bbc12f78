/** Which scope an instance holds, for the kinds whose members the engine runs itself. */
import { containerOf } from '../dsc/builtin-types.js';
import { isFatal } from '../document/fault.js';
import { resolveInclude } from '../evaluate/include.js';
import { membersOf } from '../document/load.js';
import type { Kind } from '../manifest/manifest.js';
import { errorsInResolved } from '../rules/documents/resolved.js';
import type { Taint } from '../secrets/sensitive.js';
import { entriesOf, objectOf, type ValueObject } from '../value/value.js';
import type { Resource } from '../resources/resource.js';
import type { Opening } from './open-scope.js';
import { faulted } from './instance-error.js';
import { placeOf, type Leaf, type Row } from './run-state.js';
import { strongest } from './taints.js';
import { patiently } from './waiting.js';

/** What an instance is if it needs no resource. */
export function builtinRole({ frame, step }: Row): 'group' | 'assertion' | 'include' | undefined {
  if (frame.adapter !== undefined) return undefined;
  return containerOf(step.instance.type) ?? (step.instance.isGroup === true ? 'group' : undefined);
}

export function nestedOpening(row: Row, role: Opening['role'], kind: Kind): Opening | undefined {
  const scope = membersOf(row.step.instance, kind, row.frame.job.environment.version);
  return scope && { scope, role, anchor: row.frame.anchor };
}

export function adapterOpening(row: Row, resource: Resource, properties: ValueObject = {}): Opening | undefined {
  const opening = resource.member && nestedOpening(row, 'adapter', 'adapter');
  const shared = objectOf(entriesOf(properties).filter(([key]) => key !== 'resources'));
  return opening && { ...opening, adapter: { resource, shared } };
}

/** Undefined when the document or its parameters cannot be known yet. */
export async function includeOpening(
  row: Row,
  properties: ValueObject | undefined,
  taints: ReadonlyMap<string, Taint> | undefined,
  isResolved = false,
): Promise<Opening | undefined> {
  const { configRoot, environment, run } = row.frame.job;
  const { lookups } = run;
  const { version, sensitive } = environment;
  const options = { configRoot, sources: lookups.sources, version, sensitive, taints };
  const { scope, parameters, findings } = await patiently(() => resolveInclude(row.step.instance, properties, options));

  const isOwnFile = scope !== undefined && scope.pointer === '';
  const isLocated = isOwnFile ? lookups.isInRepository(scope.file) : !isResolved && row.frame.anchor === undefined;
  const anchor = isLocated ? undefined : placeOf(row);
  const faults = findings.filter(isFatal);
  if (faults.length > 0) throw faulted(faults, anchor);
  if (isResolved && scope !== undefined && parameters !== undefined) {
    const request = { version, sensitive, mode: run.request.mode, sources: lookups.sources };
    const errors = await patiently(() => errorsInResolved(scope, parameters, configRoot, request));
    if (errors.length > 0) throw faulted(errors, anchor);
  }
  return scope && parameters && { scope, parameters, role: 'importer', anchor, isResolved };
}

/** What an importer resolves is run like an included document. */
export async function resolvedOpening(row: Row, { resource, call }: Leaf): Promise<Opening | undefined> {
  const resolved = await resource.resolve?.(call);
  if (resolved === undefined) return undefined;
  const properties = { configurationContent: resolved.configuration, parametersContent: resolved.parameters ?? null };
  // The importer may have passed its own input on as parameters, in any form.
  const taint = strongest(row.outcome.taints?.values() ?? []);
  return includeOpening(row, properties, taint && new Map([['parametersContent', taint]]), true);
}
