/** All that `apply` can find out before its first change. The preflight only reads. */
import { NO_RESULTS } from '../../evaluate/expand.js';
import type { RuleId } from '../../findings/rule-ids.js';
import { ResourceError } from '../../resources/resource.js';
import { isKnown } from '../../value/value.js';
import type { InstanceCall } from '../backends/instance-call.js';
import { refuseUnsettable } from '../delegated/prescan.js';
import { cannotSet } from '../scheduler/instance-error.js';
import { recordTest } from '../scheduler/record.js';
import { checkResourceSecurityContext } from '../scheduler/security-context.js';
import { hasPrerequisite, instancesUnder, type DocumentRun, type InstanceRun, type Pass } from '../scheduler/state.js';
import { runDocument, visit } from '../scheduler/visit.js';

/** The instances that were evaluated in full, so that an error in them will not be gone by their turn. */
const evaluated = new WeakSet<InstanceRun>();

const PREFLIGHT: Pass = {
  isPreflight: true,
  results: () => NO_RESULTS,
  async walk(scopeRun) {
    for (const instance of scopeRun.order) {
      await visit(instance, PREFLIGHT);
      const { findings } = instance;
      if (findings.length > 0 && findings.every(({ rule }) => mayBeGoneByItsTurn(instance, rule))) clearError(instance);
    }
  },
  async act(instance, call) {
    const { resource, input } = call;
    const { documentRun, isAsserted, adapter } = instance.scopeRun;
    const isInputKnown = isKnown([input.properties ?? null, adapter?.shared ?? null]);
    evaluated.add(instance);
    checkResourceSecurityContext(documentRun.run, instance, call, 'test');
    if (isInputKnown && !mayDifferByItsTurn(instance)) await resource.verify(input, hasPrerequisite(instance));
    if (isAsserted) return;
    const refusal = resource.whyNotSettable(input);
    if (refusal === undefined) checkResourceSecurityContext(documentRun.run, instance, call, 'set');
    else if (isInputKnown && (await needsChange(instance, call))) throw cannotSet(instance, refusal);
  },
};

/** Gives whether `apply` may start. If not, the document runs hold the findings and can be reported. */
export async function preflight(documentRuns: readonly DocumentRun[]): Promise<boolean> {
  for (const documentRun of documentRuns) {
    const backend = documentRun.run.backend.forDocument(documentRun.document);
    await runDocument(documentRun, async (root) => {
      await PREFLIGHT.walk(root);
      if (backend !== undefined) await refuseUnsettable(backend, root);
    });
  }
  const instances = documentRuns.flatMap(({ root }) => instancesUnder(root));
  // Values that only a run can know have no place in a report.
  for (const { details } of instances) if (!isKnown(details.desiredState ?? null)) details.desiredState = undefined;
  return [...documentRuns, ...instances].every(({ findings }) => findings.length === 0);
}

/** Whether the instance's resource or values may be different ones by its turn. */
function mayDifferByItsTurn({ scopeRun }: InstanceRun): boolean {
  return scopeRun.defersDiscovery || scopeRun.documentRun.run.lookups.missedProgram;
}

/** Whether earlier changes may fix a failure under this rule. An importer may need what its prerequisites bring. */
function mayBeGoneByItsTurn(instance: InstanceRun, rule: RuleId): boolean {
  const lacksType = rule === 'missing-resource' && instance.details.manifest === undefined;
  if (evaluated.has(instance) || lacksType) return false;
  if (rule === 'unmet-security-context' || rule === 'limit-exceeded') return false;
  const readsSource = rule === 'resource-failed' || rule === 'missing-resource' || rule === 'missing-include';
  return mayDifferByItsTurn(instance) || (readsSource && hasPrerequisite(instance));
}

function clearError(instance: InstanceRun): void {
  instance.outcome.error = undefined;
  instance.findings = [];
  instance.blocker = undefined;
}

/** An instance that cannot be set does no harm as long as it complies. One that cannot be tested yet waits its turn. */
async function needsChange(instance: InstanceRun, call: InstanceCall): Promise<boolean> {
  try {
    const tested = await instance.scopeRun.documentRun.run.backend.test(call);
    if (tested.verdict !== 'compliant') recordTest(instance, call, tested);
    return tested.verdict !== 'compliant';
  } catch (error) {
    if (error instanceof ResourceError) return false;
    throw error;
  }
}
