/** What an expression can read of the instances before it, whether those run one by one or concurrently. */
import { UNKNOWN } from '../../evaluate/parameters.js';
import { ExpressionError, type Results } from '../../expression/context.js';
import { quoted } from '../../secrets/quoted.js';
import { recoveryOf } from '../recovery/recovery.js';
import { STATUS_FACTS, statusOf } from '../status.js';
import { blockedBy } from './instance-error.js';
import { settledStatusOf, type InstanceRun, type ScopeRun } from './state.js';
import { Wait } from './waiting.js';

/** The instance itself if `apply` has yet to set it, or else such an instance among its prerequisites. */
export function unappliedOf(instance: InstanceRun): InstanceRun | undefined {
  return STATUS_FACTS[settledStatusOf(instance)].isUnapplied ? instance : instance.unapplied;
}

/** The results that `reader` can refer to. Without a reader they are for outputs, where a missing one is unknown. */
export function resultsOf(scopeRun: ScopeRun, reader?: InstanceRun): Results {
  const recovery = recoveryOf(scopeRun.documentRun.run.request);
  return {
    reference(id) {
      const target = findTarget(id, scopeRun, reader);
      if (target === undefined) return UNKNOWN;
      if (reader !== undefined && hasInferredState(target)) reader.inferredFrom ??= target;
      return { value: target.state ?? null, taint: target.taint, parts: target.parts };
    },
    stateChanged(id) {
      const target = findTarget(id, scopeRun, reader);
      if (target === undefined) return UNKNOWN;
      if (recovery?.readChange(target, reader) === true) return { value: true };
      // Outputs are evaluated after the last test of `apply`, which may have changed a status.
      return { value: STATUS_FACTS[reader === undefined ? statusOf(target) : settledStatusOf(target)].isChanging };
    },
    restartRequired(kind, name) {
      waitForEarlier(reader);
      const restart = name === undefined ? kind : `${kind} ${name}`;
      const isCarried = recovery?.readRestart(restart, scopeRun.order.slice(0, reader?.rank), reader) === true;
      return { value: isCarried || (scopeRun.restarts.get(restart) ?? Infinity) < (reader?.rank ?? Infinity) };
    },
  };
}

function hasInferredState(instance: InstanceRun): boolean {
  const { mode } = instance.scopeRun.documentRun.run.request;
  return (
    mode === 'what-if' && STATUS_FACTS[settledStatusOf(instance)].isChanging && instance.details.preview !== 'native'
  );
}

/** Waits for all the instances before the reader, so that what it sees does not depend on timing. */
function waitForEarlier(reader: InstanceRun | undefined): void {
  if (reader?.earlierDone !== undefined)
    throw new Wait(reader.earlierDone.then(() => (reader.earlierDone = undefined)));
}

/** Finds the instance with this resource id and makes the reader depend on it. Undefined if it has no result. */
function findTarget(id: string, scopeRun: ScopeRun, reader: InstanceRun | undefined): InstanceRun | undefined {
  let target = scopeRun.instances[scopeRun.graph.find(id)?.index ?? -1];
  if (target === undefined) {
    // A name that rests on another instance's result is known only once its own instance has run.
    waitForEarlier(reader);
    target = scopeRun.renamed.get(id);
  }
  // dsc evaluates an adapter's members as properties of the adapter, so they can see the instances beside it.
  const { owner, scope } = scopeRun;
  if (target === undefined && owner !== undefined && scope.sharesNames) return findTarget(id, owner.scopeRun, owner);
  if (target === undefined || target.rank >= (reader?.rank ?? Infinity)) {
    const shown = quoted(id, scopeRun.documentRun.environment.sensitive);
    const message = `No adjacent instance ${shown} has run before this point. Correct the name, or add it to dependsOn.`;
    throw new ExpressionError('unresolved-dependency', message);
  }
  if (!target.isSettled && target.done !== undefined) throw new Wait(target.done);
  if (reader !== undefined) {
    reader.dependencies.push(target);
    reader.unapplied ??= unappliedOf(target);
    if (target.blocker !== undefined) throw blockedBy(target.blocker);
  }
  if (target.state === undefined && settledStatusOf(target) === 'skipped') {
    const message = `'${target.details.name}' was skipped by its condition, so it has no result. Give both the same condition.`;
    throw new ExpressionError('unresolved-dependency', message);
  }
  return target.state === undefined || target.blocker !== undefined ? undefined : target;
}

/** Makes a restart known to the instances that come after this one, and after the groups around it. */
export function recordRestarts(changed: InstanceRun, restarts: string[]): void {
  if (restarts.length > 0) changed.details.restarts = restarts;
  for (const restart of restarts) {
    for (let instance: InstanceRun | undefined = changed; instance !== undefined; instance = instance.scopeRun.owner) {
      const ranks = instance.scopeRun.restarts;
      ranks.set(restart, Math.min(instance.rank, ranks.get(restart) ?? Infinity));
    }
  }
}
