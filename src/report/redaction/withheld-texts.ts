/** The texts that a finished run withholds: the secrets that it was given, and those found in its results. */
import type { InstanceResult } from '../../engine/instance-result.js';
import { forEachLiteral, forEachText, holdsText, isAccountKey } from '../../secrets/literals.js';
import { textsOf, type SensitiveTexts } from '../../secrets/redact.js';
import {
  comparedWith,
  isDistinctive,
  isPlainWord,
  SecretMatcher,
  type SecretMatch,
} from '../../secrets/secret-matcher.js';
import { isSecretTextName, looksSecret } from '../../secrets/secret-names.js';
import { findSecretPatterns } from '../../secrets/secret-patterns.js';
import type { Taint, View } from '../../secrets/sensitive.js';
import { entriesOf, get, isObject, objectOf, type Value } from '../../value/value.js';
import type { GateResult } from '../outcome.js';
import { isEverydaySetting, privateVariables, type Variable } from './environment.js';

const FOUND_SECRET: Taint = { secret: true, source: 'secret' };

const LONGEST_FOUND = 8192;

export class WithheldTexts {
  readonly known: SensitiveTexts;
  /** Secrets that were recognised by their key or wrapper, however short. */
  readonly literals = new Set<string>();
  /** Secrets that were found inside longer text, and the keys of secure objects. */
  readonly #hidden = new SecretMatcher();
  /** Values of environment variables, and the keys of supplied objects. */
  readonly #unpublished = new SecretMatcher();
  /** Texts that are withheld from sentences only, since another value that equals one gives nothing away. */
  readonly #inProse: Record<View, SecretMatcher> = { log: new SecretMatcher(), published: new SecretMatcher() };
  readonly #variables: Variable[] = [];

