/** Decides the status of an instance. No other file does. */
import type { TestResult } from '../resources/resource.js';
import type { Status } from './instance-result.js';

/** What happened to an instance in a run. An instance that the run never reached has none of these. */
export interface InstanceOutcome {
  /** It could not be run, through a failure of its own or for a cause that lies elsewhere. */
  error?: { kind: 'failed' | 'blocked'; reason: string };
  /** Its condition, or that of a group around it, is false. */
  isSkipped?: boolean;
  /** The verdict of the test at its turn. */
  tested?: TestResult['verdict'];
  /** `unknown` when the back end failed without saying whether it had set the instance. */
  set?: 'done' | 'not-needed' | 'unknown';
  /** The test at the end of `apply` found drift. */
  driftsAfterApply?: boolean;
  isExported?: boolean;
  /** Its members were run, as opposed to being only listed for the report. */
  ranMembers?: boolean;
}

export interface OutcomeTree {
  outcome: InstanceOutcome;
  members?: readonly OutcomeTree[];
}

interface StatusFacts {
  /** In `what-if`, the instance has a preview. */
  isPreviewed: boolean;
  /** `apply` has set the instance, or would set it. */
  isChanging: boolean;
  /** `apply` has yet to set the instance. */
  isUnapplied: boolean;
}

/** The order matters: a group has the first of these statuses that any of its members has. */
export const STATUS_FACTS: Record<Status, StatusFacts> = {
  failed: { isPreviewed: false, isChanging: false, isUnapplied: false },
  blocked: { isPreviewed: false, isChanging: false, isUnapplied: false },
  drifted: { isPreviewed: true, isChanging: true, isUnapplied: true },
  changed: { isPreviewed: false, isChanging: true, isUnapplied: false },
  'not-reached': { isPreviewed: false, isChanging: false, isUnapplied: false },
  'always-runs': { isPreviewed: true, isChanging: true, isUnapplied: true },
  compliant: { isPreviewed: true, isChanging: false, isUnapplied: false },
  skipped: { isPreviewed: false, isChanging: false, isUnapplied: false },
};

export const PRECEDENCE = Object.keys(STATUS_FACTS) as readonly Status[];

export function statusOf({ outcome, members = [] }: OutcomeTree): Status {
  if (outcome.error !== undefined) return outcome.error.kind;
  if (outcome.isSkipped === true) return 'skipped';
  if (outcome.driftsAfterApply === true) return 'drifted';
  if (outcome.set === 'unknown') return 'not-reached';
  if (outcome.ranMembers === true) {
    const statuses = new Set(members.map(statusOf));
    if (outcome.set === 'done') statuses.add('changed');
    return PRECEDENCE.find((status) => statuses.has(status)) ?? 'compliant';
  }
  if (outcome.set === 'done') return 'changed';
  if (outcome.set === 'not-needed' || outcome.isExported === true) return 'compliant';
  return outcome.tested ?? 'not-reached';
}
