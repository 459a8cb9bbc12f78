/** Lines of text that only the machine has, such as those of a file that a resource would replace. */
import { count } from '../../base/count.js';
import { isSecretText, isSecretTextName, isSwitchPosition } from '../../secrets/secret-names.js';
import type { Value } from '../../value/value.js';
import { forEachText } from '../../secrets/literals.js';
import { SECRET, type SecretMatch } from '../../secrets/secret-matcher.js';

/** The ways in which a line sets a key. The match is all that comes before the value. */
const SETTINGS = [
  /^<(?<key>[\w:.-]+\s+(?:key|name)="[^"]*")/i,
  /^<(?<key>[\w:.-]+)[>\s]/,
  /^["'](?<key>[^"']+)["']\s*[:=]\s*/,
  /^(?:- |export |set )?(?<key>[\w$.:/@[\]-]+)\s*=\s*/,
  /^(?:- )?(?<key>[\w$./-]+):(?:\s+|$)/,
  // A directive has a few arguments. A longer line is more likely a sentence or a command.
  /^(?<key>[\w.-]+)\s+(?=(?:\S+\s+){0,3}\S+$)/,
];

/** Endings of a key that are too vague to withhold a whole property, but are enough to withhold a line. */
const SUSPECT_KEY = /(?:key|auth|salt|pin|seed|hash|community|dsn|webhook|cookie|signature)$/i;
const PATH = /^["']?(?:[/~.]|[a-z]:\\)[\w./\\ -]*["']?;?$/i;
/** What comes before a password that has no name: in .pgpass, in .netrc, and after `-p` or `-u` on a command line. */
const BEFORE_PASSWORD = [
  /^[^\s:]+:(?:\d+|\*):[^\s:]+:[^\s:]+:(?=\S)/,
  /^machine \S+ (?:\S+ \S+ ){0,2}password (?=\S)/,
  /(?<!\S)-p(?![a-z]+(?:[\s=-]|$)|[\d:.]+(?:[\s/]|$))(?=\S{4})/,
  /\b(?:sshpass|login|redis-cli|sqlcmd|mosquitto_\w+)\b.{0,200}? -[pPa] ?(?=\D)/,
];

/** The offset of a password that is recognised by its position in the line. */
export function positionalPasswordAt(line: string): number | undefined {
  for (const form of BEFORE_PASSWORD) {
    const match = form.exec(line);
    if (match !== null) return match.index + match[0].length;
  }
  return undefined;
}

export function settingIn(line: string): { key: string; value: string } | undefined {
  for (const form of SETTINGS) {
    const match = form.exec(line);
    if (match !== null) return { key: (match.groups?.key ?? '').toLowerCase(), value: line.slice(match[0].length) };
  }
  return undefined;
}

export function looksRandom(word: string): boolean {
  if (/^[\da-f]{32,}$/i.test(word)) return true;
  // Names and paths change between digits, capitals and small letters far less often than random text does.
  return /\d/.test(word) && (word.match(/[a-z][A-Z\d]|[A-Z]\d|\d[A-Za-z]/g)?.length ?? 0) * 5 >= word.length;
}

/**
 * The offset from which a line looks like a secret. This is stricter than `findSecretPatterns`, which must leave
 * sentences readable.
 */
function suspectFrom(line: string): number | undefined {
  const { key = '', value = '' } = settingIn(line) ?? {};
  const isHarmless = (text: string): boolean => !/\w/.test(text) || isSwitchPosition(text.replace(/["';,]/g, ''));
  if (SUSPECT_KEY.test(key) && !isHarmless(value) && !PATH.test(value)) return line.length - value.length;
  for (const { 0: whole, 1: word = '', index } of line.matchAll(/([\w+/-]+)["']?[ \t:=]*/g)) {
    if (word.length >= 20 && looksRandom(word)) return index;
    const end = index + whole.length;
    if (whole === word || !isSecretTextName(word)) continue;
    const rest = line.slice(end, end + 80);
    if (!isHarmless(rest) && isSecretText(word, rest)) return end;
  }
  return positionalPasswordAt(line);
}

/** What the document asks for under one property, with which the machine's text is compared. */
export class DesiredText {
  readonly #lines = new Set<string>();
  readonly #keys = new Set<string | undefined>();

  constructor(desired: Value | undefined) {
    forEachText(desired ?? null, (text) => {
      for (const line of text.split('\n')) this.#lines.add(line.trim());
    });
    for (const line of this.#lines) this.#keys.add(settingIn(line)?.key);
    this.#keys.delete(undefined);
  }

  /** The lines of the machine's text that may not be published, trimmed. `secrets` are the matches in that text. */
  privateLines(actual: string, secrets: SecretMatch[]): Set<string> {
    const inSecret = new Uint8Array(secrets.length === 0 ? 0 : actual.length);
    for (const { start, end } of secrets) inSecret.fill(1, start, end);
    const found = new Set<string>();
    for (const { 0: whole, index } of actual.matchAll(/[^\n]+/g)) {
      const line = whole.trim();
      if (this.#lines.has(line) || !/[\p{L}\p{N}]/u.test(line)) continue;
      const isShown =
        this.#keys.has(settingIn(line)?.key) &&
        !line.includes('\r') &&
        !inSecret.subarray(index, index + whole.length).includes(1) &&
        suspectFrom(line) === undefined;
      if (!isShown) found.add(line);
    }
    return found;
  }

  /** The machine's text with all its lines, less the parts that look like secrets. */
  withoutSecrets(actual: string): string {
    return actual.replace(/\S[^\r\n]*/g, (line) => {
      // The markers of a private key stay, so that the search of the whole text finds all that lies between them.
      const from = this.#lines.has(line.trim()) || line.includes('-----') ? undefined : suspectFrom(line.trimEnd());
      return from === undefined ? line : line.slice(0, from) + SECRET;
    });
  }
}

/** The text with each run of these lines replaced by its count. */
export function withoutLines(text: string, lines: ReadonlySet<string>): string {
  if (lines.size === 0) return text;
  const kept: string[] = [];
  let run = 0;
  for (const line of text.split('\n')) {
    if (lines.has(line.trim())) {
      if (run++ > 0) kept.pop();
      kept.push(`<${count(run, 'line')} that only the machine has>`);
    } else {
      run = 0;
      kept.push(line);
    }
  }
  return kept.join('\n');
}
