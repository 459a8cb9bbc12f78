/** Decides, for one run, which of the machine's lines each view may show. */
import { showsMachineLines } from '../../config/settings.js';
import type { InstanceResult } from '../../engine/instance-result.js';
import { forEachText } from '../../secrets/literals.js';
import { SecretMatcher, type SecretMatch } from '../../secrets/secret-matcher.js';
import type { View } from '../../secrets/sensitive.js';
import { entriesOf, get, isObject, mapLeaves, type Value } from '../../value/value.js';
import type { GateResult } from '../outcome.js';
import { isCi } from './environment.js';
import { DesiredText, withoutLines } from './machine-lines.js';

/** A shorter line would be found in a sentence by chance. */
const SHORTEST_IN_PROSE = 10;

export class MachineText {
  readonly #inCi: boolean;
  /** The private lines of all instances, which `reference()` or a message may carry elsewhere. */
  readonly #private = new Set<string>();
  #needles: SecretMatcher | undefined;

  constructor(
    private readonly run: GateResult,
    private readonly findSecrets: (text: string) => SecretMatch[],
  ) {
    this.#inCi = isCi(run.env ?? {});
    const { instances, mode } = run.outcome;
    // The machine's text is what an export is for.
    if (mode === 'export') return;
    const groups = new Set(instances.map(({ parent }) => parent));
    for (const instance of instances) if (!groups.has(instance.id) && !this.#isOpened(instance)) this.#learn(instance);
    if (this.#private.size === 0) return;
    for (const path of new Set(instances.map(({ file }) => file))) {
      forEachText(run.source(path)?.value ?? null, (text) => {
        for (const line of text.split('\n')) this.#private.delete(line.trim());
      });
    }
  }

  /** A value that the resource returned, where the document asks for `desired`. */
  actual(value: Value, desired: Value | undefined, instance: InstanceResult, view: View): Value {
    let wanted: DesiredText | undefined;
    return mapLeaves(value, (leaf) => {
      if (typeof leaf !== 'string' || !DesiredText.isText(leaf, desired)) return leaf;
      wanted ??= new DesiredText(desired);
      if (this.#showsAll(view) || this.#isOpened(instance)) return wanted.opened(leaf);
      return withoutLines(leaf, wanted.privateLines(leaf, this.findSecrets(leaf)));
    });
  }

  /** A desired value or an output, which may have been made from another instance's state. */
  derived(value: Value, view: View): Value {
    if (this.#private.size === 0 || this.#showsAll(view)) return value;
    return mapLeaves(value, (leaf) =>
      typeof leaf === 'string' && leaf.includes('\n') ? withoutLines(leaf, this.#private) : leaf,
    );
  }

  findInProse(text: string, view: View): SecretMatch[] {
    if (this.#private.size === 0 || this.#showsAll(view)) return [];
    if (this.#needles === undefined) {
      this.#needles = new SecretMatcher();
      for (const line of this.#private) {
        if (line.length >= SHORTEST_IN_PROSE) this.#needles.addExact(line, '<a line that only the machine has>');
      }
    }
    return this.#needles.find(text);
  }

  #showsAll(view: View): boolean {
    return view === 'log' && !this.#inCi;
  }

  #isOpened({ document, type, name }: InstanceResult): boolean {
    return this.run.settings !== undefined && showsMachineLines(this.run.settings, document, type, name);
  }

  #learn({ desiredState, actualState, beforeState }: InstanceResult): void {
    for (const state of [actualState, beforeState]) {
      for (const [property, value] of isObject(state) ? entriesOf(state) : []) {
        const desired = get(desiredState, property);
        let wanted: DesiredText | undefined;
        forEachText(value, (text) => {
          if (text === desired || !DesiredText.isText(text, desired)) return;
          wanted ??= new DesiredText(desired);
          for (const line of wanted.privateLines(text, this.findSecrets(text))) this.#private.add(line);
        });
      }
    }
  }
}
