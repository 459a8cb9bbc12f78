/** Gives rows to the instances that were not run, as far as they can be listed without asking anything of the machine. */
import type { Context } from '../expression/context.js';
import { NO_RESULTS } from '../evaluate/expand.js';
import { evaluateInstance } from '../evaluate/expanded-instance.js';
import { openFrame, type Opening } from './open-scope.js';
import { haltOf } from './instance-error.js';
import { builtinRole, includeOpening, nestedOpening } from './members.js';
import type { ScopeRun, DocumentRun, InstanceRun } from './run-state.js';

export async function outline(job: DocumentRun): Promise<void> {
  const { scope, parameters } = job.document;
  const environment = { ...job.environment, machine: undefined };
  job.frame ??= (await openFrame(job, { scope, parameters, role: 'document' }, environment)).frame;

  const frames: ScopeRun[] = [job.frame];
  for (const frame of frames) {
    for (const row of frame.rows) {
      if (!frame.admitted && frame.owner !== undefined) inherit(row, frame.owner);
      const { status } = row.outcome;
      const wasRun = status !== 'not-reached' && status !== 'skipped' && status !== 'blocked' && status !== 'failed';
      if (!wasRun && row.members === undefined && !job.overLimit) {
        await openMembers(row, { ...row.step.context, environment });
      }
      if (row.inner !== undefined) frames.push(row.inner);
    }
  }
}

/** The members of a group that never began share its fate. */
function inherit({ outcome }: InstanceRun, owner: InstanceRun): void {
  const { status, name } = owner.outcome;
  if (status === 'not-reached') return;
  outcome.status = status === 'skipped' ? status : 'blocked';
  outcome.reason = `It is part of '${name}', which ${status === 'failed' ? 'failed' : `is ${status}`}.`;
}

async function openMembers(row: InstanceRun, context: Context): Promise<void> {
  const opening = await openingOf(row, context).catch((error: unknown) => void haltOf(row, error));
  if (opening === undefined) return;
  const { frame } = await openFrame(row.frame.job, opening, context.environment, { row, context });
  row.inner = frame;
  row.members = frame.rows;
}

async function openingOf(row: InstanceRun, context: Context): Promise<Opening | undefined> {
  const { run } = row.frame.job;
  const { type, properties, requireVersion } = row.step.instance;
  const role = builtinRole(row);
  if (role === 'include') {
    const evaluated = evaluateInstance({ ...row.step, context }, NO_RESULTS, { ignoreCondition: true });
    return includeOpening(row, evaluated.properties, evaluated.taints);
  }
  if (role !== undefined) return nestedOpening(row, role, 'group');
  if (!Array.isArray(properties?.resources) || row.frame.role === 'adapter') return undefined;
  const found = await run.resources.find({ type, requireVersion });
  if ('missing' in found || (found.kind !== 'group' && found.kind !== 'adapter')) return undefined;
  return nestedOpening(row, found.kind, found.kind);
}
