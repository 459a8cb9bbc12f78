/** Checks the security context that a scope, an instance or a resource requires. Each check throws an InstanceError. */
import { ResourceError } from '../../resources/resource.js';
import type { InstanceCall } from '../backends/instance-call.js';
import { InstanceError } from './instance-error.js';
import {
  locationOf,
  type InstanceLocation,
  type InstanceRun,
  type ResultNode,
  type Run,
  type ScopeRun,
} from './state.js';

export function checkScopeSecurityContext({ documentRun: { run }, scope, shownAt, role }: ScopeRun): void {
  const key = scope.source.directives === undefined ? 'metadata' : 'directives';
  const location = shownAt ?? { file: scope.file.path, pointer: `${scope.pointer}/${key}` };
  let unmet: string | undefined;
  try {
    unmet = run.lookups.unmetSecurityContext(scope.securityContext);
  } catch (error) {
    if (!(error instanceof ResourceError)) throw error;
    const { message } = error;
    throw new InstanceError('failed', message, [{ rule: 'resource-failed', ...location, message }]);
  }
  const subject = role === 'group' || role === 'assertion' ? 'The group' : 'The document';
  if (unmet !== undefined) throw unmetError(run, location, `${subject} ${unmet}`);
}

export function checkInstanceSecurityContext(instance: InstanceRun): void {
  const { run } = instance.scopeRun.documentRun;
  const unmet = run.lookups.unmetSecurityContext(instance.expanded.instance.securityContext);
  if (unmet !== undefined) throw unmetError(run, locationOf(instance), `'${instance.details.name}' ${unmet}`);
}

export function checkResourceSecurityContext(
  run: Run,
  node: ResultNode,
  { resource, input }: InstanceCall,
  purpose: 'test' | 'set' | 'export',
): void {
  const unmet = run.lookups.unmetSecurityContext(resource.requiredSecurityContext(purpose, input));
  if (unmet === undefined) return;
  throw unmetError(run, locationOf(node), `To ${purpose} an instance, '${resource.type}' ${unmet}`);
}

function unmetError({ request: { mode } }: Run, location: InstanceLocation, message: string): InstanceError {
  const rule = mode === 'apply' ? 'unmet-security-context' : 'blocked-instance';
  // An export that left something out must not pass for a whole one.
  const level = mode === 'export' ? 'error' : undefined;
  return new InstanceError('blocked', message, [{ rule, ...location, message, level, cause: message }]);
}
