/** All that `apply` can find out before its first change. It only reads. */
import { NO_RESULTS } from '../../model/expand.js';
import { isKnown } from '../../source/value.js';
import { ResourceError } from '../resource.js';
import { Halt } from './halt.js';
import { checkResourceDemand } from './prepare.js';
import { placeOf, rowsUnder, type Job, type Leaf, type Pass, type Row } from './row.js';
import { recordTest } from './status.js';
import { runJob, visit } from './visit.js';

/** Failures that no earlier instance could mend. */
const CERTAIN = new Set(['missing-resource', 'unmet-security-context', 'cannot-enforce', 'limit-exceeded']);

const PREFLIGHT: Pass = {
  early: true,
  results: () => NO_RESULTS,
  async walk(frame) {
    const { surroundings } = frame.job.run;
    for (const row of frame.order) {
      await visit(row, PREFLIGHT);
      const mayMend = frame.defers || surroundings.missedProgram;
      if (row.findings.length > 0 && row.findings.every(({ rule }) => isForLater(row, rule, mayMend))) postpone(row);
    }
  },
  async act(row, leaf) {
    const { job, asserted } = row.frame;
    await checkResourceDemand(job, row, leaf, 'test');
    if (asserted) return;
    const objection = leaf.resource.cannotEnforce(leaf.call);
    if (objection === undefined) await checkResourceDemand(job, row, leaf, 'enforce');
    else if (await needsChange(row, leaf)) throw cannotEnforce(row, objection);
  },
};

/** Whether the failure may be gone by the instance's turn. An importer may read what its dependencies write. */
function isForLater(row: Row, rule: string, mayMend: boolean): boolean {
  if (CERTAIN.has(rule)) return false;
  const readsSource = rule === 'resource-failed' || rule === 'missing-include';
  return mayMend || (readsSource && row.dependencies.length > 0);
}

function postpone(row: Row): void {
  Object.assign(row.outcome, { status: 'not-reached', reason: undefined });
  row.findings = [];
  row.obstacle = undefined;
}

/** An instance that cannot be set does no harm as long as it complies. One that cannot be tested yet waits its turn. */
async function needsChange(row: Row, { resource, call }: Leaf): Promise<boolean> {
  if (!isKnown([call.properties ?? null, row.frame.adapter?.shared ?? null])) return false;
  try {
    const tested = await resource.test(call);
    if (tested.verdict !== 'compliant') recordTest(row, tested);
    return tested.verdict !== 'compliant';
  } catch (error) {
    if (error instanceof ResourceError) return false;
    throw error;
  }
}

export function cannotEnforce(row: Row, objection: string): Halt {
  const message = `'${row.outcome.name}' needs a change that cannot be made. ${objection}`;
  return new Halt('failed', objection, [{ rule: 'cannot-enforce', ...placeOf(row), message }]);
}

/** Whether nothing was found against any document. Otherwise the jobs hold the findings, and are fit to report. */
export async function preflight(jobs: readonly Job[]): Promise<boolean> {
  for (const job of jobs) await runJob(job, PREFLIGHT);
  const rows = jobs.flatMap((job) => rowsUnder(job.frame));
  // Values that only a run can know have no place in a report.
  for (const { outcome } of rows) if (!isKnown(outcome.desiredState ?? null)) outcome.desiredState = undefined;
  return [...jobs, ...rows].every(({ findings }) => findings.length === 0);
}
