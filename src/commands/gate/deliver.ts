/** Runs the gate for a caller that will write its output files. */
import { withoutPartialExport } from '../export.js';
import { runGate } from '../gate.js';
import type { Options } from '../../config/options.js';
import type { GateResult } from '../../report/outcome.js';
import type { RuntimeContext } from '../runtime-context.js';

export function hasOutputFiles({ reportFile, sarifFile, exportFile }: Options): boolean {
  return (reportFile ?? sarifFile ?? exportFile) !== undefined;
}

/** The output paths are checked first, and an export that failed gives no document. */
export async function runForOutput(options: Options, context: RuntimeContext): Promise<GateResult> {
  if (hasOutputFiles(options)) {
    await (await import('./outputs.js')).checkOutputOptions(options, context.host.platform);
  }
  return withoutPartialExport(await runGate(options, context), context.signal);
}
