/** A set of sensitive texts, and where in other text they occur. */
import { isSwitchPosition } from './secret-names.js';
import type { Taint } from './sensitive.js';
import { base64Cores, decodedBase64, decodings } from './encodings.js';
import { TextIndex } from './text-search.js';

export const SECRET = '<secret>';

export function placeholderOf(taint: Taint): string {
  return taint.secret ? SECRET : `<${taint.source}>`;
}

export function comparedWith({ secret, source }: Taint): Taint {
  return { secret, source: `compared with ${source}` };
}

/** What must surround an occurrence for it to count, from the least strict. A shorter text needs a stricter boundary. */
const BOUNDARIES = ['anywhere', 'base64', 'word', 'apart', 'quoted'] as const;
type Boundary = (typeof BOUNDARIES)[number];

export interface SecretMatch {
  start: number;
  end: number;
  placeholder: string;
}

/** How many layers of escapes are undone, as for a URL in JSON in a JSON log line. */
const LAYERS = 3;
const SHORTEST_BASE64 = 5;
const LONGEST_HEX = 256;
const SMALL_WORDS = /^(?:a|an|and|are|as|at|be|but|by|for|has|if|in|is|it|its|no|not|of|on|one|or|so|the|to|was)$/;

const PLAIN_WORD = /^[A-Za-z][a-z]*$/;

/** Whether the text is unlikely to turn up by chance, even inside a word. */
export function isDistinctive(text: string): boolean {
  return text.length >= 6 || (text.length >= 4 && !PLAIN_WORD.test(text));
}

export function isPlainWord(text: string): boolean {
  return PLAIN_WORD.test(text);
}

function boundaryOf(text: string, secret: boolean): Boundary {
  if (isDistinctive(text)) return 'anywhere';
  if (text.length >= 4) return 'word';
  if (!secret) return 'quoted';
  return SMALL_WORDS.test(text) || !/[\p{L}\p{N}]/u.test(text) ? 'apart' : 'word';
}

function isWordCharacter(character: string): boolean {
  return /[\p{L}\p{N}]/u.test(character);
}

function hasBoundary(boundary: Boundary, text: string, start: number, end: number): boolean {
  if (boundary === 'anywhere' || boundary === 'base64') return true;
  const [before, after] = [text.charAt(start - 1), text.charAt(end)];
  if (boundary === 'quoted') return before === after && `'"`.includes(before);
  if (isWordCharacter(before) || isWordCharacter(after)) return false;
  return boundary === 'word' || before !== ' ' || after !== ' ';
}

export class SecretMatcher {
  readonly #index = new TextIndex<{ placeholder: string; boundary: Boundary }>();

  get isEmpty(): boolean {
    return this.#index.size === 0;
  }

  add(text: string, taint: Taint): void {
    const placeholder = placeholderOf(taint);
    const trimmed = text.trim();
    // A value such as `true` is withheld in its own property only, since searching for it would hide every other `true`.
    if (trimmed === '' || isSwitchPosition(trimmed)) return;
    for (const whole of new Set([text, trimmed])) this.#put(whole, placeholder, boundaryOf(trimmed, taint.secret));
    for (const core of base64Cores(trimmed)) {
      if (core.length >= SHORTEST_BASE64 && trimmed.length >= 4) this.#put(core, placeholder, 'base64');
    }
    const hex = trimmed.length >= 4 && trimmed.length <= LONGEST_HEX ? Buffer.from(trimmed).toString('hex') : undefined;
    for (const form of hex === undefined ? [] : [hex, hex.toUpperCase()]) this.#put(form, placeholder, 'anywhere');
    if (trimmed.length < 4) this.#put(Buffer.from(text).toString('base64'), placeholder, 'word');
    if (!/[\r\n]/.test(trimmed)) return;
    for (const line of trimmed.split(/[\r\n]+/).map((part) => part.trim())) {
      const isSearchable = isWordCharacter(line) && (taint.secret || isDistinctive(line));
      if (isSearchable) this.#put(line, placeholder, boundaryOf(line, taint.secret));
    }
  }

  /** Adds a text that counts only as a whole value or between quotes. */
  addQuoted(text: string, taint: Taint): void {
    if (text.trim() !== '') this.#put(text, placeholderOf(taint), 'quoted');
  }

  /** Adds a text that counts anywhere, without its other spellings, for sets too large to hold those. */
  addExact(text: string, placeholder: string): void {
    this.#put(text, placeholder, 'anywhere');
  }

  #put(text: string, placeholder: string, boundary: Boundary): void {
    const known = this.#index.get(text);
    if (known === undefined || BOUNDARIES.indexOf(boundary) < BOUNDARIES.indexOf(known.boundary))
      this.#index.set(text, { placeholder, boundary });
  }

  /** The matches are in no order, and may overlap. `unmistakable` leaves out those that may be chance, such as plain words. */
  find(text: string, unmistakable = false, layers = LAYERS): SecretMatch[] {
    const matches: SecretMatch[] = [];
    if (this.isEmpty) return matches;
    let run = { start: 0, end: 0 };
    this.#index.search(text, (start, end, { placeholder, boundary }) => {
      if (
        unmistakable
          ? boundary !== 'anywhere' || PLAIN_WORD.test(text.slice(start, end))
          : !hasBoundary(boundary, text, start, end)
      )
        return;
      // The characters beside a base64 core hold some of its bits.
      if (boundary === 'base64' && (start < run.start || end > run.end)) run = base64Run(text, start, end);
      matches.push(boundary === 'base64' ? { ...run, placeholder } : { start, end, placeholder });
    });
    for (const decoded of layers > 0 ? decodings(text) : []) {
      const inner = this.find(decoded.text, unmistakable, decoded.mayNest ? layers - 1 : 0);
      for (const { start, end, placeholder } of inner) matches.push({ ...decoded.origin(start, end), placeholder });
    }
    // What was encoded may itself be escaped, as a secret with a quote is in JSON.
    for (const { start, end, text: inner } of layers > 0 ? decodedBase64(text) : []) {
      const [match] = this.find(inner, unmistakable, layers - 1).filter((each) => each.end - each.start >= 4);
      if (match !== undefined) matches.push({ start, end, placeholder: match.placeholder });
    }
    return matches;
  }
}

function base64Run(text: string, start: number, end: number): { start: number; end: number } {
  while (/[\w+/-]/.test(text.charAt(start - 1))) start--;
  while (/[\w+/=-]/.test(text.charAt(end))) end++;
  return { start, end };
}

/** Replaces each match with its placeholder. Overlapping matches become one, so that no end of either is left. */
export function replaceMatches(text: string, matches: SecretMatch[]): string {
  if (matches.length === 0) return text;
  let result = '';
  let next = 0;
  for (const { start, end, placeholder } of matches.sort((a, b) => a.start - b.start || b.end - a.end)) {
    if (start >= next) result += text.slice(next, start) + placeholder;
    next = Math.max(next, end);
  }
  return result + text.slice(next);
}
