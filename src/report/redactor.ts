/** The one redactor of a run. It withholds values by where they are and by their text, for either view. */
import type { Difference, GateResult, InstanceOutcome } from '../outcome.js';
import { isSecretName } from '../schema/secret-names.js';
import type { Taint } from '../sensitive.js';
import { entriesOf, equal, get, isObject, isSecure, objectOf, set, type Value } from '../source/value.js';
import type { ValueObject } from '../source/value.js';
import { forEachLiteral, forEachText, textOf } from './literals.js';
import { isDistinctive, Needles, placeholderOf, SECRET, withoutHits } from './needles.js';
import { textsOf, type SensitiveTexts } from './redact.js';
import type { View } from './report.js';

const UNNAMED = '<not named in the document>';
const FOUND_SECRET: Taint = { secret: true, source: 'secret' };

const redactors = new WeakMap<GateResult, Redactor>();

export function redactorOf(run: GateResult): Redactor {
  let redactor = redactors.get(run);
  if (redactor === undefined) redactors.set(run, (redactor = new Redactor(run)));
  return redactor;
}

export class Redactor {
  readonly texts: SensitiveTexts;
  /** Secrets that were told by their place, however short. */
  readonly literals = new Set<string>();
  /** Texts that are withheld from sentences only, since another value that equals one gives nothing away. */
  readonly #inProse: Record<View, Needles> = { log: new Needles(), published: new Needles() };
  /** A value is asked for by its finding, its diff and its state, and a key by every instance of its type. */
  readonly #shown: Record<View, Map<string, string>> = { log: new Map(), published: new Map() };
  readonly #identifiers = new Map<string, string>();

