/** The one redactor of a run. It withholds values by where they are and by their text, for either view. */
import type { Difference, InstanceResult, OutputResult } from '../../engine/instance-result.js';
import { followsSecretFlag, holdsText, textOf } from '../../secrets/literals.js';
import type { SensitiveTexts } from '../../secrets/redact.js';
import { comparedWith, isDistinctive, placeholderOf, SECRET, replaceMatches } from '../../secrets/secret-matcher.js';
import { isSecretTextName, looksSecret } from '../../secrets/secret-names.js';
import type { Taint, View } from '../../secrets/sensitive.js';
import {
  entriesOf,
  equal,
  get,
  isObject,
  isSecure,
  objectOf,
  set,
  type Value,
  type ValueObject,
} from '../../value/value.js';
import type { GateResult } from '../outcome.js';
import { MachineText } from './machine-text.js';
import { changedPart, namedPart, UNNAMED, UNNAMED_NEW } from './named-keys.js';
import { WithheldTexts } from './withheld-texts.js';

const redactors = new WeakMap<GateResult, Redactor>();

export function redactorOf(run: GateResult): Redactor {
  let redactor = redactors.get(run);
  if (redactor === undefined) redactors.set(run, (redactor = new Redactor(run)));
  return redactor;
}

export class Redactor {
  readonly texts: SensitiveTexts;
  /** Secrets that were recognised by their key or wrapper, however short. */
  readonly literals: ReadonlySet<string>;
  readonly #withheld: WithheldTexts;
  readonly #machine: MachineText;
  /** Redacted texts are cached, since findings, diffs and states repeat the same values and keys. */
  readonly #shown: Record<View, Map<string, string>> = { log: new Map(), published: new Map() };
  readonly #identifiers = new Map<string, string>();

  constructor(run: GateResult) {
    this.#withheld = new WithheldTexts(run);
    this.texts = this.#withheld.known;
    this.literals = this.#withheld.literals;
    this.#machine = new MachineText(run, (text) => this.#withheld.find(text, 'log'));
  }

  /** Redacts a name, a key or a string value. */
  text(text: string, view: View): string {
    let shown = this.#shown[view].get(text);
    if (shown === undefined)
      this.#shown[view].set(text, (shown = replaceMatches(text, this.#withheld.find(text, view))));
    return shown;
  }

  /** Redacts what the repository spells out: a path, a type or the name of a property. */
  identifier(text: string): string {
    let shown = this.#identifiers.get(text);
    if (shown === undefined) this.#identifiers.set(text, (shown = this.texts.identifier(text)));
    return shown;
  }

  /** The names of the environment variables whose withheld values are in a string or a number. */
  variablesIn(value: Value): string[] {
    return this.#withheld.variablesIn(textOf(value) ?? '');
  }

