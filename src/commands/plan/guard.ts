/** Compares what `apply` would do with a plan file. Its sentences name instances and properties, and quote no value. */
import { quotedList } from '../../engine/differences.js';
import { actionOf, changesMachine, type PlannedInstance } from '../../engine/plan.js';
import { readsRunTimeState } from '../../engine/planned.js';
import type { PlanGuard, PlanMoment } from '../../engine/request.js';
import { addressKey, type Address } from '../../evaluate/address.js';
import type { Outcome } from '../../report/outcome.js';
import { namedPart } from '../../report/redaction/named-keys.js';
import { SECRET } from '../../secrets/secret-matcher.js';
import { get, isKnown, keysOf, type Value } from '../../value/value.js';
import { canonicalText, type Side } from './canonical.js';
import { digester } from './digests.js';
import {
  readPlanFile,
  type PlanFile,
  type RecordedInstance,
  type RecordedProperty,
  type RecordedValue,
} from './format.js';

/** Throws a UsageError if the file is no whole plan. */
export async function openPlan(path: string, machine: Outcome['machine']): Promise<PlanGuard> {
  const guard = new FileGuard(readPlanFile(path));
  await guard.checkMachine(machine?.name ?? '', machine?.os ?? '');
  return guard;
}

function positionKey({ document, scope, type }: Address, position: readonly number[]): string {
  return JSON.stringify([document, position, [...scope, { type }].map((segment) => segment.type.toLowerCase())]);
}

class FileGuard implements PlanGuard {
  refusal?: string;
  /** The instances that may be changed, by the key of their address, its digest or their position. */
  readonly #planned = new Map<string, RecordedInstance>();
  readonly #hasAddressDigests: boolean;
  readonly #digestOf: (text: string) => Promise<string>;

  constructor(private readonly plan: PlanFile) {
    this.#digestOf = digester(plan.digests);
    for (const instance of plan.instances.filter(({ action }) => action !== 'none')) {
      const { address, addressDigest, position } = instance;
      this.#planned.set(addressDigest ?? (position ? positionKey(address, position) : addressKey(address)), instance);
    }
    this.#hasAddressDigests = plan.instances.some(({ addressDigest }) => addressDigest !== undefined);
  }

