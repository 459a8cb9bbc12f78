/** Runs the gate for a caller that will write its output files. */
import { UsageError } from '../../base/usage-error.js';
import { withoutPartialExport } from '../export.js';
import { runGate } from '../gate.js';
import type { Options } from '../../config/options.js';
import type { GateResult } from '../../report/outcome.js';
import type { RuntimeContext } from '../runtime-context.js';

export function hasOutputFiles({ reportFile, sarifFile, exportFile, planFile }: Options): boolean {
  return (reportFile ?? sarifFile ?? exportFile ?? planFile) !== undefined;
}

function refuseMisplaced({ mode, planFile, only }: Options): void {
  if (planFile !== undefined && mode !== 'what-if' && mode !== 'apply') {
    throw new UsageError('The option plan-file works only in the modes what-if and apply.');
  }
  if (only !== undefined && (mode === 'validate' || mode === 'export')) {
    throw new UsageError("The option 'only' works in the modes test, what-if and apply, and in no other.");
  }
}

/** The output paths are checked first, and an export that failed gives no document. */
export async function runForOutput(options: Options, context: RuntimeContext): Promise<GateResult> {
  refuseMisplaced(options);
  if (hasOutputFiles(options)) {
    await (await import('./outputs.js')).checkOutputOptions(options, context.host.platform);
  }
  return withoutPartialExport(await runGate(options, context), context.signal);
}
