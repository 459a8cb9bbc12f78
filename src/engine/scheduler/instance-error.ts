/** Why an instance could not be run, and how that is recorded. */
import type { Finding } from '../../findings/finding.js';
import type { RuleId } from '../../findings/rule-ids.js';
import { MissingExecutable, ResourceError } from '../../resources/resource.js';
import { locationOf, settledStatusOf, type InstanceLocation, type InstanceRun, type ResultNode } from './state.js';

export class InstanceError extends Error {
  constructor(
    readonly kind: 'failed' | 'blocked',
    reason: string,
    readonly findings: Finding[] = [],
    /** The instance that caused the error, if it is another. */
    readonly blocker?: ResultNode,
  ) {
    super(reason);
  }
}

/** Ends the turn of an adapter's member that a failed set of several did not get to. */
export class NotReached extends Error {}

export function failure(node: ResultNode, rule: RuleId, reason: string): InstanceError {
  const message = `'${node.details.name}' failed. ${reason}`;
  return new InstanceError('failed', reason, [{ rule, ...locationOf(node), message }]);
}

export function interruptedSet(node: ResultNode): InstanceError {
  return failure(node, 'interrupted', 'The run was interrupted while it was being set, so it may be half changed.');
}

export function missingResource(node: ResultNode, reason: string): InstanceError {
  const cause = `${node.details.type} ${reason}`.toLowerCase();
  const finding: Finding = { rule: 'missing-resource', ...locationOf(node), message: reason, cause };
  return new InstanceError('failed', reason, [finding]);
}

export function cannotSet(node: ResultNode, reason: string): InstanceError {
  const message = `'${node.details.name}' needs a change that cannot be made. ${reason}`;
  return new InstanceError('failed', reason, [{ rule: 'cannot-enforce', ...locationOf(node), message }]);
}

/** The error of an instance whose dependency failed. It has no finding, since the dependency has one. */
export function blockedBy(blocker: ResultNode): InstanceError {
  const status = settledStatusOf(blocker);
  let what = 'failed';
  if (status === 'drifted') what = 'is a failed assertion';
  if (status === 'blocked') what = 'could not be tested';
  return new InstanceError('blocked', `It depends on '${blocker.details.name}', which ${what}.`, [], blocker);
}

/** The error for fatal findings. `shownAt` is where to show those of a document that is no file of the repository. */
export function evaluationError(fatal: readonly Finding[], shownAt: InstanceLocation | undefined): InstanceError {
  const findings = fatal.map(({ rule, file, pointer, span, range, onKey, message }): Finding => {
    const cause = rule === 'limit-exceeded' ? rule : undefined;
    return shownAt === undefined
      ? { rule, file, pointer, span, range, onKey, message, cause }
      : { rule, ...shownAt, message: `In the document that this instance brings in: ${message}`, cause };
  });
  return new InstanceError('failed', findings[0]?.message ?? '', findings);
}

/** Converts a resource's error. Any other kind of error is a bug in dsc-gate, and is rethrown. */
export function asInstanceError(node: ResultNode, error: unknown): InstanceError {
  if (error instanceof InstanceError) return error;
  if (error instanceof MissingExecutable) return missingResource(node, error.message);
  if (error instanceof ResourceError) return failure(node, 'resource-failed', error.message);
  throw error;
}

export function recordError(node: ResultNode, { kind, message, findings }: InstanceError): void {
  node.outcome.error = { kind, reason: message };
  node.statusAfterTurn = undefined;
  node.findings = node.findings.concat(findings);
}

/**
 * Records the error and blocks the instance's dependents. A failure while a prerequisite is not applied yet says
 * nothing about the document, so it counts as blocked.
 */
export function stopInstance(instance: InstanceRun, error: InstanceError): void {
  const isOverLimit = error.findings.some(({ rule }) => rule === 'limit-exceeded');
  if (isOverLimit) instance.scopeRun.documentRun.isOverLimit = true;
  instance.blocker = error.blocker ?? instance;
  const { unapplied } = instance;
  if (error.kind !== 'failed' || unapplied === undefined || isOverLimit) {
    recordError(instance, error);
    return;
  }
  const reason = `could not be tested, perhaps because '${unapplied.details.name}' is not applied yet. ${error.message}`;
  const cause = error.findings[0]?.cause;
  const finding: Finding = {
    rule: 'blocked-instance',
    ...locationOf(instance),
    message: `'${instance.details.name}' ${reason}`,
    cause: cause && `blocked ${cause}`,
  };
  recordError(instance, new InstanceError('blocked', `It ${reason}`, [finding]));
}
