/** Parses an expression into a syntax tree. Whatever dsc's own parser would repair or skip is an error here. */
import type { RuleId } from '../findings/rule-ids.js';
import type { Span } from '../findings/finding.js';
import { LIMITS } from '../base/limits.js';
import { introducedIn, releaseNote, supports, type DscVersion } from '../dsc/versions.js';
import type { ExpressionProblem } from './context.js';
import { isBlank, literalAdvice, QUOTING_ADVICE } from './plain-text.js';
import type { Accessor, Call, Literal, Node } from './syntax.js';

export interface Parsed {
  /** The syntax tree. Undefined when the text has a problem. */
  tree: Node | undefined;
  problems: readonly ExpressionProblem[];
}

const NONE: readonly never[] = [];
/** The tree takes far more memory than the text, so its size has a bound of its own. */
const MOST_PARTS = LIMITS.expressionWork / 256;
const NAME = /[_a-zA-Z]\w*(?:\.[a-zA-Z0-9]+)?/y;
const MEMBER = /[\w-]+/y;
const INTEGER = /-?\d+/y;
/** Every built-in function, and nearly every namespace, starts in lower case; PowerShell's attributes do not. */
const LOOKS_LIKE_CALL = /^\s*\[\s*[_a-z][\w.]*\s*\(/;

export function parse(text: string, version: DscVersion): Parsed {
  try {
    return { tree: new Parser(text, version).statement(), problems: NONE };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { tree: undefined, problems: [{ rule: error.rule, message: error.message, span: error.span }] };
  }
}

class Refusal extends Error {
  constructor(
    message: string,
    readonly span: Span,
    readonly rule: RuleId = 'invalid-expression',
  ) {
    super(message);
  }
}

class Parser {
  private at = 0;
  private parts = 0;

  constructor(
    private readonly text: string,
    private readonly version: DscVersion,
  ) {}

  statement(): Node {
    const { text } = this;
    const nul = text.indexOf('\0');
    if (nul >= 0) throw new Refusal('dsc cannot read text that holds a NUL character. Remove it.', [nul, nul + 1]);
    const start = (this.at = text.startsWith('\ufeff') ? 1 : 0);
    if (start === text.length && !supports(this.version, 'emptyStrings')) {
      const message = `DSC ${this.version.release} fails on an empty string. Write "[concat('', '')]" in its place, or leave the value out.`;
      throw new Refusal(message, [0, start], 'empty-string');
    }
    if (!this.take('[')) return literal(text.slice(start), 0, text.length);
    if (text[this.at] === '[') return this.escaped(start);
    const call = this.call(1);
    if (!this.take(']')) throw this.expected("a ']' to end the expression");
    if (this.peek() === undefined) return call;
    if (/^\s*$/.test(text.slice(this.at))) throw this.expected('nothing after the expression');
    const message =
      'An expression must fill its whole string, but text follows this one. Join the parts with concat().';
    throw this.refuse(message, this.at, text.length, true);
  }

  /** dsc drops the first character, even if that is a blank, and everything from the end of the line. */
  private escaped(start: number): Literal {
    const { text } = this;
    const lineEnd = text.indexOf('\n', this.at);
    if (lineEnd < 0) return literal(text.slice(start + 1), 0, text.length);
    const bracket = this.at - 1;
    this.at = lineEnd;
    if (this.peek() === undefined) return literal(text.slice(start + 1, lineEnd), 0, text.length);
    const message = `The '[[' escape works only for a single line. Remove one bracket, then ${QUOTING_ADVICE}.`;
    throw new Refusal(message, [bracket, bracket + 2]);
  }

  private call(depth: number): Call {
    this.peek();
    const start = this.at;
    if (depth > LIMITS.expressionDepth) {
      const message = `Calls are nested more than ${LIMITS.expressionDepth} deep. Move a part into a variable.`;
      throw new Refusal(message, [start, Math.min(start + 1, this.text.length)], 'limit-exceeded');
    }
    const name = this.match(NAME);
    if (name === undefined) throw this.expected('a function call');
    if (!this.take('(')) throw this.bareWord(name, start);
    const args = this.take(')') ? NONE : this.arguments(depth);
    const close = this.at;
    const accessors = this.accessors(depth);
    const end = accessors === NONE ? close : (accessors.at(-1)?.end ?? close);
    return { kind: 'call', name, args, accessors, start, close, end };
  }

  private arguments(depth: number): Node[] {
    const args = [this.argument(depth)];
    while (this.take(',')) args.push(this.argument(depth));
    if (!this.take(')')) throw this.expected("a ',' or a ')'");
    return args;
  }

  private argument(depth: number): Node {
    this.countPart();
    const next = this.peek();
    const start = this.at;
    if (next === "'") {
      const quoted = this.quoted();
      return literal(quoted.includes("'") ? quoted.split("''").join("'") : quoted, start, this.at);
    }
    // Most other arguments are calls, and only those that start like true or false need a closer look.
    if (next !== undefined && next >= 'a' && next <= 'z' && next !== 't' && next !== 'f') return this.call(depth + 1);
    const number = this.integer();
    if (number !== undefined) {
      if (number.value === (Number(number.value) | 0)) return number;
      throw this.refuse(
        `An integer in an expression must fit 32 bits. Write a larger one as json('…').${releaseNote(this.version, 'json')}`,
        start,
        this.at,
      );
    }
    const word = this.match(NAME);
    if (word === undefined) throw this.expected('an argument');
    const end = this.at;
    if ((word === 'true' || word === 'false') && this.peek() !== '(') return literal(word === 'true', start, end);
    this.at = start;
    return this.call(depth + 1);
  }

  private accessors(depth: number): readonly Accessor[] {
    let accessors: Accessor[] | undefined;
    for (let next = this.peek(); next === '.' || next === '['; next = this.peek()) {
      this.countPart();
      const start = this.at++;
      const key = next === '.' ? this.member() : this.index(depth);
      if (next === '[' && !this.take(']')) throw this.expected("a ']' to end the index");
      (accessors ??= []).push({ key, dotted: next === '.', start, end: this.at });
    }
    return accessors ?? NONE;
  }

  private member(): Literal {
    this.peek();
    const start = this.at;
    const name = this.match(MEMBER);
    if (name === undefined) throw this.expected('the name of a member');
    return literal(name, start, this.at);
  }

  private index(depth: number): Node {
    if (this.peek() !== "'") return this.integer() ?? this.call(depth + 1);
    const start = this.at;
    // Unlike an argument, a key keeps its doubled quotes.
    const key = literal(this.quoted(), start, this.at);
    if (supports(this.version, 'quotedIndex')) return key;
    const message = `A quoted index needs DSC ${introducedIn('quotedIndex')}, and the target is ${this.version.release}. Write the key after a dot, or raise dsc-version.`;
    throw new Refusal(message, [start, this.at], 'unsupported-feature');
  }

  /** What stands between the quotes, as it is written. */
  private quoted(): string {
    const { text, at: start } = this;
    let close = text.indexOf("'", start + 1);
    while (close >= 0 && text[close + 1] === "'") close = text.indexOf("'", close + 2);
    if (close < 0) {
      throw this.refuse(
        'This string has no closing quote. A quote inside a string is written twice.',
        start,
        text.length,
      );
    }
    this.at = close + 1;
    return text.slice(start + 1, close);
  }

  private integer(): Literal | undefined {
    const start = this.at;
    const digits = this.match(INTEGER);
    if (digits === undefined) return undefined;
    if (this.text[this.at] !== '.') return literal(Number(digits) || 0, start, this.at);
    this.at++;
    this.match(INTEGER);
    throw this.refuse(
      `Numbers in an expression are integers. Write a decimal number as json('1.5').${releaseNote(this.version, 'json')}`,
      start,
      this.at,
    );
  }

  private countPart(): void {
    if (++this.parts <= MOST_PARTS) return;
    const message = `This expression has more than ${MOST_PARTS} arguments and accessors. Move its data into a variable.`;
    throw new Refusal(message, [0, this.text.length], 'limit-exceeded');
  }

  /** Skips blanks, and gives the character after them. */
  private peek(): string | undefined {
    const { text } = this;
    while (this.at < text.length && isBlank(text.charCodeAt(this.at))) this.at++;
    return this.at < text.length ? text[this.at] : undefined;
  }

  private take(character: string): boolean {
    if (this.text[this.at] !== character && this.peek() !== character) return false;
    this.at++;
    return true;
  }

  private match(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at;
    return pattern.test(this.text) ? this.text.slice(this.at, (this.at = pattern.lastIndex)) : undefined;
  }

  private bareWord(word: string, start: number): Refusal {
    if (/[\t\r]/.test(this.peek() ?? '')) return this.expected("a '('");
    const message =
      word === 'null'
        ? `A bare null is no argument. Write null().${releaseNote(this.version, 'null')}`
        : "A bare word is no value. Put text in single quotes, or read a value with parameters('…') or variables('…').";
    return this.refuse(message, start, start + word.length);
  }

  private expected(what: string): Refusal {
    const { text, at } = this;
    if (at >= text.length) {
      const end = text.trimEnd().length;
      return this.refuse(`The expression ends too soon: it needs ${what}.`, end - 1, end, false);
    }
    return this.refuse(adviceOn(text.charAt(at), this.version) ?? `The expression needs ${what} here.`, at, at + 1);
  }

  /** Text that was never meant as an expression gets advice on escaping it, in place of a syntax error. */
  private refuse(message: string, start: number, end: number, mayBeText = !this.text.trimEnd().endsWith(']')): Refusal {
    const { text } = this;
    if (LOOKS_LIKE_CALL.test(text))
      return new Refusal(mayBeText ? `${message} ${literalAdvice(text)}` : message, [start, end]);
    const bracket = text.indexOf('[');
    const lineEnd = text.indexOf('\n', bracket);
    return new Refusal(
      `dsc takes text that starts with '[' for an expression, and this is not a valid one. ${literalAdvice(text)}`,
      [bracket, lineEnd < 0 ? text.length : lineEnd],
    );
  }
}

function literal(value: Literal['value'], start: number, end: number): Literal {
  return { kind: 'literal', value, start, end };
}

/** Advice for characters that people bring from other languages. */
function adviceOn(character: string, version: DscVersion): string | undefined {
  if ('\t\r'.includes(character)) {
    return 'Only spaces and line feeds may stand between the parts of an expression. Remove this tab or carriage return.';
  }
  if ('"‘’“”'.includes(character)) return 'Strings in an expression take plain single quotes.';
  if (character === '?')
    return `Expressions have no '?' operator. Use tryGet(), coalesce() or if().${releaseNote(version, 'tryGet', 'coalesce', 'if')}`;
  if (character === '^')
    return `Expressions have no '^' operator. Use tryIndexFromEnd().${releaseNote(version, 'tryIndexFromEnd')}`;
  if ('+*/=<>&|!'.includes(character)) {
    return `Expressions have no operators. Use a function such as concat(), add(), equals() or and().${releaseNote(version, 'equals', 'and')}`;
  }
  return undefined;
}
