/** The other spellings under which a sensitive text can turn up. */
import { countUpTo } from '../base/sorted.js';

/** A text with one layer of escapes undone. */
export interface DecodedForm {
  text: string;
  /** Whether the decoded text may hold another layer of escapes. */
  mayNest: boolean;
  /** The offsets in the original text of a part of the decoded one. */
  origin(start: number, end: number): { start: number; end: number };
}

const LETTER_ESCAPES: Partial<Record<string, string>> = { b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', 0: '\0' };
const ENTITIES: Partial<Record<string, string>> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

function fromCode(digits: string, radix: number): string {
  return String.fromCodePoint(Math.min(parseInt(digits, radix), 0x10ffff));
}

function fromBackslash(escape: string): string {
  if (escape.length > 2) return fromCode(escape.slice(2).replace('{', ''), 16);
  return LETTER_ESCAPES[escape.charAt(1)] ?? escape.charAt(1);
}

function fromPercent(escape: string): string {
  return escape === '+' ? ' ' : Buffer.from(escape.replaceAll('%', ''), 'hex').toString();
}

function fromEntity(escape: string): string {
  if (escape[1] !== '#') return ENTITIES[escape.slice(1, -1)] ?? escape;
  return escape[2] === 'x' ? fromCode(escape.slice(3), 16) : fromCode(escape.slice(2), 10);
}

/** Encoders differ in which characters they escape, so the text is decoded and the secrets are not encoded. */
const ESCAPES: { pattern: RegExp; decode(escape: string): string; mayNest?: true }[] = [
  { pattern: /\\(?:u[\da-f]{4}|u\{[\da-f]{1,6}\}|x[\da-f]{2}|.)/gi, decode: fromBackslash, mayNest: true },
  { pattern: /%[c-f][\da-f](?:%[89ab][\da-f]){1,3}|%[\da-f]{2}/gi, decode: fromPercent, mayNest: true },
  // In a form, a plus sign stands for a space.
  { pattern: /%[c-f][\da-f](?:%[89ab][\da-f]){1,3}|%[\da-f]{2}|\+/gi, decode: fromPercent },
  { pattern: /&(?:amp|lt|gt|quot|apos|#\d{1,7}|#x[\da-fA-F]{1,6});/g, decode: fromEntity },
  { pattern: /''/g, decode: () => "'", mayNest: true },
  { pattern: /""/g, decode: () => '"' },
  // Programs wrap long lines, and colour parts of them.
  // eslint-disable-next-line no-control-regex
  { pattern: /\r?\n[ \t]*|\x1b\[[\d;]*m/g, decode: () => '' },
];

/** The text decoded once for each kind of escape that it holds. */
export function decodings(text: string): DecodedForm[] {
  // eslint-disable-next-line no-control-regex
  if (!/[\\%+&\n\x1b]|''|""/.test(text)) return [];
  const results: DecodedForm[] = [];
  for (const kind of ESCAPES) {
    // Where each escape ends in the decoded text, and how much shorter that is by then.
    const [ends, savings]: [number[], number[]] = [[], []];
    let saved = 0;
    const decoded = text.replace(kind.pattern, (escape: string, at: number) => {
      const character = kind.decode(escape);
      // An escape that decodes to nothing lies between two characters, and is part of neither.
      ends.push(at - saved + (character.length || 0.5));
      savings.push((saved += escape.length - character.length));
      return character;
    });
    if (decoded === text || results.some((result) => result.text === decoded)) continue;
    const savedBy = (offset: number): number => savings[countUpTo(ends, offset) - 1] ?? 0;
    const origin: DecodedForm['origin'] = (start, end) => ({
      start: start + savedBy(start + 0.5),
      end: end + savedBy(end),
    });
    results.push({ text: decoded, mayNest: kind.mayNest === true, origin });
  }
  return results;
}

/**
 * The base64 characters that depend on the text alone, for each of the three alignments that it can have in longer
 * data. PowerShell encodes UTF-16, and tokens use the URL alphabet.
 */
export function base64Cores(text: string): string[] {
  const cores: string[] = [];
  for (const encoding of ['utf8', 'utf16le'] as const) {
    const bytes = Buffer.from(`\0\0${text}`, encoding).subarray(encoding === 'utf8' ? 0 : 2);
    for (let shift = 0; shift < 3; shift++) {
      const size = bytes.length - 2 + shift;
      const core = bytes.toString('base64', 2 - shift).slice(Math.ceil((shift * 4) / 3), Math.floor((size * 4) / 3));
      cores.push(core);
      if (/[+/]/.test(core)) cores.push(core.replaceAll('+', '-').replaceAll('/', '_'));
    }
  }
  return cores;
}

/** Base64 in either alphabet, perhaps wrapped as MIME, PEM and the `base64` command wrap it. */
const BASE64_RUN = /(?:[\w+/-]{60,80}\r?\n[ \t]*){1,10000}[\w+/-]*=*|[\w+/-]{12,}=*/g;

/** Each run of base64 that decodes to text, at any of the four alignments. */
export function decodedBase64(text: string): { start: number; end: number; text: string }[] {
  const found = [];
  for (const { 0: run, index } of text.matchAll(BASE64_RUN)) {
    for (let shift = 0; shift < 4; shift++) {
      // Without its zero bytes, UTF-16 of Latin text reads as UTF-8.
      const decoded = Buffer.from(run.slice(shift), 'base64').toString().replaceAll('\0', '');
      const isText = decoded.replaceAll('\ufffd', '').length >= decoded.length * 0.8;
      if (isText) found.push({ start: index, end: index + run.length, text: decoded });
    }
  }
  return found;
}
