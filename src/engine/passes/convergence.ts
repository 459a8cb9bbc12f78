/** The test at the end of `apply`, which shows whether the changes held. */
import { addressKey, type Address } from '../../evaluate/address.js';
import { restartsOf } from '../../resources/protocol/output.js';
import type { TestResult } from '../../resources/resource.js';
import { isObject, type Value } from '../../value/value.js';
import { differencesOf, inProperties } from '../differences.js';
import { recoveryOf } from '../recovery/recovery.js';
import { recordRestartPending } from '../recovery/restart-pending.js';
import { showsPendingRestart } from '../recovery/shipped.js';
import { memberAddresses } from '../scheduler/addresses.js';
import { recordChange } from '../scheduler/changes.js';
import { asInstanceError } from '../scheduler/instance-error.js';
import { limited, locationOf, type InstanceRun, type ResultNode } from '../scheduler/state.js';
import { registerStates } from '../scheduler/taints.js';
import { statusOf } from '../status.js';

/** Tests an instance again if anything has been set since its test, for a later instance may undo an earlier one. */
export async function testConvergence(instance: InstanceRun): Promise<void> {
  const { retest, applied, details } = instance;
  const { run, environment } = instance.scopeRun.documentRun;
  if (retest === undefined || retest.validAt === run.setCount) return;
  const isLastChange = applied?.setCount === run.setCount;
  let tested = isLastChange ? applied.tested : undefined;
  try {
    tested ??= await limited(instance, () => retest.test());
    registerStates(instance, environment.sensitive, [tested.actual, tested.respelt], tested.secretProperties);
    recordRetest(instance, instance, tested);
  } catch (thrown) {
    const error = asInstanceError(instance, thrown);
    if (run.request.signal.aborted) return;
    // The instance keeps the status from its turn, and the finding fails the run.
    const message = `'${details.name}' could not be tested after apply. ${error.message}`;
    details.reason = message;
    instance.findings.push({ rule: 'resource-failed', ...locationOf(instance), message });
  } finally {
    if (applied !== undefined && statusOf(instance) === 'changed') {
      const got = retest.resource.hasTest ? undefined : tested?.actual;
      recordChange(details, applied.change.before, stateAfterSet(applied.change.after, got, isLastChange));
    }
  }
}

/** A set may return only part of the state. A later `get` gives the rest, and all of it if nothing changed between. */
function stateAfterSet(returned: Value, got: Value | undefined, isLastChange: boolean): Value {
  if (!isObject(got) || !isObject(returned)) return returned;
  return isLastChange ? got : { ...got, ...returned };
}

/** Whether all that differs after a set is secrets that already differed straight after it. */
function differsInSecretsAlone({ applied, outcome }: InstanceRun, { differing, secretOnly = [] }: TestResult): boolean {
  const atOnce = applied?.tested === undefined ? secretOnly : applied.tested.differing;
  const isUnconfirmed = (key: string): boolean => secretOnly.includes(key) && atOnce.includes(key);
  return outcome.set === 'done' && differing.length > 0 && differing.every(isUnconfirmed);
}

/** `node` is the instance itself or, if that is a third-party group, one of its members. */
function recordRetest(instance: InstanceRun, node: ResultNode, tested: TestResult): void {
  const { details, outcome } = node;
  if (node.members !== undefined && tested.members !== undefined) {
    const members = new Map(node.members.map((member) => [addressKey(member.address), member]));
    const addresses = memberAddresses(node.address, tested.members);
    for (const [index, result] of tested.members.entries()) {
      const member = members.get(addressKey(addresses[index] as Address));
      if (member !== undefined) recordRetest(instance, member, result.tested);
    }
    return;
  }
  // A member of a third-party group has no state of its own from the set.
  if (node !== instance) details.actualState = tested.actual;
  if (tested.verdict !== 'drifted') {
    if (tested.restartPending === true) recordRestartPending(node);
    return;
  }
  const differences = differencesOf(tested.differing, details.desiredState, tested.respelt ?? tested.actual);
  if (differsInSecretsAlone(instance, tested)) {
    const message = `'${details.name}' was set, but its resource still returns another secret${inProperties(differences)}. It may return the secret in another form, which each test reports as drift.`;
    node.findings.push({ rule: 'secret-unconfirmed', ...locationOf(node), message });
    return;
  }
  const awaited = awaitedRestarts(instance, node, tested);
  if (awaited.length > 0) {
    recordRestartPending(node, awaited);
    return;
  }
  const hint = likelyCause(node);
  outcome.driftsAfterApply = true;
  details.differences = differences;
  details.actualState = tested.actual;
  details.reason = hint;
  const message = `'${details.name}' still drifts${inProperties(differences)} after apply. ${hint}`;
  node.findings.push({ rule: 'not-converged', ...locationOf(node), message });
}

/** The restarts that explain why an instance that was set still drifts. */
function awaitedRestarts(instance: InstanceRun, node: ResultNode, { actual }: TestResult): string[] {
  if (statusOf(node) !== 'changed' || showsPendingRestart(node.details.type)) return [];
  // A resource that is set again before the restart may not ask for it a second time.
  const due = recoveryOf(instance.scopeRun.documentRun.run.request)?.restartsOf(instance) ?? [];
  return [...new Set([...(instance.details.restarts ?? []), ...due, ...(restartsOf(actual) ?? [])])];
}

function likelyCause(node: ResultNode): string {
  if (statusOf(node) !== 'changed') {
    return node.details.reason ?? 'It complied at its turn, so a later instance may have undone it.';
  }
  return 'Its resource may report the value in another form, or a later instance may have undone it.';
}
