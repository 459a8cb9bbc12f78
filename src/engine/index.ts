/** The engine's entry point: runs validated documents on the chosen back end. */
import type { Options } from '../config/options.js';
import { openEmbeddedBackend } from './backends/embedded/backend.js';
import { recoveryOf } from './recovery/recovery.js';
import type { RunRequest, RunResult } from './request.js';
import { runOnBackend } from './run.js';

export async function runEngine(request: RunRequest, engine: Options['engine']): Promise<RunResult> {
  if (engine !== 'dsc') return runOnBackend(request, openEmbeddedBackend(request));
  const { openDscBackend } = await import('./backends/dsc/backend.js');
  const backend = await openDscBackend(request);
  if (typeof backend !== 'string') return runOnBackend(request, recoveryOf(request)?.adapt(backend) ?? backend);
  const rule = request.signal.aborted ? 'interrupted' : 'run-refused';
  return { findings: [{ rule, pointer: '', message: backend }], instances: [], outputs: [] };
}
