/** Redaction by text: takes what a run knows to be sensitive out of any string. */
import { hasControls } from '../base/printable.js';
import { SECRET, SecretMatcher, replaceMatches, type SecretMatch } from './secret-matcher.js';
import { findSecretPatterns } from './secret-patterns.js';
import type { SensitiveValues, Taint, View } from './sensitive.js';

export class SensitiveTexts {
  readonly #hidden = new SecretMatcher();
  readonly #unpublished = new SecretMatcher();

  get hasSecrets(): boolean {
    return !this.#hidden.isEmpty;
  }

  add(text: string, taint: Taint): void {
    // Control characters are spelt out in the log, and a runner's mask would not match that spelling.
    (taint.secret || taint.reshaped === true || hasControls(text) ? this.#hidden : this.#unpublished).add(text, taint);
  }

  find(text: string, view: View): SecretMatch[] {
    const matches = this.#hidden.find(text);
    const guessed = findSecretPatterns(text);
    // A secret may be part of a supplied value, whose remains a runner's mask would not match.
    return view === 'log' && matches.length + guessed.length === 0
      ? matches
      : matches.concat(this.#unpublished.find(text), guessed);
  }

  holdsSecret(text: string): boolean {
    return this.#hidden.find(text).some(isSecret);
  }

  /** Redacts what the repository spells out, such as a path or a type. Only an unmistakable secret is taken out. */
  identifier(text: string): string {
    return replaceMatches(text, this.#hidden.find(text, true).filter(isSecret));
  }
}

function isSecret({ placeholder }: SecretMatch): boolean {
  return placeholder === SECRET;
}

const indexed = new WeakMap<SensitiveValues, { texts: SensitiveTexts; seen: number }>();

/** The index of a run's sensitive texts. Secrets are added while progress is printed, so each call indexes only new ones. */
export function textsOf(sensitive: SensitiveValues): SensitiveTexts {
  const { texts, seen } = indexed.get(sensitive) ?? { texts: new SensitiveTexts(), seen: 0 };
  for (const [text, taint] of sensitive.history.slice(seen)) if (sensitive.all.has(text)) texts.add(text, taint);
  indexed.set(sensitive, { texts, seen: sensitive.history.length });
  return texts;
}

/** Redacts text outside a report, such as a crash or a line of progress. */
export function redactText(text: string, sensitive: SensitiveValues, view: View): string {
  return replaceMatches(text, textsOf(sensitive).find(text, view));
}
