/** Lists the instances that were not run, as far as that is possible without asking anything of the machine. */
import { NO_RESULTS } from '../../evaluate/expand.js';
import { evaluateInstance } from '../../evaluate/expanded-instance.js';
import type { Context } from '../../expression/context.js';
import type { Status } from '../instance-result.js';
import { statusOf } from '../status.js';
import { asInstanceError } from './instance-error.js';
import { roleOf, includedScope, nestedScope } from './members.js';
import { openMemberScope, openRootScope, type ScopeToOpen } from './open-scope.js';
import type { DocumentRun, InstanceRun, ScopeRun } from './state.js';

const NOT_RUN = new Set<Status>(['not-reached', 'skipped', 'blocked', 'failed']);

export async function listUnreached(documentRun: DocumentRun): Promise<void> {
  const environment = { ...documentRun.environment, machine: undefined };
  const scopeRuns: ScopeRun[] = [documentRun.root ?? (await openRootScope(documentRun, environment)).scopeRun];
  for (const { instances, isStarted, owner } of scopeRuns) {
    for (const instance of instances) {
      if (!isStarted && owner !== undefined) inheritOutcome(instance, owner);
      if (instance.members === undefined && NOT_RUN.has(statusOf(instance)) && !documentRun.isOverLimit) {
        await listMembers(instance, { ...instance.expanded.context, environment });
      }
      if (instance.inner !== undefined) scopeRuns.push(instance.inner);
    }
  }
}

/** The members of a group that never started are skipped with it, or blocked by its error. */
function inheritOutcome({ outcome, details }: InstanceRun, owner: InstanceRun): void {
  const { error, isSkipped } = owner.outcome;
  const partOf = `It is part of '${owner.details.name}'`;
  if (error !== undefined) {
    outcome.error = {
      kind: 'blocked',
      reason: `${partOf}, which ${error.kind === 'failed' ? 'failed' : 'is blocked'}.`,
    };
  } else if (isSkipped === true) {
    outcome.isSkipped = true;
    details.reason = `${partOf}, which is skipped.`;
  }
}

async function listMembers(instance: InstanceRun, context: Context): Promise<void> {
  // Members that cannot be found are left out, since the instance already says why it was not run.
  const toOpen = await scopeOf(instance, context).catch((error: unknown) => void asInstanceError(instance, error));
  if (toOpen !== undefined) await openMemberScope(instance, toOpen, context.environment, context);
}

async function scopeOf(instance: InstanceRun, context: Context): Promise<ScopeToOpen | undefined> {
  const { scopeRun, expanded } = instance;
  const { type, properties, requireVersion } = expanded.instance;
  const role = roleOf(instance);
  if (role === 'include') {
    const evaluated = evaluateInstance({ ...expanded, context }, NO_RESULTS, { ignoreCondition: true });
    return includedScope(instance, evaluated.properties, evaluated.taints);
  }
  if (role !== undefined) return nestedScope(instance);
  if (!Array.isArray(properties?.resources) || scopeRun.role === 'adapter') return undefined;
  const found = await scopeRun.documentRun.run.backend.resources.find({ type, requireVersion });
  if ('missing' in found || (found.kind !== 'group' && found.kind !== 'adapter')) return undefined;
  return nestedScope(instance, found.kind);
}
