/** Puts the machine's lock and the journal around the modes that compare the machine with documents. */
import type { Options } from '../../config/options.js';
import type { Journal } from '../../engine/recovery/journal.js';
import type { RecoverySession } from '../../engine/recovery/session.js';
import type { RunResult } from '../../engine/request.js';
import type { GateResult } from '../../report/outcome.js';
import type { RuntimeContext } from '../runtime-context.js';

export async function openRecovery(options: Options, context: RuntimeContext): Promise<RecoverySession | undefined> {
  if (options.mode === 'validate' || options.mode === 'export' || context.refusal !== undefined) return undefined;
  const { RecoverySession } = await import('../../engine/recovery/session.js');
  return new RecoverySession(options, context);
}

export function runRecoverably(
  session: RecoverySession | undefined,
  work: (journal?: Journal) => Promise<RunResult>,
): Promise<RunResult> {
  return session === undefined ? work() : session.run(work);
}

/** Adds to a result the restarts that are still due. */
export async function withJournal(run: GateResult, session: RecoverySession | undefined): Promise<GateResult> {
  if (session === undefined) return run;
  const { outcome } = run;
  const { restarts, notes } = await session.summary();
  const isPassedApply = outcome.mode === 'apply' && outcome.verdict === 'passed';
  return {
    ...run,
    outcome: { ...outcome, restarts, notes: [...outcome.notes, ...notes] },
    onDelivered: isPassedApply ? () => session.forgetReported() : undefined,
  };
}
