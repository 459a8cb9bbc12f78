/** `test` and `what-if`, and the members of an assertion in any mode. Nothing here can change the machine. */
import type { SetResult, TestResult } from '../../resources/resource.js';
import { get } from '../../value/value.js';
import type { InstanceCall } from '../backends/instance-call.js';
import { DelegatedRun } from '../delegated/document.js';
import { differencesOf } from '../differences.js';
import { changesMachine } from '../plan.js';
import { recordChange } from '../scheduler/changes.js';
import { reportStart } from '../scheduler/progress.js';
import { recordRefusal, recordTest } from '../scheduler/record.js';
import { recordRestarts, resultsOf } from '../scheduler/references.js';
import { checkResourceSecurityContext } from '../scheduler/security-context.js';
import { projectedState, setEntry, testEntry } from '../scheduler/shapes.js';
import { limited, type DocumentRun, type InstanceRun, type Pass } from '../scheduler/state.js';
import { registerStates, setState } from '../scheduler/taints.js';
import { runDocument } from '../scheduler/visit.js';
import { walkConcurrently } from '../scheduler/walk.js';

export const PREVIEW: Pass = {
  isPreflight: false,
  results: (instance) => resultsOf(instance.scopeRun, instance),
  walk: (scopeRun) => walkConcurrently(scopeRun, PREVIEW),
  async act(instance, call) {
    const { documentRun, isAsserted } = instance.scopeRun;
    const { run } = documentRun;
    checkResourceSecurityContext(run, instance, call, 'test');
    await limited(instance, async () => {
      reportStart(run, instance, 'test');
      const tested = await run.backend.test(call);
      const entry = recordTest(instance, call, tested);
      if (run.request.mode === 'what-if' && !isAsserted) {
        const native = changesMachine(entry) ? await nativeWhatIf(instance, call, tested) : undefined;
        recordWhatIf(instance, call, tested, native);
      } else {
        setState(instance, tested.actual);
        instance.result = testEntry(instance, call.input.properties ?? null, tested.actual);
      }
    });
  },
};

/** Gives false if an error kept the document from starting. */
export function previewDocument(documentRun: DocumentRun): Promise<boolean> {
  const { run, document } = documentRun;
  const backend = run.backend.forDocument(document);
  return runDocument(documentRun, (root) =>
    backend === undefined ? PREVIEW.walk(root) : run.limit(() => new DelegatedRun(backend, root).preview()),
  );
}

/** Records what `apply` would do, and lets later instances see the state that it would leave. */
function recordWhatIf(instance: InstanceRun, { input }: InstanceCall, tested: TestResult, native?: SetResult): void {
  const { details } = instance;
  const desired = input.properties ?? {};
  const isInferred = tested.verdict !== 'compliant' && tested.members === undefined;
  const after = native?.after ?? (isInferred ? projectedState(tested.input ?? desired, tested.actual) : tested.actual);
  if (native !== undefined) {
    registerStates(instance, instance.scopeRun.documentRun.environment.sensitive, [native.before, native.after]);
    recordRestarts(instance, native.restarts);
    details.preview = 'native';
    if (tested.verdict === 'drifted' && details.differences.length === 0 && tested.members === undefined) {
      const named = native.changed.filter((key) => get(desired, key) !== undefined && !input.ignored.has(key));
      details.differences = differencesOf(named, desired, native.before);
    }
    if (tested.members === undefined) recordChange(details, native.before, native.after);
  }
  setState(instance, after);
  instance.result = setEntry({ before: tested.actual, after, changed: native?.changed ?? tested.differing });
}

/** The resource's own what-if, or undefined if the change has to be inferred. Records what would stop `apply`. */
async function nativeWhatIf(
  instance: InstanceRun,
  call: InstanceCall,
  tested: TestResult,
): Promise<SetResult | undefined> {
  const { resource, input } = call;
  const { lookups, backend } = instance.scopeRun.documentRun.run;
  const refusal = resource.whyNotSettable(input);
  if (refusal !== undefined) {
    instance.details.reason = refusal;
    recordRefusal(instance, refusal);
    return undefined;
  }
  const unmet = lookups.unmetSecurityContext(resource.requiredSecurityContext('set', input));
  if (unmet !== undefined) input.log({ level: 'warning', message: `To set it, '${resource.type}' ${unmet}` });
  const mayCall = lookups.unmetSecurityContext(resource.requiredSecurityContext('whatIf', input)) === undefined;
  // Where the comparison cannot tell, the resource's what-if may still show a change.
  const mayChange = tested.verdict === 'drifted' || tested.uncompared.length > 0 || tested.inexact !== undefined;
  return mayChange && mayCall ? backend.whatIf(call, tested) : undefined;
}
