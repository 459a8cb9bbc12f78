/** Replays the single pass by which dsc orders a list, which is not a topological sort. */
import type { ScopeGraph } from '../../evaluate/scope-graph.js';
import { hasNameExpression, type Dependency, type ExpandedInstance } from '../../evaluate/expanded-instance.js';
import { supports, type DscVersion } from '../../dsc/versions.js';

export type OrderingError = 'misordered' | 'false-cycle' | 'namesake' | 'later-loop' | 'loop-needs-later';

export interface OrderingFailure {
  error: OrderingError;
  node: ExpandedInstance;
  dependency: Dependency;
}

export interface DscOrder {
  /** Where dsc fails, the replay goes on as if it had found the dependency, so that one failure hides no other. */
  order: readonly ExpandedInstance[];
  /** Each dependency that dsc cannot find, and the first that it puts in the wrong order or takes for a cycle. */
  failures: OrderingFailure[];
}

export function replayOrder({ instances, index }: ScopeGraph, version: DscVersion): DscOrder {
  // dsc has skipped dependencies that it has already ordered since the release that added loops.
  const skipsOrdered = supports(version, 'instance.copy');
  const backward = instances.every((node) => node.declared.every(({ target }) => target.index < node.index));
  if (backward && skipsOrdered) return { order: instances, failures: [] };

  const positions = new Map<ExpandedInstance, number>();
  const append = (node: ExpandedInstance): unknown => positions.has(node) || positions.set(node, positions.size);
  const failures: OrderingFailure[] = [];
  let chain: OrderingFailure | undefined;
  const late = (node: ExpandedInstance): Dependency | undefined =>
    node.declared.find(({ target }) => (positions.get(target) ?? 0) > (positions.get(node) ?? 0));
  const firstOfType = new Map(instances.toReversed().map((node) => [node.instance.type.toLowerCase(), node]));

  for (const node of instances) {
    const before = positions.size;
    for (const dependency of node.declared) {
      const { target } = dependency;
      const { copy, name, type } = target.instance;
      if (skipsOrdered && positions.has(target)) continue;
      if (node.instance.copy !== undefined) {
        const found = copy === undefined && firstOfType.get(type.toLowerCase()) === target;
        if (!found) failures.push({ error: 'loop-needs-later', node, dependency });
      } else if (copy !== undefined) failures.push({ error: 'later-loop', node, dependency });
      else if (hasFixedName(target) && index.named(name) !== target)
        failures.push({ error: 'namesake', node, dependency });
      append(target);
    }
    const circular = positions.has(node) && positions.size === before ? late(node) : undefined;
    if (circular !== undefined) chain ??= { error: 'false-cycle', node, dependency: circular };
    append(node);
  }
  for (const node of instances) {
    const dependency = late(node);
    if (dependency !== undefined) chain ??= { error: 'misordered', node, dependency };
  }
  return { order: [...positions.keys()], failures: chain === undefined ? failures : [...failures, chain] };
}

/** Whether an instance has a literal name. A dependency on a computed name has a finding of its own. */
function hasFixedName({ instance, context }: ExpandedInstance): boolean {
  return !hasNameExpression(instance, context);
}
