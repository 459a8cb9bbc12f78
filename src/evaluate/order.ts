/** A topological order in which document order breaks ties. It is iterative, since chains can be very long. */
import TinyQueue from 'tinyqueue';
import type { ExpandedInstance } from './expanded-instance.js';

interface Ordering {
  /** Every instance, those in cycles too. */
  order: ExpandedInstance[];
  /** In each cycle, every instance depends on the next, and the last on the first. */
  cycles: ExpandedInstance[][];
}

export function orderInstances(instances: ExpandedInstance[]): Ordering {
  if (instances.every((expanded) => expanded.dependsOn.every((other) => other.index < expanded.index))) {
    return { order: instances, cycles: [] };
  }
  const waits = instances.map((expanded) => expanded.dependsOn.length);
  const dependents = instances.map((): ExpandedInstance[] => []);
  for (const expanded of instances) for (const other of expanded.dependsOn) dependents[other.index]?.push(expanded);
  const ready = new TinyQueue(
    instances.filter((expanded) => expanded.dependsOn.length === 0),
    (a, b) => a.index - b.index,
  );
  const placed = new Set<ExpandedInstance>();
  const finder = new CycleFinder(instances, placed);
  const cycles: ExpandedInstance[][] = [];
  while (placed.size < instances.length) {
    const next = ready.pop();
    const batch = next === undefined ? finder.next() : [next];
    if (next === undefined) cycles.push(batch);
    for (const expanded of batch) placed.add(expanded);
    for (const dependent of batch.flatMap((expanded) => dependents[expanded.index] ?? [])) {
      const left = (waits[dependent.index] = (waits[dependent.index] ?? 0) - 1);
      if (left === 0 && !placed.has(dependent)) ready.push(dependent);
    }
  }
  return { order: [...placed], cycles };
}

/** When no instance is ready, each unplaced one waits for another, so following the dependencies leads to a cycle. */
class CycleFinder {
  /**
   * The path followed so far. It is kept between calls, as are the cursors, so that all the cycles together cost one
   * pass.
   */
  readonly #path: ExpandedInstance[] = [];
  readonly #positions = new Map<ExpandedInstance, number>();
  readonly #cursors = new Map<ExpandedInstance[], number>();

  constructor(
    private readonly instances: ExpandedInstance[],
    private readonly placed: ReadonlySet<ExpandedInstance>,
  ) {}

  next(): ExpandedInstance[] {
    for (;;) {
      const last = this.#path.at(-1);
      if (last !== undefined && this.placed.has(last)) this.#path.pop();
      else {
        const expanded = this.#firstUnplaced(last?.dependsOn ?? this.instances);
        const position = this.#positions.get(expanded);
        if (position !== undefined) return this.#path.splice(position);
        this.#positions.set(expanded, this.#path.push(expanded) - 1);
      }
    }
  }

  #firstUnplaced(instances: ExpandedInstance[]): ExpandedInstance {
    let cursor = this.#cursors.get(instances) ?? 0;
    while (this.placed.has(instances[cursor] as ExpandedInstance)) cursor++;
    this.#cursors.set(instances, cursor);
    return instances[cursor] as ExpandedInstance;
  }
}
