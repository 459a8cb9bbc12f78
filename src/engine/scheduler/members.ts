/** Which scope an instance holds, for the kinds whose members the engine runs itself. */
import { isFatal } from '../../findings/levels.js';
import type { Kind } from '../../dsc/kinds.js';
import { resolveInclude } from '../../evaluate/include.js';
import { builtinRole, findMembers } from '../../evaluate/members.js';
import type { Resource } from '../../resources/resource.js';
import { errorsInResolved } from '../../rules/documents/resolved.js';
import type { Taint } from '../../secrets/sensitive.js';
import { entriesOf, objectOf, type ValueObject } from '../../value/value.js';
import { evaluationError } from './instance-error.js';
import type { ScopeToOpen } from './open-scope.js';
import type { InstanceCall } from '../backends/instance-call.js';
import { locationOf, type InstanceRun } from './state.js';
import { strongest } from './taints.js';
import { retryWhenReady } from './waiting.js';

/** The role of an instance that the engine runs without a resource. An adapter's members all go to the adapter. */
export function roleOf({ scopeRun, expanded }: InstanceRun): ReturnType<typeof builtinRole> {
  return scopeRun.adapter === undefined ? builtinRole(expanded.instance) : undefined;
}

/** The scope that is written inside the instance. `kind` is that of its resource, if it has one. */
export function nestedScope({ scopeRun, expanded }: InstanceRun, kind?: Kind): ScopeToOpen | undefined {
  const members = findMembers(expanded.instance, kind, scopeRun.documentRun.environment.version);
  return members === undefined || members.role === 'include' ? undefined : { ...members, shownAt: scopeRun.shownAt };
}

export function adapterScope(
  instance: InstanceRun,
  resource: Resource,
  properties: ValueObject = {},
): ScopeToOpen | undefined {
  const toOpen = resource.member && nestedScope(instance, 'adapter');
  const shared = objectOf(entriesOf(properties).filter(([key]) => key !== 'resources'));
  return toOpen && { ...toOpen, adapter: { resource, shared } };
}

/** The scope of an include. Undefined when its document or its parameters cannot be known yet. */
export async function includedScope(
  instance: InstanceRun,
  properties: ValueObject | undefined,
  taints: ReadonlyMap<string, Taint> | undefined,
  isResolved = false,
): Promise<ScopeToOpen | undefined> {
  const { configRoot, environment, run } = instance.scopeRun.documentRun;
  const { lookups } = run;
  const { version, sensitive } = environment;
  const options = { configRoot, sources: lookups.sources, version, sensitive, taints };
  const { scope, parameters, findings } = await retryWhenReady(() =>
    resolveInclude(instance.expanded.instance, properties, options),
  );

  const isOwnFile = scope !== undefined && scope.pointer === '';
  const isLocated = isOwnFile
    ? lookups.isInRepository(scope.file)
    : !isResolved && instance.scopeRun.shownAt === undefined;
  const shownAt = isLocated ? undefined : locationOf(instance);
  const fatal = findings.filter(isFatal);
  if (fatal.length > 0) throw evaluationError(fatal, shownAt);
  if (isResolved && scope !== undefined && parameters !== undefined) {
    const request = { version, sensitive, mode: run.request.mode, sources: lookups.sources };
    const errors = await retryWhenReady(() => errorsInResolved(scope, parameters, configRoot, request));
    if (errors.length > 0) throw evaluationError(errors, shownAt);
  }
  return scope && parameters && { scope, parameters, role: 'importer', shownAt, isResolved };
}

/** What an importer resolves is run like an included document. */
export async function resolvedScope(
  instance: InstanceRun,
  { resource, input }: InstanceCall,
): Promise<ScopeToOpen | undefined> {
  const resolved = await resource.resolve?.(input);
  if (resolved === undefined) return undefined;
  const properties = { configurationContent: resolved.configuration, parametersContent: resolved.parameters ?? null };
  // The importer may have passed its own input on as parameters, in any form.
  const taint = strongest(instance.details.taints?.values() ?? []);
  return includedScope(instance, properties, taint && new Map([['parametersContent', taint]]), true);
}
