import type { Status } from '../engine/instance-result.js';
import type { Report, Summary } from './report.js';

interface Counted {
  id: number;
  parent?: number;
  status: Status;
  failedAssertion?: true;
  mayChange?: true;
}

export function isFailedAssertion({ status, failedAssertion }: Omit<Counted, 'id'>): boolean {
  return status === 'drifted' && failedAssertion === true;
}

/** The instances that the totals count: all but the groups whose status comes from a member. */
export function ownStatus<T extends Counted>(instances: readonly T[]): T[] {
  const ofMembers = new Map<number | undefined, Set<Status>>();
  for (const { parent, status } of instances) ofMembers.set(parent, (ofMembers.get(parent) ?? new Set()).add(status));
  return instances.filter(({ id, status }) => {
    const members = ofMembers.get(id);
    return members === undefined || ((status === 'failed' || status === 'blocked') && !members.has(status));
  });
}

export function summarise(findings: Report['findings'], instances: readonly Counted[], silenced: number): Summary {
  const levels = { error: 0, warning: 0, notice: 0 };
  const statuses: Summary['instances'] = {
    failed: 0,
    blocked: 0,
    drifted: 0,
    changed: 0,
    'always-runs': 0,
    'not-reached': 0,
    skipped: 0,
    compliant: 0,
  };
  for (const { level } of findings) levels[level]++;
  const counted = ownStatus(instances);
  for (const { status } of counted) statuses[status]++;
  const failedAssertions = counted.filter(isFailedAssertion).length;
  const open = counted.filter(({ mayChange, status }) => mayChange === true && status !== 'blocked');
  const mayChange: Summary['mayChange'] = {};
  for (const { status } of open) mayChange[status] = (mayChange[status] ?? 0) + 1;
  return {
    errors: levels.error,
    warnings: levels.warning,
    notices: levels.notice,
    silenced,
    instances: statuses,
    ...(failedAssertions > 0 && { failedAssertions }),
    ...(open.length > 0 && { mayChange }),
  };
}
