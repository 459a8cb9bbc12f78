/** The one text of a value that a plan compares and digests, and the parts of a value that it must leave out. */
import { scalarKey } from '../../resources/compare/pairing.js';
import { SECRET } from '../../secrets/secret-matcher.js';
import { findSecretPatterns } from '../../secrets/secret-patterns.js';
import { textOf } from '../../secrets/literals.js';
import { get, isObject, isSecure, keysOf, type Value } from '../../value/value.js';

/** A desired value is given to the resource as it is. A machine may list the same items in another order. */
export type Side = 'desired' | 'previewed';

/** `without` are the results of `secretParts`. The order of keys never counts. */
export function canonicalText(value: Value, side: Side, without: readonly string[] = []): string {
  const omitted = new Set(without);
  let leaves = 0;
  const visit = (part: Value): string => {
    if (Array.isArray(part)) {
      const items = part.map(visit);
      return `[${(side === 'previewed' && omitted.size === 0 ? items.sort() : items).join()}]`;
    }
    if (isObject(part) && !isSecure(part)) {
      const members = sortedKeys(part).map((key) => {
        const isOmitted = omitted.has(String(leaves));
        const text = visit(get(part, key) ?? null);
        // The key of a secret may be a secret too.
        return isOmitted ? text : `${JSON.stringify(key)}:${text}`;
      });
      return `{${members.join()}}`;
    }
    const leaf = leaves++;
    if (omitted.has(String(leaf)) || isSecure(part)) return '?';
    if (typeof part !== 'string') return scalarKey(part) ?? 'null';
    return JSON.stringify(part.split('\n').filter((_, line) => !omitted.has(`${leaf}:${line}`)));
  };
  return visit(value);
}

/** The leaves and the lines of a value that hold a secret. `logged` is the value as the log would show it. */
export function secretParts(value: Value, logged: Value | undefined, holdsSecret: (text: string) => boolean): string[] {
  const parts: string[] = [];
  let leaves = 0;
  const visit = (part: Value, shown: Value | undefined): void => {
    if (Array.isArray(part)) part.forEach((item, i) => visit(item, Array.isArray(shown) ? shown[i] : undefined));
    else if (isObject(part) && !isSecure(part))
      for (const key of sortedKeys(part)) visit(get(part, key) ?? null, get(shown, key));
    else {
      const leaf = leaves++;
      const text = textOf(part) ?? '';
      const logged = textOf(shown ?? null) ?? '';
      // Unless the log shows where a known secret lies in the text, all of the text is left out.
      const isWhole = shown === undefined || shown === SECRET || (!logged.includes(SECRET) && holdsSecret(text));
      const lines = isWhole ? [] : secretLines(text, logged);
      if (isWhole || (lines.length > 0 && typeof part !== 'string')) parts.push(String(leaf));
      else for (const line of lines) parts.push(`${leaf}:${line}`);
    }
  };
  visit(value, logged);
  return parts;
}

function secretLines(text: string, logged: string): number[] {
  const kept = logged.includes(SECRET) ? new Set(logged.split('\n')) : undefined;
  const isSecret = new Uint8Array(text.length);
  for (const { start, end } of findSecretPatterns(text)) isSecret.fill(1, start, end);
  let start = 0;
  return text.split('\n').flatMap((line, index) => {
    const characters = isSecret.subarray(start, start + line.length);
    start += line.length + 1;
    return kept?.has(line) === false || characters.includes(1) ? index : [];
  });
}

function sortedKeys(object: Parameters<typeof keysOf>[0]): string[] {
  return keysOf(object).toSorted();
}
