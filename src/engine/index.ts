/** The engine's entry point: runs validated documents on the chosen back end. */
import type { Options } from '../config/options.js';
import type { RunRequest, RunResult } from './request.js';
import { schedule } from './run.js';

export async function runEngine(request: RunRequest, engine: Options['engine']): Promise<RunResult> {
  return engine === 'dsc' ? (await import('./backends/dsc/run.js')).runWithDsc(request) : schedule(request);
}
