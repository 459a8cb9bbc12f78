/** Replays the single pass by which dsc orders a list, which is not a topological sort. */
import type { ScopeGraph } from '../../evaluate/scope-graph.js';
import { hasNameExpression, type Dependency, type ExpandedInstance } from '../../evaluate/expanded-instance.js';
import { supports, type DscVersion } from '../../dsc/versions.js';

export type OrderingError = 'misordered' | 'false-cycle' | 'namesake' | 'later-loop' | 'loop-needs-later';

export interface OrderingFailure {
  error: OrderingError;
  step: ExpandedInstance;
  dependency: Dependency;
}

export interface DscOrder {
  /** Where dsc fails, the replay goes on as if it had found the dependency, so that one failure hides no other. */
  order: readonly ExpandedInstance[];
  /** Each dependency that dsc cannot find, and the first that it puts in the wrong order or takes for a cycle. */
  failures: OrderingFailure[];
}

export function replayOrder({ steps, index }: ScopeGraph, version: DscVersion): DscOrder {
  // dsc has skipped dependencies that it has already ordered since the release that added loops.
  const skipsPlaced = supports(version, 'instance.copy');
  const backward = steps.every((step) => step.declared.every(({ target }) => target.index < step.index));
  if (backward && skipsPlaced) return { order: steps, failures: [] };

  const positions = new Map<ExpandedInstance, number>();
  const place = (step: ExpandedInstance): unknown => positions.has(step) || positions.set(step, positions.size);
  const failures: OrderingFailure[] = [];
  let chain: OrderingFailure | undefined;
  const late = (step: ExpandedInstance): Dependency | undefined =>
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
        if (!found) failures.push({ error: 'loop-needs-later', step, dependency });
      } else if (copy !== undefined) failures.push({ error: 'later-loop', step, dependency });
      else if (hasFixedName(target) && index.named(name) !== target)
        failures.push({ error: 'namesake', step, dependency });
      place(target);
    }
    const circular = positions.has(step) && positions.size === before ? late(step) : undefined;
    if (circular !== undefined) chain ??= { error: 'false-cycle', step, dependency: circular };
    place(step);
  }
  for (const step of steps) {
    const dependency = late(step);
    if (dependency !== undefined) chain ??= { error: 'misordered', step, dependency };
  }
  return { order: [...positions.keys()], failures: chain === undefined ? failures : [...failures, chain] };
}

/** Whether an instance has a literal name. A dependency on a computed name has a finding of its own. */
function hasFixedName({ instance, context }: ExpandedInstance): boolean {
  return !hasNameExpression(instance, context);
}
