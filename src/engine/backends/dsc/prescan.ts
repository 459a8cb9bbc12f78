/** Looks up and evaluates all that can be known before dsc starts, so that each secret is known before dsc can print it. */
import { NO_RESULTS } from '../../../evaluate/expand.js';
import { newJob } from '../../open-scope.js';
import { halt } from '../../instance-error.js';
import { cannotEnforce } from '../../preflight.js';
import {
  rowsUnder,
  type ScopeRun,
  type DocumentRun,
  type ResourceCall,
  type Pass,
  type InstanceRun,
} from '../../run-state.js';
import { registerSecrets } from '../../taints.js';
import { runJob, visit } from '../../visit.js';
import { learnSecrets } from '../../../resources/protocol/schemas.js';
import { pathOf, whyNotSettable } from './record.js';

/** Runs a pass over rows of its own, which reach neither the report nor the progress. */
export async function runUnreported({ run, document }: DocumentRun, pass: Pass): Promise<ScopeRun> {
  const request = { ...run.request, mode: 'test' as const, progress: () => undefined };
  const job = newJob({ ...run, request, engine: undefined }, document);
  await runJob(job, pass);
  return job.frame as ScopeRun;
}

export function prescanPass(meet?: (row: InstanceRun, leaf: ResourceCall) => void): Pass {
  const pass: Pass = {
    early: true,
    results: () => NO_RESULTS,
    async walk(frame) {
      for (const row of frame.order) await visit(row, pass);
    },
    async act(row, leaf) {
      meet?.(row, leaf);
      const { sensitive } = row.frame.job.environment;
      const secret = await leaf.resource.secretProperties(leaf.call);
      learnSecrets(leaf.call.properties, { secret, writeOnly: [] }, sensitive);
      registerSecrets(row, sensitive, [], secret);
    },
  };
  return pass;
}

/** The checks before the first change, and one more: dsc cannot get past an instance that has no way to be set. */
export async function preflightFor(frame: ScopeRun, usual: Pass): Promise<void> {
  await usual.walk(frame);
  const objections = new Map<string, string | undefined>();
  await runUnreported(
    frame.job,
    prescanPass((row, leaf) => objections.set(pathOf(row), whyNotSettable(row, leaf))),
  );
  for (const row of rowsUnder(frame)) {
    const objection = objections.get(pathOf(row));
    if (objection !== undefined && row.findings.length === 0) halt(row, cannotEnforce(row, objection));
  }
}
