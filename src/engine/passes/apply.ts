/** `apply`: at each instance's turn, a test decides its entry in the plan, and then that entry is carried out. */
import { secretsOf } from '../../resources/protocol/test-result.js';
import { ResourceError, type SetResult, type TestResult } from '../../resources/resource.js';
import type { InstanceCall } from '../backends/instance-call.js';
import { walkInBatches } from '../batched-apply.js';
import { DelegatedRun } from '../delegated/document.js';
import { applyEntries, changesMachine } from '../plan.js';
import { recoveryOf } from '../recovery/recovery.js';
import { journalledSet } from '../recovery/sets.js';
import { reportFailedAssertions } from '../scheduler/assertions.js';
import { cannotSet, interruptedSet, recordError } from '../scheduler/instance-error.js';
import { reportStart } from '../scheduler/progress.js';
import { recordSet, recordTest } from '../scheduler/record.js';
import { resultsOf } from '../scheduler/references.js';
import { checkResourceSecurityContext } from '../scheduler/security-context.js';
import { setEntry } from '../scheduler/shapes.js';
import { instancesUnder, nodesUnder, type DocumentRun, type InstanceRun, type Pass } from '../scheduler/state.js';
import { registerStates, setState } from '../scheduler/taints.js';
import { runDocument } from '../scheduler/visit.js';
import { walkInOrder } from '../scheduler/walk.js';
import { statusOf } from '../status.js';
import { testConvergence } from './convergence.js';
import { checkAgainstPlan } from './plan-check.js';
import { PREVIEW } from './preview.js';

const APPLY: Pass = {
  isPreflight: false,
  results: (instance) => resultsOf(instance.scopeRun, instance),
  async walk(scopeRun) {
    const walk = scopeRun.adapter?.resource.batchesMembers === true ? walkInBatches : walkInOrder;
    if (!scopeRun.isAsserted) return walk(scopeRun, APPLY);
    await PREVIEW.walk(scopeRun);
    reportFailedAssertions(scopeRun.instances, 'apply stopped here');
  },
  async act(instance, call) {
    const { run } = instance.scopeRun.documentRun;
    checkResourceSecurityContext(run, instance, call, 'test');
    reportStart(run, instance, 'test');
    const tested = await (instance.batch ?? run.backend).test(call);
    const entry = recordTest(instance, call, tested);

    if (changesMachine(entry)) {
      checkSettable(instance, call);
      await checkAgainstPlan(instance);
    }
    const change = await applyEntries([entry], () => set(instance, call, tested));
    if (change !== undefined) await recordApplied(instance, call, tested, change);

    // What a set returns is only the resource's claim, so an instance that was set is always tested again.
    const validAt = change === undefined ? run.setCount : undefined;
    instance.retest = { test: () => run.backend.test(call), resource: call.resource, validAt };
    const result = change ?? { before: tested.actual, after: tested.actual, changed: [] };
    setState(instance, result.after);
    instance.result = setEntry(result);
  },
};

/** Applies the documents in order, up to the first that fails. Gives those that ran to their end. */
export async function apply(documentRuns: readonly DocumentRun[]): Promise<DocumentRun[]> {
  const finished: DocumentRun[] = [];
  for (const documentRun of documentRuns) {
    const isFinished = await applyDocument(documentRun);
    await recoveryOf(documentRun.run.request)?.endDocument(documentRun, isFinished);
    if (!isFinished) break;
    finished.push(documentRun);
  }
  await Promise.all(documentRuns.flatMap(({ root }) => instancesUnder(root)).map(testConvergence));
  return finished;
}

/** Gives whether the document ran to its end. */
async function applyDocument(documentRun: DocumentRun): Promise<boolean> {
  const backend = documentRun.run.backend.forDocument(documentRun.document);
  await runDocument(documentRun, (root) =>
    backend === undefined ? APPLY.walk(root) : new DelegatedRun(backend, root).apply(),
  );
  const { root } = documentRun;
  return root?.isStarted === true && root.instances.every(({ blocker }) => blocker === undefined);
}

function checkSettable(instance: InstanceRun, call: InstanceCall): void {
  const refusal = call.resource.whyNotSettable(call.input);
  if (refusal !== undefined) throw cannotSet(instance, refusal);
  checkResourceSecurityContext(instance.scopeRun.documentRun.run, instance, call, 'set');
}

async function set(instance: InstanceRun, call: InstanceCall, tested: TestResult): Promise<SetResult> {
  const { run } = instance.scopeRun.documentRun;
  const hasBegun = !run.request.signal.aborted;
  reportStart(run, instance, 'set');
  run.setCount++;
  try {
    return await (instance.batch?.set(call, tested) ?? journalledSet(instance, () => run.backend.set(call, tested)));
  } catch (error) {
    if (hasBegun && run.request.signal.aborted) recordError(instance, interruptedSet(instance));
    throw error;
  }
}

async function recordApplied(
  instance: InstanceRun,
  call: InstanceCall,
  tested: TestResult,
  change: SetResult,
): Promise<void> {
  const { environment, run } = instance.scopeRun.documentRun;
  registerStates(instance, environment.sensitive, [change.before, change.after]);
  recordSet(instance, change);
  // The members of a third-party group have no state of their own from the set, only that from the test.
  for (const member of nodesUnder(instance).slice(1)) {
    if (statusOf(member) === 'changed') member.details.beforeState = member.details.actualState;
  }
  // Only a test straight after the set tells a secret that comes back in another form from one that is overwritten later.
  if (instance.applied !== undefined && secretsOf(call.input, tested.secretProperties).size > 0) {
    instance.applied.tested = await run.backend.test(call).catch((error: unknown) => {
      if (error instanceof ResourceError) return undefined;
      throw error;
    });
  }
}
