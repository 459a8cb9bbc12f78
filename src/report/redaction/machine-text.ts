/** Decides, for one run, which of the machine's lines each view may show. */
import { isCi } from '../../base/ci.js';
import { showsMachineLines } from '../../config/settings.js';
import type { InstanceResult } from '../../engine/instance-result.js';
import { forEachText } from '../../secrets/literals.js';
import { SecretMatcher, type SecretMatch } from '../../secrets/secret-matcher.js';
import type { View } from '../../secrets/sensitive.js';
import { entriesOf, get, isObject, mapLeaves, type Value } from '../../value/value.js';
import type { GateResult } from '../outcome.js';
import { mapFileTexts } from './file-text.js';
import { DesiredText, withoutLines } from './machine-lines.js';

/** The shortest line that is searched for in messages. A shorter one would be found by chance. */
const SHORTEST_IN_PROSE = 10;

export class MachineText {
  readonly #inCi: boolean;
  /** The private lines of all instances, which `reference()` or a message may carry elsewhere. */
  readonly #private = new Set<string>();
  #matcher: SecretMatcher | undefined;

  constructor(
    private readonly run: GateResult,
    private readonly findSecrets: (text: string) => SecretMatch[],
  ) {
    this.#inCi = isCi(run.env ?? {});
    const { instances, mode } = run.outcome;
    // An export withholds no lines, since its purpose is to record the machine's text.
    if (mode === 'export') return;
    const groups = new Set(instances.map(({ parent }) => parent));
    for (const instance of instances)
      if (!groups.has(instance.id) && !this.#hasPublicText(instance)) this.#addPrivateLines(instance);
    if (this.#private.size === 0) return;
    for (const path of new Set(instances.map(({ file }) => file))) {
      forEachText(run.source(path)?.value ?? null, (text) => {
        for (const line of text.split('\n')) this.#private.delete(line.trim());
      });
    }
  }

  /** Withholds private lines from what the resource returned for a property, where the document asks for `desired`. */
  actual(property: string, value: Value, desired: Value | undefined, instance: InstanceResult, view: View): Value {
    let wanted: DesiredText | undefined;
    return mapFileTexts(property, value, desired, (text) => {
      wanted ??= new DesiredText(desired);
      if (this.#showsAll(view) || this.#hasPublicText(instance)) return wanted.withoutSecrets(text);
      return withoutLines(text, wanted.privateLines(text, this.findSecrets(text)));
    });
  }

  /** Withholds private lines from a desired value or an output, which may have been made from another instance's state. */
  derived(value: Value, view: View): Value {
    if (this.#private.size === 0 || this.#showsAll(view)) return value;
    return mapLeaves(value, (scalar) => (typeof scalar === 'string' ? withoutLines(scalar, this.#private) : scalar));
  }

  findInProse(text: string, view: View): SecretMatch[] {
    if (this.#private.size === 0 || this.#showsAll(view)) return [];
    if (this.#matcher === undefined) {
      this.#matcher = new SecretMatcher();
      for (const line of this.#private) {
        if (line.length >= SHORTEST_IN_PROSE) this.#matcher.addExact(line, '<a line that only the machine has>');
      }
    }
    return this.#matcher.find(text);
  }

  #showsAll(view: View): boolean {
    return view === 'log' && !this.#inCi;
  }

  #hasPublicText({ document, type, name }: InstanceResult): boolean {
    return this.run.settings !== undefined && showsMachineLines(this.run.settings, document, type, name);
  }

  #addPrivateLines({ desiredState, actualState, beforeState }: InstanceResult): void {
    for (const state of [actualState, beforeState]) {
      for (const [property, value] of isObject(state) ? entriesOf(state) : []) {
        const desired = get(desiredState, property);
        let wanted: DesiredText | undefined;
        if (value === desired) continue;
        mapFileTexts(property, value, desired, (text) => {
          wanted ??= new DesiredText(desired);
          for (const line of wanted.privateLines(text, this.findSecrets(text))) this.#private.add(line);
          return text;
        });
      }
    }
  }
}
