/** Takes an instance as far as it goes without touching its state: lookup, evaluation and security context. */
import { isInside, reportedPath } from '../base/paths.js';
import { isFatal } from '../document/fault.js';
import type { Kind } from '../dsc/kinds.js';
import { supports } from '../dsc/versions.js';
import { evaluateInstance, type EvaluatedInstance } from '../evaluate/expanded-instance.js';
import type { Results } from '../expression/context.js';
import { evaluate } from '../expression/evaluate.js';
import { formatResourceId } from '../expression/resource-id.js';
import type { Missing, Resource, ResourceInput } from '../resources/resource.js';
import { isKnown } from '../value/value.js';
import { faulted, missing, unmetSecurityContext } from './instance-error.js';
import { adapterOpening, builtinRole, includeOpening, nestedOpening, resolvedOpening } from './members.js';
import type { Opening } from './open-scope.js';
import {
  hasPrerequisite,
  loggerOf,
  placeOf,
  type DocumentRun,
  type InstanceRun,
  type Pass,
  type ResourceCall,
  type ResultNode,
} from './run-state.js';
import { retryWhenReady } from './waiting.js';

/** `unknown` arises only before the first change of `apply`. */
export type Prepared = 'skipped' | 'unknown' | ResourceCall | Opening;

/** Throws a Halt or a ResourceError when the instance cannot be run. */
export async function prepare(row: InstanceRun, pass: Pass): Promise<Prepared> {
  const { frame, step, outcome } = row;
  const role = builtinRole(row);
  const results = pass.results(row);
  const found = role === undefined ? await findResource(row, results) : undefined;
  const resource = found === undefined || 'missing' in found ? undefined : found;
  const evaluated = await retryWhenReady(() => evaluateInstance(step, results, { kind: kindFor(row, resource) }));
  rename(row, evaluated.name);

  if (found !== undefined && 'missing' in found) {
    if (!frame.defers) throw missing(row, found.missing + whyNeededNow(row, evaluated, pass));
    if (evaluated.runs === true) checkOwnSecurityContext(row);
    if (pass.early) return 'unknown';
    if (evaluated.runs === true) throw missing(row, found.missing);
  }
  const faults = evaluated.findings.filter(isFatal);
  if (evaluated.runs === false && faults.length === 0) return 'skipped';
  if (evaluated.runs === true) checkOwnSecurityContext(row);
  if (faults.length > 0) throw faulted(faults, frame.anchor);
  if (evaluated.runs === undefined) return 'unknown';

  if (resource === undefined) {
    outcome.manifest = 'built-in';
    const opening =
      role === 'group' || role === 'assertion'
        ? nestedOpening(row, role, 'group')
        : await includeOpening(row, evaluated.properties, evaluated.taints);
    return opening ?? 'unknown';
  }
  outcome.manifest = manifestOf(frame.job, resource);
  return adapterOpening(row, resource, evaluated.properties) ?? leafOrResolved(row, resource, evaluated);
}

/** Explains a missing type that the author may think is not needed yet. */
function whyNeededNow(row: InstanceRun, { runs }: EvaluatedInstance, { early }: Pass): string {
  const unless = 'unless directives.resourceDiscovery is duringDeployment.';
  if (runs === false) return ` dsc needs the type even when the condition is false, ${unless}`;
  if (!(early ? hasPrerequisite(row) : row.unapplied !== undefined)) return '';
  return supports(row.frame.job.environment.version, 'document.directives')
    ? ` apply needs the type before its first change, ${unless}`
    : ' apply needs the type before its first change, unless it is in a group that depends on what installs it.';
}

async function leafOrResolved(
  row: InstanceRun,
  resource: Resource,
  { properties, taints }: EvaluatedInstance,
): Promise<Prepared> {
  const { frame, step, outcome } = row;
  if (resource.kind !== 'group') outcome.desiredState = properties;
  if (taints.size > 0) outcome.taints = taints;
  const metadata = frame.adapter === undefined ? step.instance.metadata : frame.owner?.step.instance.metadata;
  const leaf = { resource, call: { ...callOf(frame.job, row), properties, metadata } };
  if (resource.resolve === undefined) return leaf;
  return (isKnown(properties ?? null) ? await resolvedOpening(row, leaf) : undefined) ?? 'unknown';
}

export function callOf(job: DocumentRun, node: ResultNode): ResourceInput {
  const { type, name, desiredState, taints = [] } = node.outcome;
  return {
    properties: desiredState,
    secureProperties: new Set([...taints].filter(([, taint]) => taint.secret).map(([property]) => property)),
    ignored: job.document.ignoredDrift(type, name),
    configRoot: job.configRoot,
    log: loggerOf(node),
  };
}

async function findResource({ frame, step, outcome }: InstanceRun, results: Results): Promise<Resource | Missing> {
  const { run } = frame.job;
  const { type, requireVersion, requireAdapter } = step.instance;
  if (frame.adapter?.resource.member !== undefined) {
    // To dsc an adapter's members are only properties, so that their types may be computed too.
    if (frame.scope.dialect === 'dsc') {
      const { value } = await retryWhenReady(() => evaluate(type, { ...step.context, results }));
      if (typeof value === 'string') outcome.type = value;
    }
    return frame.adapter.resource.member(step.name, outcome.type, frame.adapter.shared);
  }
  if (frame.defers && run.changes > run.changesAtScan) {
    run.changesAtScan = run.changes;
    run.lookups.rescan();
  }
  return run.resources.find({ type, requireVersion, requireAdapter });
}

/** The kind decides which properties are evaluated. Those of a group are not, nor those of a type that is missing. */
function kindFor(row: InstanceRun, resource: Resource | undefined): Kind {
  if (resource === undefined) return builtinRole(row) === 'include' ? 'importer' : 'group';
  const isEvaluatedByParent = !supports(row.frame.job.environment.version, 'groupsHaveOwnScope');
  return resource.kind === 'group' && isEvaluatedByParent ? 'resource' : resource.kind;
}

function rename(row: InstanceRun, name: string): void {
  const { frame, outcome } = row;
  if (name === outcome.name) return;
  outcome.name = name;
  frame.renamed.set(formatResourceId(outcome.type, name, frame.job.environment.version), row);
}

export function manifestOf({ run }: DocumentRun, { manifest }: Resource): string {
  const { root } = run.request.sources;
  if (manifest === undefined) return 'built-in';
  return isInside(root, manifest) ? reportedPath(root, manifest) : manifest;
}

function checkOwnSecurityContext(row: InstanceRun): void {
  const { job } = row.frame;
  const unmet = job.run.lookups.unmet(row.step.instance.securityContext);
  if (unmet !== undefined) throw unmetSecurityContext(job, placeOf(row), `'${row.outcome.name}'`, unmet);
}

/** Throws unless the run has the security context that the resource's manifest demands. */
export function checkResourceSecurityContext(
  job: DocumentRun,
  node: ResultNode,
  { resource, call }: ResourceCall,
  purpose: 'test' | 'enforce' | 'export',
): void {
  const unmet = job.run.lookups.unmet(resource.requiredSecurityContext(purpose, call));
  if (unmet !== undefined)
    throw unmetSecurityContext(job, placeOf(node), `To ${purpose} an instance, '${resource.type}'`, unmet);
}
