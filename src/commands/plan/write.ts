/** Makes the plan file of a `what-if`. It shows no more than the published report, and has digests for the rest. */
import type { InstanceResult } from '../../engine/instance-result.js';
import type { PlannedInstance } from '../../engine/plan.js';
import { readsRunTimeState } from '../../engine/planned.js';
import { addressKey, type Address, type AddressSegment } from '../../evaluate/address.js';
import type { GateResult } from '../../report/outcome.js';
import { namedPart } from '../../report/redaction/named-keys.js';
import { redactorOf, type Redactor } from '../../report/redaction/redactor.js';
import { SECRET } from '../../secrets/secret-matcher.js';
import { looksSecret } from '../../secrets/secret-names.js';
import { findSecretPatterns } from '../../secrets/secret-patterns.js';
import { stringifyJson } from '../../value/json.js';
import { entriesOf, equal, get, isKnown, objectOf, type Value } from '../../value/value.js';
import { canonicalText, secretParts, type Side } from './canonical.js';
import { digester, newDigestSettings } from './digests.js';
import type { PlanFile, RecordedInstance, RecordedProperty, RecordedValue } from './format.js';
import { PLAN_FORMAT } from './marker.js';

/** A selection that `changed-only` or `shard` emptied ran nowhere, and its plan allows nothing. */
const NO_MACHINE = { name: '', os: '' };

/** Undefined for a `what-if` that failed, or that has an error which `fail-on: never` let pass. */
export async function renderPlan(run: GateResult): Promise<string | undefined> {
  const { verdict, instances, files, machine = NO_MACHINE } = run.outcome;
  const isIncomplete =
    instances.some(({ status }) => status === 'failed') ||
    (!run.outcome.valid && files.some((file) => file.run === false));
  if (verdict === 'failed' || isIncomplete) return undefined;
  return `${stringifyJson(await new PlanWriter(run).write(machine), '  ')}\n`;
}

class PlanWriter {
  readonly #redactor: Redactor;
  /** The digests are computed last, since their number decides their cost. */
  readonly #pending: { text: string; store: (digest: string) => void }[] = [];

  constructor(private readonly run: GateResult) {
    this.#redactor = redactorOf(run);
  }

  async write({ name, os }: typeof NO_MACHINE): Promise<PlanFile> {
    const { plan, instances: results } = this.run.outcome;
    const byAddress = new Map(results.map((result) => [result.address, result]));
    const instances = (plan?.entries ?? []).map((entry) =>
      this.#instance(entry, byAddress.get(entry.address) as InstanceResult),
    );
    const machine: PlanFile['machine'] = { name: this.#redactor.text(name, 'published'), os };
    if (machine.name !== name && !this.#holdsSecret(name)) {
      this.#pending.push({ text: name.toLowerCase(), store: (digest) => (machine.nameDigest = digest) });
    }
    const digests = newDigestSettings(new Set(this.#pending.map(({ text }) => text)).size);
    const digestOf = digester(digests);
    await Promise.all(this.#pending.map(async ({ text, store }) => store(await digestOf(text))));
    return { format: PLAN_FORMAT, version: 1, machine, digests, instances };
  }

  #instance(entry: PlannedInstance, result: InstanceResult): RecordedInstance {
    const { address, followsChange, found } = entry;
    const undecided = followsChange ? 'may-change' : 'none';
    const recorded: RecordedInstance = {
      address: this.#address(address),
      action: entry.action === 'undecided' ? undecided : entry.action,
      untested: found === 'nothing' || undefined,
      resourceVersion: entry.resource?.version,
    };
    if (recorded.action === 'none') return recorded;

    const key = addressKey(address);
    if (addressKey(recorded.address) !== key) {
      if (
        [address.document, ...[...address.scope, address].map(({ name }) => name)].some((text) =>
          this.#holdsSecret(text),
        )
      )
        recorded.position = entry.position;
      else this.#pending.push({ text: key, store: (digest) => (recorded.addressDigest = digest) });
    }
    const desiredState = objectOf(entriesOf(entry.desired).filter(([, value]) => isKnown(value)));
    const instance = { ...result, desiredState, taints: entry.taints };
    recorded.followsChange = followsChange || undefined;
    recorded.changes = entry.changes.map(({ property, desired, actual }) => {
      const shown = this.#redactor.difference({ property, desired, actual }, instance, 'published');
      if (actual === undefined) return { property: shown.property };
      const previewed = this.#value(
        property,
        namedPart(actual, desired),
        shown.actual,
        'previewed',
        instance.actualState,
      );
      return { property: shown.property, previewed };
    });
    recorded.properties = entriesOf(entry.desired).map(([property]) => this.#property(property, entry, instance));
    return recorded;
  }

  #address(address: Address): Address {
    const segment = ({ type, name, occurrence }: AddressSegment): AddressSegment => ({
      type: this.#redactor.identifier(type),
      name: this.#redactor.text(name, 'published'),
      occurrence,
    });
    const document = this.#redactor.identifier(address.document);
    return { document, scope: address.scope.map(segment), ...segment(address) };
  }

  #holdsSecret(text: string): boolean {
    return (
      this.#isKnownSecret(text) ||
      findSecretPatterns(text).length > 0 ||
      this.#redactor.text(text, 'log').includes(SECRET)
    );
  }

  /** Also true where the redactor shows another placeholder, as it does for a supplied text with a secret in it. */
  #isKnownSecret(text: string): boolean {
    return this.run.sensitive.all.get(text)?.secret === true || this.#redactor.texts.holdsSecret(text);
  }

  #property(property: string, entry: PlannedInstance, instance: InstanceResult): RecordedProperty {
    const desired = get(instance.desiredState, property);
    const shown = this.#redactor.difference({ property, desired }, instance, 'published');
    const recorded: RecordedProperty = { property: shown.property };
    if (desired !== undefined)
      recorded.desired = this.#value(property, desired, shown.desired, 'desired', instance.desiredState);

    const written = get(entry.written, property);
    const taint = entry.taints?.get(property);
    // Under a property that the schema marks as secret, the document's own text may be the secret.
    const isFromSecret = taint?.secret === true && !taint.source.startsWith('property ');
    const isLate = desired === undefined || (entry.followsChange && readsRunTimeState(written));
    if (written !== undefined && (isFromSecret || (isLate && taint?.secret !== true))) {
      recorded.written = this.#value(property, written, undefined, 'desired', entry.written);
      // What a property with a secret's name is made from may be a secret too, whatever its own type.
      const inputs = recorded.written.secret === true || recorded.written.without ? [] : entry.inputsOf(property);
      recorded.inputs = Array.from(inputs, ([call, value]) => ({
        call: this.#redactor.identifier(call),
        value: this.#value(call.split("'")[1] ?? '', value, undefined, 'desired'),
      }));
    }
    return recorded;
  }

  /** `published` is the value as the report shows it, and `holder` is the object that has it under `property`. */
  #value(property: string, value: Value, published: Value | undefined, side: Side, holder?: Value): RecordedValue {
    if (published === SECRET) return { secret: true };
    const logged = looksSecret(property, value, holder) ? SECRET : this.#redactor.value(value, 'log');
    if (logged === SECRET) return { secret: true };
    const without = secretParts(value, logged, (text) => this.#isKnownSecret(text));
    if (without.length === 0 && equal(published, value)) return { value };
    const recorded: RecordedValue =
      without.length > 0 ? { without } : { value: side === 'desired' ? published : undefined };
    this.#pending.push({ text: canonicalText(value, side, without), store: (digest) => (recorded.digest = digest) });
    return recorded;
  }
}
