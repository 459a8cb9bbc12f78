/** Replays the single pass by which dsc orders a list, which is not a topological sort. */
import type { Plan } from '../../model/plan.js';
import type { Dependency, Step } from '../../model/step.js';
import { supports, type DscVersion } from '../../versions.js';

export type Mishap = 'misordered' | 'false-cycle' | 'namesake' | 'later-loop' | 'loop-needs-later';

export interface Replay {
  /** As far as dsc gets. */
  order: readonly Step[];
  /** The first dependency that it gets wrong. */
  failure?: { mishap: Mishap; step: Step; dependency: Dependency };
}

export function replayOrder({ steps, index }: Plan, version: DscVersion): Replay {
  // The look at what is already placed came with loops.
  const skipsPlaced = supports(version, 'instance.copy');
  const backward = steps.every((step) => step.declared.every(({ target }) => target.index < step.index));
  if (backward && skipsPlaced) return { order: steps };

  const positions = new Map<Step, number>();
  const place = (step: Step): unknown => positions.has(step) || positions.set(step, positions.size);
  const failed = (mishap: Mishap, step: Step, dependency: Dependency): Replay => ({
    order: [...positions.keys()],
    failure: { mishap, step, dependency },
  });
  const late = (step: Step): Dependency | undefined =>
    step.declared.find(({ target }) => (positions.get(target) ?? 0) > (positions.get(step) ?? 0));
  const firstOfType = new Map(steps.toReversed().map((step) => [step.instance.type.toLowerCase(), step]));

  for (const step of steps) {
    const before = positions.size;
    for (const dependency of step.declared) {
      const { target } = dependency;
      const { copy, name, type } = target.instance;
      if (skipsPlaced && positions.has(target)) continue;
      if (step.instance.copy !== undefined) {
        const found = copy === undefined && firstOfType.get(type.toLowerCase()) === target;
        if (!found) return failed('loop-needs-later', step, dependency);
      } else if (copy !== undefined) return failed('later-loop', step, dependency);
      else if (index.named(name) !== target) return failed('namesake', step, dependency);
      place(target);
    }
    const circular = positions.has(step) && positions.size === before ? late(step) : undefined;
    if (circular !== undefined) return failed('false-cycle', step, circular);
    place(step);
  }
  for (const step of steps) {
    const dependency = late(step);
    if (dependency !== undefined) return failed('misordered', step, dependency);
  }
  return { order: [...positions.keys()] };
}