  async checkMachine(name: string, os: string): Promise<void> {
    const planned = this.plan.machine;
    const isNamed =
      planned.nameDigest === undefined
        ? planned.name.toLowerCase() === name.toLowerCase() || planned.name.includes(SECRET)
        : planned.nameDigest === (await this.#digestOf(name.toLowerCase()));
    // A plan without a machine comes from an empty selection, and allows no change anywhere.
    if ((isNamed && planned.os === os) || (planned.os === '' && this.#planned.size === 0)) return;
    this.refusal = `The plan was made for the machine '${planned.name}' (${planned.os}), but this is '${name}' (${os}). Nothing was changed. Make a plan on each machine, and apply it there.`;
  }

  async check(now: PlannedInstance, moment: PlanMoment): Promise<string[]> {
    if (now.action === 'none') return [];
    const planned = await this.#find(now);
    const properties = now.changes.map(({ property }) => property);
    const inProperties = properties.length > 0 ? ` in ${quotedList(properties)}` : '';
    const would = now.action === 'delete' ? 'would be deleted' : `would be set${inProperties}`;
    if (planned === undefined) {
      if (changesMachine(now)) return [`${would}, but the plan has no change to it`];
      const mayBeSet = now.found === 'nothing' && now.followsChange;
      return mayBeSet ? ['cannot be tested yet and may be set at its turn, but the plan has no change to it'] : [];
    }
    // What has become compliant is left alone, whatever its properties are now.
    if (now.action === 'undecided' && !now.followsChange) return [];
    if (
      planned.action !== 'may-change' &&
      planned.action !== actionOf(now.desired) &&
      isKnown(now.desired._exist ?? null)
    ) {
      return [
        `would be ${planned.action === 'set' ? 'deleted' : 'set'}, but the plan's action for it is ${planned.action}`,
      ];
    }

    const differences = await this.#compareDesired(planned, now, moment);
    const [was, is] = [planned.resourceVersion, now.resource?.version];
    if (was !== undefined && is !== undefined && was !== is) {
      differences.push(`would be set by version ${is} of its resource, but the plan has version ${was}`);
    }
    const isOpen = planned.untested === true || (moment === 'turn' && planned.followsChange === true);
    if (isOpen || !changesMachine(now)) return differences;
    if (planned.action === 'may-change') {
      return [...differences, `${would} already, but the plan allows that only as a result of an earlier change`];
    }
    return differences.concat(await this.#compareChanges(planned, now));
  }

  async #find({ address, position }: PlannedInstance): Promise<RecordedInstance | undefined> {
    const key = addressKey(address);
    const found = this.#planned.get(key) ?? this.#planned.get(positionKey(address, position));
    return found ?? (this.#hasAddressDigests ? this.#planned.get(await this.#digestOf(key)) : undefined);
  }

  async #compareDesired(planned: RecordedInstance, now: PlannedInstance, moment: PlanMoment): Promise<string[]> {
    const recorded = new Map(planned.properties?.map((one) => [one.property, one]));
    const differences: string[] = [];
    for (const property of new Set([...recorded.keys(), ...keysOf(now.desired)])) {
      const one = recorded.get(property);
      if (one === undefined) differences.push(`has the property '${property}', which the plan lacks`);
      else if (get(now.desired, property) === undefined) {
        differences.push(`lacks the property '${property}', which the plan has`);
      } else if (!(await this.#isAsPlanned(one, now, moment))) {
        differences.push(`has another desired value for '${property}' than the plan`);
      }
    }
    return differences;
  }

  async #isAsPlanned(recorded: RecordedProperty, now: PlannedInstance, moment: PlanMoment): Promise<boolean> {
    const [desired = null, written] = [get(now.desired, recorded.property), get(now.written, recorded.property)];
    const isAsWritten = (): Promise<boolean> => this.#isAsWritten(recorded, now);
    if (recorded.desired === undefined || recorded.desired.secret === true || !isKnown(desired)) return isAsWritten();
    if (await this.#matches(recorded.desired, desired, 'desired')) return true;
    // The preview could only project what an earlier change leaves. Once that change is made, the real state counts.
    const isProjected = moment === 'opening' && now.followsChange;
    const wasProjected = recorded.written !== undefined && readsRunTimeState(written);
    return wasProjected && !isProjected && isAsWritten();
  }

  /** Whether a value that cannot be compared still comes from the same expression and the same inputs. */
  async #isAsWritten({ property, written, inputs = [] }: RecordedProperty, now: PlannedInstance): Promise<boolean> {
    if (written === undefined) return true;
    const values = now.inputsOf(property);
    const results = await Promise.all([
      this.#matches(written, get(now.written, property), 'desired'),
      ...inputs
        .filter(({ call }) => values.has(call))
        .map(({ call, value }) => this.#matches(value, values.get(call), 'desired')),
    ]);
    return results.every(Boolean);
  }

  async #compareChanges({ changes = [] }: RecordedInstance, now: PlannedInstance): Promise<string[]> {
    const recorded = new Map(changes.map((change) => [change.property, change]));
    const differences: string[] = [];
    for (const { property, desired, actual } of now.changes) {
      const change = recorded.get(property);
      const named = actual === undefined ? undefined : namedPart(actual, desired);
      if (change === undefined) differences.push(`would also change in '${property}', which the plan does not`);
      else if (!(await this.#matches(change.previewed, named, 'previewed'))) {
        differences.push(`now holds neither the previewed value of '${property}' nor the desired one`);
      }
    }
    return differences;
  }

  async #matches(recorded: RecordedValue | undefined, value: Value | undefined, side: Side): Promise<boolean> {
    if (recorded?.secret === true) return true;
    if (recorded === undefined || value === undefined) return recorded === undefined && value === undefined;
    const text = canonicalText(value, side, recorded.without);
    if (recorded.digest === undefined) return text === canonicalText(recorded.value ?? null, side);
    return recorded.digest === (await this.#digestOf(text));
  }
}
