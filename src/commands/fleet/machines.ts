/** Decides which reports are of one machine, and what each machine is called. */
import type { FleetMachine } from '../../report/fleet/overview.js';
import type { Report } from '../../report/report.js';

export function newMachine(name: string, status: FleetMachine['status']): FleetMachine {
  return { name, status, modes: [], environments: [], commits: [], instances: {}, restarts: [], reports: [] };
}

export class Machines {
  readonly #byKey = new Map<string, FleetMachine>();
  /** Every name and label that has reported, in lower case, since host names ignore case. */
  readonly #reported = new Set<string>();

  /** The machine that a report is of. */
  of({ machine, label }: Report, file: string): FleetMachine {
    // A hosted runner is made for one job, whatever its name. A name that was withheld may stand for any machine.
    const isAnonymous = machine !== undefined && (machine.hosted || /<[^<>]+>/.test(machine.name));
    const host = isAnonymous ? undefined : machine?.name;
    const name = host ?? label ?? machine?.name ?? file;
    const key = JSON.stringify(isAnonymous ? [file] : [name.toLowerCase(), (label ?? name).toLowerCase()]);
    for (const known of [machine?.name, label]) if (known !== undefined) this.#reported.add(known.toLowerCase());
    let found = this.#byKey.get(key);
    if (found === undefined) this.#byKey.set(key, (found = newMachine(name, 'compliant')));
    found.host ??= host;
    found.label ??= label;
    return found;
  }

  hasReported(name: string): boolean {
    return this.#reported.has(name.toLowerCase());
  }

  /** All the machines. Those that share a name get their label added to it or, failing that, their report's path. */
  withDistinctNames(): FleetMachine[] {
    const machines = [...this.#byKey.values()];
    const suffixes = [
      ({ name, label }: FleetMachine) => (label === name ? undefined : label),
      ({ reports }: FleetMachine) => reports[0],
    ];
    for (const suffixOf of suffixes) {
      const uses = new Map<string, number>();
      for (const { name } of machines) uses.set(name, (uses.get(name) ?? 0) + 1);
      for (const machine of machines) {
        const suffix = suffixOf(machine);
        if (uses.get(machine.name) !== 1 && suffix !== undefined) machine.name += ` (${suffix})`;
      }
    }
    return machines;
  }
}

/** The names in the option `expect`: separated by commas or lines, or a JSON array as a job matrix takes it. */
export function expectedNames(text: string): string[] {
  const names = text
    .trim()
    .replace(/^\[([^]*)\]$/, '$1')
    .split(/[,\r\n]/)
    .map((name) => name.trim().replace(/^(["'])(.*)\1$/, '$2'))
    .filter((name) => name !== '');
  return [...new Map(names.map((name) => [name.toLowerCase(), name])).values()];
}
