/** Turns the scheduler's state at the end of a run into the parts of a `RunResult`. */
import { evaluateOutputs } from '../evaluate/outputs.js';
import { byCause, withoutDuplicates } from '../findings/duplicates.js';
import type { Finding } from '../findings/finding.js';
import { isFatal } from '../findings/levels.js';
import { isKnown } from '../value/value.js';
import type { InstanceResult, OutputResult } from './instance-result.js';
import type { Plan } from './plan.js';
import { describeInstance, followsChange } from './planned.js';
import type { RunRequest } from './request.js';
import { evaluationError } from './scheduler/instance-error.js';
import { resultsOf, unappliedOf } from './scheduler/references.js';
import { instancesUnder, nodesIn, type DocumentRun, type InstanceRun, type ResultNode } from './scheduler/state.js';
import { retryWhenReady } from './scheduler/waiting.js';
import { STATUS_FACTS, statusOf } from './status.js';

/** Numbers the instances by their position in `nodes`, which does not depend on timing. */
export function collectInstances(nodes: readonly ResultNode[], mode: RunRequest['mode']): InstanceResult[] {
  const ids = new Map(nodes.map((node, id) => [node, id]));
  const parents = new Map(nodes.flatMap(({ members = [] }, id) => members.map((member) => [member, id] as const)));
  return nodes.map((node, id) => {
    const { address, details, outcome } = node;
    const status = statusOf(node);
    const isPreviewed = mode === 'what-if' && !details.failedAssertion && STATUS_FACTS[status].isPreviewed;
    return {
      ...details,
      address,
      document: address.document,
      id,
      parent: parents.get(node),
      dependsOn: [...new Set(node.dependencies)].flatMap((dependency) => ids.get(dependency) ?? []),
      status,
      reason: outcome.error?.reason ?? details.reason,
      mayChange: (mode === 'what-if' && !STATUS_FACTS[status].isChanging && mayChange(node)) || undefined,
      preview: isPreviewed ? (details.preview ?? 'inferred') : undefined,
    };
  });
}

function mayChange(node: ResultNode | InstanceRun): boolean {
  if (node.members !== undefined) return node.members.some(mayChange);
  return 'scopeRun' in node && followsChange(node);
}

export function collectFindings(documentRun: DocumentRun): Finding[] {
  const all = [documentRun, ...nodesIn(documentRun)].flatMap(({ findings }) => findings);
  return withoutDuplicates(all, byCause);
}

export function collectPlan(documentRuns: readonly DocumentRun[]): Plan {
  const instances = documentRuns.flatMap(({ root }) => instancesUnder(root));
  return { entries: instances.filter(({ inner }) => inner === undefined).flatMap(describeInstance) };
}

/** Evaluates a document's outputs, and adds their errors to its findings. Secret and unknown values are left out. */
export async function collectOutputs(documentRun: DocumentRun): Promise<OutputResult[]> {
  const { root, run } = documentRun;
  if (root === undefined || root.scope.outputs.size === 0) return [];
  const context = { ...root.context, results: resultsOf(root) };
  const { values, findings } = await retryWhenReady(() => evaluateOutputs(root.scope, context));
  // An output may read what only apply brings about.
  const awaitsApply = run.request.mode === 'test' && root.instances.some((instance) => unappliedOf(instance));
  if (!awaitsApply) documentRun.findings.push(...evaluationError(findings.filter(isFatal), undefined).findings);
  return [...values]
    .filter(([, { value, taint }]) => isKnown(value) && taint?.secret !== true)
    .map(([name, { value, taint }]) => ({ document: root.scope.file.path, name, value, taint }));
}
