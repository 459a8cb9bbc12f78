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

/** Where an occurrence counts, from the most places to the fewest. The shorter a text, the more often it is chance. */
const FITS = ['anywhere', 'base64', 'word', 'apart', 'quoted'] as const;
type Fit = (typeof FITS)[number];

export interface SecretMatch {
  start: number;
  end: number;
  placeholder: string;
}

/** Layers of escapes that are undone, as for a URL in JSON in a JSON log line. */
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

function fitOf(text: string, secret: boolean): Fit {
  if (isDistinctive(text)) return 'anywhere';
  if (text.length >= 4) return 'word';
  if (!secret) return 'quoted';
  return SMALL_WORDS.test(text) || !/[\p{L}\p{N}]/u.test(text) ? 'apart' : 'word';
}

function isWordCharacter(character: string): boolean {
  return /[\p{L}\p{N}]/u.test(character);
}

function fits(fit: Fit, text: string, start: number, end: number): boolean {
  if (fit === 'anywhere' || fit === 'base64') return true;
  const [before, after] = [text.charAt(start - 1), text.charAt(end)];
  if (fit === 'quoted') return before === after && `'"`.includes(before);
  if (isWordCharacter(before) || isWordCharacter(after)) return false;
  return fit === 'word' || before !== ' ' || after !== ' ';
}

export class SecretMatcher {
  readonly #index = new TextIndex<{ placeholder: string; fit: Fit }>();

  get isEmpty(): boolean {
    return this.#index.size === 0;
  }

  add(text: string, taint: Taint): void {
    const placeholder = placeholderOf(taint);
    const trimmed = text.trim();
    // A switch's position is withheld where it stands, but to search for it would hide every other switch.
    if (trimmed === '' || isSwitchPosition(trimmed)) return;
    for (const whole of new Set([text, trimmed])) this.#put(whole, placeholder, fitOf(trimmed, taint.secret));
    for (const core of base64Cores(trimmed)) {
      if (core.length >= SHORTEST_BASE64 && trimmed.length >= 4) this.#put(core, placeholder, 'base64');
    }
    const hex = trimmed.length >= 4 && trimmed.length <= LONGEST_HEX ? Buffer.from(trimmed).toString('hex') : undefined;
    for (const form of hex === undefined ? [] : [hex, hex.toUpperCase()]) this.#put(form, placeholder, 'anywhere');
    if (trimmed.length < 4) this.#put(Buffer.from(text).toString('base64'), placeholder, 'word');
    if (!/[\r\n]/.test(trimmed)) return;
    for (const line of trimmed.split(/[\r\n]+/).map((part) => part.trim())) {
      const telling = isWordCharacter(line) && (taint.secret || isDistinctive(line));
      if (telling) this.#put(line, placeholder, fitOf(line, taint.secret));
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

  #put(text: string, placeholder: string, fit: Fit): void {
    const known = this.#index.get(text);
    if (known === undefined || FITS.indexOf(fit) < FITS.indexOf(known.fit)) this.#index.set(text, { placeholder, fit });
  }

  /** In no order, and perhaps overlapping. `unmistakable` leaves out all that may be chance, plain words included. */
  find(text: string, unmistakable = false, layers = LAYERS): SecretMatch[] {
    const hits: SecretMatch[] = [];
    if (this.isEmpty) return hits;
    let run = { start: 0, end: 0 };
    this.#index.search(text, (start, end, { placeholder, fit }) => {
      if (unmistakable ? fit !== 'anywhere' || PLAIN_WORD.test(text.slice(start, end)) : !fits(fit, text, start, end))
        return;
      // The characters beside a base64 core hold some of its bits.
      if (fit === 'base64' && (start < run.start || end > run.end)) run = base64Run(text, start, end);
      hits.push(fit === 'base64' ? { ...run, placeholder } : { start, end, placeholder });
    });
    for (const decoded of layers > 0 ? decodings(text) : []) {
      const inner = this.find(decoded.text, unmistakable, decoded.nests ? layers - 1 : 0);
      for (const { start, end, placeholder } of inner) hits.push({ ...decoded.origin(start, end), placeholder });
    }
    // What was encoded may itself be escaped, as a secret with a quote is in JSON.
    for (const { start, end, text: inner } of layers > 0 ? decodedBase64(text) : []) {
      const [hit] = this.find(inner, unmistakable, layers - 1).filter((each) => each.end - each.start >= 4);
      if (hit !== undefined) hits.push({ start, end, placeholder: hit.placeholder });
    }
    return hits;
  }
}

function base64Run(text: string, start: number, end: number): { start: number; end: number } {
  while (/[\w+/-]/.test(text.charAt(start - 1))) start--;
  while (/[\w+/=-]/.test(text.charAt(end))) end++;
  return { start, end };
}

/** Overlapping hits become one placeholder, so that no end of either is left. */
export function withoutHits(text: string, hits: SecretMatch[]): string {
  if (hits.length === 0) return text;
  let result = '';
  let next = 0;
  for (const { start, end, placeholder } of hits.sort((a, b) => a.start - b.start || b.end - a.end)) {
    if (start >= next) result += text.slice(next, start) + placeholder;
    next = Math.max(next, end);
  }
  return result + text.slice(next);
}
