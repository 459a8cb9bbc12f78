/** Takes an instance as far as it goes without touching its state: lookup, evaluation and security context. */
import { isInside, reportedPath } from '../../base/paths.js';
import { isFatal } from '../../findings/levels.js';
import type { Kind } from '../../dsc/kinds.js';
import { supports } from '../../dsc/versions.js';
import { evaluateInstance, type EvaluatedInstance } from '../../evaluate/expanded-instance.js';
import type { Results } from '../../expression/context.js';
import { evaluate } from '../../expression/evaluate.js';
import { formatResourceId } from '../../expression/resource-id.js';
import type { Missing, Resource, ResourceInput } from '../../resources/resource.js';
import { isKnown } from '../../value/value.js';
import type { InstanceCall } from '../backends/instance-call.js';
import { evaluationError, missingResource } from './instance-error.js';
import { adapterScope, roleOf, includedScope, nestedScope, resolvedScope } from './members.js';
import type { ScopeToOpen } from './open-scope.js';
import { hasPrerequisite, loggerOf, type DocumentRun, type InstanceRun, type Pass, type ResultNode } from './state.js';
import { checkInstanceSecurityContext } from './security-context.js';
import { retryWhenReady } from './waiting.js';

/** `unknown` arises only before the first change of `apply`. */
export type Prepared = 'skipped' | 'unknown' | InstanceCall | ScopeToOpen;

/** Throws an InstanceError or a ResourceError when the instance cannot be run. */
export async function prepare(instance: InstanceRun, pass: Pass): Promise<Prepared> {
  const { scopeRun, expanded, details } = instance;
  const role = roleOf(instance);
  const results = pass.results(instance);
  const found = role === undefined ? await findResource(instance, results) : undefined;
  const resource = found === undefined || 'missing' in found ? undefined : found;
  const evaluated = await retryWhenReady(() =>
    evaluateInstance(expanded, results, { kind: kindFor(instance, resource) }),
  );
  rename(instance, evaluated.name);

  if (found !== undefined && 'missing' in found) {
    if (!scopeRun.defersDiscovery)
      throw missingResource(instance, found.missing + whyNeededNow(instance, evaluated, pass));
    if (evaluated.runs === true) checkInstanceSecurityContext(instance);
    if (pass.isPreflight) return 'unknown';
    if (evaluated.runs === true) throw missingResource(instance, found.missing);
  }
  const fatal = evaluated.findings.filter(isFatal);
  if (evaluated.runs === false && fatal.length === 0) return 'skipped';
  if (evaluated.runs === true) checkInstanceSecurityContext(instance);
  if (fatal.length > 0) throw evaluationError(fatal, scopeRun.shownAt);
  if (evaluated.runs === undefined) return 'unknown';

  if (resource === undefined) {
    details.manifest = 'built-in';
    const toOpen =
      role === 'group' || role === 'assertion'
        ? nestedScope(instance)
        : await includedScope(instance, evaluated.properties, evaluated.taints);
    return toOpen ?? 'unknown';
  }
  details.manifest = manifestOf(scopeRun.documentRun, resource);
  return (
    adapterScope(instance, resource, evaluated.properties) ?? callOrResolvedScope(instance, resource, evaluated, pass)
  );
}

/** Explains a missing type that the author may think is not needed yet. */
function whyNeededNow(instance: InstanceRun, { runs }: EvaluatedInstance, { isPreflight }: Pass): string {
  const unless = 'unless directives.resourceDiscovery is duringDeployment.';
  if (runs === false) return ` dsc needs the type even when the condition is false, ${unless}`;
  if (!(isPreflight ? hasPrerequisite(instance) : instance.unapplied !== undefined)) return '';
  return supports(instance.scopeRun.documentRun.environment.version, 'document.directives')
    ? ` apply needs the type before its first change, ${unless}`
    : ' apply needs the type before its first change, unless it is in a group that depends on what installs it.';
}

async function callOrResolvedScope(
  instance: InstanceRun,
  resource: Resource,
  { properties, taints }: EvaluatedInstance,
  pass: Pass,
): Promise<Prepared> {
  const { scopeRun, expanded, details } = instance;
  if (resource.kind !== 'group') details.desiredState = properties;
  if (taints.size > 0) details.taints = taints;
  const metadata =
    scopeRun.adapter === undefined ? expanded.instance.metadata : scopeRun.owner?.expanded.instance.metadata;
  const call = {
    address: instance.address,
    resource,
    input: {
      ...inputOf(scopeRun.documentRun, instance),
      properties,
      metadata,
      mayBePrepared: mayBePrepared(instance, pass),
    },
  };
  if (resource.resolve === undefined) return call;
  return (isKnown(properties ?? null) ? await resolvedScope(instance, call) : undefined) ?? 'unknown';
}

function mayBePrepared(instance: InstanceRun, { isPreflight }: Pass): boolean {
  const { defersDiscovery, documentRun } = instance.scopeRun;
  if (isPreflight) return defersDiscovery || hasPrerequisite(instance);
  return documentRun.run.request.mode !== 'apply' && (defersDiscovery || instance.unapplied !== undefined);
}

export function inputOf(documentRun: DocumentRun, node: ResultNode): ResourceInput {
  const { type, name, desiredState, taints = [] } = node.details;
  return {
    properties: desiredState,
    secureProperties: new Set([...taints].filter(([, taint]) => taint.secret).map(([property]) => property)),
    ignored: documentRun.document.ignoredDrift(type, name),
    configRoot: documentRun.configRoot,
    log: loggerOf(node),
  };
}

async function findResource(
  { scopeRun, expanded, details }: InstanceRun,
  results: Results,
): Promise<Resource | Missing> {
  const { run } = scopeRun.documentRun;
  const { type, requireVersion, requireAdapter } = expanded.instance;
  if (scopeRun.adapter?.resource.member !== undefined) {
    // To dsc an adapter's members are only properties, so that their types may be computed too.
    if (scopeRun.scope.dialect === 'dsc') {
      const { value } = await retryWhenReady(() => evaluate(type, { ...expanded.context, results }));
      if (typeof value === 'string') details.type = value;
    }
    return scopeRun.adapter.resource.member(expanded.name, details.type, scopeRun.adapter.shared);
  }
  if (scopeRun.defersDiscovery && run.setCount > run.setCountAtScan) {
    run.setCountAtScan = run.setCount;
    run.lookups.rescan();
  }
  return run.backend.resources.find({ type, requireVersion, requireAdapter });
}

/** The kind decides which properties are evaluated. Those of a group are not, nor those of a type that is missing. */
function kindFor(instance: InstanceRun, resource: Resource | undefined): Kind {
  if (resource === undefined) return roleOf(instance) === 'include' ? 'importer' : 'group';
  const isEvaluatedByParent = !supports(instance.scopeRun.documentRun.environment.version, 'groupsHaveOwnScope');
  return resource.kind === 'group' && isEvaluatedByParent ? 'resource' : resource.kind;
}

function rename(instance: InstanceRun, name: string): void {
  const { scopeRun, details } = instance;
  if (name === details.name) return;
  details.name = name;
  scopeRun.renamed.set(formatResourceId(details.type, name, scopeRun.documentRun.environment.version), instance);
}

export function manifestOf({ run }: DocumentRun, { manifest }: Resource): string {
  const { root } = run.request.sources;
  if (manifest === undefined) return 'built-in';
  return isInside(root, manifest) ? reportedPath(root, manifest) : manifest;
}
