/** Runs the gate for a caller that will write its output files. */
import { runGate } from '../gate.js';
import type { Options } from '../../config/options.js';
import type { GateResult, Outcome } from '../../report/outcome.js';
import type { RuntimeContext } from '../runtime-context.js';

export function hasOutputFiles({ reportFile, sarifFile, exportFile }: Options): boolean {
  return (reportFile ?? sarifFile ?? exportFile) !== undefined;
}

/** The output paths are checked first, and an export that failed gives no document. */
export async function runForOutput(options: Options, surroundings: RuntimeContext): Promise<GateResult> {
  if (hasOutputFiles(options)) {
    await (await import('./outputs.js')).checkOutputOptions(options, surroundings.host.platform);
  }
  const run = await runGate(options, surroundings);
  const { outcome } = run;
  if (outcome.exported === undefined || (isComplete(outcome) && !surroundings.signal.aborted)) return run;
  // Whatever fail-on says, a script must not take the missing document for a backup.
  const notes = [...outcome.notes, 'The export failed, so no document was written.'];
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
