/** The texts that a finished run withholds: those that it was told of, and those that its results give away. */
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
import { privateVariables } from './environment.js';

const FOUND_SECRET: Taint = { secret: true, source: 'secret' };

const LONGEST_FOUND = 8192;

export class WithheldTexts {
  readonly known: SensitiveTexts;
  /** Secrets that were told by their place, however short. */
  readonly literals = new Set<string>();
  /** Secrets that were found inside longer text, and the keys of secure objects. */
  readonly #hidden = new SecretMatcher();
  /** Values of environment variables, and the keys of supplied objects. */
  readonly #unpublished = new SecretMatcher();
  /** Texts that are withheld from sentences only, since another value that equals one gives nothing away. */
  readonly #inProse: Record<View, SecretMatcher> = { log: new SecretMatcher(), published: new SecretMatcher() };

  constructor(run: GateResult) {
    const { instances, findings, outputs, exported, machine } = run.outcome;
    this.known = textsOf(run.sensitive);
    for (const instance of instances) this.#learnFrom(instance);
    for (const { name, value, taint } of outputs) {
      (taint?.secret === true || looksSecret(name, value) ? forEachText : forEachLiteral)(value, this.#learnSecret);
    }
    this.#learnSecretsIn(exported ?? null);
    const paths = new Set([...findings, ...instances].flatMap(({ file }) => file ?? []));
    for (const path of paths) forEachLiteral(run.source(path)?.value ?? null, this.#learnSecret);
    if (machine === undefined) return;
    const written = writtenText(run);
    this.#learnKeys(run.sensitive.keys, written);
    for (const { name, value } of privateVariables(run.env ?? {})) {
      for (const text of [value, ...secretsIn(value)]) {
        if (!written.includes(text)) this.#unpublished.add(text, { secret: false, source: `envvar ${name}` });
      }
    }
  }

  /** Where a name, a key or a string value holds something to withhold. */
  find(text: string, view: View): SecretMatch[] {
    const hits = this.known.find(text, view).concat(this.#hidden.find(text));
    const unpublished = view === 'log' && hits.length === 0 ? [] : this.#unpublished.find(text);
    if (view === 'published') return unpublished.length === 0 ? hits : namesFirst(unpublished, hits, this.known, text);
    // The runner masks only a whole value, so the log may not show what is left of one.
    return hits.concat(unpublished.filter((hit) => hits.some(({ start, end }) => start < hit.end && hit.start < end)));
  }

  /** The same for a sentence, ours or a resource's. */
  findInProse(text: string, view: View): SecretMatch[] {
    const { log, published } = this.#inProse;
    return this.find(text, view).concat(log.find(text), view === 'log' ? [] : published.find(text));
  }

  readonly #learnSecret = (text: string): void => {
    if (this.literals.has(text)) return;
    this.literals.add(text);
    if (isDistinctive(text)) this.known.add(text, FOUND_SECRET);
    else this.#inProse.log.addQuoted(text, FOUND_SECRET);
  };

  #learnSecretsIn(value: Value): void {
    forEachLiteral(value, this.#learnSecret);
    const texts = new Set<string>();
    forEachText(value, (text) => texts.add(text));
    for (const text of texts) for (const secret of secretsIn(text)) this.#hidden.add(secret, FOUND_SECRET);
  }

  /** A resource may repeat in a message what is withheld from its state. */
  #learnFrom({ desiredState, actualState, beforeState, differences, taints }: InstanceResult): void {
    const sides = differences.flatMap(({ property, desired, actual, after }) =>
      [desired, actual, after?.value].map((side) => objectOf([[property, side ?? null]])),
    );
    const states = [desiredState ?? null, actualState ?? null, beforeState ?? null, ...sides];
    this.#learnSecretsIn(states);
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

  /** A key that a document spells out, or that only says what its value is, gives nothing away. */
  #learnKeys(keys: ReadonlyMap<string, Taint>, written: string): void {
    const words = new Set(keys.size === 0 ? [] : written.match(/[\w-]+/g));
    for (const [key, taint] of keys) {
      if (words.has(key) || isSecretTextName(key) || isAccountKey(key) || taint.source.startsWith('property '))
        continue;
      const needles = taint.secret ? this.#hidden : this.#unpublished;
      if (isDistinctive(key) && !isPlainWord(key)) needles.add(key, taint);
      else needles.addQuoted(key, taint);
    }
  }
}

/** Of two hits at one place the first counts. A variable's name says more than `<secret>`, unless the run knew the text. */
function namesFirst(named: SecretMatch[], others: SecretMatch[], known: SensitiveTexts, text: string): SecretMatch[] {
  return known.holdsSecret(text) ? others.concat(named) : named.concat(others);
}

/** A password that is a plain word, as in `postgres://postgres:postgres@db`, would be found all over a report. */
function secretsIn(text: string): string[] {
  const secrets = new Set<string>();
  let taken = { start: -1, end: 0 };
  for (const hit of findSecretPatterns(text).sort((a, b) => a.start - b.start)) {
    // Secrets that start inside one another would match each other, and searching for them would take quadratic time.
    if (hit.start > taken.start && hit.start < taken.end) continue;
    taken = { start: hit.start, end: Math.max(taken.end, hit.end) };
    secrets.add(text.slice(hit.start, hit.end));
  }
  return [...secrets].filter((secret) => secret.length >= 6 && secret.length <= LONGEST_FOUND && !isPlainWord(secret));
}

/** What is public already: the documents, and the values that they evaluate to without a resource's help. */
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
