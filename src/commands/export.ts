/** `dsc-gate export`: what it adds to a run of the gate. */
import type { GateResult, Outcome } from '../report/outcome.js';

/** The first line of an exported file. It tells an export from a document written by hand, which is never replaced. */
export const EXPORT_MARKER =
  '# Exported by dsc-gate. The next export may replace this file, unless you delete this line.';

/** Drops the document of an export that failed or was interrupted, so that no script takes it for a backup. */
export function withoutPartialExport(run: GateResult, signal: AbortSignal): GateResult {
  const { outcome } = run;
  if (outcome.exported === undefined || (isComplete(outcome) && !signal.aborted)) return run;
  const notes = [...outcome.notes, 'The export failed, so no document was written.'];
  // The verdict fails whatever `fail-on` says.
  return { ...run, outcome: { ...outcome, verdict: 'failed', exported: undefined, notes } };
}

function isComplete({ verdict, instances, files, findings }: Outcome): boolean {
  const hasError = findings.some(({ level }) => level === 'error');
  return (
    verdict === 'passed' &&
    !(hasError && files.some(({ kind, run }) => kind === 'document' && run !== true)) &&
    !instances.some(({ status }) => status === 'failed' || status === 'blocked' || status === 'not-reached')
  );
}
