/** A member of an assertion that is not in its desired state is a failed precondition, and never a change to come. */
import { placeOf, type ResultNode, type InstanceRun } from './run-state.js';
import { inProperties, nodesUnder } from './status.js';

export function markFailedAssertions(assertion: InstanceRun): void {
  for (const { outcome } of nodesUnder(assertion)) if (outcome.status === 'drifted') outcome.failedAssertion = true;
}

/** Gives each failed member one finding, even where assertions are nested. */
export function reportFailedAssertions(nodes: readonly ResultNode[], consequence: string): void {
  for (const node of nodes.flatMap((top) => nodesUnder(top))) {
    const { name, status, differences } = node.outcome;
    const isReported = node.findings.some(({ rule }) => rule === 'assertion-failed');
    if (status !== 'drifted' || node.members !== undefined || isReported) continue;
    const message = `The assertion '${name}' fails${inProperties(differences)}, so ${consequence}.`;
    node.findings.push({ rule: 'assertion-failed', ...placeOf(node), message });
  }
}