  constructor(run: GateResult) {
    const { instances, findings, outputs, exported } = run.outcome;
    this.texts = textsOf(run.sensitive);
    for (const instance of instances) this.#learnFrom(instance);
    for (const { name, value, taint } of outputs) {
      (taint?.secret === true || isSecretName(name) ? forEachText : forEachLiteral)(value, this.#learnSecret);
    }
    forEachLiteral(exported ?? null, this.#learnSecret);
    for (const file of new Set([...findings, ...instances].map(({ file }) => file))) {
      if (file !== undefined) forEachLiteral(run.source(file)?.value ?? null, this.#learnSecret);
    }
  }

  readonly #learnSecret = (text: string): void => {
    if (this.literals.has(text)) return;
    this.literals.add(text);
    if (isDistinctive(text)) this.texts.add(text, FOUND_SECRET);
    else this.#inProse.log.addQuoted(text, FOUND_SECRET);
  };

  /** A resource may repeat in a message what is withheld from its state. */
  #learnFrom({ desiredState, actualState, beforeState, differences, taints }: InstanceOutcome): void {
    const sides = differences.flatMap(({ property, desired = null, actual = null }) => [
      objectOf([[property, desired]]),
      objectOf([[property, actual]]),
    ]);
    const states = [desiredState, actualState, beforeState, ...sides];
    for (const state of states) forEachLiteral(state ?? null, this.#learnSecret);
    for (const [property, taint] of taints ?? []) {
      // The tainted parts of the desired value are known already, and its other parts are in the repository.
      const known = new Set<string>();
      forEachText(get(desiredState, property) ?? null, (text) => known.add(text));
      const values = states.map((state) => get(state, property) ?? null);
      forEachText(taint.secret ? values : values.filter(holdsText), (text) => {
        if (known.has(text)) return;
        if (taint.secret) this.#learnSecret(text);
        else if (isDistinctive(text)) this.#inProse.published.add(text, comparedWith(taint));
      });
    }
  }

  /** A name, a key or a string value. */
  text(text: string, view: View): string {
    let shown = this.#shown[view].get(text);
    if (shown === undefined) this.#shown[view].set(text, (shown = withoutHits(text, this.texts.find(text, view))));
    return shown;
  }

  /** A path, a type or the name of a property: what the repository spells out. */
  identifier(text: string): string {
    let shown = this.#identifiers.get(text);
    if (shown === undefined) this.#identifiers.set(text, (shown = this.texts.identifier(text)));
    return shown;
  }

  /** A sentence, ours or a resource's. */
  prose(text: string, view: View): string {
    const { log, published } = this.#inProse;
    return withoutHits(
      text,
      this.texts.find(text, view).concat(log.find(text), view === 'log' ? [] : published.find(text)),
    );
  }

  /** Whatever holds nothing to withhold comes back equal. */
  value(value: Value, view: View, taint?: Taint): Value {
    if (taint?.secret === true || isSecure(value)) return SECRET;
    if (taint !== undefined && view === 'published' && holdsText(value)) return placeholderOf(taint);
    if (Array.isArray(value)) return value.map((item) => this.value(item, view));
    if (isObject(value)) {
      const rename = (key: string): string => this.text(key, view);
      return mapMembers(value, rename, (key, member) => this.#member(key, member, view));
    }
    const text = textOf(value);
    if (text === undefined) return value;
    // A number may be a supplied string that `int()` has read, but a small one equals such a string by chance.
    const shown = this.text(text, typeof value === 'string' || isDistinctive(text) ? view : 'log');
    return shown === text ? value : shown;
  }

  #member(key: string, value: Value, view: View, taint?: Taint): Value {
    return looksSecret(key, value) ? SECRET : this.value(value, view, taint);
  }

  /** A top-level property's name, which the document spells out unless only the resource knows it. */
  property(name: string, instance: InstanceOutcome, view: View): string {
    return get(instance.desiredState, name) === undefined ? this.text(name, view) : this.identifier(name);
  }

  /** Only the log view, which reaches the reader as JSON on request, has the keys that the document does not name. */
  state(state: Value, instance: InstanceOutcome, view: View): Value | undefined {
    if (!isObject(state) || isSecure(state)) return view === 'log' ? this.value(state, view) : undefined;
    const unique = uniqueNames();
    const shown: ValueObject = {};
    for (const [key, member] of entriesOf(state)) {
      const desired = get(instance.desiredState, key);
      if (view === 'published' && desired === undefined) continue;
      const named = view === 'log' ? member : namedPart(member, desired);
      set(shown, unique(this.property(key, instance, view)), this.#actual(key, named, desired, instance, view));
    }
    return shown;
  }

  difference({ property, desired, actual }: Difference, instance: InstanceOutcome, view: View): Difference {
    const written = instance.desiredState === undefined ? desired : get(instance.desiredState, property);
    const taint = instance.taints?.get(property);
    // A native preview may name any property. Whether the thing exists gives nothing away.
    const named = (side: Value): Value =>
      written === undefined && property !== '_exist' ? UNNAMED : namedPart(side, written);
    const shown: Difference = { property: this.property(property, instance, view) };
    if (desired !== undefined) shown.desired = this.#member(property, named(desired), view, taint);
    if (actual !== undefined) shown.actual = this.#actual(property, named(actual), written, instance, view);
    // Without this, a difference that lies wholly in what was left out would show two equal sides.
    if (isObject(shown.actual) && equal(shown.desired, shown.actual) && !equal(actual, named(actual ?? null))) {
      set(shown.actual, '…', UNNAMED);
    }
    return shown;
  }

  /** What a withheld value is compared with is withheld too: it is that value's last one, or the same. */
  #actual(key: string, actual: Value, desired: Value | undefined, instance: InstanceOutcome, view: View): Value {
    const taint = instance.taints?.get(key);
    if (desired !== undefined && this.#holdsSecret(desired)) return SECRET;
    return this.#member(key, actual, view, taint && comparedWith(taint));
  }

  /** Whether there is a secret in the value that no key marks, so that its counterpart cannot be told by its key. */
  #holdsSecret(value: Value): boolean {
    if (typeof value === 'string') return this.texts.holdsSecret(value);
    if (Array.isArray(value)) return value.some((item) => this.#holdsSecret(item));
    if (!isObject(value)) return false;
    return isSecure(value) || entriesOf(value).some(([key, member]) => !isSecretName(key) && this.#holdsSecret(member));
  }
}

/** A switch such as `requirePassword: true` holds no secret. */
export function looksSecret(key: string, value: Value): boolean {
  return value !== null && typeof value !== 'boolean' && isSecretName(key);
}

/** Keeps apart the names that redaction has made the same. */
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

function comparedWith({ secret, source }: Taint): Taint {
  return { secret, source: `compared with ${source}` };
}

function holdsText(value: Value): boolean {
  return Array.isArray(value) ? value.some(holdsText) : typeof value === 'string' || isObject(value);
}

/** The value less the keys, at any depth, that the desired value does not name. */
function namedPart(value: Value, desired: Value | undefined): Value {
  return prune(value, shapeOf(desired));
}

type Shape = Map<string, Shape>;

/** The items of an array match in any order, so they share one shape. */
function shapeOf(value: Value | undefined, shape: Shape = new Map()): Shape {
  if (Array.isArray(value)) for (const item of value) shapeOf(item, shape);
  else if (isObject(value))
    for (const [key, member] of entriesOf(value)) shape.set(key, shapeOf(member, shape.get(key)));
  return shape;
}

function prune(value: Value, shape: Shape): Value {
  if (Array.isArray(value)) return value.map((item) => prune(item, shape));
  if (!isObject(value) || isSecure(value)) return value;
  return objectOf(
    entriesOf(value).flatMap(([key, member]) => {
      const inner = shape.get(key);
      return inner === undefined ? [] : [[key, prune(member, inner)] as const];
    }),
  );
}
