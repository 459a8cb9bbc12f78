/** Collects each difference and each failure once, with its machines. It keeps nothing else of a report. */
import type { Difference } from '../../engine/instance-result.js';
import type { FleetDifference, FleetFailure, FleetMachine } from '../../report/fleet/overview.js';
import type { ReportInstance } from '../../report/report.js';
import { equal } from '../../value/value.js';

/** A value such as a serial number differs on every machine, and nobody reads a thousand diffs of it. */
const MOST_VALUES = 10;

/** Machines get their final names only when all reports are read. One with several reports may be listed twice. */
type Unnamed<T> = Omit<T, 'machines' | 'values'> & { machines: FleetMachine[] };
type OpenDifference = Unnamed<FleetDifference> & { values: Unnamed<FleetDifference['values'][number]>[] };

export class Tally {
  readonly #differences = new Map<string, OpenDifference>();
  readonly #failures = new Map<string, Unnamed<FleetFailure>>();

  addDrift(machine: FleetMachine, instance: ReportInstance): void {
    if (instance.differences.length === 0) this.#differenceOf(instance, undefined).machines.push(machine);
    for (const difference of instance.differences) {
      const known = this.#differenceOf(instance, difference.property);
      known.machines.push(machine);
      addValues(known, difference, machine);
    }
  }

  addFailure(machine: FleetMachine, { file, line, message }: Omit<FleetFailure, 'machines'>): void {
    const key = `${file ?? ''}\0${message}`;
    const known = this.#failures.get(key);
    if (known === undefined) this.#failures.set(key, { message, file, line, machines: [machine] });
    else known.machines.push(machine);
  }

  differences(): FleetDifference[] {
    const all = Array.from(this.#differences.values(), (one) => ({ ...named(one), values: one.values.map(named) }));
    return all.sort(mostMachinesFirst);
  }

  failures(): FleetFailure[] {
    return Array.from(this.#failures.values(), named).sort(mostMachinesFirst);
  }

  /** The line is no part of the key, since machines may have run different commits. */
  #differenceOf({ file, line, scope, name, type }: ReportInstance, property: string | undefined): OpenDifference {
    const key = [file, type, name, property, ...scope].join('\0');
    let known = this.#differences.get(key);
    if (known === undefined) {
      this.#differences.set(key, (known = { file, line, scope, name, type, property, machines: [], values: [] }));
    }
    return known;
  }
}

function addValues(known: OpenDifference, { desired, actual }: Difference, machine: FleetMachine): void {
  const same = known.values.find((values) => equal(values.actual, actual) && equal(values.desired, desired));
  if (same !== undefined) same.machines.push(machine);
  else if (known.values.length < MOST_VALUES) known.values.push({ desired, actual, machines: [machine] });
  else known.moreValues = true;
}

function named<T extends { machines: FleetMachine[] }>(entry: T): Omit<T, 'machines'> & { machines: string[] } {
  return { ...entry, machines: Array.from(new Set(entry.machines), ({ name }) => name) };
}

function mostMachinesFirst(a: { machines: string[] }, b: { machines: string[] }): number {
  return b.machines.length - a.machines.length;
}
