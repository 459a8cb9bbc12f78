/** A topological order in which document order breaks ties. It is iterative, since chains can be very long. */
import TinyQueue from 'tinyqueue';
import type { ExpandedInstance } from './expanded-instance.js';

interface Ordering {
  /** Every step, those in cycles too. */
  order: ExpandedInstance[];
  /** In each, every step depends on the next, and the last on the first. */
  cycles: ExpandedInstance[][];
}

export function orderInstances(steps: ExpandedInstance[]): Ordering {
  if (steps.every((step) => step.dependsOn.every((other) => other.index < step.index))) {
    return { order: steps, cycles: [] };
  }
  const waits = steps.map((step) => step.dependsOn.length);
  const dependents = steps.map((): ExpandedInstance[] => []);
  for (const step of steps) for (const other of step.dependsOn) dependents[other.index]?.push(step);
  const ready = new TinyQueue(
    steps.filter((step) => step.dependsOn.length === 0),
    (a, b) => a.index - b.index,
  );
  const placed = new Set<ExpandedInstance>();
  const finder = new CycleFinder(steps, placed);
  const cycles: ExpandedInstance[][] = [];
  while (placed.size < steps.length) {
    const next = ready.pop();
    const batch = next === undefined ? finder.next() : [next];
    if (next === undefined) cycles.push(batch);
    for (const step of batch) placed.add(step);
    for (const dependent of batch.flatMap((step) => dependents[step.index] ?? [])) {
      const left = (waits[dependent.index] = (waits[dependent.index] ?? 0) - 1);
      if (left === 0 && !placed.has(dependent)) ready.push(dependent);
    }
  }
  return { order: [...placed], cycles };
}

/** When no step is ready, each unplaced one waits for another, so following the dependencies leads to a cycle. */
class CycleFinder {
  /** Kept between calls, as are the cursors, so that all the cycles together cost one pass. */
  readonly #path: ExpandedInstance[] = [];
  readonly #positions = new Map<ExpandedInstance, number>();
  readonly #cursors = new Map<ExpandedInstance[], number>();

  constructor(
    private readonly steps: ExpandedInstance[],
    private readonly placed: ReadonlySet<ExpandedInstance>,
  ) {}

  next(): ExpandedInstance[] {
    for (;;) {
      const last = this.#path.at(-1);
      if (last !== undefined && this.placed.has(last)) this.#path.pop();
      else {
        const step = this.#firstUnplaced(last?.dependsOn ?? this.steps);
        const position = this.#positions.get(step);
        if (position !== undefined) return this.#path.splice(position);
        this.#positions.set(step, this.#path.push(step) - 1);
      }
    }
  }

  #firstUnplaced(steps: ExpandedInstance[]): ExpandedInstance {
    let cursor = this.#cursors.get(steps) ?? 0;
    while (this.placed.has(steps[cursor] as ExpandedInstance)) cursor++;
    this.#cursors.set(steps, cursor);
    return steps[cursor] as ExpandedInstance;
  }
}
