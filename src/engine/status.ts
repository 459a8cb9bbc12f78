/** From what a resource answered to the statuses of rows. */
import type { Instance } from '../document/document.js';
import { membersOf } from '../document/load.js';
import { memberOf } from '../resources/compare/compare.js';
import { keyOf, type TestResult } from '../resources/resource.js';
import { isObject, type Value } from '../value/value.js';
import type { Difference, Status } from './instance-result.js';
import { loggerOf, newNode, placeOf, type InstanceRun, type ResultNode } from './run-state.js';
import { registerSecrets } from './taints.js';

/** A group has the first of these that any member has. */
const PRECEDENCE: readonly Status[] = [
  'failed',
  'blocked',
  'drifted',
  'changed',
  'not-reached',
  'always-runs',
  'compliant',
  'skipped',
];

export function summarise({ outcome, members = [] }: ResultNode): void {
  const statuses = new Set(members.map((member) => member.outcome.status));
  outcome.status = PRECEDENCE.find((status) => statuses.has(status)) ?? 'compliant';
}

export function differencesOf(properties: readonly string[], desired: Value | undefined, actual: Value): Difference[] {
  return properties.map((property) => ({
    property,
    desired: memberOf(desired, property),
    actual: memberOf(actual, property),
  }));
}

function listOf(properties: readonly string[]): string {
  return properties.map((property) => `'${property}'`).join(', ');
}

/** The end of a sentence that names the differing properties, if there are any. */
export function inProperties(differences: readonly Difference[]): string {
  return differences.length === 0 ? '' : ` in ${listOf(differences.map(({ property }) => property))}`;
}

/** Adds to an instance's differences the ignored properties that its set overwrites. */
export function recordOverwritten(node: ResultNode, { overwritten = [], actual, respelt }: TestResult): void {
  if (overwritten.length === 0) return;
  const { outcome } = node;
  outcome.differences.push(...differencesOf(overwritten, outcome.desiredState, respelt ?? actual));
  const message = `Setting it overwrites ${listOf(overwritten)} despite ignore-drift, since the machine's value cannot be passed to the set.`;
  loggerOf(node)({ level: 'warning', message });
}

/** Shows the result of a test on the row and, for a group that runs its members itself, on rows for those. */
export function recordTest(row: InstanceRun, tested: TestResult): void {
  record(row, row, tested, row.frame.anchor === undefined ? row.step.instance : undefined);
}

/** `written` is the instance in the repository, if the node has one. */
function record(row: InstanceRun, node: ResultNode, tested: TestResult, written: Instance | undefined): void {
  const { job, asserted } = row.frame;
  const { outcome } = node;
  registerSecrets(node, job.environment.sensitive, [tested.actual, tested.respelt], tested.secretProperties);
  outcome.status = asserted && tested.verdict === 'always-runs' ? 'compliant' : tested.verdict;
  outcome.reason = reasonFor(outcome.status, tested, asserted);
  if (tested.uncompared.length > 0) outcome.uncompared = tested.uncompared;
  if (tested.members === undefined) {
    outcome.actualState = tested.actual;
    outcome.differences = differencesOf(tested.differing, outcome.desiredState, tested.respelt ?? tested.actual);
    if (!asserted && tested.verdict !== 'compliant' && job.run.request.mode !== 'test') recordOverwritten(node, tested);
    return;
  }
  const body = written?.properties?.resources && membersOf(written, 'group', job.environment.version);
  const instances = new Map(body ? body.instances.map((instance) => [keyOf(instance), instance]) : []);
  node.members = tested.members.map((result) => {
    const instance = instances.get(keyOf(result));
    const place = { ...placeOf(node), ...(instance && { pointer: instance.pointer }) };
    const member = newNode(job, place, result.name, result.type);
    if (isObject(result.desired) && result.tested.members === undefined) member.outcome.desiredState = result.desired;
    record(row, member, result.tested, instance);
    return member;
  });
  summarise(node);
}

function reasonFor(
  status: Status,
  { uncompared, inexact, members }: TestResult,
  asserted: boolean,
): string | undefined {
  if (members !== undefined) return undefined;
  if (status === 'drifted' && asserted) return 'It is an assertion, so apply stops here and does not change it.';
  if (status !== 'always-runs') return undefined;
  if (uncompared.length > 0) return `${listOf(uncompared)} cannot be compared, so it runs on every apply.`;
  if (inexact === undefined) return 'It has no test, so it runs on every apply.';
  return `${listOf(inexact)} matches only loosely, as in another order or with further keys. The resource's set decides whether that counts, so it runs on every apply.`;
}

/** A node and all that lies under it, each group before its members. */
export function nodesUnder(node: ResultNode, nodes: ResultNode[] = []): ResultNode[] {
  nodes.push(node);
  for (const member of node.members ?? []) nodesUnder(member, nodes);
  return nodes;
}
