/** Why an instance could not be run, and what that makes of its row. */
import type { Finding } from '../findings/finding.js';
import type { RuleId } from '../findings/rule-ids.js';
import { MissingExecutable, ResourceError } from '../resources/resource.js';
import { placeOf, type DocumentRun, type InstanceLocation, type InstanceRun, type ResultNode } from './run-state.js';

export class InstanceError extends Error {
  constructor(
    readonly status: 'failed' | 'blocked',
    reason: string,
    readonly findings: Finding[] = [],
    /** The instance that is to blame, if it is another. */
    readonly obstacle?: ResultNode,
  ) {
    super(reason);
  }
}

export function failure(node: ResultNode, rule: RuleId, reason: string): InstanceError {
  return new InstanceError('failed', reason, [
    { rule, ...placeOf(node), message: `'${node.outcome.name}' failed. ${reason}` },
  ]);
}

export function interruptedSet(node: ResultNode): InstanceError {
  return failure(node, 'interrupted', 'The run was interrupted while it was being set, so it may be half changed.');
}

export function missing(node: ResultNode, reason: string): InstanceError {
  const cause = `${node.outcome.type} ${reason}`.toLowerCase();
  return new InstanceError('failed', reason, [{ rule: 'missing-resource', ...placeOf(node), message: reason, cause }]);
}

/** The cause has a finding already, so this gives none. */
export function blockedBy(obstacle: ResultNode): InstanceError {
  const { name, status } = obstacle.outcome;
  const what = { drifted: 'is a failed assertion', blocked: 'could not be tested' }[status as string] ?? 'failed';
  return new InstanceError('blocked', `It depends on '${name}', which ${what}.`, [], obstacle);
}

/** `subject` starts the sentence and `unmet` ends it. */
export function unmetSecurityContext(
  job: DocumentRun,
  place: InstanceLocation,
  subject: string,
  unmet: string,
): InstanceError {
  const rule = job.run.request.mode === 'apply' ? 'unmet-security-context' : 'blocked-instance';
  const message = `${subject} ${unmet}`;
  // An export that left something out must not pass for a whole one.
  const level = job.run.request.mode === 'export' ? 'error' : undefined;
  return new InstanceError('blocked', message, [{ rule, ...place, message, level, cause: message }]);
}

/** `anchor` is where to show faults of a document that is no file of the repository. */
export function faulted(faults: readonly Finding[], anchor: InstanceLocation | undefined): InstanceError {
  const findings = faults.map(({ rule, file, pointer, span, range, onKey, message }): Finding => {
    const cause = rule === 'limit-exceeded' ? rule : undefined;
    return anchor === undefined
      ? { rule, file, pointer, span, range, onKey, message, cause }
      : { rule, ...anchor, message: `In the document that this instance brings in: ${message}`, cause };
  });
  return new InstanceError('failed', findings[0]?.message ?? '', findings);
}

/** Any other error is a fault of ours, and is thrown on. */
export function haltOf(node: ResultNode, error: unknown): InstanceError {
  if (error instanceof InstanceError) return error;
  if (error instanceof MissingExecutable) return missing(node, error.message);
  if (error instanceof ResourceError) return failure(node, 'resource-failed', error.message);
  throw error;
}

export function markHalted(node: ResultNode, { status, message, findings }: InstanceError): void {
  Object.assign(node.outcome, { status, reason: message, preview: undefined });
  node.findings = node.findings.concat(findings);
}

/** A failure while a prerequisite is not applied yet says nothing about the document. */
export function halt(row: InstanceRun, why: InstanceError): void {
  const isOverLimit = why.findings.some(({ rule }) => rule === 'limit-exceeded');
  if (isOverLimit) row.frame.job.overLimit = true;
  row.obstacle = why.obstacle ?? row;
  if (why.status !== 'failed' || row.unapplied === undefined || isOverLimit) {
    markHalted(row, why);
    return;
  }
  const reason = `could not be tested, perhaps because '${row.unapplied.outcome.name}' is not applied yet. ${why.message}`;
  const message = `'${row.outcome.name}' ${reason}`;
  const cause = why.findings[0]?.cause;
  const finding = { rule: 'blocked-instance' as const, ...placeOf(row), message, cause: cause && `blocked ${cause}` };
  markHalted(row, new InstanceError('blocked', `It ${reason}`, [finding]));
}
