/** All that `apply` can find out before its first change. It only reads. */
import { NO_RESULTS } from '../evaluate/expand.js';
import type { RuleId } from '../findings/rule-ids.js';
import { ResourceError } from '../resources/resource.js';
import { isKnown } from '../value/value.js';
import { InstanceError } from './instance-error.js';
import { checkResourceSecurityContext } from './prepare.js';
import {
  hasPrerequisite,
  placeOf,
  rowsUnder,
  type DocumentRun,
  type InstanceRun,
  type Pass,
  type ResourceCall,
} from './run-state.js';
import { recordTest } from './status.js';
import { runJob, visit } from './visit.js';

/** Rows that were evaluated in full, so that what is found against them stands. */
const evaluated = new WeakSet<InstanceRun>();

const PREFLIGHT: Pass = {
  early: true,
  results: () => NO_RESULTS,
  async walk(frame) {
    for (const row of frame.order) {
      await visit(row, PREFLIGHT);
      if (row.findings.length > 0 && row.findings.every(({ rule }) => isForLater(row, rule))) postpone(row);
    }
  },
  async act(row, leaf) {
    const { resource, call } = leaf;
    const { job, asserted, adapter } = row.frame;
    const hasInput = isKnown([call.properties ?? null, adapter?.shared ?? null]);
    evaluated.add(row);
    checkResourceSecurityContext(job, row, leaf, 'test');
    if (hasInput && !mayChange(row)) await resource.verify(call, hasPrerequisite(row));
    if (asserted) return;
    const objection = resource.whyNotSettable(call);
    if (objection === undefined) checkResourceSecurityContext(job, row, leaf, 'enforce');
    else if (hasInput && (await needsChange(row, leaf))) throw cannotEnforce(row, objection);
  },
};

/** Whether its resource or its values may be different ones by its turn. */
function mayChange({ frame }: InstanceRun): boolean {
  return frame.defers || frame.job.run.lookups.missedProgram;
}

/** Whether the failure may be gone by the instance's turn. An importer may need what its prerequisites bring. */
function isForLater(row: InstanceRun, rule: RuleId): boolean {
  const lacksType = rule === 'missing-resource' && row.outcome.manifest === undefined;
  if (evaluated.has(row) || lacksType || rule === 'unmet-security-context' || rule === 'limit-exceeded') return false;
  const readsSource = rule === 'resource-failed' || rule === 'missing-resource' || rule === 'missing-include';
  return mayChange(row) || (readsSource && hasPrerequisite(row));
}

function postpone(row: InstanceRun): void {
  Object.assign(row.outcome, { status: 'not-reached', reason: undefined });
  row.findings = [];
  row.obstacle = undefined;
}

/** An instance that cannot be set does no harm as long as it complies. One that cannot be tested yet waits its turn. */
async function needsChange(row: InstanceRun, { resource, call }: ResourceCall): Promise<boolean> {
  try {
    const tested = await resource.test(call);
    if (tested.verdict !== 'compliant') recordTest(row, tested);
    return tested.verdict !== 'compliant';
  } catch (error) {
    if (error instanceof ResourceError) return false;
    throw error;
  }
}

export function cannotEnforce(row: InstanceRun, objection: string): InstanceError {
  const message = `'${row.outcome.name}' needs a change that cannot be made. ${objection}`;
  return new InstanceError('failed', objection, [{ rule: 'cannot-enforce', ...placeOf(row), message }]);
}

/** Whether nothing was found against any document. Otherwise the jobs hold the findings, and are fit to report. */
export async function preflight(jobs: readonly DocumentRun[]): Promise<boolean> {
  for (const job of jobs) await runJob(job, PREFLIGHT);
  const rows = jobs.flatMap((job) => rowsUnder(job.frame));
  // Values that only a run can know have no place in a report.
  for (const { outcome } of rows) if (!isKnown(outcome.desiredState ?? null)) outcome.desiredState = undefined;
  return [...jobs, ...rows].every(({ findings }) => findings.length === 0);
}
