/** Records a back end's results on an instance. */
import type { Instance } from '../../document/document.js';
import { membersOf } from '../../document/load.js';
import type { Address } from '../../evaluate/address.js';
import { keyOf, type SetResult, type TestResult } from '../../resources/resource.js';
import { isObject } from '../../value/value.js';
import type { InstanceCall } from '../backends/instance-call.js';
import { differencesOf, quotedList } from '../differences.js';
import { decide, type PlanEntry } from '../plan.js';
import { recordRestartPending } from '../recovery/restart-pending.js';
import { memberAddresses } from './addresses.js';
import { recordRestarts } from './references.js';
import {
  locationOf,
  loggerOf,
  newNode,
  nodesUnder,
  type InstanceRun,
  type ResultNode,
  type ScopeRun,
} from './state.js';
import { registerStates } from './taints.js';

/** Records a test, and decides the instance's entry in the plan from it. */
export function recordTest(instance: InstanceRun, call: InstanceCall, tested: TestResult): PlanEntry {
  const { scopeRun, expanded } = instance;
  recordOnNode(scopeRun, instance, tested, scopeRun.shownAt === undefined ? expanded.instance : undefined);
  instance.planEntry = decide(call, tested, scopeRun.isAsserted);
  return instance.planEntry;
}

/** `written` is the instance in the repository, if the node has one. A third-party group gets a node for each member. */
function recordOnNode(scopeRun: ScopeRun, node: ResultNode, tested: TestResult, written: Instance | undefined): void {
  const { documentRun, isAsserted } = scopeRun;
  const { environment, run } = documentRun;
  const { details, outcome } = node;
  registerStates(node, environment.sensitive, [tested.actual, tested.respelt], tested.secretProperties);
  // Nothing in an assertion is set, so a member that would run on every apply holds.
  outcome.tested = isAsserted && tested.verdict === 'always-runs' ? 'compliant' : tested.verdict;
  if (tested.uncompared.length > 0) details.uncompared = tested.uncompared;
  if (tested.members === undefined) {
    details.reason = reasonFor(tested, isAsserted);
    details.actualState = tested.actual;
    if (tested.restartPending === true && tested.verdict !== 'drifted') recordRestartPending(node);
    details.differences = differencesOf(tested.differing, details.desiredState, tested.respelt ?? tested.actual);
    if (!isAsserted && tested.verdict !== 'compliant' && run.request.mode !== 'test') recordOverwritten(node, tested);
    return;
  }
  const body = written?.properties?.resources && membersOf(written, 'group', environment.version);
  const writtenMembers = new Map(body ? body.instances.map((member) => [keyOf(member), member]) : []);
  const addresses = memberAddresses(node.address, tested.members);
  outcome.ranMembers = true;
  node.members = tested.members.map((result, index) => {
    const writtenMember = writtenMembers.get(keyOf(result));
    const location = { file: details.file, pointer: writtenMember?.pointer ?? details.pointer };
    const member = newNode(documentRun, addresses[index] as Address, location);
    if (isObject(result.desired) && result.tested.members === undefined) member.details.desiredState = result.desired;
    recordOnNode(scopeRun, member, result.tested, writtenMember);
    return member;
  });
}

function reasonFor({ verdict, uncompared, inexact }: TestResult, isAsserted: boolean): string | undefined {
  if (verdict === 'drifted' && isAsserted) return 'It is an assertion, so apply stops here and does not change it.';
  if (verdict !== 'always-runs' || isAsserted) return undefined;
  if (uncompared.length > 0) return `${quotedList(uncompared)} cannot be compared, so it runs on every apply.`;
  if (inexact === undefined) return 'It has no test, so it runs on every apply.';
  return `${quotedList(inexact)} matches only loosely, as in another order or with further keys. The resource's set decides whether that counts, so it runs on every apply.`;
}

/** Adds to an instance's differences the ignored properties that its set overwrites. */
export function recordOverwritten(node: ResultNode, { overwritten = [], actual, respelt }: TestResult): void {
  if (overwritten.length === 0) return;
  const { details } = node;
  details.differences.push(...differencesOf(overwritten, details.desiredState, respelt ?? actual));
  const message = `Setting it overwrites ${quotedList(overwritten)} despite ignore-drift, since the machine's value cannot be passed to the set.`;
  loggerOf(node)({ level: 'warning', message });
}

/** Records a set. In a third-party group, each member that did not comply counts as set. */
export function recordSet(instance: InstanceRun, change: SetResult): void {
  recordRestarts(instance, change.restarts);
  if (instance.members !== undefined) {
    for (const { outcome, members } of nodesUnder(instance)) {
      if (members === undefined && outcome.tested !== 'compliant') outcome.set = 'done';
    }
    return;
  }
  instance.outcome.set = 'done';
  instance.details.beforeState = change.before;
  instance.details.actualState = change.after;
  instance.applied = { change, setCount: instance.scopeRun.documentRun.run.setCount };
}

/** Records, in a preview, that `apply` would not be able to set the instance. */
export function recordRefusal(node: ResultNode, reason: string): void {
  const message = `apply would refuse '${node.details.name}'. ${reason}`;
  node.findings.push({ rule: 'cannot-enforce', ...locationOf(node), message });
}