  /** Redacts a message, ours or a resource's. */
  prose(text: string, view: View): string {
    return replaceMatches(text, this.#withheld.findInProse(text, view).concat(this.#machine.findInProse(text, view)));
  }

  output({ name, value, taint }: OutputResult, view: View): Value {
    return this.#member(name, this.#machine.derived(value, view), undefined, view, taint);
  }

  /** Redacts a value. A value that holds nothing to withhold is returned equal. */
  value(value: Value, view: View, taint?: Taint): Value {
    if (taint?.secret === true || isSecure(value)) return SECRET;
    if (taint !== undefined && view === 'published' && holdsText(value)) return placeholderOf(taint);
    if (Array.isArray(value))
      return value.map((item, i) => (followsSecretFlag(value, i) ? SECRET : this.value(item, view)));
    if (isObject(value)) {
      const rename = (key: string): string => this.text(key, view);
      return mapMembers(value, rename, (key, member) => this.#member(key, member, value, view));
    }
    const text = textOf(value);
    if (text === undefined) return value;
    // A number may be a supplied string that `int()` has read, but a small one equals such a string by chance.
    const shown = this.text(text, typeof value === 'string' || isDistinctive(text) ? view : 'log');
    return shown === text ? value : shown;
  }

  #member(key: string, value: Value, holder: Value | undefined, view: View, taint?: Taint): Value {
    const isPlaceholder = value === UNNAMED || value === UNNAMED_NEW;
    return !isPlaceholder && looksSecret(key, value, holder) ? SECRET : this.value(value, view, taint);
  }

  /** Redacts a top-level property's name, which the document spells out unless only the resource knows it. */
  property(name: string, instance: InstanceResult, view: View): string {
    return get(instance.desiredState, name) === undefined ? this.text(name, view) : this.identifier(name);
  }

  /** Redacts an instance's state. Only the log view has the keys that the document does not name. */
  state(state: Value, instance: InstanceResult, view: View): Value | undefined {
    if (!isObject(state) || isSecure(state)) return view === 'log' ? this.value(state, view) : undefined;
    const unique = uniqueNames();
    const shown: ValueObject = {};
    for (const [key, member] of entriesOf(state)) {
      const desired = get(instance.desiredState, key);
      if (view === 'published' && desired === undefined) continue;
      const named = view === 'log' ? member : namedPart(member, desired);
      set(shown, unique(this.property(key, instance, view)), this.#actual(key, named, desired, instance, view, view));
    }
    return shown;
  }

  /**
   * Redacts both sides of a difference. `linesView` is the view for the lines that only the machine has, if it differs
   * from `view`.
   */
  difference(difference: Difference, instance: InstanceResult, view: View, linesView = view): Difference {
    const { property, desired, actual, after } = difference;
    const written = instance.desiredState === undefined ? desired : get(instance.desiredState, property);
    // A resource's what-if may name any property, so values that the document lacks are withheld. `_exist` is harmless.
    const named = (side: Value, other?: Value, placeholder = UNNAMED): Value => {
      if (written === undefined) return property === '_exist' ? side : placeholder;
      return after === undefined ? namedPart(side, written) : changedPart(side, other, written, placeholder);
    };
    const returned = (side: Value): Value => this.#actual(property, side, written, instance, view, linesView);
    const shown: Difference = { property: this.property(property, instance, view) };
    if (desired !== undefined) {
      const value = this.#machine.derived(named(desired, desired), linesView);
      shown.desired = this.#member(property, value, instance.desiredState, view, instance.taints?.get(property));
    }
    if (actual !== undefined) shown.actual = returned(named(actual, after?.value));
    if (after?.value !== undefined) {
      const isAsDesired = equal(after.value, desired);
      shown.after = { value: isAsDesired ? shown.desired : returned(named(after.value, actual, UNNAMED_NEW)) };
      // A tainted value is one placeholder, and the new value comes from the same source as the desired one.
      if (typeof shown.desired === 'string' && view === 'published' && instance.taints?.has(property) === true) {
        shown.after.value = shown.desired;
      }
    } else if (after !== undefined) shown.after = {};
    // Without a placeholder, a difference that lies wholly in what was left out would show two equal sides.
    const isPruned = after === undefined && !equal(actual, named(actual ?? null));
    if (isPruned && isObject(shown.actual) && equal(shown.desired, shown.actual)) set(shown.actual, '…', UNNAMED);
    return shown;
  }

  /** Redacts an actual value. If the desired value is withheld, so is this one, which is the same or its predecessor. */
  #actual(
    key: string,
    actual: Value,
    desired: Value | undefined,
    instance: InstanceResult,
    view: View,
    linesView: View,
  ): Value {
    const { taints, desiredState, actualState } = instance;
    if (desired !== undefined && this.#holdsSecret(desired)) return SECRET;
    if (looksSecret(key, actual, actualState)) return SECRET;
    const taint = taints?.get(key);
    const lines = this.#machine.actual(key, actual, desired, instance, linesView);
    return this.#member(key, this.#machine.derived(lines, linesView), desiredState, view, taint && comparedWith(taint));
  }

  /**
   * Whether the value holds a secret under an ordinary key, so that the actual value's secret cannot be found by its
   * key.
   */
  #holdsSecret(value: Value): boolean {
    if (typeof value === 'string') return this.texts.holdsSecret(value);
    if (Array.isArray(value)) return value.some((item) => this.#holdsSecret(item));
    if (!isObject(value)) return false;
    const isUnmarked = (key: string, member: Value): boolean =>
      !isSecretTextName(key) && !looksSecret(key, member, value);
    return (
      isSecure(value) || entriesOf(value).some(([key, member]) => isUnmarked(key, member) && this.#holdsSecret(member))
    );
  }
}

/** Returns a function that numbers repeated names, since redaction can make different names the same. */
export function uniqueNames(separator = ' '): (name: string) => string {
  const uses = new Map<string, number>();
  return (name) => {
    let unique = name;
    while (uses.has(unique)) {
      const count = (uses.get(name) ?? 0) + 1;
      uses.set(name, count);
      unique = `${name}${separator}${count}`;
    }
    uses.set(unique, 1);
    return unique;
  };
}

export function mapMembers(
  object: ValueObject,
  rename: (key: string) => string,
  show: (key: string, member: Value) => Value,
): ValueObject {
  const unique = uniqueNames();
  return objectOf(entriesOf(object).map(([key, member]) => [unique(rename(key)), show(key, member)]));
}