  constructor(run: GateResult) {
    const { instances, findings, outputs, exported, machine } = run.outcome;
    this.known = textsOf(run.sensitive);
    for (const instance of instances) this.#addInstance(instance);
    for (const { name, value, taint } of outputs) {
      (taint?.secret === true || looksSecret(name, value) ? forEachText : forEachLiteral)(value, this.#addSecret);
    }
    this.#addSecretsIn(exported ?? null);
    const { changes = [], secrets = run.secrets ?? [] } = run.outcome.comparison ?? {};
    secrets.forEach(this.#addSecret);
    this.#addSecretsIn(changes.flatMap(({ before, after }) => [before?.properties ?? null, after?.properties ?? null]));
    const paths = new Set([...findings, ...instances].flatMap(({ file }) => file ?? []));
    for (const path of paths) forEachLiteral(run.source(path)?.value ?? null, this.#addSecret);
    if (machine === undefined) return;
    const written = writtenText(run);
    this.#addKeys(run.sensitive.keys, written);
    for (const { name, value } of privateVariables(run.env ?? {})) {
      // An export is a backup, which would lose the value.
      if (exported !== undefined && isEverydaySetting({ name, value })) continue;
      for (const text of [value, ...secretsIn(value)]) {
        if (written.includes(text)) continue;
        this.#unpublished.add(text, { secret: false, source: `envvar ${name}` });
        this.#variables.push({ name, value: text });
      }
    }
  }

  /** The names of the environment variables whose withheld values are in the text. */
  variablesIn(text: string): string[] {
    return [...new Set(this.#variables.filter(({ value }) => text.includes(value)).map(({ name }) => name))];
  }

  /** Where a name, a key or a string value holds something to withhold. */
  find(text: string, view: View): SecretMatch[] {
    const matches = this.known.find(text, view).concat(this.#hidden.find(text));
    const unpublished = view === 'log' && matches.length === 0 ? [] : this.#unpublished.find(text);
    if (view === 'published')
      return unpublished.length === 0 ? matches : namesFirst(unpublished, matches, this.known, text);
    // The runner masks only a whole value, so the log may not show what is left of one.
    return matches.concat(
      unpublished.filter((match) => matches.some(({ start, end }) => start < match.end && match.start < end)),
    );
  }

  /** Where a message, ours or a resource's, holds something to withhold. */
  findInProse(text: string, view: View): SecretMatch[] {
    const { log, published } = this.#inProse;
    return this.find(text, view).concat(log.find(text), view === 'log' ? [] : published.find(text));
  }

  readonly #addSecret = (text: string): void => {
    if (this.literals.has(text)) return;
    this.literals.add(text);
    if (isDistinctive(text)) this.known.add(text, FOUND_SECRET);
    else this.#inProse.log.addQuoted(text, FOUND_SECRET);
  };

  #addSecretsIn(value: Value): void {
    forEachLiteral(value, this.#addSecret);
    const texts = new Set<string>();
    forEachText(value, (text) => texts.add(text));
    for (const text of texts) for (const secret of secretsIn(text)) this.#hidden.add(secret, FOUND_SECRET);
  }

  /** Records an instance's withheld values, since its resource may repeat in a message what is withheld from its state. */
  #addInstance({ desiredState, actualState, beforeState, differences, taints }: InstanceResult): void {
    const sides = differences.flatMap(({ property, desired, actual, after }) =>
      [desired, actual, after?.value].map((side) => objectOf([[property, side ?? null]])),
    );
    const states = [desiredState ?? null, actualState ?? null, beforeState ?? null, ...sides];
    this.#addSecretsIn(states);
    for (const [property, taint] of taints ?? []) {
      // The tainted parts of the desired value are known already, and its other parts are in the repository.
      const known = new Set<string>();
      forEachText(get(desiredState, property) ?? null, (text) => known.add(text));
      const values = states.map((state) => get(state, property) ?? null);
      forEachText(taint.secret ? values : values.filter(holdsText), (text) => {
        if (known.has(text)) return;
        if (taint.secret) this.#addSecret(text);
        else if (isDistinctive(text)) this.#inProse.published.add(text, comparedWith(taint));
      });
    }
  }

  /** Records the keys of sensitive objects, except those that a document spells out or that only describe their value. */
  #addKeys(keys: ReadonlyMap<string, Taint>, written: string): void {
    const words = new Set(keys.size === 0 ? [] : written.match(/[\w-]+/g));
    for (const [key, taint] of keys) {
      if (words.has(key) || isSecretTextName(key) || isAccountKey(key) || taint.source.startsWith('property '))
        continue;
      const matcher = taint.secret ? this.#hidden : this.#unpublished;
      if (isDistinctive(key) && !isPlainWord(key)) matcher.add(key, taint);
      else matcher.addQuoted(key, taint);
    }
  }
}

/** Orders matches, of which the first at a position counts. A variable's name goes first unless the text is a known secret. */
function namesFirst(named: SecretMatch[], others: SecretMatch[], known: SensitiveTexts, text: string): SecretMatch[] {
  return known.holdsSecret(text) ? others.concat(named) : named.concat(others);
}

/** The secrets in a text to search for elsewhere. A plain word, as in `postgres://app:postgres@db`, would match too often. */
function secretsIn(text: string): string[] {
  const secrets = new Set<string>();
  let taken = { start: -1, end: 0 };
  for (const match of findSecretPatterns(text).sort((a, b) => a.start - b.start)) {
    // Secrets that start inside one another would match each other, and searching for them would take quadratic time.
    if (match.start > taken.start && match.start < taken.end) continue;
    taken = { start: match.start, end: Math.max(taken.end, match.end) };
    secrets.add(text.slice(match.start, match.end));
  }
  return [...secrets].filter((secret) => secret.length >= 6 && secret.length <= LONGEST_FOUND && !isPlainWord(secret));
}

/** The text that is public already: the documents, and the values that they evaluate to without calling a resource. */
function writtenText(run: GateResult): string {
  const { instances } = run.outcome;
  const texts = [...new Set(instances.map(({ file }) => file))].map((path) => run.source(path)?.text ?? '');
  for (const { desiredState, taints, dependsOn } of instances) {
    for (const [property, value] of isObject(desiredState) && dependsOn.length === 0 ? entriesOf(desiredState) : []) {
      if (taints?.has(property) !== true) forEachText(value, (text) => texts.push(text));
    }
  }
  return texts.join('\n');
}
