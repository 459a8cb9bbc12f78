/** From what a resource answered to the statuses of rows. */
import { membersOf } from '../../model/load.js';
import type { Instance } from '../../model/document.js';
import type { Difference, Status } from '../../outcome.js';
import { get, isObject, type Value } from '../../source/value.js';
import { keyOf, type Tested } from '../resource.js';
import { newNode, placeOf, type Node, type Row } from './row.js';
import { learn } from './taints.js';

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

export function summarise({ outcome, members = [] }: Node): void {
  const statuses = new Set(members.map((member) => member.outcome.status));
  outcome.status = PRECEDENCE.find((status) => statuses.has(status)) ?? 'compliant';
}

export function differencesOf(properties: readonly string[], desired: Value | undefined, actual: Value): Difference[] {
  // An instance exists unless it says otherwise.
  const side = (state: Value | undefined, key: string): Value | undefined =>
    key === '_exist' ? (get(state, key) ?? true) : get(state, key);
  return properties.map((property) => ({ property, desired: side(desired, property), actual: side(actual, property) }));
}

/** Shows the result of a test on the row and, for a group that runs its members itself, on rows for those. */
export function recordTest(row: Row, tested: Tested): void {
  record(row, row, tested, row.frame.anchor === undefined ? row.step.instance : undefined);
}

/** `written` is the instance in the repository, if the node has one. */
function record(row: Row, node: Node, tested: Tested, written: Instance | undefined): void {
  const { job, asserted } = row.frame;
  const { outcome } = node;
  learn(node, job.environment.sensitive, [tested.actual, tested.respelt], tested.secretProperties);
  outcome.status = asserted && tested.verdict === 'always-runs' ? 'compliant' : tested.verdict;
  outcome.reason = reasonFor(outcome.status, tested, asserted);
  if (tested.uncompared.length > 0) outcome.uncompared = tested.uncompared;
  if (tested.members === undefined) {
    outcome.actualState = tested.actual;
    outcome.differences = differencesOf(tested.differing, outcome.desiredState, tested.respelt ?? tested.actual);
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

function reasonFor(status: Status, { uncompared, members }: Tested, asserted: boolean): string | undefined {
  if (members !== undefined) return undefined;
  if (status === 'drifted' && asserted) return 'It is an assertion, so apply stops here and does not change it.';
  if (status !== 'always-runs') return undefined;
  if (uncompared.length === 0) return 'It has no test, so it runs on every apply.';
  return `${uncompared.map((key) => `'${key}'`).join(', ')} cannot be compared, so it runs on every apply.`;
}

/** A node and all that lies under it, each group before its members. */
export function nodesUnder(node: Node, nodes: Node[] = []): Node[] {
  nodes.push(node);
  for (const member of node.members ?? []) nodesUnder(member, nodes);
  return nodes;
}
