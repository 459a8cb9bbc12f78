/** What the options `plan-file` and `only` add to the engine's request. */
import type { Options } from '../../config/options.js';
import type { RunRequest } from '../../engine/request.js';
import { describeMachine } from '../gate/run.js';
import type { RuntimeContext } from '../runtime-context.js';

type Limits = Pick<RunRequest, 'only' | 'hasPlanFile' | 'guard'>;

export async function limitsOf(options: Options, context: RuntimeContext): Promise<Limits> {
  const { only, planFile, mode } = options;
  const limits = { only, hasPlanFile: planFile !== undefined };
  if (planFile === undefined || mode !== 'apply') return limits;
  const { openPlan } = await import('./guard.js');
  return { ...limits, guard: await openPlan(planFile, describeMachine(options, context)) };
}
