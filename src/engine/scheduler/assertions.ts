/** A member of an assertion that is not in its desired state is a failed precondition, and never a change to come. */
import { inProperties } from '../differences.js';
import { statusOf } from '../status.js';
import { locationOf, nodesUnder, type InstanceRun, type ResultNode } from './state.js';

/** Marks the drifted members of an assertion that has been run. If there are any, it blocks its dependents. */
export function markFailedAssertions(assertion: InstanceRun): void {
  for (const node of nodesUnder(assertion)) if (statusOf(node) === 'drifted') node.details.failedAssertion = true;
  if (statusOf(assertion) !== 'drifted') return;
  assertion.blocker = assertion;
  assertion.details.reason = 'The assertion fails, which stops apply here.';
}

/** Gives each failed member one finding, even where assertions are nested. */
export function reportFailedAssertions(members: readonly ResultNode[], consequence: string): void {
  for (const node of members.flatMap((member) => nodesUnder(member))) {
    const { name, differences } = node.details;
    const isReported = node.findings.some(({ rule }) => rule === 'assertion-failed');
    if (node.members !== undefined || isReported || statusOf(node) !== 'drifted') continue;
    const message = `The assertion '${name}' fails${inProperties(differences)}, so ${consequence}.`;
    node.findings.push({ rule: 'assertion-failed', ...locationOf(node), message });
  }
}
