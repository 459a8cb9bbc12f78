/** The source lines under a finding in the terminal. A line is shown only when it is known to hold no secret. */
import { once } from '../../base/once.js';
import { printable } from '../../base/printable.js';
import { textOf } from '../../secrets/literals.js';
import { isSecretTextName } from '../../secrets/secret-names.js';
import { readEvents } from '../../syntax/events.js';
import { locatorOf, type Position } from '../../syntax/locate.js';
import { EVENT, textOfScalar } from '../../syntax/parsers.js';
import { resolvePlain } from '../../syntax/scalar.js';
import type { SourceFile } from '../../syntax/source-file.js';
import { get } from '../../value/value.js';
import type { GateResult } from '../outcome.js';
import { redactorOf, type Redactor } from '../redaction/redactor.js';

export interface ExcerptLine {
  number: number;
  text: string;
  /** The part to underline, as offsets into `text`. */
  from: number;
  to: number;
}

const MOST_LINES = 4;
const WIDTH = 160;

type LineTest = (line: number) => boolean;

export class Excerpts {
  readonly #tests = new Map<SourceFile, LineTest>();
  readonly #kinds: Map<string, string>;

  constructor(private readonly run: GateResult) {
    this.#kinds = new Map(run.outcome.files.map(({ path, kind }) => [path, kind]));
  }

  /** The source lines at a position, or none if one of them may hold a secret. */
  at(path: string, position: Position): ExcerptLine[] {
    const file = this.run.source(path);
    if (file === undefined) return [];
    const lines: ExcerptLine[] = [];
    for (let number = position.line; number <= position.endLine && lines.length < MOST_LINES; number++) {
      if (!this.mayShow(file, number, number)) return [];
      const text = locatorOf(file).line(number);
      const from = number === position.line ? position.column - 1 : text.length - text.trimStart().length;
      lines.push(fitted(number, text, from, number === position.endLine ? position.endColumn - 1 : text.length));
    }
    return lines.some(({ text }) => text.trim() !== '') ? lines : [];
  }

  /** Whether none of the lines from `first` to `last` may hold a secret. */
  mayShow(file: SourceFile, first: number, last: number): boolean {
    const isSafe = once(this.#tests, file, () => this.#testFor(file));
    for (let number = first; number <= last; number++) if (!isSafe(number)) return false;
    return true;
  }

  #testFor(file: SourceFile): LineTest {
    const redactor = redactorOf(this.run);
    const kind = this.#kinds.get(file.path) ?? (get(file.value, 'resources') === undefined ? 'unknown' : 'document');
    if (kind !== 'document' && kind !== 'manifest' && kind !== 'snapshot') return () => false;
    // In a file that did not parse whole, secrets cannot be located, so it is shown entirely or not at all.
    if (file.problems.length > 0 || file.value === undefined) {
      const safe = !redactor.texts.hasSecrets && !mayHoldSecret(file.text, redactor);
      return () => safe;
    }
    const unsafe = linesWithSecrets(file, redactor);
    const verdicts = new Map<number, boolean>();
    return (number) => {
      const safe = verdicts.get(number) ?? (!unsafe.has(number) && isPlainLine(locatorOf(file).line(number), redactor));
      verdicts.set(number, safe);
      return safe;
    };
  }
}

function namesSecret(text: string, words: RegExp): boolean {
  for (const [word] of text.matchAll(words)) if (isSecretTextName(word)) return true;
  return false;
}

const WORDS = /[\w-]+/g;
/** A word that is given a value, as in a connection string, a command line or an inline document. */
const ASSIGNED = /(?<![\w-])(?:[\w-]+(?=["']?[ \t]?[:=])|-[\w-]+(?= ))/g;

function mayHoldSecret(text: string, redactor: Redactor): boolean {
  if (/secure|parametersContent|\\[xu][\da-f]{2}/i.test(text)) return true;
  return namesSecret(text, WORDS) || redactor.texts.find(text, 'published').length > 0;
}

/** Whether a line's raw text is free of secrets. This covers comments, which are in no parsed value. */
function isPlainLine(text: string, redactor: Redactor): boolean {
  const comment = /(?:^|\s)#.*/s.exec(text)?.[0] ?? '';
  return !namesSecret(comment, WORDS) && redactor.texts.find(text, 'published').length === 0;
}

/**
 * The lines with a sensitive scalar. Scalars are checked after parsing, so folding, escapes and aliases hide nothing.
 */
function linesWithSecrets(file: SourceFile, redactor: Redactor): Set<number> {
  const lines = new Set<number>();
  let previous = '';
  for (const event of readEvents(file.text)) {
    if (event.type !== EVENT.SCALAR || event.valueStart < 0) continue;
    const text = textOfScalar(file.text, event);
    const unsafe = previous === 'parametersContent' || isSensitiveScalar(text, redactor);
    previous = text;
    if (!unsafe) continue;
    const { line, endLine } = locatorOf(file).position({ pointer: '', range: [event.valueStart, event.valueEnd] });
    for (let number = line; number <= endLine; number++) lines.add(number);
  }
  return lines;
}

function isSensitiveScalar(text: string, redactor: Redactor): boolean {
  const resolved = textOf(resolvePlain(text) ?? null) ?? text;
  for (const form of resolved === text ? [text] : [text, resolved]) {
    if (redactor.literals.has(form) || redactor.texts.find(form, 'published').length > 0) return true;
  }
  if (!/[\s:=]/.test(text)) return false;
  return /secure(?:string|object)/i.test(text) || namesSecret(text, ASSIGNED);
}

/** Cuts a long line, as in minified JSON, to the part around the underline. */
function fitted(number: number, line: string, from: number, to: number): ExcerptLine {
  const start = line.length > WIDTH && from > WIDTH / 2 ? from - WIDTH / 4 : 0;
  const end = start + WIDTH;
  const show = (a: number, b: number): string => printable(line.slice(a, b).toWellFormed()).replaceAll('\t', '  ');
  const stop = Math.max(from, Math.min(to, end));
  const before = (start > 0 ? '…' : '') + show(start, from);
  const marked = show(from, stop);
  const text = before + marked + show(stop, end) + (end < line.length ? '…' : '');
  return { number, text, from: before.length, to: before.length + Math.max(1, marked.length) };
}
