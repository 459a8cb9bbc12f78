/** Writes the journal before and after each call that changes the machine. */
import { ResourceError, type SetResult } from '../../resources/resource.js';
import type { ScopeReport } from '../backends/backend.js';
import { changesMachine } from '../plan.js';
import { instancesUnder, nodesUnder, type InstanceRun, type ScopeRun } from '../scheduler/state.js';
import { recoveryOf } from './recovery.js';

export async function journalledSet(instance: InstanceRun, set: () => Promise<SetResult>): Promise<SetResult> {
  const { documentRun } = instance.scopeRun;
  const { request } = documentRun.run;
  const recovery = request.signal.aborted ? undefined : recoveryOf(request);
  if (recovery === undefined) return set();
  await recovery.beginSet(documentRun, [instance]);
  let change: SetResult | undefined;
  let wasCutShort = false;
  try {
    return (change = await set());
  } catch (error) {
    wasCutShort = request.signal.aborted || !(error instanceof ResourceError) || error.wasCutShort;
    throw error;
  } finally {
    await recovery.endSet([{ instance, restarts: change?.restarts ?? [] }], wasCutShort);
  }
}

/** For a back end that sets a whole document. `tested` are the instances of the test that came before. */
export async function journalledDocumentSet(
  root: ScopeRun,
  tested: readonly InstanceRun[],
  set: () => Promise<ScopeReport>,
): Promise<ScopeReport> {
  const recovery = recoveryOf(root.documentRun.run.request);
  if (recovery === undefined) return set();
  const planned = tested.filter(({ planEntry }) => planEntry !== undefined && changesMachine(planEntry));
  await recovery.beginSet(root.documentRun, planned);
  const report = await set();
  const made = instancesUnder(root)
    .filter((instance) => instance.inner === undefined && mayHaveBeenSet(instance))
    .map((instance) => ({ instance, restarts: instance.details.restarts ?? [] }));
  await recovery.endSet(made, report.failure !== undefined && report.failure.cause !== 'error');
  return report;
}

function mayHaveBeenSet(instance: InstanceRun): boolean {
  return nodesUnder(instance).some(
    ({ outcome }) => outcome.set === 'done' || outcome.set === 'unknown' || outcome.error?.kind === 'failed',
  );
}
